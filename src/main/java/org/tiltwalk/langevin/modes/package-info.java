/**
 * Finds the modes of a potential, and moves chains between them. Start with {@code ModeSearch}. Its starts come
 * from random directions and {@code ShellProbes}. {@code ModeFitter} fits a {@code LaplaceApproximation} at each mode, or a
 * {@code VariationalFit} where the mode is far from the mass. The result is a {@code LaplaceMixture}, from which {@code
 * MixtureJumps} proposes Metropolis jumps.
 *
 * <p>May use: {@code langevin.scheme}, {@code langevin.potential} and the shared packages.
 */
package org.tiltwalk.langevin.modes;
