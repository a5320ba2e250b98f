/** What every command is made of: menus, option parsing, and the options that many share. */
@NullMarked
package org.tiltwalk.cli.command;

import org.jspecify.annotations.NullMarked;
