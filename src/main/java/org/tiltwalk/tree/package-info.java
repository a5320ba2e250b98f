/** Spanning trees, forests and arborescences of weighted multigraphs, and dependency trees of score matrices. */
package org.tiltwalk.tree;
