/**
 * The inner loops of greedy picks, in SIMD lanes. Start with {@code SubsetKernels}.
 *
 * <p>May use: {@code internal.simd}.
 */
@NullMarked
package org.tiltwalk.internal.simd.subset;

import org.jspecify.annotations.NullMarked;
