package org.tiltwalk.ising.modes;

import static org.tiltwalk.internal.simd.spin.SpinKernels.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.ising.chain.Annealing;
import org.tiltwalk.ising.chain.Replicas;
import org.tiltwalk.ising.chain.SweepPlan;
import org.tiltwalk.ising.exact.MinimumCut;
import org.tiltwalk.ising.system.SpinGauge;
import org.tiltwalk.ising.system.SpinSystem;

/**
 * Finds the metastable modes of a system: the states in which Glauber dynamics settles. Random spins can all fall into
 * one light mode, so the search begins with ordered starts, which do not depend on the spins' gauge. If those settle
 * differently, it goes on with random starts and recombinations of the modes, until it finds nothing new.
 */
public final class MetastableModes {
    /** Past this many modes the system is taken for a glass, whose modes cannot be listed. */
    private static final int MAX_MODES = 48;

    private static final int EIGENVECTORS = 4;
    private static final int SETTLING_SWEEPS = 32;
    private static final int AVERAGED_SWEEPS = 32;
    private static final int FRUITLESS_ROUNDS = 3;

    /** Of one spin's mean, which lies in [-1, 1]: a larger gap between two runs shows that it is frozen in both. */
    private static final double FROZEN_GAP = 1.3;

    /** A mode, as one typical state and each spin's mean. */
    public static final class Mode {
        public final boolean[] state;
        final float[] means;

        private Mode(int size) {
            state = new boolean[size];
            means = new float[size];
        }

        /** Whether the means are further apart than those of two runs in one mode would be. */
        private boolean differsFrom(Mode other) {
            double distance = 0;
            double variance = 0;
            for (int i = 0; i < means.length; i++) {
                double gap = means[i] - other.means[i];
                if (Math.abs(gap) > FROZEN_GAP) {
                    return true;
                }
                distance += gap * gap;
                variance += 1 - (means[i] * means[i] + other.means[i] * other.means[i]) / 2;
            }
            return distance > 2 + variance / 3;
        }
    }

    /** Every mode if {@link #complete}, and otherwise those that the ordered starts reached. */
    public final List<Mode> modes;

    public final boolean complete;

    public MetastableModes(SweepPlan plan, SpinGauge gauge) {
        List<Mode> found = new ArrayList<>();
        Replicas replicas = new Replicas(plan);
        Rng rng = new Rng(Replicas.SETUP_SEED);
        List<boolean[]> ordered = orderedStarts(plan, gauge);
        int fromOrdered = settle(replicas.start(rng, 0, Replicas.SEARCH_STREAM), ordered, found);
        // Cluster moves reach every mode of a ferromagnet without fields, and a large one has countless domains.
        boolean ferromagnet = !gauge.frustrated && plan.biased.length == 0;
        int fruitless = found.size() == 1 ? FRUITLESS_ROUNDS : 0;
        for (int round = 1; !ferromagnet && fruitless < FRUITLESS_ROUNDS && found.size() <= MAX_MODES; round++) {
            int before = found.size();
            replicas.start(rng, (long) round * WIDTH, Replicas.SEARCH_STREAM);
            settle(replicas, recombinations(found, rng), found);
            fruitless = found.size() > before ? 0 : fruitless + 1;
        }
        complete = fruitless == FRUITLESS_ROUNDS;
        modes = List.copyOf(complete ? found : found.subList(0, fromOrdered));
    }

    private static List<boolean[]> orderedStarts(SweepPlan plan, SpinGauge gauge) {
        SpinSystem system = plan.system;
        if (!gauge.frustrated && plan.biased.length == 0) {
            return List.of(gauge.up);
        }
        List<boolean[]> patterns = new ArrayList<>(List.of(
                gauge.up,
                gauge.frustrated
                        ? Annealing.search(plan, Replicas.SETUP_SEED, Annealing.briefSweeps(plan))
                        : MinimumCut.groundState(system, gauge)));
        for (double[] vector : Lanczos.leadingEigenvectors(system, EIGENVECTORS)) {
            patterns.add(spins(system.size, i -> vector[i] > 0));
        }
        List<boolean[]> starts = new ArrayList<>(patterns);
        // Without fields a pattern and its opposite are equivalent, and every chain moves between them.
        if (plan.biased.length > 0) {
            patterns.forEach(pattern -> starts.add(spins(system.size, i -> !pattern[i])));
            starts.add(spins(system.size, i -> system.field[i] > 0));
        }
        return starts;
    }

    /**
     * Modes with a block of spins flipped: those on which two other modes differ, or those on which they agree. In a
     * system of several groups, this reaches the combinations of the groups' signs that no start has.
     */
    private static List<boolean[]> recombinations(List<Mode> modes, Rng rng) {
        List<boolean[]> starts = new ArrayList<>();
        while (starts.size() < WIDTH * 3 / 4) {
            float[] base = modes.get(rng.nextInt(modes.size())).means;
            float[] first = modes.get(rng.nextInt(modes.size())).means;
            float[] second = modes.get(rng.nextInt(modes.size())).means;
            int sign = starts.size() % 2 == 0 ? 1 : -1;
            starts.add(spins(base.length, i -> sign * base[i] * first[i] * second[i] > 0));
        }
        return starts;
    }

    /**
     * Runs the starts in the first lanes, and random spins in the others, and adds the new modes that they reach.
     * Returns how many modes are known once the given starts are counted.
     */
    private static int settle(Replicas replicas, List<boolean[]> starts, List<Mode> modes) {
        for (int lane = 0; lane < starts.size(); lane++) {
            replicas.write(lane, starts.get(lane));
        }
        // No sweep here flips all the spins: that could undo a start before it has relaxed into its mode.
        for (int sweep = 0; sweep < SETTLING_SWEEPS; sweep++) {
            replicas.redrawSpinsAt(1);
        }
        int size = starts.getFirst().length;
        float[] sums = new float[size * WIDTH];
        for (int sweep = 0; sweep < AVERAGED_SWEEPS; sweep++) {
            replicas.redrawSpinsAt(1);
            replicas.addSpinsTo(sums);
        }
        int fromStarts = 0;
        for (int lane = 0; lane < WIDTH; lane++) {
            Mode mode = new Mode(size);
            replicas.read(lane, mode.state);
            for (int i = 0; i < size; i++) {
                mode.means[i] = sums[i * WIDTH + lane] / AVERAGED_SWEEPS;
            }
            if (modes.stream().allMatch(mode::differsFrom)) {
                modes.add(mode);
            }
            fromStarts = lane < starts.size() ? modes.size() : fromStarts;
        }
        return fromStarts;
    }

    private static boolean[] spins(int size, IntPredicate isUp) {
        boolean[] up = new boolean[size];
        for (int i = 0; i < size; i++) {
            up[i] = isUp.test(i);
        }
        return up;
    }
}
