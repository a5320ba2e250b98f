package org.tiltwalk.cli.result;

import org.tiltwalk.method.Options;

/** How results are written. */
public enum Format {
    /** For people to read. */
    TEXT,
    /** One line of item numbers for each draw. Tables have no such form. */
    INDICES,
    CSV,
    JSONL;

    /** Whether an item is shown with all the cells of its row in the input file. */
    public boolean showsCells() {
        return this == CSV || this == JSONL;
    }

    @Override
    public String toString() {
        return Options.word(this);
    }
}
