/**
 * The gain of facility location in SIMD lanes. Start with {@code CoverKernels}.
 *
 * <p>May use: {@code internal.simd}.
 */
@NullMarked
package org.tiltwalk.internal.simd.cover;

import org.jspecify.annotations.NullMarked;
