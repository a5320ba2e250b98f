package org.tiltwalk.tree;

/** Which sets of edges count as trees. */
enum Kind {
    TREE,
    FOREST,
    ROOTED,
    SINGLE_CHILD,
    ANY_ROOT;

    boolean isDirected() {
        return this != TREE && this != FOREST;
    }
}
