/**
 * The ways to discretize a localization path, one class each. Start with {@code PathScheme}, and then {@code EulerScheme},
 * the simplest. {@code CavityScheme} is the default.
 *
 * <p>A scheme owns its tuning: its order, how many steps a tolerance needs, the error that a step may have, and how many
 * points Picard guesses at once. A new one is a class here and a constant in {@code Integrator}.
 *
 * <p>May use: {@code localize.oracle}, {@code solver} and the shared packages.
 */
package org.tiltwalk.localize.scheme;
