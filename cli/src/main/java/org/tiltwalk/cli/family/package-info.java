/** What a family of distributions supplies, so that every question can be asked of it. */
@NullMarked
package org.tiltwalk.cli.family;

import org.jspecify.annotations.NullMarked;
