package org.tiltwalk.ising.chain;

import static org.tiltwalk.internal.simd.spin.SpinKernels.PANEL;
import static org.tiltwalk.internal.simd.spin.SpinKernels.WIDTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.spin.SpinKernels;
import org.tiltwalk.internal.simd.spin.SpinKernels.Lanes;
import org.tiltwalk.ising.system.SpinMatrix;

/** Copies of a system under Glauber dynamics, one in each lane, each with a temperature and noise of its own. */
public final class Replicas {
    /** Set-up and pilot runs have a seed of their own, so that what they choose depends on the model alone. */
    public static final long SETUP_SEED = 0x70696C6F74L;

    /** Far from the streams of a localization that shares the seed. */
    static final long FIRST_STREAM = 0x6973696E67L << 20;

    // Streams from 0 up belong to tempering's rungs. Runs that shared their noise would merge.
    static final int FINISH_STREAM = -1;
    public static final int SEARCH_STREAM = -2;
    public static final int ARRIVAL_STREAM = -3;
    public static final int DEPARTURE_STREAM = -4;

    private static final double[] NO_FIELDS = {};

    private final SweepPlan plan;
    private final Lanes lanes;
    private final long[] keys = new long[WIDTH];
    private final double[] alignment = new double[WIDTH];
    private long noiseUsed;
    /** The only lane that is swept, or {@link ChainGroup#EVERY_LANE}. */
    private int soleLane = ChainGroup.EVERY_LANE;

    /** One for each tile of the stage in hand, so that their log-weights can be added in order. */
    private final List<Lanes> tiles = new ArrayList<>();

    public Replicas(SweepPlan plan) {
        this.plan = plan;
        lanes = new Lanes(plan.system.size);
    }

    /** Starts from random spins. Lane l takes its noise from the given stream of draw {@code firstDraw + l}. */
    public Replicas start(Rng rng, long firstDraw, int stream) {
        for (int lane = 0; lane < WIDTH; lane++) {
            keys[lane] = rng.start(firstDraw + lane, FIRST_STREAM + stream).nextLong();
        }
        noiseUsed = 0;
        // Spins of 0 have log-weight 0, so the sweep that sets them also finds their log-weight.
        Arrays.fill(lanes.spins, 0);
        Arrays.fill(lanes.logWeight, 0);
        Arrays.fill(lanes.sign, 1);
        sweepAt(0);
        return this;
    }

    /** As {@link ChainGroup#narrowTo}. A dense system's product costs as much for one lane as for all. */
    boolean narrowTo(int lane) {
        soleLane = plan.panels == null ? lane : ChainGroup.EVERY_LANE;
        return soleLane != ChainGroup.EVERY_LANE;
    }

    public void write(int lane, boolean[] up) {
        lanes.sign[lane] = 1;
        lanes.logWeight[lane] = 0;
        for (int i = 0; i < up.length; i++) {
            double spin = up[i] ? 1 : -1;
            lanes.spins[i * WIDTH + lane] = spin;
            lanes.logWeight[lane] += spin * (plan.field[i] + plan.system.fieldOfNeighbours(i, up) / 2);
        }
    }

    /** Gives one lane the spins of the same lane of other replicas. */
    public void copy(int lane, Replicas source) {
        lanes.sign[lane] = 1;
        lanes.logWeight[lane] = source.logWeight(lane);
        for (int at = lane; at < lanes.spins.length; at += WIDTH) {
            lanes.spins[at] = source.lanes.spins[at] * source.lanes.sign[lane];
        }
    }

    /** Adds the spins to sums laid out as [spin][lane]. */
    public void addSpinsTo(float[] sums) {
        for (int at = 0; at < sums.length; at += WIDTH) {
            for (int lane = 0; lane < WIDTH; lane++) {
                sums[at + lane] += (float) (lanes.spins[at + lane] * lanes.sign[lane]);
            }
        }
    }

    /** Writes Σ field_i s_i for each lane, given fields laid out as [spin][lane]. */
    public void align(double[] fields, double[] sums) {
        Arrays.fill(sums, 0);
        for (int at = 0; at < fields.length; at += WIDTH) {
            for (int lane = 0; lane < WIDTH; lane++) {
                sums[lane] += fields[at + lane] * lanes.spins[at + lane];
            }
        }
        for (int lane = 0; lane < WIDTH; lane++) {
            sums[lane] *= lanes.sign[lane];
        }
    }

