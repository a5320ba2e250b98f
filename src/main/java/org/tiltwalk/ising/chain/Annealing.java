package org.tiltwalk.ising.chain;

import static org.tiltwalk.internal.simd.spin.SpinKernels.WIDTH;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.ising.system.SpinSystem;

/** Simulated annealing of one replica in each lane, on a schedule set by the couplings' own scale and not by β. */
public final class Annealing {
    private static final long WORK = 1L << 33;
    private static final int MIN_SWEEPS = 256;
    private static final int MAX_SWEEPS = 1 << 15;
    private static final int QUENCH_SWEEPS = 32;

    /** The typical local field, β √(Σ J²), of the most strongly coupled spin at the start. */
    private static final double HOT = 0.5;

    /** The same of the most weakly coupled spin at the end. */
    private static final double COLD = 10;

    private Annealing() {}

    /** The default length of a search for the best draw. */
    public static int sweeps(SweepPlan plan) {
        return Math.clamp(WORK / (WIDTH * plan.work()), MIN_SWEEPS, MAX_SWEEPS);
    }

    /** The length of a search for a start, which costs less than the shortest pilot run. */
    public static int briefSweeps(SweepPlan plan) {
        return Math.max(MIN_SWEEPS, sweeps(plan) / 64);
    }

    /** The most probable state that any replica passes through. */
    public static boolean[] search(SweepPlan plan, long seed, int sweeps) {
        SpinSystem system = plan.system;
        DoubleSummaryStatistics scales = IntStream.range(0, system.size)
                .mapToDouble(i -> Math.sqrt(system.strength(i)))
                .filter(scale -> scale > 0)
                .summaryStatistics();
        double first = scales.getCount() == 0 ? HOT : HOT / scales.getMax();
        double last = scales.getCount() == 0 ? COLD : COLD / scales.getMin();

        Replicas replicas = new Replicas(plan).start(new Rng(seed), 0, 0);
        boolean[] best = new boolean[system.size];
        double heaviest = Double.NEGATIVE_INFINITY;
        for (long sweep = 0; sweep < (long) sweeps + QUENCH_SWEEPS; sweep++) {
            replicas.sweepAt(
                    sweep < sweeps ? first * Math.pow(last / first, (double) sweep / sweeps) : Double.MAX_VALUE);
            int leader = 0;
            for (int lane = 1; lane < WIDTH; lane++) {
                leader = replicas.logWeight(lane) > replicas.logWeight(leader) ? lane : leader;
            }
            if (replicas.logWeight(leader) > heaviest) {
                heaviest = replicas.logWeight(leader);
                replicas.read(leader, best);
            }
        }
        return best;
    }
}
