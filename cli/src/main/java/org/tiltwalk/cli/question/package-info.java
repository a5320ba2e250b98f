/** The commands that ask a question of any family. */
@NullMarked
package org.tiltwalk.cli.question;

import org.jspecify.annotations.NullMarked;
