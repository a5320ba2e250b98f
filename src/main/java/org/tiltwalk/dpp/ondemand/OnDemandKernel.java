package org.tiltwalk.dpp.ondemand;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.RowKernel;

/**
 * A kernel that computes one item against many. As a {@link RowKernel}, an item's row is just its number, so the walk and the
 * greedy work on it with no matrix.
 */
public abstract class OnDemandKernel extends LikelihoodKernel implements RowKernel {
    private final double[] diagonal;
    private final double[] inverseRoots;

    OnDemandKernel(double[] diagonal) {
        super(diagonal.length);
        this.diagonal = diagonal;
        inverseRoots = new double[items];
        Arrays.setAll(inverseRoots, i -> diagonal[i] > 0 ? 1 / Math.sqrt(diagonal[i]) : 0);
    }

    /** Any kernel that has entries, as one of rows. */
    public static RowKernel rowsOf(LikelihoodKernel kernel) {
        return kernel.byRows()
                .orElseGet(() ->
                        new OnDemandKernel(IntStream.range(0, kernel.items)
                                .mapToDouble(kernel::diagonal)
                                .toArray()) {
                            @Override
                            void entries(int item, int[] others, int count, double[] into) {
                                for (int k = 0; k < count; k++) {
                                    into[k] = kernel.entry(item, others[k]);
                                }
                            }
                        });
    }

    /** Writes L of an item and each of the first {@code count} others. */
    abstract void entries(int item, int[] others, int count, double[] into);

    /** As {@link #entries}, with the diagonal scaled to 1. */
    public final void similarities(int item, int[] others, int count, double[] into) {
        entries(item, others, count, into);
        for (int k = 0; k < count; k++) {
            into[k] = into[k] * inverseRoots[item] * inverseRoots[others[k]];
        }
    }

    @Override
    public double entry(int i, int j) {
        double[] entry = new double[1];
        entries(i, new int[] {j}, 1, entry);
        return entry[0];
    }

    @Override
    public final double entry(double[] row, double[] other, double[] scratch) {
        int i = (int) row[0];
        int j = (int) other[0];
        return entry(i, j) * inverseRoots[i] * inverseRoots[j];
    }

    @Override
    public final double diagonal(int i) {
        return diagonal[i];
    }

    @Override
    protected final void column(int j, double[] into) {
        entries(j, IntStream.range(0, items).toArray(), items, into);
    }

    @Override
    public void forEachColumn(LowerColumns visitor) {
        int[] others = new int[items];
        double[] column = new double[items];
        for (int j = 0; j < items; j++) {
            Workers.stopIfInterrupted();
            for (int i = j; i < items; i++) {
                others[i - j] = i;
            }
            entries(j, others, items - j, column);
            visitor.accept(j, column);
        }
    }

    @Override
    public final Optional<RowKernel> byRows() {
        return Optional.of(this);
    }

    @Override
    public final int width() {
        return 1;
    }

    @Override
    public final void normalizedRow(int item, double[] into) {
        into[0] = item;
    }

    /** The products mean nothing here, and are overwritten. */
    @Override
    public final void toEntries(double[] products, int stride, Rows picks, Rows batch) {
        int[] others = new int[picks.count];
        Arrays.setAll(others, p -> (int) picks.numbers[p][0]);
        double[] entries = new double[picks.count];
        for (int i = 0; i < batch.count && picks.count > 0; i++) {
            similarities((int) batch.numbers[i][0], others, picks.count, entries);
            for (int p = 0; p < picks.count; p++) {
                products[p * stride + i] = entries[p];
            }
        }
    }
}
