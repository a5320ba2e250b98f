package org.tiltwalk.langevin.potential;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.internal.Require;

/** A potential given by stateless functions: a user's own, or one of the built-in examples. */
public class ExplicitEnergy extends EnergyFunction {
    private static final int BLOCK_NUMBERS = 256;

    private final BatchFunction gradient;
    private final @Nullable BatchFunction value;
    private final @Nullable Surface surface;

    public ExplicitEnergy(
            List<String> names, BatchFunction gradient, @Nullable BatchFunction value, @Nullable Surface surface) {
        super(names);
        this.gradient = gradient;
        this.value = value;
        this.surface = surface;
    }

    public static ExplicitEnergy standardNormal(List<String> names) {
        int dimension = names.size();
        BatchFunction gradient = (points, count, out) -> System.arraycopy(points, 0, out, 0, dimension * count);
        BatchFunction value = (points, count, out) -> {
            Lanes.dots(points, points, out, dimension, count);
            for (int k = 0; k < count; k++) {
                out[k] /= 2;
            }
        };
        return new ExplicitEnergy(names, gradient, value, null) {
            @Override
            public boolean isStandardNormal() {
                return true;
            }
        };
    }

    public static ExplicitEnergy quartic() {
        BatchFunction gradient = (x, count, out) -> {
            for (int k = 0; k < count; k++) {
                out[k] = 4 * x[k] * (x[k] * x[k] - 1);
            }
        };
        BatchFunction value = (x, count, out) -> {
            for (int k = 0; k < count; k++) {
                out[k] = (x[k] * x[k] - 1) * (x[k] * x[k] - 1);
            }
        };
        return new ExplicitEnergy(List.of("x"), gradient, value, null);
    }

    public static ExplicitEnergy heightOnEllipsoid(double[] axes) {
        double[] weights = Arrays.stream(axes)
                .map(axis -> 1 / (Require.scale("a semi-axis", axis) * axis))
                .toArray();
        BatchFunction normal = (points, count, out) -> {
            for (int i = 0; i < 3; i++) {
                for (int at = i * count; at < (i + 1) * count; at++) {
                    out[at] = 2 * weights[i] * points[at];
                }
            }
        };
        BatchFunction level = (points, count, out) -> {
            Arrays.fill(out, 0, count, -1);
            for (int i = 0; i < 3; i++) {
                for (int k = 0; k < count; k++) {
                    out[k] += weights[i] * points[i * count + k] * points[i * count + k];
                }
            }
        };
        BatchFunction up = (points, count, out) -> {
            Arrays.fill(out, 0, 2 * count, 0);
            Arrays.fill(out, 2 * count, 3 * count, 1);
        };
        BatchFunction height = (points, count, out) -> System.arraycopy(points, 2 * count, out, 0, count);
        return new ExplicitEnergy(
                List.of("x", "y", "z"), up, height, new Surface(normal, level, new double[] {0, 0, -axes[2]}));
    }

    @Override
    public BatchEvaluator batch(int capacity) {
        return new BatchEvaluator() {
            @Override
            public void evaluate(double[] points, int count, double[] gradients, double @Nullable [] values) {
                gradient.at(points, count, gradients);
                if (values != null) {
                    evaluateValues(points, count, gradients, values);
                }
            }

            @Override
            public void evaluateValues(double[] points, int count, double[] scratch, double[] values) {
                if (value != null) {
                    value.at(points, count, values);
                }
            }
        };
    }

    @Override
    public boolean hasValue() {
        return value != null;
    }

    @Override
    public @Nullable Surface surface() {
        return surface;
    }

    @Override
    public double[] guess(double beta) {
        return surface == null ? super.guess(beta) : surface.point.clone();
    }

    @Override
    public int blockWidth() {
        return Math.max(BatchEvaluator.WIDTH, Integer.highestOneBit(BLOCK_NUMBERS / dimension()));
    }
}
