/**
 * Advances blocks of chains, one chain in each SIMD lane, and keeps their draws. Start with {@code ChainInitializer}, which
 * builds the blocks. {@code ChainBlock} runs an unadjusted scheme, whose default step is in {@code SchemeCatalog}.
 * {@code MaltBlock} adds the Metropolis test, and is tuned so:
 *
 * <ol>
 *   <li>The finite-difference Hessian at the heaviest mode, or else a variational fit, is the first preconditioner.
 *   <li>{@code WarmupAdaptation} refines it over three windows with the within-mode covariance of all chains, whose
 *       correlations {@code WindowMoments} shrinks to remove sampling noise.
 *   <li>It tunes the step for 80% acceptance, or higher if trajectories diverge, and keeps it stable in the narrowest
 *       mode. A trajectory lasts until its ends are about uncorrelated, up to 256 steps.
 * </ol>
 *
 * <p>May use: {@code langevin.modes}, {@code langevin.scheme}, {@code langevin.potential}, {@code solver} and the shared packages.
 */
package org.tiltwalk.langevin.run;
