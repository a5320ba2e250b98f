package org.tiltwalk.internal;

import org.tiltwalk.InvalidInputException;

/** Checks of arguments, with messages fit for a command-line user. */
public final class Require {
    private Require() {}

    public static double positive(String what, double value) {
        that(value > 0 && value < Double.POSITIVE_INFINITY, what + " must be a positive number", value);
        return value;
    }

    /** A positive number whose square and inverse square are far from overflow. */
    public static double scale(String what, double value) {
        that(positive(what, value) >= 1e-100 && value <= 1e100, what + " must be from 1e-100 to 1e100", value);
        return value;
    }

    public static void between(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw new InvalidInputException(what + " must be from " + least + " to " + most + ", not " + value);
        }
    }

    public static void atLeast(String what, long value, long least) {
        if (value < least) {
            throw new InvalidInputException(what + " must be at least " + least + ", not " + value);
        }
    }

    public static void oneEach(int count, String what, int owners, String ownersName) {
        if (count != owners) {
            throw new InvalidInputException("there are " + count + " " + what + " for " + owners + " " + ownersName);
        }
    }

    public static void that(boolean holds, String rule, Number given) {
        if (!holds) {
            throw new InvalidInputException(rule + ", not " + given);
        }
    }

    public static void that(boolean holds, String otherwise) {
        if (!holds) {
            throw new InvalidInputException(otherwise);
        }
    }
}
