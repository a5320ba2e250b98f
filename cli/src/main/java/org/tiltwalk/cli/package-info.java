/**
 * The command line. Start at {@code Main}, which runs one command and turns each failure into a message and an exit
 * status. {@code Catalog} lists every command and family.
 *
 * <ul>
 *   <li>Commands: {@code question} (sample, marginals, count and the rest, for any family), and the families
 *       {@code dpp}, {@code graph}, {@code ising}, {@code langevin}, {@code rerank} and {@code sequence}.
 *   <li>What they share: {@code family} (what a family must supply) and {@code command} (menus and options).
 *   <li>Input: {@code table} and {@code graph.input} read files. Both use {@code text}, which decides a CSV's separator
 *       and header.
 *   <li>Output: {@code result} (tables), {@code plot} (SVG) and {@code io} (files and streams).
 * </ul>
 *
 * <p>Every package may throw {@code InputException}; none uses the other classes of this one.
 *
 * <p>May use: every package below it and the library.
 */
@NullMarked
package org.tiltwalk.cli;

import org.jspecify.annotations.NullMarked;
