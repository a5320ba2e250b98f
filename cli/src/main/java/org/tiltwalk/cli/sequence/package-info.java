/** Shuffles of the records of a FASTA file. */
@NullMarked
package org.tiltwalk.cli.sequence;

import org.jspecify.annotations.NullMarked;
