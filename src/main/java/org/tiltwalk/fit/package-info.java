/**
 * Finds the field that gives a distribution the marginals asked for. Start with {@link org.tiltwalk.fit.Fit}. {@link
 * org.tiltwalk.fit.ConditionalPoisson} is the model with no interaction, whose fit is the design of maximum entropy.
 *
 * <p>May use: {@code localize} and the layers below it.
 */
package org.tiltwalk.fit;
