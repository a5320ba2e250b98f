package org.tiltwalk.ising.pilot;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.stats.Diagnostics;
import org.tiltwalk.ising.chain.ChainGroup;
import org.tiltwalk.ising.system.SpinSystem;

/** Snapshots of independent replicas over a stretch of their run, and the tests of whether they agree. */
final class ReplicaWindow {
    static final int SNAPSHOTS = 64;

    private static final double MAX_R_HAT = 1.05;

    /** Of a spin's time average across replicas. One frozen replica in 16 that differs from the rest gives 0.25. */
    private static final double MAX_SPIN_VARIANCE = 0.15;

    /** Between one replica's time average of a spin and all replicas'. A spin frozen the other way gives 2. */
    private static final double MAX_SPIN_GAP = 1.5;

    /** In standard deviations of an overlap over time. Replicas that pass the R-hat test give about 0.3. */
    private static final double MAX_MEMORY = 1.25;

    /** Log-weights are compared to this precision, or replicas in one ground state would differ by their rounding. */
    private static final double RESOLUTION = 0x1p-12;

    private final SpinSystem system;
    private final ChainGroup[] groups;
    private final long[][] origins;
    private final int replicas;

    /** Spins are also watched relative to this one, since flipping them all hides which are frozen. */
    private final int anchor;

    private final double[][] logWeights;
    private final double[][] pairOverlaps;
    private final byte[][] timesUp;
    private final byte[][] timesAligned;

    /** At [a][b][t], the overlap of replica a's origin with replica b in snapshot t. */
    private final int[][][] originOverlaps;

    /** The origins are the replicas' {@linkplain #packedStates states} near the start of their run. */
    ReplicaWindow(SpinSystem system, ChainGroup[] groups, long[][] origins) {
        this.system = system;
        this.groups = groups;
        this.origins = origins;
        replicas = origins.length;
        anchor = system.mostCoupledSpin();
        logWeights = new double[replicas][SNAPSHOTS];
        pairOverlaps = new double[replicas / 2][SNAPSHOTS];
        timesUp = new byte[replicas][system.size];
        timesAligned = new byte[replicas][system.size];
        originOverlaps = new int[replicas][replicas][SNAPSHOTS];
    }

    /** Each replica's spins, a bit each. */
    static long[][] packedStates(ChainGroup[] groups, int size) {
        int lanes = groups[0].lanes();
        long[][] states = new long[groups.length * lanes][Math.ceilDiv(size, Long.SIZE)];
        Tiles.forEach(groups.length, Tiles.lengthFor(8.0 * lanes * size), () -> new boolean[size], (up, from, to) -> {
            for (int r = from * lanes; r < to * lanes; r++) {
                groups[r / lanes].read(r % lanes, up);
                for (int i = 0; i < size; i++) {
                    states[r][i >> 6] |= (long) (up[i] ? 1 : 0) << i;
                }
            }
        });
        return states;
    }

    void record(int snapshot) {
        long[][] states = packedStates(groups, system.size);
        Tiles.forEach(replicas, Tiles.lengthFor(16.0 * system.size), (from, to) -> record(snapshot, states, from, to));
    }

    private void record(int snapshot, long[][] states, int from, int to) {
        int lanes = groups[0].lanes();
        for (int r = from; r < to; r++) {
            logWeights[r][snapshot] = Math.rint(groups[r / lanes].logWeight(r % lanes) / RESOLUTION);
            for (int i = 0; i < system.size; i++) {
                long up = states[r][i >> 6] >>> i & 1;
                timesUp[r][i] += (byte) up;
                timesAligned[r][i] += (byte) (up ^ (~states[r][anchor >> 6] >>> anchor & 1));
            }
            if (r % 2 == 1) {
                pairOverlaps[r / 2][snapshot] = Math.abs(overlap(states[r - 1], states[r]));
            }
            for (int origin = 0; origin < replicas; origin++) {
                originOverlaps[origin][r][snapshot] = overlap(origins[origin], states[r]);
            }
        }
    }

    /** Names what the replicas disagree on, if anything. */
    Optional<String> dispute() {
        return disputed("the energy", logWeights)
                .or(() -> disputed("their overlap", pairOverlaps))
                .or(() -> frozen(timesUp))
                .or(() -> frozen(timesAligned))
                .or(() -> remembered(false))
                .or(() -> remembered(true));
    }

    private int overlap(long[] first, long[] second) {
        int different = 0;
        for (int word = 0; word < first.length; word++) {
            different += Long.bitCount(first[word] ^ second[word]);
        }
        return system.size - 2 * different;
    }

    private static Optional<String> disputed(String name, double[][] traces) {
        boolean constant = Arrays.stream(traces).flatMapToDouble(Arrays::stream).allMatch(x -> x == traces[0][0]);
        double rHat = constant ? 1 : Diagnostics.of(traces).rhat();
        return rHat <= MAX_R_HAT
                ? Optional.empty()
                : Optional.of(name + (Double.isFinite(rHat) ? String.format(Locale.ROOT, " (R-hat %.2f)", rHat) : ""));
    }

    /** A few frozen spins among many free ones move neither the energy nor the overlap, so each is checked too. */
    private Optional<String> frozen(byte[][] times) {
        for (int i = 0; i < system.size; i++) {
            double sum = 0;
            double squares = 0;
            double least = 1;
            double most = -1;
            for (byte[] replica : times) {
                double mean = 2.0 * replica[i] / SNAPSHOTS - 1;
                sum += mean;
                squares += mean * mean;
                least = Math.min(least, mean);
                most = Math.max(most, mean);
            }
            if ((squares - sum * sum / replicas) / (replicas - 1) > MAX_SPIN_VARIANCE
                    || Math.max(most - sum / replicas, sum / replicas - least) > MAX_SPIN_GAP) {
                return Optional.of("item " + system.item[i]);
            }
        }
        return Optional.empty();
    }

    /**
     * A replica that has mixed is no closer to its own origin than the other replicas are. R-hat pools all the replicas,
     * and so misses a single one that stays in the mode where it started.
     */
    private Optional<String> remembered(boolean upToSign) {
        for (int origin = 0; origin < replicas; origin++) {
            double excess = 0;
            double variance = 0;
            for (int r = 0; r < replicas; r++) {
                double mean = 0;
                double meanSquare = 0;
                for (int overlap : originOverlaps[origin][r]) {
                    mean += (double) (upToSign ? Math.abs(overlap) : overlap) / SNAPSHOTS;
                    meanSquare += (double) overlap * overlap / SNAPSHOTS;
                }
                excess += r == origin ? mean : -mean / (replicas - 1);
                variance += (meanSquare - mean * mean) / replicas;
            }
            // A whole spin is worth 2, so the 1 excuses only a short-lived flip in an otherwise frozen system.
            if (excess > 1 + MAX_MEMORY * Math.sqrt(Math.max(0, variance))) {
                return Optional.of("the mode, since one has stayed where it started");
            }
        }
        return Optional.empty();
    }
}
