/**
 * What every family shares. Start with {@link org.tiltwalk.Model}, a probability law on subsets of numbered items, and
 * {@link org.tiltwalk.Sampler}, which draws from one. An {@link org.tiltwalk.Oracle} computes a law's marginals under an
 * external field, which is all that the general samplers of {@code org.tiltwalk.localize} need.
 *
 * <p>A question that every family answers is a method of {@code Model}, with a case in {@code FamilyContractTest}.
 *
 * <p>May use: {@code internal}, {@code internal.simd} and the OpenBLAS binding. It knows of no family.
 */
package org.tiltwalk;
