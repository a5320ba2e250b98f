/**
 * The commands that work on any family, one class each. Start at {@code SampleCommand}; {@code QuestionCommand} holds
 * what they share. A new question is a method in the library, a subclass of that, a constant in
 * {@code family.Question} and an entry in {@code Catalog}.
 *
 * <p>May use: {@code command}, {@code family}, {@code io}, {@code plot}, {@code result} and the library.
 */
@NullMarked
package org.tiltwalk.cli.question;

import org.jspecify.annotations.NullMarked;
