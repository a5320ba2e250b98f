/**
 * Draws from a continuous density exp(-βU) by Langevin dynamics. Start with {@code Langevin}, which runs chains on a
 * {@code Potential} and returns {@code Draws}. {@code LangevinRun} is one run from start to end, and {@code ConvergenceCheck} judges it.
 *
 * <p>Its parts: {@code potential} (evaluating U on batches of points), {@code regression} (posteriors as potentials),
 * {@code scheme} (the integrators), {@code modes} (finding modes and jumping between them) and {@code run} (blocks of
 * chains, and their tuning in warm-up).
 *
 * <p>May use: its parts, {@code solver}, and the layers below that.
 */
package org.tiltwalk.langevin;
