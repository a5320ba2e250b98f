/** Eulerian tours of directed multigraphs, and the shuffles of a sequence that keep its k-mer counts. */
package org.tiltwalk.euler;
