package org.tiltwalk.internal.random;

/**
 * Walker's alias method, built as Vose (1991) does: a weighted choice in constant time. Many small tables, such as one
 * for each vertex, share the arrays, each over its own range of slots.
 */
public final class AliasTables {
    /** Each slot packs the probability of keeping it, times 2^63, with its alias's index in the low bits. */
    private final long[] slots;

    private final long aliasMask;

    /** One table over all the weights, which it overwrites. */
    public AliasTables(double[] weights) {
        this(weights, new int[] {0, weights.length});
    }

    /**
     * A table for each range from {@code start[t]} to {@code start[t + 1]}. It overwrites the weights. They are
     * non-negative, with a finite sum in each range; a range whose sum is 0 must not be drawn from.
     */
    public AliasTables(double[] weights, int[] start) {
        slots = new long[weights.length];
        int largest = 1;
        for (int t = 0; t + 1 < start.length; t++) {
            largest = Math.max(largest, start[t + 1] - start[t]);
            build(weights, start[t], start[t + 1]);
        }
        aliasMask = -1L >>> Long.numberOfLeadingZeros(largest);
        for (int i = 0; i < slots.length; i++) {
            slots[i] |= (long) (weights[i] * 0x1p63) & ~aliasMask;
        }
    }

    /** A slot of the table that starts at {@code from} and has {@code size} slots, chosen by 64 random bits. */
    public int choose(int from, int size, long bits) {
        int place = (int) Math.unsignedMultiplyHigh(bits, size);
        long slot = slots[from + place];
        // The product's low half is uniform, and independent of its high half. A branch on it would mispredict.
        int kept = (int) (((((bits * size) >>> 1) | aliasMask) - slot) >> 63);
        int alias = (int) (slot & aliasMask);
        return from + (alias ^ ((place ^ alias) & kept));
    }

    /** Writes the aliases, and turns the weights into the chances of being kept. */
    private void build(double[] keep, int from, int to) {
        double total = 0;
        int heaviest = from;
        for (int i = from; i < to; i++) {
            total += keep[i];
            heaviest = keep[i] > keep[heaviest] ? i : heaviest;
        }
        for (int i = from; i < to; i++) {
            keep[i] = keep[i] / total * (to - from);
            slots[i] = (long) heaviest - from; // the default alias, so that rounding never selects a weight of 0
        }
        int donor = nextDonor(keep, from, to);
        for (int next = from; next < to && donor < to; next++) {
            // A donor that drops below 1 after the scan has passed it is given its own alias at once.
            int light = next;
            while (light <= next && donor < to && keep[light] < 1) {
                slots[light] = (long) donor - from;
                keep[donor] -= 1 - keep[light];
                light = donor;
                donor = nextDonor(keep, donor, to);
            }
        }
    }

    private static int nextDonor(double[] keep, int from, int to) {
        int slot = from;
        while (slot < to && !(keep[slot] >= 1)) {
            slot++;
        }
        return slot;
    }
}
