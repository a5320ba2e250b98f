package org.tiltwalk.langevin.modes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.NoiseStream;
import org.tiltwalk.langevin.potential.Preconditioner;
import org.tiltwalk.langevin.potential.Surface;

/**
 * Looks for the modes on a surface, by projected gradient descent from scattered points. Chains cannot jump on a
 * surface, but they start in every mode, so a barrier that they do not cross shows in R-hat.
 */
public final class SurfaceSearch {
    private static final int STARTS = 128;
    private static final int MAX_STEPS = 40;
    private static final int MAX_PROJECTIONS = 60;

    /** A mode is left out if its βU is this far above the lowest, plus one for each dimension. */
    private static final double NEGLIGIBLE = 6;

    private final EnergyLandscape landscape;
    private final Surface surface;
    private final int dimension;
    private final double[] normal;
    private final double[] level = new double[1];

    public SurfaceSearch(EnergyLandscape landscape, Surface surface) {
        this.surface = surface;
        this.landscape = landscape;
        dimension = landscape.dimension;
        normal = new double[dimension];
    }

    /** The modes that hold {@code kept} stay, however light. */
    public LaplaceMixture explore(List<double[]> kept, long seed) {
        Rng rng = NoiseStream.SEARCH.start(new Rng(seed), 0, 0);
        double unit = Math.sqrt(Lanes.dot(surface.point, surface.point));
        unit = unit > 0 ? unit : 1;
        List<Mode> ends = new ArrayList<>(List.of(descend(surface.point, unit)));
        for (int start = 0; start < STARTS; start++) {
            double reach = unit * StrictMath.pow(10, start % 2 == 0 ? rng.nextDouble() : 8 * rng.nextDouble() - 5);
            double[] point = new double[dimension];
            rng.gaussians(point, dimension);
            Arrays.setAll(point, i -> surface.point[i] + reach * point[i]);
            if (Double.isFinite(energyOnSurface(point))) {
                ends.add(descend(point, reach));
            }
        }
        ends.sort(Comparator.comparingDouble(Mode::energy));
        double highest = ends.getFirst().energy() + (NEGLIGIBLE + dimension) / landscape.beta;
        ends.removeIf(end -> end.energy() > highest);
        for (double[] point : kept) {
            ends.add(descend(point, unit / 100));
        }
        List<Mode> modes = new ArrayList<>();
        for (Mode end : ends) {
            if (modes.size() < BatchEvaluator.WIDTH && modes.stream().allMatch(mode -> hasBarrier(mode, end))) {
                modes.add(end);
            }
        }
        return new LaplaceMixture(modes, mode -> mode.logMass(landscape.beta), landscape.beta, false);
    }

    private Mode descend(double[] start, double reach) {
        double[] point = start.clone();
        double energy = energyOnSurface(point);
        double[] downhill = downhill();
        double length = reach / 10;
        for (int step = 0; step < MAX_STEPS && Double.isFinite(downhill[0]); step++) {
            double[] trial = point.clone();
            Lanes.addScaled(new double[] {length}, downhill, trial, dimension, 1);
            double next = energyOnSurface(trial);
            length *= next < energy ? 1.5 : 0.3;
            if (next < energy) {
                point = trial;
                energy = next;
                downhill = downhill();
            }
        }
        return new Mode(Preconditioner.identity(dimension).at(point), energy, true);
    }

    /** The unit tangent of steepest descent at the latest point; NaN where U is flat. */
    private double[] downhill() {
        double across = Lanes.dot(normal, landscape.gradients) / Lanes.dot(normal, normal);
        double[] tangent = new double[dimension];
        Arrays.setAll(tangent, i -> across * normal[i] - landscape.gradients[i]);
        double length = Math.sqrt(Lanes.dot(tangent, tangent));
        return Arrays.stream(tangent).map(entry -> entry / length).toArray();
    }

    /** Whether the chord between two modes, projected on the surface, climbs above both or breaks. */
    private boolean hasBarrier(Mode from, Mode to) {
        double rim = Math.max(from.energy(), to.energy()) + 1 / landscape.beta;
        return DoubleStream.of(0.5, 0.35, 0.65, 0.2, 0.8).anyMatch(t -> {
            double[] point = new double[dimension];
            Arrays.setAll(point, i -> (1 - t) * from.centre()[i] + t * to.centre()[i]);
            return !(energyOnSurface(point) < rim) || splits(from.centre(), point, to.centre(), t);
        });
    }

    /** Whether a point of a chord fell back to near one end, as it does between two sheets or opposite poles. */
    private static boolean splits(double[] from, double[] point, double[] to, double t) {
        double toStart = 0;
        double toEnd = 0;
        for (int i = 0; i < point.length; i++) {
            toStart += (point[i] - from[i]) * (point[i] - from[i]);
            toEnd += (point[i] - to[i]) * (point[i] - to[i]);
        }
        return t == 0.5 && Math.max(toStart, toEnd) > 4 * Math.min(toStart, toEnd) + 1e-12 * Lanes.dot(from, from);
    }

    /** Moves a point on to the surface by Newton's method, and returns U there, or NaN if it finds no way. */
    private double energyOnSurface(double[] point) {
        for (int iteration = 0; iteration < MAX_PROJECTIONS && Double.isFinite(Lanes.dot(point, point)); iteration++) {
            surface.level.at(point, 1, level);
            surface.normal.at(point, 1, normal);
            double square = Lanes.dot(normal, normal);
            if (level[0] * level[0] <= 1e-26 * square * Lanes.dot(point, point) && Double.isFinite(square)) {
                landscape.evaluate(point, 1);
                return landscape.values[0];
            }
            Lanes.addScaled(new double[] {-level[0] / square}, normal, point, dimension, 1);
        }
        return Double.NaN;
    }
}
