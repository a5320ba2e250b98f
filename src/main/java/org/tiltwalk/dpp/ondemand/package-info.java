/**
 * Kernels that are computed from two item numbers when an entry is wanted. Start with {@code OnDemandKernel}.
 *
 * <p>May use: {@code dpp.kernel} and the shared packages.
 */
@NullMarked
package org.tiltwalk.dpp.ondemand;

import org.jspecify.annotations.NullMarked;
