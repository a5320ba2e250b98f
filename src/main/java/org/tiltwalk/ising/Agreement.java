package org.tiltwalk.ising;

import static org.tiltwalk.internal.simd.SpinKernels.WIDTH;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.stats.Diagnostics;

/**
 * A pilot run that finds how many sweeps a chain needs. Independent replicas that have run for some number of sweeps
 * are watched for as many again, and the number doubles until they agree. A draw then takes both halves' sweeps, since
 * a few dozen replicas that agree say little of the one run in a hundred that is slower.
 */
final class Agreement {
    /** Pilots have a seed of their own, so that what they choose depends on the model alone. */
    static final long PILOT_SEED = 0x70696C6F74L;

    private static final int SNAPSHOTS = 64;
    private static final int MAX_SWEEPS = 1 << 15;

    /** Glauber dynamics may run this long on a model of any size. */
    private static final int ASSURED_SWEEPS = 512;

    private static final long GLAUBER_WORK = 1L << 35;
    private static final long TEMPERING_WORK = 1L << 38;
    private static final double MAX_R_HAT = 1.05;

    /** Of a spin's time average across replicas. One frozen replica in 16 that differs from the rest gives 0.25. */
    private static final double MAX_SPIN_VARIANCE = 0.15;

    /** Log-weights are compared to this precision, or replicas in one ground state would differ by their rounding. */
    private static final double RESOLUTION = 0x1p-12;

    private final SpinSystem system;
    private final Ladders[] groups;
    private final int replicas;

    /** Spins are also watched relative to this one, since flipping them all hides which are frozen. */
    private final int anchor;

    private Agreement(SweepPlan plan, double[] rungs, int groupCount) {
        system = plan.system;
        groups = new Ladders[groupCount];
        Arrays.setAll(groups, g -> new Ladders(plan, rungs, PILOT_SEED).start((long) g * WIDTH));
        replicas = groupCount * WIDTH;
        anchor = IntStream.range(0, system.size)
                .boxed()
                .max(Comparator.comparingDouble(system::strength))
                .orElse(0);
    }

    /** The sweeps after which independent runs agree. Throws {@link SamplingException} if they do not in time. */
    static int sweeps(SweepPlan plan, double[] rungs) {
        boolean glauber = rungs.length == 1;
        // More starts find more valleys. They matter most where there is no hot rung to leave one by.
        int groupCount = plan.system.size * rungs.length <= (glauber ? 1 << 15 : 1 << 13) ? 4 : 1;
        long work = 2 * plan.work() * WIDTH * groupCount * rungs.length;
        int most = glauber
                ? Math.clamp(GLAUBER_WORK / work, ASSURED_SWEEPS, MAX_SWEEPS / 2)
                : Math.clamp(TEMPERING_WORK / work, SNAPSHOTS, MAX_SWEEPS);
        Agreement pilot = new Agreement(plan, rungs, groupCount);
        pilot.run(SNAPSHOTS);
        for (int sweeps = SNAPSHOTS; ; sweeps *= 2) {
            Optional<String> dispute = pilot.watch(sweeps);
            if (dispute.isEmpty()) {
                return 2 * sweeps;
            } else if (2 * sweeps > most) {
                throw new SamplingException(
                        "after " + 2 * sweeps + " sweeps of " + (glauber ? "Glauber dynamics" : "tempering")
                                + ", independent replicas still disagree on " + dispute.get() + ": "
                                + (glauber ? "use tempering, " : "")
                                + "lower β, or set the sweeps yourself to draw without this check");
            }
        }
    }

    private void run(int sweeps) {
        for (Ladders group : groups) {
            group.run(sweeps);
        }
    }

    /** Runs on, and names what the replicas disagree on, if anything. */
    private Optional<String> watch(int sweeps) {
        double[][] energies = new double[replicas][SNAPSHOTS];
        double[][] overlaps = new double[replicas / 2][SNAPSHOTS];
        byte[][] timesUp = new byte[replicas][system.size];
        byte[][] timesAligned = new byte[replicas][system.size];
        boolean[][] pair = new boolean[2][system.size];
        for (int t = 0; t < SNAPSHOTS; t++) {
            run(sweeps / SNAPSHOTS);
            for (int r = 0; r < replicas; r++) {
                Replicas coldest = groups[r / WIDTH].coldest(r % WIDTH);
                boolean[] up = pair[r % 2];
                coldest.read(r % WIDTH, up);
                energies[r][t] = Math.rint(coldest.logWeight(r % WIDTH) / RESOLUTION);
                for (int i = 0; i < up.length; i++) {
                    timesUp[r][i] += (byte) (up[i] ? 1 : 0);
                    timesAligned[r][i] += (byte) (up[i] == up[anchor] ? 1 : 0);
                }
                if (r % 2 == 1) {
                    overlaps[r / 2][t] = Math.abs(overlap(pair[0], pair[1]));
                }
            }
        }
        return disputed("the energy", energies)
                .or(() -> disputed("their overlap", overlaps))
                .or(() -> frozen(timesUp))
                .or(() -> frozen(timesAligned));
    }

    private static int overlap(boolean[] first, boolean[] second) {
        int sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] == second[i] ? 1 : -1;
        }
        return sum;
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
            for (byte[] replica : times) {
                double mean = 2.0 * replica[i] / SNAPSHOTS - 1;
                sum += mean;
                squares += mean * mean;
            }
            if ((squares - sum * sum / replicas) / (replicas - 1) > MAX_SPIN_VARIANCE) {
                return Optional.of("item " + system.item[i]);
            }
        }
        return Optional.empty();
    }
}
