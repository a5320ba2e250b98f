package org.tiltwalk.cli.family;

/** What a command asks of a model. */
public enum Question {
    SAMPLE,
    MARGINALS,
    COUNT,
    SCORE,
    BEST,
    CHECK,
    COMPARE
}
