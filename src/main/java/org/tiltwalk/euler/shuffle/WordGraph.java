package org.tiltwalk.euler.shuffle;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.internal.Lazy;

/**
 * A sequence's de Bruijn multigraph: its vertices are the (k-1)-mers, or words, and its edges are the k-mers, with
 * parallel edges merged into counts. Its size depends on the distinct words and not on the length, so for small k it
 * stays in the cache.
 *
 * <p>A vertex is identified by the offset of its row in {@link #rows}. A row has {@link #width} counts, one for each
 * next letter, and then the vertices that those letters lead to. A vertex's number is its offset divided by the stride.
 */
public final class WordGraph {
    /** The least width, for which there are faster loops. */
    static final int NUCLEOTIDES = 4;

    private static final long HASH_FACTOR = 0x9E3779B97F4A7C15L;

    final byte[] letters = new byte[256];
    int[] rows = new int[0];
    int width;
    public int vertices;
    int first;
    int last;

    private final int word;
    private final IntConsumer roomForExits;

    /** HASH_FACTOR^(k-1): the coefficient, in the rolling hash, of the letter that leaves the window. */
    private final long leavingFactor;

    /** Each byte's letter plus 1, or 0. */
    private final int[] codes = new int[256];

    private final PairCounts pairs = new PairCounts();
    private int alphabet;
    private boolean coded;

    /** Open addressing. An entry has a hash in its high half, and its vertex's number plus 1 in the low. */
    private long[] table = new long[0];

    private int tableBits;

    /** Where each vertex's word first starts. */
    private int[] origins = new int[0];

    private final Lazy<HyperLogLog> distinct = new Lazy<>(HyperLogLog::new);

    /**
     * {@code roomForExits} is called early with the number of vertices of a large graph, so that a lack of memory shows
     * before the work is done.
     */
    public WordGraph(int k, IntConsumer roomForExits) {
        this.roomForExits = roomForExits;
        word = k - 1;
        long power = 1;
        long square = HASH_FACTOR;
        for (int rest = word; rest > 0; rest >>= 1) {
            power *= (rest & 1) == 1 ? square : 1;
            square *= square;
        }
        leavingFactor = power;
    }

    /** The length of a row. */
    int stride() {
        return 2 * width;
    }

    /** Whether the vertices are four single letters, in the order of their codes. */
    boolean isFourLetters() {
        return coded && word == 1;
    }

    /** Reads a range that holds at least one k-mer. */
    public void build(byte[] sequence, int from, int to) {
        clearAlphabet();
        int scanned = findLetters(sequence, from, to, NUCLEOTIDES);
        boolean longEnough = word < 13 && 4 << (2 * word) <= to - from;
        boolean paired = longEnough && word == 1 && alphabet == NUCLEOTIDES && pairs.count(sequence, from, to, letters);
        if (!paired) {
            findLetters(sequence, scanned, to, letters.length);
        }
        width = Math.max(NUCLEOTIDES, alphabet);
        coded = width == NUCLEOTIDES && longEnough;
        if (coded) {
            countByCode(sequence, from, to, paired);
        } else {
            countByHash(sequence, from, to);
        }
    }

    private void clearAlphabet() {
        for (int letter = 0; letter < alphabet; letter++) {
            codes[letters[letter] & 0xFF] = 0;
        }
        alphabet = 0;
    }

    /** Adds the letters that it meets until there are {@code most}, and returns where it stopped. */
    private int findLetters(byte[] sequence, int from, int to, int most) {
        int i = from;
        while (alphabet < most && i < to) {
            i = nextNew(sequence, i, to);
            if (i < to) {
                letters[alphabet++] = sequence[i];
                codes[sequence[i] & 0xFF] = alphabet;
            }
        }
        return i;
    }

    private int nextNew(byte[] sequence, int from, int to) {
        int i = from;
        while (i < to && codes[sequence[i] & 0xFF] != 0) {
            i++;
        }
        return i;
    }

    private int letter(byte character) {
        return codes[character & 0xFF] - 1;
    }

    /** Gives all 4^(k-1) words a vertex, numbered by their two-bit codes, so that counting needs no hash table. */
    private void countByCode(byte[] sequence, int from, int to, boolean paired) {
        vertices = 1 << (2 * word);
        int cells = vertices * stride();
        int mask = cells - 1;
        if (rows.length < cells) {
            WordLimits.allocate(vertices, stride(), WordLimits.rowBytes(vertices, stride()), sequence.length, () -> {
                rows = new int[cells];
                roomForExits.accept(vertices);
            });
        }
        int[] counts = rows;
        int window = 0;
        for (int i = from; i < from + word; i++) {
            window = (window << 2) + letter(sequence[i]);
        }
        first = window << 3;
        if (paired) {
            System.arraycopy(pairs.counts, 0, counts, 0, pairs.counts.length);
            last = letter(sequence[to - 1]) << 3;
        } else {
            last = (countWords(sequence, from + word, to, window) << 3) & mask;
        }
        // Downwards, so that a count has moved to its row before anything overwrites it.
        for (int code = (4 << (2 * word)) - 1; code >= 0; code--) {
            int v = (code >> 2) << 3;
            int letter = code & 3;
            counts[v + letter] = counts[code];
            counts[v + NUCLEOTIDES + letter] = (code << 3) & mask;
        }
    }

