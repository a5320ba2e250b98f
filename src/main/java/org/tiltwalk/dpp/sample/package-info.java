/**
 * Exact samplers. Each method is an {@code Attempt}, and {@code ExactSampler} tries them in the order that {@code
 * dpp.ExactMethods} lists:
 *
 * <ul>
 * <li>{@code HadamardProposal}, for the first 8 draws of a size up to 64: rejection from a bound on the determinant, after an
 * O(nk) set-up.
 * <li>{@code CoinFlipLdl}, for the first 2 draws from a marginal kernel (Poulson 2019): O(n³) each, with no set-up.
 * <li>{@code BlockwiseSampler}, for the first few draws from another dense kernel, of no size or one up to n/10: one Cholesky
 * factorization, then O(nk²) a try, and about 3√k tries.
 * <li>{@code IntermediateSampler}, for a size up to 50 from many points: a sketch of about k²/4 columns, then a cost that is
 * independent of n.
 * <li>{@code SpectralSampler}, for all others: an eigendecomposition, then O(k³ log k) a draw, with no allocation.
 * <li>{@code CoinFlipLu}, for a kernel that is not symmetric: O(n³) a try, repeated until the size is right. If that size is rare,
 * the chain rule takes over.
 * </ul>
 *
 * <p>May use: {@code dpp.spectrum},  {@code dpp.kernel}, {@code internal.linalg} and the shared packages.
 */
package org.tiltwalk.dpp.sample;
