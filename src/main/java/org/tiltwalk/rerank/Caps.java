package org.tiltwalk.rerank;

import java.util.List;
import java.util.function.IntConsumer;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.dpp.greedy.LazyGreedy;

/** Which hits the caps keep from the next place of one request. */
final class Caps {
    private static final int[] NONE = {};

    /** No {@code per} consecutive places hold more than {@code most} hits with one label. */
    @SuppressWarnings("ArrayRecordComponent") // The array is a private copy, and never compared.
    record Cap(int[] groups, int most, int per) {
        /** Whether the label of the hit at a place has exactly its quota in the {@code per - 1} places before {@code end}. */
        boolean isAtQuota(int[] order, int place, int end) {
            int label = groups[order[place]];
            int found = 0;
            for (int k = Math.max(0, end - (per - 1)); k < end; k++) {
                found += groups[order[k]] == label ? 1 : 0;
            }
            return found == most;
        }

        void forEachLike(int hit, IntConsumer action) {
            for (int other = 0; other < groups.length; other++) {
                if (groups[other] == groups[hit]) {
                    action.accept(other);
                }
            }
        }
    }

    private final List<Cap> caps;

    /** For each hit, the number of caps on runs that it waits for. Empty until one does. */
    private int[] waits = NONE;

    Caps(List<Cap> caps, int hits) {
        this.caps = caps;
        for (Cap cap : caps) {
            if (cap.groups.length != hits) {
                throw new InvalidInputException(
                        "there are " + cap.groups.length + " group labels for " + hits + " vectors");
            }
        }
    }

    boolean mustWait(int hit) {
        return hit < waits.length && waits[hit] > 0;
    }

    /** Gives each hit that must wait a log-weight of -∞. */
    void mask(double[] logWeights) {
        for (int hit = 0; hit < waits.length; hit++) {
            if (waits[hit] > 0) {
                logWeights[hit] = Double.NEGATIVE_INFINITY;
            }
        }
    }

    /**
     * Counts the last of {@code count} picks. It removes the hits that can never follow, and returns whether any other began or
     * ceased to wait.
     */
    boolean countLast(int[] order, int count, LazyGreedy greedy) {
        boolean changed = false;
        for (int number = 0; number < caps.size(); number++) {
            Cap cap = caps.get(number);
            if (count >= cap.per && cap.isAtQuota(order, count - cap.per, count - 1)) {
                addWaits(cap, order[count - cap.per], -1);
                changed = true;
            }
            if (!cap.isAtQuota(order, count - 1, count)) {
                continue;
            }
            if (cap.per > cap.groups.length) {
                cap.forEachLike(order[count - 1], greedy::remove);
            } else {
                addWaits(cap, order[count - 1], 1);
                changed = true;
            }
        }
        return changed;
    }

    private void addWaits(Cap cap, int hit, int change) {
        if (waits.length == 0) {
            waits = new int[cap.groups.length];
        }
        cap.forEachLike(hit, other -> waits[other] += change);
    }
}
