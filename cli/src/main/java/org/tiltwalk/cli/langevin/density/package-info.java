/**
 * The densities that the command line offers, with their options and charts. Start with {@code DensityTarget}. A
 * {@code SolvedTarget} knows a true {@code MarginalDensity}, and a {@code RegressionTarget} reads a table.
 * {@code ChainOptions} says how chains run on one.
 *
 * <p>May use: the library, and the shared packages of the command line.
 */
@NullMarked
package org.tiltwalk.cli.langevin.density;

import org.jspecify.annotations.NullMarked;
