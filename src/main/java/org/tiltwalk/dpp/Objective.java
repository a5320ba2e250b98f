package org.tiltwalk.dpp;

/** What {@link Dpp#best} seeks. */
public enum Objective {
    /** The most probable draw: items that are unlike each other. It favours outliers. */
    DETERMINANT,

    /** Facility location: the items that stand best for all the others, as a subset to label or to train on should. */
    COVERAGE;

    /** The objective with this name, in any case. */
    public static Objective named(String name) {
        return Choices.named(values(), "objective", name);
    }
}
