package org.tiltwalk.langevin.modes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.NoiseStream;
import org.tiltwalk.langevin.potential.Preconditioner;

/**
 * Looks for the modes of a potential, by descents from starts around each mode that it knows. Distances are in that
 * mode's standard deviations, so the search does not depend on the origin or the units.
 */
public final class ModeSearch {
    /** The log of the share of the heaviest mode's mass under which a mode is left out. */
    private static final double LOG_NEGLIGIBLE = -14;

    /** Past this many modes that have weight, the search gives up on listing them all. */
    private static final int MAX_HEAVY = 64;

    private static final int MAX_LIGHT = 16;
    private static final int MAX_ROUNDS = 256;

    /** The budget in gradients per dimension for the first rounds around heavy modes. Other rounds get a tenth. */
    private static final int GRADIENTS = 1024;

    /** The probes per dimension around the first mode. Other heavy modes get a tenth. */
    private static final int PROBES = 5000;

    /** Past this dimension, no affordable number of probes would hit a narrow mode. */
    private static final int MOST_PROBED_DIMENSION = 20;

    private static final int PROBED_GRADIENTS = 50 * BatchEvaluator.WIDTH;

    /** Newton's step for a wide mode would leap out of a narrow one. */
    private static final double CAUTIOUS_RATE = 1e-3;

    private static final int FULL_ROUNDS = 6;
    private static final int FULL_DIMENSION = 12;

    /** A lower point replaces a mode in the same basin if βU falls by this much. */
    private static final double IMPROVEMENT = 0.5;

    private static final double SHALLOW = 5;

    private final EnergyLandscape landscape;
    private final ModeFitter fitter;
    private final Rng rng;
    private final int dimension;
    private final double beta;
    private final List<Mode> found = new ArrayList<>();
    private boolean weighable = true;

    public ModeSearch(EnergyLandscape landscape, long seed) {
        this.landscape = landscape;
        beta = landscape.beta;
        fitter = new ModeFitter(landscape);
        rng = NoiseStream.SEARCH.start(new Rng(seed), 0, 0);
        dimension = landscape.dimension;
    }

    /** Fits a mode from each start, and looks no further. */
    public ModeSearch from(List<double[]> starts) {
        for (double[] start : starts) {
            addIfNew(fit(Preconditioner.identity(dimension).at(start)));
        }
        return this;
    }

    /** Takes modes that the potential's own form gives, and looks no further. */
    public LaplaceMixture given(List<Preconditioner> modes) {
        modes.forEach(mode -> found.add(fitter.at(mode, true)));
        return modes(List.of(), true);
    }

    /** Searches around every mode, heaviest first. The modes that hold {@code kept} stay, however light. */
    public LaplaceMixture explore(List<double[]> kept, long mostProbes) {
        long probes = dimension > MOST_PROBED_DIMENSION ? 0 : Math.min(mostProbes, (long) PROBES * dimension);
        Set<Mode> explored = new HashSet<>();
        for (int round = 0; round < MAX_ROUNDS && !isAtCapacity(); round++) {
            Mode next = found.stream()
                    .filter(mode -> !explored.contains(mode))
                    .max(Comparator.comparingDouble(this::logMass))
                    .orElse(null);
            if (next == null) {
                return modes(kept, weighable);
            }
            explored.add(next);
            boolean full = round < FULL_ROUNDS && heavy().contains(next);
            int share = full ? 1 : 10;
            descend(next, () -> start(next), 1, GRADIENTS * Math.min(dimension, FULL_DIMENSION) / share);
            probe(next, round == 0 ? probes : probes / 10);
        }
        return modes(kept, explored.containsAll(heavy()) && !isAtCapacity() && weighable);
    }

    private LaplaceMixture modes(List<double[]> kept, boolean jumpable) {
        LaplaceMixture all = new LaplaceMixture(found, this::logMass, beta, false);
        List<Mode> chosen = new ArrayList<>(heavy());
        for (double[] point : kept) {
            Mode home = all.get(all.nearest(point, 1)[0]);
            if (!chosen.contains(home)) {
                chosen.add(home);
            }
        }
        return new LaplaceMixture(chosen, this::logMass, beta, jumpable);
    }

    /** Descends from the lowest of many probes, which finds modes whose basins are too small for random starts. */
    private void probe(Mode mode, long probes) {
        if (probes > 0 && found.contains(mode) && heavy().contains(mode)) {
            Iterator<double[]> lowest =
                    new ShellProbes(landscape, mode, found, rng).lowest(probes).iterator();
            descend(mode, () -> lowest.hasNext() ? lowest.next() : start(mode), CAUTIOUS_RATE, PROBED_GRADIENTS);
        }
    }

    private void descend(Mode mode, Supplier<double[]> starts, double firstRate, int gradients) {
        GradientDescents descents = new GradientDescents(landscape, mode.preconditioner(), starts, firstRate);
        long end = landscape.evaluations + gradients;
        while (landscape.evaluations < end && found.contains(mode) && !isAtCapacity()) {
            for (double[] point : descents.step(found)) {
                if (isWorthFitting(point) && isNew(point)) {
                    Preconditioner guess = mode.preconditioner().at(point);
                    addIfNew(mode.isMinimum() ? fit(guess) : fitter.relax(guess));
                }
            }
        }
    }

