package org.tiltwalk.rerank;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The gains of the greedy rule by plain Gram-Schmidt in doubles. */
final class PlainGreedy {
    private final double[][] rests;
    private final double[] weights;

    /** {@code sharpness} is c in ln q = c·z. */
    PlainGreedy(float[][] vectors, float[] scores, double sharpness) {
        rests = new double[vectors.length][];
        Arrays.setAll(rests, i -> unit(widen(vectors[i])));
        double[] wide = widen(scores);
        double mean = Arrays.stream(wide).average().orElse(0);
        double deviation = Math.sqrt(
                Arrays.stream(wide).map(s -> (s - mean) * (s - mean)).average().orElse(0));
        weights = Arrays.stream(wide)
                .map(s -> Math.exp(2 * sharpness * (s - mean) / deviation))
                .toArray();
    }

    static double[] widen(float[] floats) {
        return IntStream.range(0, floats.length).mapToDouble(i -> floats[i]).toArray();
    }

    double residual(int hit) {
        return dot(rests[hit], rests[hit]);
    }

    /** With the residual moved by {@code rounding}. */
    double gain(int hit, double rounding) {
        return weights[hit] * (residual(hit) + rounding);
    }

    void pick(int hit) {
        double[] direction = unit(rests[hit]);
        for (double[] rest : rests) {
            double along = dot(rest, direction);
            for (int j = 0; j < rest.length; j++) {
                rest[j] -= along * direction[j];
            }
        }
    }

    /** Whether each pick has the greatest gain, up to what floats round in a residual. */
    boolean agreesWith(int[] picks) {
        for (int pick : picks) {
            if (IntStream.range(0, rests.length).anyMatch(other -> gain(other, -1e-5) > gain(pick, 1e-5))) {
                return false;
            }
            pick(pick);
        }
        return true;
    }

    private static double[] unit(double[] vector) {
        double length = Math.sqrt(dot(vector, vector));
        return Arrays.stream(vector).map(x -> x / length).toArray();
    }

    private static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int j = 0; j < first.length; j++) {
            sum += first[j] * second[j];
        }
        return sum;
    }
}
