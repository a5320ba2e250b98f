package org.tiltwalk.ising.chain;

import static org.tiltwalk.internal.simd.spin.SpinKernels.PANEL;
import static org.tiltwalk.internal.simd.spin.SpinKernels.WIDTH;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.graph.Buckets;
import org.tiltwalk.internal.simd.spin.SpinKernels;
import org.tiltwalk.ising.system.SpinMatrix;
import org.tiltwalk.ising.system.SpinSystem;

/**
 * A system laid out for Glauber sweeps. A sparse one is visited a colour at a time, so that no update waits for the
 * one before it. A dense one takes the local fields of a panel of consecutive spins from one matrix product, and keeps as sparse rows only
 * the couplings inside that panel.
 */
public final class SweepPlan {
    /** A field this far above all of a spin's couplings leaves its other value no probability that a double holds. */
    private static final double DECISIVE = 400;

    /** The rows that a thread takes at a time. */
    static final int TILE = 2048;

    public final SpinSystem system;
    final SpinKernels.Rows rows;
    final @Nullable SpinMatrix panels;

    /** The system's fields, clamped to where they already fix their spins: a huge term would swamp a running log-weight. */
    public final double[] field;

    /** The spins whose field is not 0. */
    public final int[] biased;

    /** The spins in the order of their updates. */
    final int[] order;

    /** Where each stage of a sweep begins, and then its end. The rows of a stage that {@link #isShared} have no couplings among them. */
    final int[] stages;

    public SweepPlan(SpinSystem system) {
        this(system, system.isDense() ? IntStream.range(0, system.size).toArray() : byColour(system));
    }

    private SweepPlan(SpinSystem system, int[] order) {
        this.system = system;
        this.order = order;
        boolean dense = system.isDense();
        double[] cut = new double[system.size];
        Arrays.setAll(cut, i -> {
            int degree = system.start[i + 1] - system.start[i];
            double bound = Math.sqrt(degree * system.strength(i)) + DECISIVE;
            return Math.clamp(system.field[i], -bound, bound);
        });
        field = cut;
        biased = system.biasedSpins();
        int[] panelOf = new int[system.size];
        for (int row = 0; row < system.size; row++) {
            panelOf[order[row]] = row / PANEL;
        }
        panels = dense
                ? new SpinMatrix(system, row -> order[row], (i, j, coupling) -> panelOf[i] == panelOf[j] ? 0 : coupling)
                : null;

        int[] start = new int[system.size + 1];
        int[] neighbour = new int[dense ? system.size * PANEL : system.entries()];
        double[] coupling = new double[neighbour.length];
        int count = 0;
        for (int row = 0; row < system.size; row++) {
            for (int e = system.start[order[row]]; e < system.start[order[row] + 1]; e++) {
                if (!dense || panelOf[system.neighbour[e]] == row / PANEL) {
                    neighbour[count] = system.neighbour[e] * WIDTH;
                    coupling[count++] = system.coupling[e];
                }
            }
            start[row + 1] = count;
        }
        rows = new SpinKernels.Rows(
                Arrays.stream(order).map(i -> i * WIDTH).toArray(),
                Arrays.stream(order).mapToDouble(i -> cut[i]).toArray(),
                start,
                neighbour,
                coupling);
        stages = dense ? new int[] {0, system.size} : independentRuns();
    }

    /** Whether threads share out a stage's rows. */
    boolean isShared(int stage) {
        return panels == null && stages[stage + 1] - stages[stage] > TILE;
    }

    private int[] independentRuns() {
        IntStream.Builder starts = IntStream.builder().add(0);
        int[] runOf = new int[system.size];
        int run = 1;
        for (int row = 0; row < system.size; row++) {
            for (int e = system.start[order[row]]; e < system.start[order[row] + 1]; e++) {
                if (runOf[system.neighbour[e]] == run) {
                    starts.add(row);
                    run++;
                }
            }
            runOf[order[row]] = run;
        }
        return starts.add(system.size).build().toArray();
    }

    /** The same updates in the opposite order: the time reversal of a sweep. */
    public SweepPlan reversed() {
        return new SweepPlan(
                system,
                IntStream.range(0, order.length)
                        .map(row -> order[order.length - 1 - row])
                        .toArray());
    }

    /** The cost of sweeping one replica, in sparse couplings. Budgets count this, so that no choice rests on a clock. */
    public long work() {
        return 8L * system.size + (panels == null ? system.entries() : (long) system.size * system.size / 8) + 64;
    }

    /** The spins in the order of a greedy colouring. */
    private static int[] byColour(SpinSystem system) {
        int[] colour = new int[system.size];
        int[] deniedTo = new int[system.size];
        for (int i = 1; i < system.size; i++) {
            for (int e = system.start[i]; e < system.start[i + 1]; e++) {
                if (system.neighbour[e] < i) {
                    deniedTo[colour[system.neighbour[e]]] = i;
                }
            }
            while (deniedTo[colour[i]] == i) {
                colour[i]++;
            }
        }
        return new Buckets(system.size, system.size, i -> colour[i]).members;
    }
}
