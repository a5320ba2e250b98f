package org.tiltwalk.ising.chain;

import static org.tiltwalk.internal.simd.spin.SpinKernels.WIDTH;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.random.Rng;

/**
 * One run of parallel tempering in each lane; with a single rung, plain Glauber dynamics. After each sweep, the even
 * and the odd pairs of neighbouring temperatures (rungs) take turns to offer a swap (Syed, Bouchard-Côté, Deligiannidis and Doucet 2022). Replicas
 * swap temperatures, so no spins move.
 */
public final class ParallelTempering implements ChainGroup {
    private final double[] rungs;
    private final Replicas[] replicas;
    private final Rng rng;

    /** Which of {@link #replicas} stands on each rung of each lane. */
    private final int[][] standing;

    private final int rungsATask;
    private final Workers.Job sweepRungs = this::sweepRungs;
    private long firstDraw;
    private long sweeps;

    /** The rungs are inverse temperatures, relative to the model's, that ascend to 1. */
    public ParallelTempering(SweepPlan plan, double[] rungs, long seed) {
        this.rungs = rungs;
        replicas = new Replicas[rungs.length];
        Arrays.setAll(replicas, rung -> new Replicas(plan));
        rng = new Rng(seed);
        rungsATask = Tiles.lengthFor((double) WIDTH * plan.work());
        standing = new int[WIDTH][rungs.length];
    }

    @Override
    public int lanes() {
        return WIDTH;
    }

    @Override
    public boolean narrowTo(int lane) {
        boolean narrowed = false;
        for (Replicas group : replicas) {
            narrowed = group.narrowTo(lane);
        }
        return narrowed;
    }

    @Override
    public ParallelTempering start(long first) {
        firstDraw = first;
        sweeps = 0;
        for (int rung = 0; rung < rungs.length; rung++) {
            replicas[rung].start(rng, first, rung);
            for (int lane = 0; lane < WIDTH; lane++) {
                place(lane, rung, rung);
            }
        }
        return this;
    }

    @Override
    public void run(int count) {
        for (int sweep = 0; sweep < count; sweep++) {
            Workers.runLent(Math.ceilDiv(rungs.length, rungsATask), sweepRungs);
            for (int lane = 0; lane < WIDTH && rungs.length > 1; lane++) {
                offerSwaps(lane);
            }
            sweeps++;
        }
    }

    @Override
    public void read(int lane, boolean[] up) {
        coldest(lane).read(lane, up);
    }

    /** Sets the spins at every temperature. */
    @Override
    public void write(int lane, boolean[] up) {
        replicas[0].write(lane, up);
        for (int rung = 1; rung < rungs.length; rung++) {
            replicas[rung].copy(lane, replicas[0]);
        }
    }

    @Override
    public double logWeight(int lane) {
        return coldest(lane).logWeight(lane);
    }

    /** The group whose replica in this lane is at the model's own temperature. */
    public Replicas coldest(int lane) {
        return replicas[standing[lane][rungs.length - 1]];
    }

    private void sweepRungs(int worker, int task) {
        for (int rung = task * rungsATask; rung < Math.min(rungs.length, (task + 1) * rungsATask); rung++) {
            replicas[rung].sweep();
        }
    }

    private void offerSwaps(int lane) {
        rng.start(firstDraw + lane, sweeps);
        for (int rung = (int) (sweeps % 2); rung + 1 < rungs.length; rung += 2) {
            int hot = standing[lane][rung];
            int cold = standing[lane][rung + 1];
            double gain =
                    (rungs[rung + 1] - rungs[rung]) * (replicas[hot].logWeight(lane) - replicas[cold].logWeight(lane));
            if (gain >= 0 || rng.nextDouble() < Math.exp(gain)) {
                place(lane, rung, cold);
                place(lane, rung + 1, hot);
            }
        }
    }

    private void place(int lane, int rung, int group) {
        standing[lane][rung] = group;
        replicas[group].setBeta(lane, rungs[rung]);
    }
}
