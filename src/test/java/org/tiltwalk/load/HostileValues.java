package org.tiltwalk.load;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tiltwalk.graph.Graph;

/** Wrong lengths, NaN, infinities, and negative and huge sizes, beside a few good values that let a call get further. */
final class HostileValues {
    private static final List<Double> DOUBLES = List.of(
            Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, -1.0, 0.0, Double.MIN_VALUE, 0.5, 1e300);
    private static final List<Integer> INTS = List.of(Integer.MIN_VALUE, -1, 0, 1, 2, 4, 5, Integer.MAX_VALUE);

    private static final Map<Class<?>, List<?>> VALUES = Map.ofEntries(
            Map.entry(int.class, INTS),
            Map.entry(long.class, List.of(Long.MIN_VALUE, -1L, 0L, Long.MAX_VALUE)),
            Map.entry(double.class, DOUBLES),
            Map.entry(String.class, List.of("", "?")),
            Map.entry(
                    int[].class,
                    List.of(
                            new int[0],
                            new int[] {-1},
                            new int[] {0},
                            new int[] {0, 0},
                            new int[] {1, 4},
                            new int[] {Integer.MAX_VALUE},
                            new int[] {3, 2, 1, 0})),
            Map.entry(double[].class, vectors()),
            Map.entry(float[].class, List.of(new float[0], new float[4], new float[] {1, 0, 0, Float.NaN}, new float[] {
                1, 0, 0, Float.MAX_VALUE
            })),
            Map.entry(double[][].class, matrices()),
            Map.entry(
                    float[][].class,
                    List.of(new float[0][], new float[2][0], new float[][] {{1, 0}, {1}}, new float[][] {{Float.NaN}})),
            Map.entry(
                    Graph.class,
                    List.of(
                            Graph.of(1, new int[0], new int[0]),
                            Graph.of(4, new int[] {0, 0, 1, 2}, new int[] {0, 1, 0, 2}),
                            Job.grid(2),
                            Job.grid(2).withWeights(new double[4]),
                            Job.grid(2).withWeights(new double[] {Double.MIN_VALUE, 1e300, 1, 1e300}))),
            Map.entry(byte[].class, List.of(new byte[0], new byte[] {-1}, new byte[] {1, -128, 1, 0})),
            Map.entry(
                    double[][][].class,
                    matrices().stream()
                            .filter(matrix -> matrix.length < 100)
                            .map(matrix -> new double[][][] {matrix})
                            .toList()));

    private HostileValues() {}

    /** There are none for a callback or a model, so methods that take one are left out. */
    static List<?> of(Class<?> type) {
        return VALUES.getOrDefault(type, List.of());
    }

    /** Some methods write to an array, or adopt it. */
    static Object copy(Object value) {
        if (!value.getClass().isArray()) {
            return value;
        }
        int length = Array.getLength(value);
        Object copy = Array.newInstance(value.getClass().componentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        if (copy instanceof Object[] rows) {
            Arrays.setAll(rows, i -> copy(rows[i]));
        }
        return copy;
    }

    private static List<double[]> vectors() {
        List<double[]> vectors = new ArrayList<>(List.of(new double[0], new double[] {1, 2, 3}, new double[5]));
        for (double value : DOUBLES) {
            vectors.add(new double[] {1, 0, 0, value});
            vectors.add(new double[] {value, value, value, value});
        }
        return vectors;
    }

    private static List<double[][]> matrices() {
        List<double[][]> matrices = new ArrayList<>(List.of(
                new double[0][], new double[2][0], new double[][] {{1, 0}, {1}}, new double[][] {{1}, {1, 0}}));
        for (double value : DOUBLES) {
            matrices.add(new double[][] {{1, 0, 0, value}});
            matrices.add(new double[][] {{1, value}, {0, 1}});
            // Large enough that OpenBLAS does the work.
            double[][] large = new double[100][100];
            for (int i = 0; i < large.length; i++) {
                large[i][i] = i == 50 ? value : 0.5;
            }
            matrices.add(large);
        }
        return matrices;
    }
}
