/**
 * Measures the bias of schemes against a known density. Start with {@code CompareSchemesCommand}, which runs a {@code BiasStudy}
 * for each scheme.
 *
 * <p>May use: {@code cli.langevin.density}, the library, and the shared packages of the command line.
 */
@NullMarked
package org.tiltwalk.cli.langevin.compare;

import org.jspecify.annotations.NullMarked;
