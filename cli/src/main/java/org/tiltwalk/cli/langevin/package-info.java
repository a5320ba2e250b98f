/**
 * The {@code langevin} command, and {@code compare} for its targets. Start with {@code LangevinMenus}, which lists the targets, and then
 * {@code LangevinCommand}.
 *
 * <p>Its parts: {@code density} (the densities, their charts and how chains run on them) and {@code compare} (the
 * bias of schemes).
 *
 * <p>May use: its parts, the library, and the shared packages of the command line.
 */
@NullMarked
package org.tiltwalk.cli.langevin;

import org.jspecify.annotations.NullMarked;