    /** Counts each k-mer at its code, at the start of the rows, and returns the last one's code. */
    private int countWords(byte[] sequence, int from, int to, int firstWord) {
        int[] counts = rows;
        int[] letterCodes = codes;
        int mask = (4 << (2 * word)) - 1;
        Arrays.fill(counts, 0, mask + 1, 0);
        int window = firstWord;
        for (int i = from; i < to; i++) {
            window = (window << 2) + (letterCodes[sequence[i] & 0xFF] - 1);
            counts[window & mask]++;
        }
        return window;
    }

    /** Numbers the vertices as they first appear. Only a new k-mer needs the hash table. */
    private void countByHash(byte[] sequence, int from, int to) {
        vertices = 0;
        reserve(sequence, from, to);
        long hash = hash(sequence, from);
        int v = vertex(sequence, from, hash);
        first = v;
        for (int i = from + word; i < to; i++) {
            hash = roll(hash, sequence, i);
            int cell = v + letter(sequence[i]);
            if (rows[cell]++ == 0) {
                int target = vertex(sequence, i + 1 - word, hash);
                rows[cell + width] = target;
            }
            v = rows[cell + width];
        }
        last = v;
    }

    private long hash(byte[] sequence, int start) {
        long hash = 0;
        for (int i = start; i < start + word; i++) {
            hash = hash * HASH_FACTOR + sequence[i];
        }
        return hash;
    }

    /** Moves a window's hash on to take in the letter at a place. */
    private long roll(long hash, byte[] sequence, int place) {
        return hash * HASH_FACTOR + (sequence[place] - sequence[place - word] * leavingFactor);
    }

    /**
     * Clears the hash table. If the words might not fit in the heap, it first estimates their number, and then refuses
     * them or allocates their room at once.
     */
    private void reserve(byte[] sequence, int from, int to) {
        int possible = (int) Math.min(to - from, Math.pow(alphabet, word));
        if (WordLimits.surelyFit(possible, stride(), sequence.length)) {
            clearTable(WordLimits.tableBits(Math.min(to - from, 1023)) + 1);
            return;
        }
        int words = (int) Math.min(possible, estimateWords(sequence, from, to));
        int room = (int) Math.min(Math.min(possible, WordLimits.mostWords(stride())), words * (1 + HyperLogLog.ERROR));
        double bytes = WordLimits.hashedBytes(Math.max(words, room), stride());
        WordLimits.allocate(words, stride(), bytes, sequence.length, () -> {
            growTo(room);
            clearTable(WordLimits.tableBits(room));
            roomForExits.accept(room);
        });
    }

    private double estimateWords(byte[] sequence, int from, int to) {
        HyperLogLog count = distinct.get();
        count.clear();
        long hash = hash(sequence, from);
        for (int i = from + word; i < to; i++) {
            count.add(hash);
            hash = roll(hash, sequence, i);
        }
        return count.estimate();
    }

    /** The vertex of the word that starts at a place, which is added if it is new. */
    private int vertex(byte[] sequence, int start, long hash) {
        long key = ((hash ^ (hash >>> 29)) * HASH_FACTOR) & 0xFFFF_FFFF_0000_0000L;
        int slot = (int) (key >>> -tableBits);
        for (; table[slot] != 0; slot = nextSlot(slot)) {
            int number = (int) table[slot] - 1;
            if ((table[slot] ^ key) >>> 32 == 0
                    && Arrays.equals(
                            sequence, origins[number], origins[number] + word, sequence, start, start + word)) {
                return number * stride();
            }
        }
        int v = vertices * stride();
        if (v + stride() > rows.length || vertices == origins.length) {
            makeRoom();
        }
        for (int letter = 0; letter < width; letter++) {
            rows[v + letter] = 0;
        }
        origins[vertices++] = start;
        table[slot] = key | vertices;
        if (2 * vertices > 1 << tableBits) {
            growTable();
        }
        return v;
    }

    private int nextSlot(int slot) {
        return (slot + 1) & ((1 << tableBits) - 1);
    }

    private void makeRoom() {
        int room = Math.min(vertices + vertices / 2 + 64, WordLimits.mostWords(stride()));
        if (room == vertices) {
            throw new InvalidInputException("a record of " + alphabet + " letters can have at most " + room
                    + " different words of length k - 1 = " + word);
        }
        growTo(room);
    }

    private void growTo(int room) {
        rows = rows.length < room * stride() ? Arrays.copyOf(rows, room * stride()) : rows;
        origins = origins.length < room ? Arrays.copyOf(origins, room) : origins;
    }

    private void clearTable(int bits) {
        tableBits = bits;
        if (table.length < 1 << bits) {
            table = new long[1 << bits];
        }
        Arrays.fill(table, 0, 1 << bits, 0);
    }

    private void growTable() {
        long[] entries = Arrays.copyOf(table, 1 << tableBits);
        clearTable(tableBits + 1);
        for (long entry : entries) {
            if (entry != 0) {
                int slot = (int) (entry >>> -tableBits);
                while (table[slot] != 0) {
                    slot = nextSlot(slot);
                }
                table[slot] = entry;
            }
        }
    }
}
