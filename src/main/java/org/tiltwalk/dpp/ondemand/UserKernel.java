package org.tiltwalk.dpp.ondemand;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.DenseKernel;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.dpp.kernel.SinglePrecision;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.linalg.PanelLdl;

/**
 * A caller's function, which may not be a kernel. A few items are checked against each other at once. After that each entry is
 * checked, and so is each matrix that is formed, and each set of items that leaves a negative residual.
 */
public final class UserKernel extends OnDemandKernel {
    /** Up to this many items are all checked at once, and their draws are exact. */
    private static final int FEW = 256;

    /** Of more items, this many are. */
    private static final int PROBED = 64;

    private static final int ITEMS_NAMED = 8;

    /** The function, of one item against the first {@code count} others. */
    @FunctionalInterface
    public interface Entries {
        void write(int item, int[] others, int count, double[] into);
    }

    private final Entries function;
    private final double[] roots;
    private final boolean single;
    private final Lazy<DenseKernel> whole = new Lazy<>(this::makeWhole);

    private UserKernel(Entries function, double[] diagonal) {
        super(diagonal);
        this.function = function;
        roots = Arrays.stream(diagonal).map(Math::sqrt).toArray();
        int count = items <= FEW ? items : PROBED;
        int[] probed = IntStream.range(0, count)
                .map(k -> (int) ((long) k * items / count))
                .toArray();
        double[] matrix = new double[count * count];
        double[] row = new double[count];
        for (int i = 0; i < count; i++) {
            Workers.stopIfInterrupted();
            entries(probed[i], probed, count, row);
            System.arraycopy(row, 0, matrix, i * count, count);
        }
        single = SinglePrecision.wasRounded(matrix, false);
        requireSymmetric(matrix, probed);
        requireSemidefinite(matrix, probed);
    }

    public static UserKernel of(int items, Entries function) {
        Require.atLeast("the number of items", items, 1);
        double[] diagonal = new double[items];
        double[] entry = new double[1];
        for (int i = 0; i < items; i++) {
            Workers.stopIfInterrupted();
            entry[0] = Double.NaN;
            function.write(i, new int[] {i}, 1, entry);
            if (!(entry[0] >= 0 && entry[0] < 1e150)) {
                throw notAKernel(value(i, i, entry[0]) + ", and an item's value with itself must be from 0 to 1e150");
            }
            diagonal[i] = entry[0];
        }
        return new UserKernel(function, diagonal);
    }

    @Override
    void entries(int item, int[] others, int count, double[] into) {
        function.write(item, others, count, into);
        for (int k = 0; k < count; k++) {
            double most = roots[item] * roots[others[k]];
            if (!(Math.abs(into[k]) <= most * (1 + SinglePrecision.RESOLUTION))) {
                throw notAKernel(value(item, others[k], into[k]) + ", but their values with themselves allow at most ±"
                        + most + ". It must measure similarity, and not distance");
            }
        }
    }

    @Override
    public boolean sparesEntries() {
        return items > FEW;
    }

    /** A guess, since no choice may depend on a timing. */
    @Override
    public int entryCost() {
        return 100;
    }

    @Override
    public double tolerance() {
        return single ? SinglePrecision.RESOLUTION : super.tolerance();
    }

    @Override
    public void forEachColumn(LowerColumns visitor) {
        whole.get().forEachColumn(visitor);
    }

    @Override
    public double[] dense() {
        return whole.get().dense();
    }

    @Override
    public FeatureKernel restrict(int[] subset) {
        return checked(subset).factor();
    }

    @Override
    public void requireSemidefinite(int[] picks, int count, int item) {
        checked(IntStream.concat(Arrays.stream(picks, 0, count), IntStream.of(item))
                .sorted()
                .toArray());
    }

    private DenseKernel makeWhole() {
        return checked(IntStream.range(0, items).toArray());
    }

    private DenseKernel checked(int[] subset) {
        int order = subset.length;
        double[] matrix = new double[order * order];
        double[] row = new double[order];
        for (int i = 0; i < order; i++) {
            Workers.stopIfInterrupted();
            entries(subset[i], subset, i + 1, row);
            for (int j = 0; j <= i; j++) {
                matrix[i * order + j] = row[j];
                matrix[j * order + i] = row[j];
            }
        }
        requireSemidefinite(matrix, subset);
        return new DenseKernel(matrix, order, tolerance());
    }

    private void requireSymmetric(double[] matrix, int[] subset) {
        int order = subset.length;
        double slack = single ? SinglePrecision.RESOLUTION : 0x1p-40;
        for (int i = 0; i < order; i++) {
            for (int j = 0; j < i; j++) {
                double below = matrix[i * order + j];
                double above = matrix[j * order + i];
                if (Math.abs(below - above) > slack * roots[subset[i]] * roots[subset[j]]) {
                    throw notAKernel("it is not symmetric: " + value(subset[j], subset[i], above) + ", and "
                            + value(subset[i], subset[j], below));
                }
            }
        }
    }

    private void requireSemidefinite(double[] matrix, int[] subset) {
        double singleSlack = SinglePrecision.tolerance(subset.length);
        // A function may lose more digits than the rounding of a matrix does.
        if (!isPositive(matrix, subset, single ? singleSlack : 0x1p-40 * subset.length)) {
            throw notAKernel("its matrix over "
                    + (subset.length > ITEMS_NAMED
                            ? subset.length + " of the items"
                            : "items " + Arrays.toString(subset))
                    + " is not positive semidefinite"
                    + (isPositive(matrix, subset, singleSlack)
                            ? ". If it computes in single precision, round its result to a float, and that is allowed for"
                            : ""));
        }
    }

    private boolean isPositive(double[] matrix, int[] subset, double slack) {
        return subset.length == 0
                || new PanelLdl(subset.length).factor(matrix, subset.length, (i, residual) -> {
                    double pivot = residual + slack * diagonal(subset[i]) + Double.MIN_NORMAL;
                    return pivot > 0 ? pivot : Double.NaN;
                });
    }

    private static String value(int i, int j, double value) {
        return "it gives " + value + " for items " + i + " and " + j;
    }

    private static InvalidInputException notAKernel(String cause) {
        return new InvalidInputException("the function is not a kernel: " + cause);
    }
}