    public void read(int lane, boolean[] up) {
        if (up.length <= SweepPlan.TILE) {
            read(lane, up, 0, up.length);
        } else {
            Tiles.forEach(up.length, SweepPlan.TILE, (from, to) -> read(lane, up, from, to));
        }
    }

    private void read(int lane, boolean[] up, int from, int to) {
        double sign = lanes.sign[lane];
        for (int i = from; i < to; i++) {
            up[i] = lanes.spins[i * WIDTH + lane] * sign > 0;
        }
    }

    public double logWeight(int lane) {
        return lanes.logWeight[lane];
    }

    /** Sets a replica's inverse temperature, relative to the system's own. */
    void setBeta(int lane, double beta) {
        lanes.beta[lane] = beta;
    }

    public void sweepAt(double beta) {
        Arrays.fill(lanes.beta, beta);
        sweep();
    }

    /** Redraws every spin once, and then the sign of them all. */
    void sweep() {
        redrawSpins(NO_FIELDS);
        redrawSigns();
    }

    /** Redraws every spin once, one at a time. */
    public void redrawSpinsAt(double beta) {
        redrawSpinsBetween(NO_FIELDS, beta);
    }

    /**
     * Redraws every spin once under the log-weight (1 - t) Σ field_i s_i + t H(s), where H is the system's. The fields
     * are laid out as [spin][lane].
     */
    public void redrawSpinsBetween(double[] fields, double t) {
        Arrays.fill(lanes.beta, t);
        redrawSpins(fields);
    }

    private void redrawSpins(double[] extraFields) {
        Workers.stopIfInterrupted();
        for (int stage = 0; stage + 1 < plan.stages.length; stage++) {
            if (plan.isShared(stage)) {
                redrawInTiles(plan.stages[stage], plan.stages[stage + 1], extraFields);
            } else {
                redrawRows(plan.stages[stage], plan.stages[stage + 1], extraFields, lanes);
            }
        }
        noiseUsed += plan.system.size;
    }

    private void redrawInTiles(int first, int end, double[] extraFields) {
        int count = Math.ceilDiv(end - first, SweepPlan.TILE);
        while (tiles.size() < count) {
            tiles.add(new Lanes(lanes));
        }
        Tiles.forEach(end - first, SweepPlan.TILE, (from, to) -> {
            Lanes tile = tiles.get(from / SweepPlan.TILE);
            Arrays.fill(tile.logWeight, 0);
            redrawRows(first + from, first + to, extraFields, tile);
        });
        for (int tile = 0; tile < count; tile++) {
            Kernels.ACTIVE.addScaled(1, tiles.get(tile).logWeight, lanes.logWeight, lanes.logWeight, WIDTH);
        }
    }

    private void redrawRows(int first, int end, double[] extraFields, Lanes view) {
        SpinMatrix panels = plan.panels;
        int chunk = panels == null ? Lanes.CHUNK : PANEL;
        for (int from = first; from < end; from += chunk) {
            int to = Math.min(end, from + chunk);
            if (soleLane != ChainGroup.EVERY_LANE) {
                SpinKernels.ACTIVE.redrawLane(plan.rows, from, to, view, soleLane, keys[soleLane], noiseUsed + from);
                continue;
            } else if (panels != null) {
                panels.multiplyPanel(from, view.spins, view.outside);
            }
            SpinKernels.ACTIVE.thresholds(keys, noiseUsed + from, view.thresholds, to - from);
            for (int row = from; row < to && extraFields.length > 0; row++) {
                for (int lane = 0; lane < WIDTH; lane++) {
                    view.thresholds[(row - from) * WIDTH + lane] -=
                            (1 - view.beta[lane]) * view.sign[lane] * extraFields[plan.order[row] * WIDTH + lane];
                }
            }
            SpinKernels.ACTIVE.heatBath(plan.rows, from, to, view);
        }
    }

    /** Single flips never cross between the two modes of a cold ferromagnet, but only the field tells those apart. */
    private void redrawSigns() {
        Arrays.fill(alignment, 0);
        for (int i : plan.biased) {
            for (int lane = 0; lane < WIDTH; lane++) {
                alignment[lane] += plan.field[i] * lanes.spins[i * WIDTH + lane];
            }
        }
        SpinKernels.ACTIVE.thresholds(keys, noiseUsed++, lanes.thresholds, 1);
        for (int lane = 0; lane < WIDTH; lane++) {
            double sign = Math.copySign(1, alignment[lane] * lanes.beta[lane] - lanes.thresholds[lane]);
            lanes.logWeight[lane] += (sign - lanes.sign[lane]) * alignment[lane];
            lanes.sign[lane] = sign;
        }
    }
}
