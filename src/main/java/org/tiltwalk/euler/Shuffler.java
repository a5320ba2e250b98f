package org.tiltwalk.euler;

import java.util.Arrays;
import java.util.Objects;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.euler.shuffle.LastExitTree;
import org.tiltwalk.euler.shuffle.SegmentShuffle;
import org.tiltwalk.euler.shuffle.Speller;
import org.tiltwalk.euler.shuffle.WordGraph;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.random.Rng;

/**
 * Shuffles that keep the count of every k-mer and the first k - 1 letters, uniform over the sequences that do (Kandel,
 * Matias, Unger and Winkler 1996). Every byte is a letter, and case matters.
 *
 * <p>A shuffle is an Eulerian trail through the (k-1)-mers. It needs one byte of memory for each letter, and a table of
 * the distinct (k-1)-mers. It depends only on k, the fixed letters, the seed, the sequence and its record and draw
 * numbers.
 *
 * <p>A shuffler's options never change, but it owns scratch memory and so belongs to one thread. An interrupt stops a
 * long shuffle with a {@link java.util.concurrent.CancellationException}, and leaves the output partly written. The
 * shuffler itself still works.
 */
public final class Shuffler {
    /** The usual length of word, which keeps a DNA sequence's dinucleotides. */
    public static final int DEFAULT_K = 2;

    private final int k;
    private final boolean[] fixed = new boolean[256];
    private final boolean hasFixedLetters;
    private final Rng rng;
    private final WordGraph graph;
    private final LastExitTree lastExits;
    private final Speller speller;
    private final SegmentShuffle segments;

    /** The budget of Wilson's walk, in steps for each letter. Tests set it to 0 to force the fallback. */
    long stepsPerLetter = 16;

    private Shuffler(int k, long seed, byte[] fixedLetters) {
        this.k = k;
        for (byte letter : fixedLetters) {
            fixed[letter & 0xFF] = true;
        }
        hasFixedLetters = fixedLetters.length > 0;
        rng = new Rng(seed);
        graph = new WordGraph(k, this::makeRoomForExits);
        lastExits = new LastExitTree(graph, rng);
        speller = new Speller(graph, rng);
        segments = new SegmentShuffle(k, rng);
    }

    /**
     * A shuffler for words of length k. Runs of the fixed letters stay in place, and each stretch between them is
     * shuffled by itself.
     */
    public static Shuffler of(int k, long seed, byte... fixedLetters) {
        Require.atLeast("k", k, 1);
        return new Shuffler(k, seed, fixedLetters);
    }

    /** A shuffle of a whole sequence, in a new array. */
    public byte[] shuffle(byte[] sequence, long record, long draw) {
        byte[] shuffled = new byte[sequence.length];
        shuffle(sequence, sequence.length, record, draw, shuffled);
        return shuffled;
    }

    /**
     * Writes a shuffle of the first {@code length} letters to {@code into}, which may be {@code sequence} itself.
     *
     * @return false if the sequence has no shuffle but itself
     * @throws InvalidInputException if its different (k-1)-mers times its different letters pass 2^29, or need
     *     more memory than the heap has
     */
    public boolean shuffle(byte[] sequence, int length, long record, long draw, byte[] into) {
        Objects.checkFromToIndex(0, length, Math.min(sequence.length, into.length));
        rng.start(draw, record);
        boolean hasOthers = false;
        for (int from = 0; from < length; ) {
            int to = hasFixedLetters ? runEnd(sequence, from, length) : length;
            if (to - from <= k || fixed[sequence[from] & 0xFF]) {
                System.arraycopy(sequence, from, into, from, to - from);
            } else if (segments.suits(to - from) && segments.draw(sequence, from, to - from, maxSteps(to - from))) {
                hasOthers = hasOthers
                        || !Arrays.equals(sequence, from, to, segments.letters, 0, to - from)
                        || (segments.metRepeats() && hasOtherTrail(sequence, from, to));
                System.arraycopy(segments.letters, 0, into, from, to - from);
            } else {
                drawLastExits(sequence, from, to);
                hasOthers = hasOthers || lastExits.hasOtherTrail();
                System.arraycopy(sequence, from, into, from, k - 1);
                speller.spell(lastExits.letters, into, from + k - 1, to);
            }
            from = to;
        }
        return hasOthers;
    }

    private boolean hasOtherTrail(byte[] sequence, int from, int to) {
        drawLastExits(sequence, from, to);
        return lastExits.hasOtherTrail();
    }

    private void drawLastExits(byte[] sequence, int from, int to) {
        graph.build(sequence, from, to);
        lastExits.draw(maxSteps(Math.min(to - from, 256L * graph.vertices)));
    }

    private long maxSteps(long letters) {
        return stepsPerLetter * (256 + letters);
    }

    private void makeRoomForExits(int vertices) {
        lastExits.makeRoom(vertices);
    }

    /** The end of a run of letters that are all fixed or all free. */
    private int runEnd(byte[] sequence, int from, int length) {
        boolean kind = fixed[sequence[from] & 0xFF];
        int to = from + 1;
        while (to < length && fixed[sequence[to] & 0xFF] == kind) {
            to++;
        }
        return to;
    }
}
