/**
 * Facility location: the items that stand best for all the others. Start with {@code FacilityLocation}.
 *
 * <p>May use: {@code dpp.greedy}, {@code dpp.kernel}, {@code dpp.ondemand} and the shared packages.
 */
@NullMarked
package org.tiltwalk.dpp.coverage;

import org.jspecify.annotations.NullMarked;
