/**
 * Multifrontal elimination of the Kasteleyn matrix K. Start with {@code PivotPlan}, which finds pivots and a precision
 * that work. {@code CheckedFactorization} computes marginals and draws, with their errors, through an {@code
 * Elimination}: {@code FrontalElimination} for a bipartite graph's determinant, and otherwise {@code SkewFactors} and
 * {@code SkewElimination} for the Pfaffian. {@code LogPfaffian} gives ln Z, and {@code ModularPfaffian} the exact count.
 *
 * <p>May use: {@code matching.planar}, {@code matching.search}, {@code matching.precision} and the shared packages.
 */
package org.tiltwalk.matching.eliminate;
