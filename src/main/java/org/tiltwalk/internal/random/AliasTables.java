package org.tiltwalk.internal.random;

/**
 * Walker's alias method, built as Vose (1991) does: a weighted choice in constant time. Many small tables, such as one
 * for each vertex, share the arrays, each over its own range of slots.
 */
public final class AliasTables {
    private final double[] keep;
    private final int[] alias;

    /** One table over all the weights, which it takes over as its storage. */
    public AliasTables(double[] weights) {
        this(weights, new int[] {0, weights.length});
    }

    /**
     * A table for each range from {@code start[t]} to {@code start[t + 1]}. It takes over the weights as its storage.
     * They are non-negative, with a finite sum in each range; a range whose sum is 0 must not be drawn from.
     */
    public AliasTables(double[] weights, int[] start) {
        keep = weights;
        alias = new int[weights.length];
        for (int t = 0; t + 1 < start.length; t++) {
            build(start[t], start[t + 1]);
        }
    }

    /** A slot of the table that starts at {@code from} and has {@code size} slots, chosen by 64 random bits. */
    public int choose(int from, int size, long bits) {
        int slot = from + (int) Math.unsignedMultiplyHigh(bits, size);
        // The product's low half is uniform, and independent of its high half.
        double excess = ((bits * size) >>> 11) * 0x1p-53 - keep[slot];
        // A mask, because a branch here would be mispredicted half the time.
        int kept = (int) (Double.doubleToRawLongBits(excess) >> 63);
        return alias[slot] ^ ((slot ^ alias[slot]) & kept);
    }

    private void build(int from, int to) {
        double total = 0;
        int heaviest = from;
        for (int i = from; i < to; i++) {
            total += keep[i];
            heaviest = keep[i] > keep[heaviest] ? i : heaviest;
        }
        for (int i = from; i < to; i++) {
            keep[i] = keep[i] / total * (to - from);
            alias[i] = heaviest; // where rounding's leftovers go, so that a weight of 0 is never chosen
        }
        int donor = nextDonor(from, to);
        for (int next = from; next < to && donor < to; next++) {
            // A donor that falls short behind the scan is filled at once.
            int light = next;
            while (light <= next && donor < to && keep[light] < 1) {
                alias[light] = donor;
                keep[donor] -= 1 - keep[light];
                light = donor;
                donor = nextDonor(donor, to);
            }
        }
    }

    private int nextDonor(int from, int to) {
        int slot = from;
        while (slot < to && !(keep[slot] >= 1)) {
            slot++;
        }
        return slot;
    }
}
