package org.tiltwalk.python;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.Oracle;
import org.tiltwalk.SamplingException;
import org.tiltwalk.dpp.KernelFunction;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.localize.Distributions;
import org.tiltwalk.method.Options;

/** Python's functions as the library's. Python lets one call run at a time, and checks the shape of each result. */
public final class Callbacks {
    /** A call into Python costs as much as dozens of fields of a NumPy function. */
    private static final int DEFAULT_BATCH = 64;

    private Callbacks() {}

    /** A function of {@code count} points, whose numbers lie in one array. */
    @FunctionalInterface
    public interface OnBatch {
        double[] at(double[] points, int count);
    }

    /** A kernel, of one item against others. */
    @FunctionalInterface
    public interface KernelRow {
        double[] against(int item, int[] others);
    }

    /** Points and gradients are in the layout that {@link Potential} describes. */
    public static Potential potential(int dimension, OnBatch gradient, @Nullable OnBatch value) {
        Potential.Gradient gradients =
                (points, count, into) -> copy(gradient.at(Arrays.copyOf(points, dimension * count), count), into);
        return value == null
                ? Potential.of(dimension, gradients)
                : Potential.of(
                        dimension,
                        gradients,
                        (points, count, into) -> copy(value.at(Arrays.copyOf(points, dimension * count), count), into));
    }

    static KernelFunction.Batch kernel(KernelRow kernel) {
        return (item, others, count, into) -> {
            if (count > 0) {
                copy(kernel.against(item, Arrays.copyOf(others, count)), into);
            }
        };
    }

    static Distribution distribution(int items, OnBatch function, @Nullable Integer batchSize) {
        Options.atLeast("--batch-size", batchSize, 1);
        Oracle oracle = new PythonOracle(items, batchSize == null ? DEFAULT_BATCH : batchSize, function);
        return Distributions.fromOracles(items, () -> oracle);
    }

    private static void copy(double[] results, double[] into) {
        System.arraycopy(results, 0, into, 0, results.length);
    }

    private record PythonOracle(int items, int batchSize, OnBatch function) implements Oracle {
        @Override
        public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
            if (count == 0) {
                return;
            }
            double[] rows = new double[count * items];
            for (int f = 0; f < count; f++) {
                System.arraycopy(fields[f], 0, rows, f * items, items);
            }
            double[] answers = function.at(rows, count);
            for (int at = 0; at < answers.length; at++) {
                if (Double.isNaN(answers[at])) {
                    throw new SamplingException("the oracle gave NaN for item " + at % items
                            + ". A field of inf or -inf" + " pins its item, and the oracle must allow for that");
                }
                halfLogOdds[at / items][at % items] = answers[at];
            }
        }

        @Override
        public double seconds(int fields, int threads) {
            return Oracle.super.seconds(fields, 1);
        }

        @Override
        public String toString() {
            return "function";
        }
    }
}
