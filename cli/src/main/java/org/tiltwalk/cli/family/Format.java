package org.tiltwalk.cli.family;

import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Options;

/** How results are written. */
public enum Format {
    /** For people to read. */
    TEXT,
    /** A line of item numbers a draw. */
    INDICES,
    CSV,
    JSONL;

    /** Whether it shows {@link Items#cells}. */
    public boolean showsCells() {
        return this == CSV || this == JSONL;
    }

    /** Refuses the one format that only draws have. */
    public void requireTable() {
        if (this == INDICES) {
            throw new InputException("--format indices is for draws; choose text, csv or jsonl");
        }
    }

    @Override
    public String toString() {
        return Options.word(this);
    }
}
