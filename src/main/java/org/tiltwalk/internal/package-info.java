/**
 * What several families share: {@code Fields} for external fields and pins, {@code LogSpace} for logarithms, {@code Roots}
 * for bisection, {@code Lazy} for shared set-up,
 * and {@code Require} for checks of arguments. Nothing under {@code internal} is API.
 *
 * <p>May use: the exceptions of {@code org.tiltwalk}.
 */
package org.tiltwalk.internal;
