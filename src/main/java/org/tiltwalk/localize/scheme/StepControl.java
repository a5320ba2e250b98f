package org.tiltwalk.localize.scheme;

/** Under which solver a scheme may change its steps. A scheme with noise never does. */
public enum StepControl {
    /** The user set the steps or the sweeps. */
    NONE,
    SEQUENTIAL,
    PICARD
}
