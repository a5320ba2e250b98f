/**
 * The Ising family. Start at {@code IsingFamily}, which loads a file; {@code IsingProblem} asks the library, and
 * notes which answers are approximate. {@code ObserveCommand} prints thermal averages.
 *
 * <p>May use: {@code command}, {@code family}, {@code graph.input}, {@code graph.input.edges},
 * {@code graph.input.options}, {@code graph.picture}, {@code io}, {@code plot}, {@code result} and the library.
 */
@NullMarked
package org.tiltwalk.cli.ising;

import org.jspecify.annotations.NullMarked;
