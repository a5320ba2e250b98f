/**
 * Arithmetic on numbers of several doubles, with one number in each lane. Start with {@code WideKernels}.
 *
 * <p>May use: {@code internal.simd}.
 */
package org.tiltwalk.internal.simd.wide;
