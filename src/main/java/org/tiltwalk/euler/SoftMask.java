package org.tiltwalk.euler;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Locale;
import org.tiltwalk.internal.Require;

/** What a shuffle does with lower case, which marks the repeats of a soft-masked genome. */
public enum SoftMask {
    /** The caller puts the sequence in upper case. */
    DROP,
    /** All letters move, and each position keeps its case. */
    KEEP_CASE,
    /** Lower-case letters stay in place. */
    FIX;

    /** The mask that the options {@code --keep-case} and {@code --fix-masked} ask for. */
    public static SoftMask of(boolean keepsCase, boolean fixesMasked) {
        return fixesMasked ? FIX : keepsCase ? KEEP_CASE : DROP;
    }

    /** The letters to hold in place, given those that {@code --fix} named. */
    public byte[] fixedLetters(String named) {
        String upper = named.toUpperCase(Locale.ROOT);
        Require.that(
                named.chars().allMatch(letter -> letter > ' ' && letter <= '~'),
                "--fix takes letters of the sequence, as in --fix N, not '" + named + "'");
        // n and x stand for an unknown letter in either case. Any other might be meant as the soft mask.
        Require.that(
                named.chars().noneMatch(letter -> Character.isLowerCase(letter) && letter != 'n' && letter != 'x'),
                "--fix does not tell lower case from upper; pass --fix-masked in its place to hold the lower-case"
                        + " letters, or --fix " + upper + " to hold these in both cases");
        return (upper + (this == FIX ? "abcdefghijklmnopqrstuvwxyz" : "")).getBytes(US_ASCII);
    }

    /** Whether a shuffle may overwrite the record's own letters. */
    public boolean worksInPlace() {
        return this != KEEP_CASE;
    }

    /** Writes a shuffle to {@code into}, and returns false if the record has no shuffle but itself. */
    public boolean shuffle(Shuffler shuffler, byte[] letters, long record, long draw, byte[] into) {
        if (this != KEEP_CASE) {
            return shuffler.shuffle(letters, letters.length, record, draw, into);
        }
        for (int i = 0; i < letters.length; i++) {
            into[i] = (byte) Character.toUpperCase(letters[i]);
        }
        boolean hasOthers = shuffler.shuffle(into, letters.length, record, draw, into);
        for (int i = 0; i < letters.length; i++) {
            if (Character.isLowerCase(letters[i])) {
                into[i] = (byte) Character.toLowerCase(into[i]);
            }
        }
        return hasOthers;
    }
}
