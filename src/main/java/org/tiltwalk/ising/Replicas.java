package org.tiltwalk.ising;

import static org.tiltwalk.internal.simd.SpinKernels.PANEL;
import static org.tiltwalk.internal.simd.SpinKernels.WIDTH;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.internal.simd.SpinKernels;
import org.tiltwalk.internal.simd.SpinKernels.Lanes;

/** Copies of a system under Glauber dynamics, one in each lane, each with a temperature and noise of its own. */
final class Replicas {
    /** Far from the streams of a localization that shares the seed. */
    private static final long FIRST_STREAM = 0x6973696E67L << 20;

    private final SweepPlan plan;
    private final Lanes lanes;
    private final long[] keys = new long[WIDTH];
    private final double[] alignment = new double[WIDTH];
    private long noiseUsed;

    Replicas(SweepPlan plan) {
        this.plan = plan;
        lanes = new Lanes(plan.system.size);
    }

    /** Starts from random spins. Lane l takes its noise from the given stream of draw {@code firstDraw + l}. */
    Replicas start(Rng rng, long firstDraw, int stream) {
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

    /** Sets one replica's spins, after which its {@link #logWeight} has no meaning. */
    void write(int lane, boolean[] up) {
        lanes.sign[lane] = 1;
        for (int i = 0; i < up.length; i++) {
            lanes.spins[i * WIDTH + lane] = up[i] ? 1 : -1;
        }
    }

    void read(int lane, boolean[] up) {
        double sign = lanes.sign[lane];
        for (int i = 0; i < up.length; i++) {
            up[i] = lanes.spins[i * WIDTH + lane] * sign > 0;
        }
    }

    double logWeight(int lane) {
        return lanes.logWeight[lane];
    }

    /** Makes a replica's law the system's to this power. */
    void setColdness(int lane, double coldness) {
        lanes.coldness[lane] = coldness;
    }

    void sweepAt(double coldness) {
        Arrays.fill(lanes.coldness, coldness);
        sweep();
    }

    /** Redraws every spin once, and then the sign of them all. */
    void sweep() {
        Workers.stopIfInterrupted();
        int size = plan.system.size;
        SpinMatrix panels = plan.panels;
        int chunk = panels == null ? Lanes.CHUNK : PANEL;
        for (int from = 0; from < size; from += chunk) {
            int to = Math.min(size, from + chunk);
            if (panels != null) {
                panels.multiplyPanel(from, lanes.spins, lanes.outside);
            }
            drawThresholds(to - from);
            SpinKernels.ACTIVE.heatBath(plan.rows, from, to, lanes);
        }
        redrawSigns();
    }

    /** Single flips never cross between the two modes of a cold ferromagnet, but only the field tells those apart. */
    private void redrawSigns() {
        Arrays.fill(alignment, 0);
        for (int i : plan.biased) {
            for (int lane = 0; lane < WIDTH; lane++) {
                alignment[lane] += plan.field[i] * lanes.spins[i * WIDTH + lane];
            }
        }
        drawThresholds(1);
        for (int lane = 0; lane < WIDTH; lane++) {
            double sign = Math.copySign(1, alignment[lane] * lanes.coldness[lane] - lanes.thresholds[lane]);
            lanes.logWeight[lane] += (sign - lanes.sign[lane]) * alignment[lane];
            lanes.sign[lane] = sign;
        }
    }

    private void drawThresholds(int sites) {
        SpinKernels.ACTIVE.thresholds(keys, noiseUsed, lanes.thresholds, sites);
        noiseUsed += sites;
    }
}
