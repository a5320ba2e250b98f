/**
 * The methods of sampling by name, for every family: what a front end calls. Start with {@link
 * org.tiltwalk.method.Sampling}. A new method is a constant of {@link org.tiltwalk.method.SamplingMethod}, and a case in
 * {@code Sampling}, which also chooses how an Ising model's averages are estimated.
 * {@code SamplingOptions} and {@code DppOptions} hold the options' rules and defaults, so that front ends agree.
 *
 * <p>May use: every family, {@code localize} and {@code org.tiltwalk}.
 */
package org.tiltwalk.method;
