/**
 * Determinantal point processes. Start with {@link org.tiltwalk.dpp.Dpp}, which hands every question to a {@code
 * SymmetricEnsemble} or a {@code NonsymmetricEnsemble}. {@code MethodChoice} chooses a symmetric one's
 * methods by their cost.
 *
 * <p>A new kernel is one subclass of {@code kernel.LikelihoodKernel}, and a factory in {@code Dpp}. If it also implements {@code
 * kernel.RowKernel}, the walk and the greedy take any number of its items. No other class asks which kernel it has, so it needs no
 * {@code Span} of its own. One that is computed from item numbers extends {@code ondemand.OnDemandKernel}. Front ends know
 * it by its name in {@code KernelKind}.
 *
 * <p>Its parts: {@code kernel} (the forms of L), {@code spectrum} (eigendecompositions, for marginals and normalizers),
 * {@code sample} (exact samplers), {@code walk} (the down-up walk), {@code oracle} (marginals under a field), {@code greedy} (the search behind {@code
 * best}), {@code coverage} (facility location), {@code ondemand} (users' functions, and Tanimoto) and {@code nonsymmetric} (solvers for an L that is not symmetric).
 *
 * <p>May use: its parts, {@code localize}, and the layers below that.
 */
package org.tiltwalk.dpp;
