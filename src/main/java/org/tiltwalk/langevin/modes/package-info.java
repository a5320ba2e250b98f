/**
 * Finds the modes of a potential, and moves chains between them. Start with {@code ModeSearch}. Its starts come
 * from random directions and {@code ShellProbes}. {@code ModeFitter} fits a {@code LaplaceApproximation} at each mode, or a
 * {@code VariationalFit} where the mode is far from the mass. The result is a {@code LaplaceMixture}, from which {@code
 * MixtureJumps} proposes Metropolis jumps.
 *
 * <p>Descents start around each known mode, most from 3 to 64 of its standard deviations away and some up to 100,000.
 * Others start on the lines through two modes, at mirror images, and at the lowest probes, which lie from 4 to 32 standard
 * deviations away. If a potential gives only its gradient, differences of U come from integrating that along straight lines.
 *
 * <p>May use: {@code langevin.scheme}, {@code langevin.potential} and the shared packages.
 */
package org.tiltwalk.langevin.modes;
