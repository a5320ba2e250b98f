package org.tiltwalk.python;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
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
        requireHalfLogOdds(oracle);
        return Distributions.fromOracles(items, () -> oracle);
    }

    /** Under any law, a field on one item adds itself to that item's half log-odds. A slip in the units breaks that. */
    private static void requireHalfLogOdds(Oracle oracle) {
        double[][] field = {new double[oracle.items()]};
        double[][] answer = {new double[oracle.items()]};
        oracle.evaluate(field, answer, 1);
        int item = IntStream.range(0, oracle.items())
                .boxed()
                .min(Comparator.comparingDouble(i -> Math.abs(answer[0][i])))
                .orElse(-1);
        if (item < 0 || Double.isInfinite(answer[0][item])) {
            return;
        }
        double before = answer[0][item];
        field[0][item] = before > 0 ? -1 : 1;
        oracle.evaluate(field, answer, 1);
        double change = answer[0][item] - before;
        if (!(Math.abs(change - field[0][item]) < 0.1)) {
            throw new InvalidInputException(
                    "a field of " + field[0][item] + " on item " + item + " must change its answer by"
                            + " as much, and not by " + (float) change
                            + ". The oracle must return ln(p / (1 - p)) / 2, where a field"
                            + " h multiplies a draw's weight by exp(2h)");
        }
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
                // A pinned item's answer is known, and rounding often makes the function's a NaN.
                double answer = Double.isInfinite(rows[at]) ? rows[at] : answers[at];
                if (Double.isNaN(answer)) {
                    throw new SamplingException(
                            "the oracle gave NaN for item " + at % items + ". It must allow for fields"
                                    + " that are large or infinite, and for a probability that rounds to just past 0 or 1");
                }
                halfLogOdds[at / items][at % items] = answer;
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
