package org.tiltwalk.langevin.modes;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.Preconditioner;

/** The modes that a run knows of, heaviest first, as a mixture of normals. It is immutable. */
public final class LaplaceMixture {
    /** A mode with this weight limits the step, and must have draws. */
    private static final double NOTABLE = 0.002;

    /** The part of the jumps that is shared equally, because the estimated weights can be far off. */
    private static final double EQUAL_SHARE = 0.1;

    private static final int POWER_ITERATIONS = 12;

    /** Whether chains may jump. If the list is only a part of the modes, jumps would hide that chains are trapped. */
    public final boolean jumpable;

    /** The mixture's weights, by which a jump chooses where to go. */
    final double[] shares;

    private final List<Mode> list;
    private final double[] weights;
    private final double[] logHeights;
    private final double beta;

    LaplaceMixture(List<Mode> found, ToDoubleFunction<Mode> logMass, double beta, boolean jumpable) {
        this.beta = beta;
        this.jumpable = jumpable && found.size() > 1;
        list = found.stream()
                .sorted(Comparator.comparingDouble(logMass).reversed())
                .toList();
        double most = logMass.applyAsDouble(list.getFirst());
        double[] masses = list.stream()
                .mapToDouble(mode -> StrictMath.exp(logMass.applyAsDouble(mode) - most))
                .toArray();
        double total = Arrays.stream(masses).sum();
        weights = Arrays.stream(masses).map(mass -> mass / total).toArray();
        shares = Arrays.stream(weights)
                .map(weight -> (1 - EQUAL_SHARE) * weight + EQUAL_SHARE / masses.length)
                .toArray();
        logHeights = new double[masses.length];
        Arrays.setAll(
                logHeights,
                m -> StrictMath.log(shares[m]) - list.get(m).preconditioner().logVolume());
    }

    public static LaplaceMixture only(Mode mode, double beta) {
        return new LaplaceMixture(List.of(mode), _ -> 0, beta, false);
    }

    public int count() {
        return list.size();
    }

    /** False if some minimum was far from the mass, or missing, as in a funnel. */
    public boolean allMinima() {
        return list.stream().allMatch(Mode::isMinimum);
    }

    public Mode get(int index) {
        return list.get(index);
    }

    /** Writes the log of each component's weighted density at each point, by point and then by mode. */
    void logDensities(double[] points, int count, double[] scratch, double[][] out) {
        for (int m = 0; m < count(); m++) {
            Preconditioner preconditioner = get(m).preconditioner();
            preconditioner.fromTarget(points, count, scratch);
            for (int k = 0; k < count; k++) {
                out[k][m] = logHeights[m] - beta * Lanes.square(scratch, k, preconditioner.dimension, count) / 2;
            }
        }
    }

    /** The likeliest component of each point. */
    public int[] nearest(double[] points, int count) {
        double[][] densities = new double[count][count()];
        logDensities(points, count, new double[points.length], densities);
        return Arrays.stream(densities).mapToInt(LaplaceMixture::largest).toArray();
    }

    public static int largest(double[] numbers) {
        int best = 0;
        for (int i = 1; i < numbers.length; i++) {
            best = numbers[i] > numbers[best] ? i : best;
        }
        return best;
    }

    /** The root of the largest Hessian eigenvalue of any notable mode, so preconditioned. It bounds the stable step. */
    public double stiffness(Preconditioner chains) {
        int dimension = chains.dimension;
        double[] origin = new double[dimension];
        Preconditioner outer = chains.at(origin);
        double[] q = new double[dimension];
        double[] x = new double[dimension];
        double[] z = new double[dimension];
        double highest = 0;
        for (int m : notable().toArray()) {
            // Power iteration on AᵀA, where A takes the chains' coordinates to the mode's.
            Preconditioner inner = get(m).preconditioner().at(origin);
            new Rng(0).gaussians(q, dimension);
            for (int iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
                double length = Math.sqrt(Lanes.dot(q, q));
                Arrays.setAll(q, i -> q[i] / length);
                outer.toTarget(q, 1, x);
                inner.fromTarget(x, 1, z);
                highest = Math.max(highest, Math.sqrt(Lanes.dot(z, z)));
                outer.pullBack(inner.pushForward(z), 1, q);
            }
        }
        return highest;
    }

    /** The modes with enough weight to limit the step, and to need draws. */
    public IntStream notable() {
        return IntStream.range(0, count()).filter(m -> weights[m] >= NOTABLE);
    }
}
