package org.tiltwalk.euler;

import java.util.Objects;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.random.Rng;

/**
 * Shuffles that keep the count of every k-mer and the first k - 1 letters, uniform over the sequences that do (Kandel,
 * Matias, Unger and Winkler 1996). Every byte is a letter, and case matters.
 *
 * <p>A shuffle is an Eulerian trail through the (k-1)-mers. Each draws its next letter from an urn of those it has
 * left, so memory grows with the number of different words and not with the length. A shuffle depends only on k, the
 * fixed letters, the seed, the sequence and its record and draw numbers. A shuffler belongs to one thread.
 */
public final class Shuffler {
    private static final int LETTERS_BETWEEN_CHECKS = 1 << 22;

    private final int k;
    private final boolean[] fixed = new boolean[256];
    private final boolean fixes;
    private final Rng rng;
    private final WordGraph graph;
    private final LastExits lastExits;

    /** A walk for the last exits may take this many steps a letter. */
    long patience = 16;

    private Shuffler(int k, long seed, byte[] fixedLetters) {
        this.k = k;
        for (byte letter : fixedLetters) {
            fixed[letter & 0xFF] = true;
        }
        fixes = fixedLetters.length > 0;
        rng = new Rng(seed);
        graph = new WordGraph(k, this::makeRoomForExits);
        lastExits = new LastExits(graph, rng);
    }

    /**
     * A shuffler for words of length k. Runs of the fixed letters stay in place, and each stretch between them is
     * shuffled by itself.
     */
    public static Shuffler of(int k, long seed, byte... fixedLetters) {
        if (k < 1) {
            throw new IllegalArgumentException("k must be at least 1, not " + k);
        }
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
     * @throws IllegalArgumentException if its different (k-1)-mers times its different letters pass 2^29, or need
     *     more memory than the heap has
     */
    public boolean shuffle(byte[] sequence, int length, long record, long draw, byte[] into) {
        Objects.checkFromToIndex(0, length, Math.min(sequence.length, into.length));
        rng.start(draw, record);
        boolean hasOthers = false;
        for (int from = 0; from < length; ) {
            int to = fixes ? runEnd(sequence, from, length) : length;
            if (to - from <= k || fixed[sequence[from] & 0xFF]) {
                System.arraycopy(sequence, from, into, from, to - from);
            } else {
                graph.build(sequence, from, to);
                lastExits.draw(patience * (256 + Math.min(to - from, 256L * graph.vertices)));
                hasOthers = hasOthers || lastExits.leavesChoice();
                System.arraycopy(sequence, from, into, from, k - 1);
                spell(into, from + k - 1, to);
            }
            from = to;
        }
        return hasOthers;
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

    /** Turns each row's counts into running totals, and walks the trail. */
    private void spell(byte[] into, int from, int to) {
        int[] rows = graph.rows;
        for (int u = 0; u < graph.vertices; u++) {
            for (int cell = u * graph.stride(), end = cell + graph.width - 1; cell < end; cell++) {
                rows[cell + 1] += rows[cell];
            }
        }
        int v = graph.first;
        for (int at = from; at < to; ) {
            Workers.stopIfInterrupted();
            int end = at + Math.min(to - at, LETTERS_BETWEEN_CHECKS);
            v = graph.width == WordGraph.NUCLEOTIDES ? spellNucleotides(v, into, at, end) : spellAny(v, into, at, end);
            at = end;
        }
    }

    private int spellAny(int start, byte[] into, int from, int to) {
        int[] rows = graph.rows;
        int width = graph.width;
        int v = start;
        for (int i = from; i < to; i++) {
            int total = rows[v + width - 1];
            int letter;
            if (total == 0) {
                letter = lastExits.letters[lastExits.number(v)];
            } else {
                int drawn = rng.nextInt(total);
                letter = width;
                for (int cell = v; cell < v + width; cell++) {
                    int below = (drawn - rows[cell]) >> 31;
                    rows[cell] += below;
                    letter += below;
                }
            }
            into[i] = graph.letters[letter];
            v = rows[v + width + letter];
        }
        return v;
    }

    /** The same, unrolled. Each letter waits on the one before, so masks pick the next row without a further load. */
    private int spellNucleotides(int start, byte[] into, int from, int to) {
        int[] rows = graph.rows;
        byte[] letters = graph.letters;
        int v = start;
        for (int i = from; i < to; i++) {
            int total = rows[v + 3];
            if (total == 0) {
                int letter = lastExits.letters[v >> 3];
                into[i] = letters[letter];
                v = rows[v + 4 + letter];
                continue;
            }
            int drawn = rng.nextInt(total);
            int below0 = (drawn - rows[v]) >> 31;
            int below1 = (drawn - rows[v + 1]) >> 31;
            int below2 = (drawn - rows[v + 2]) >> 31;
            int next = (rows[v + 7] ^ (below2 & (rows[v + 6] ^ rows[v + 7])))
                    ^ ((below1 & (rows[v + 5] ^ rows[v + 6])) ^ (below0 & (rows[v + 4] ^ rows[v + 5])));
            rows[v] += below0;
            rows[v + 1] += below1;
            rows[v + 2] += below2;
            rows[v + 3] = total - 1;
            into[i] = letters[3 + below0 + below1 + below2];
            v = next;
        }
        return v;
    }
}