    /** A start, in the mode's coordinates. Most are in a random direction, and the rest where modes often lie. */
    private double[] start(Mode mode) {
        double[] q = new double[dimension];
        double[] x = mode.centre().clone();
        int kind = rng.nextInt(32);
        if (kind == 0) { // a mirror image, in one coordinate or in all
            int axis = rng.nextInt(2 * dimension);
            Arrays.setAll(x, i -> axis >= dimension || i == axis ? -x[i] : x[i]);
            mode.preconditioner().fromTarget(x, 1, q);
            return q;
        }
        if (kind <= 2 && found.size() > 1) { // between two modes, or behind one
            mode.preconditioner()
                    .fromTarget(found.get(rng.nextInt(found.size())).centre(), 1, q);
            double along = 3 * rng.nextDouble() - 1;
            Arrays.setAll(q, i -> along * q[i]);
            return q;
        }
        if (kind <= 4) { // along one of the target's axes, or their diagonal
            int axis = rng.nextInt(dimension + 1);
            double sign = rng.nextInt(2) - 0.5;
            Arrays.setAll(x, i -> axis == dimension || i == axis ? sign : 0);
            mode.preconditioner().at(new double[dimension]).fromTarget(x, 1, q);
        } else {
            rng.gaussians(q, dimension);
        }
        // A random direction has a share of about 1/√d along the way to another mode.
        double farthest = rng.nextInt(8) == 0 ? 1e5 : 64 * Math.sqrt(Math.max(1, dimension / 10.0));
        double radius = 3 * StrictMath.pow(farthest / 3, rng.nextDouble());
        double factor = radius / Math.sqrt(beta * Lanes.dot(q, q));
        Arrays.setAll(q, i -> factor * q[i]);
        return q;
    }

    /**
     * Modes of negligible weight are useful starts, but a rippled potential has too many, so their number is capped.
     */
    private boolean isWorthFitting(double[] point) {
        if (found.size() < MAX_LIGHT || found.size() - heavy().size() < MAX_LIGHT) {
            return true;
        }
        Mode lowest =
                found.stream().min(Comparator.comparingDouble(Mode::energy)).orElseThrow();
        return !(beta * (landscape.energy(point, lowest) - lowest.energy()) > dimension - LOG_NEGLIGIBLE);
    }

    private Mode fit(Preconditioner guess) {
        Mode mode = fitter.fit(guess, true);
        // Newton's step can leap to another piece of the support, and so lose this one.
        return landscape.hasGap(guess.centre, mode.centre())
                ? fitter.at(mode.preconditioner().at(guess.centre), true)
                : mode;
    }

    /** Whether a point is behind a barrier from every known mode, except minima that are well above it. */
    private boolean isNew(double[] point) {
        for (Mode mode : found) {
            if (!landscape.hasBarrier(point, mode.centre())
                    && !(mode.isMinimum() && beta * (mode.energy() - landscape.energy(point, mode)) > IMPROVEMENT)) {
                return false;
            }
        }
        return true;
    }

    /** A known point that leads down to the new mode was a saddle, or short of the minimum. */
    private void addIfNew(Mode fitted) {
        if (!isNew(fitted.centre())) {
            return;
        }
        double energy = found.isEmpty() ? fitted.energy() : Double.NaN;
        for (int m = 0; m < found.size() && !Double.isFinite(energy); m++) {
            energy = landscape.energy(fitted.centre(), found.get(m));
        }
        weighable &= Double.isFinite(energy);
        found.removeIf(mode -> !landscape.hasBarrier(mode.centre(), fitted.centre()));
        found.add(new Mode(fitted.preconditioner(), Double.isFinite(energy) ? energy : 0, fitted.isMinimum()));
    }

    /** The log of the estimated mass; equal for all modes if their energies or volumes are not known. */
    private double logMass(Mode mode) {
        return weighable && dimension <= Preconditioner.MAX_DENSE ? mode.logMass(beta) : 0;
    }

    /** A mode about as deep as the heaviest counts too, since its volume may be far more than Laplace's estimate. */
    private List<Mode> heavy() {
        Mode top = found.stream().max(Comparator.comparingDouble(this::logMass)).orElseThrow();
        return found.stream()
                .filter(mode -> !(logMass(mode) < logMass(top) + LOG_NEGLIGIBLE)
                        || beta * (mode.energy() - top.energy()) < SHALLOW)
                .toList();
    }

    /** Each mode holds a matrix, so fewer fit in memory in high dimensions. */
    private boolean isAtCapacity() {
        long room = Math.clamp((1L << 24) / ((long) dimension * dimension), 16, MAX_ROUNDS);
        return found.size() >= room || (found.size() > MAX_HEAVY && heavy().size() > MAX_HEAVY);
    }
}
