package org.tiltwalk.matching.eliminate;

import static org.tiltwalk.matching.eliminate.FrontalLayout.ONE;
import static org.tiltwalk.matching.eliminate.FrontalLayout.SCRATCH;
import static org.tiltwalk.matching.eliminate.FrontalLayout.WEIGHTS;

import org.tiltwalk.Workers;
import org.tiltwalk.matching.precision.NumberArray;

/** The elimination of a bipartite graph, whose total weight is the determinant of K's block of black rows. */
final class FrontalElimination implements Elimination {
    private final FrontalLayout fronts;
    private final NumberArray numbers;

    private FrontalElimination(FrontalLayout fronts, NumberArray source, int from, int count) {
        this.fronts = fronts;
        numbers = source.blank(fronts.size);
        numbers.copy(WEIGHTS, source, from, count);
        numbers.setOne(ONE);
    }

    static Elimination factor(FrontalLayout fronts, NumberArray weights) {
        FrontalElimination elimination = new FrontalElimination(fronts, weights, 0, fronts.matrix.graph.edges());
        elimination.sweepFronts();
        return elimination;
    }

    @Override
    public Elimination duplicate() {
        return new FrontalElimination(fronts, numbers, WEIGHTS, fronts.size - WEIGHTS);
    }

    @Override
    public NumberArray numbers() {
        return numbers;
    }

    @Override
    public NumberArray pivots() {
        NumberArray pivots = numbers.blank(fronts.pivots);
        pivots.copy(0, numbers, fronts.pivotsAt, fronts.pivots);
        return pivots;
    }

    private void sweepFronts() {
        int pivotAt = fronts.pivotsAt;
        for (Front front : fronts.all) {
            for (int i = 0; i < front.entryRows.length; i++) {
                int at = front.at + front.entryRows[i] * front.stride + front.entryColumns[i];
                numbers.addScaled(at, sign(front, i), weight(front, i), ONE, 1);
            }
            for (int i = 0; i < front.pivots; i++) {
                Workers.stopIfInterrupted();
                sweep(front, front.keptRows() + i, front.keptColumns() + i, pivotAt++);
            }
            Front parent = front.parent;
            for (int i = 0; parent != null && i < front.keptRows(); i++) {
                int to = parent.at + front.rowsInParent[i] * parent.stride;
                numbers.scatter(to, front.columnsInParent, numbers, front.at + i * front.stride);
            }
        }
    }

    /**
     * A step of Gauss-Jordan inversion in place. Sweeping D turns [A B; C D] into [A - BD⁻¹C, -BD⁻¹; D⁻¹C, D⁻¹].
     */
    private void sweep(Front front, int row, int column, int pivotAt) {
        int rowAt = front.at + row * front.stride;
        numbers.copy(pivotAt, rowAt + column);
        numbers.copy(SCRATCH, pivotAt);
        numbers.invert(SCRATCH);
        numbers.copy(fronts.columnAt, 1, 1, front.at + column, front.stride, front.rows);
        numbers.clear(front.at + column, front.stride, front.rows);
        numbers.copy(rowAt + column, ONE);
        scaleRow(rowAt, front.stride);
        numbers.clear(fronts.columnAt + row, 1);
        subtractOuterProduct(front.at, front.rows, front.stride);
        numbers.copy(rowAt, numbers, fronts.rowAt, front.stride);
    }

    @Override
    public void invert(int region) {
        Front front = fronts.all[region];
        Workers.stopIfInterrupted();
        int at = front.inverseAt;
        int stride = front.inverseStride;
        int rows = front.keptRows();
        int columns = front.keptColumns();
        int pivots = front.pivots;
        numbers.clear(at, front.columns * stride);
        Front parent = front.parent;
        for (int i = 0; parent != null && i < columns; i++) {
            int from = parent.inverseAt + front.columnsInParent[i] * parent.inverseStride;
            numbers.gather(at + i * stride, from, front.rowsInParent);
        }
        int lower = at + columns * stride;
        int swept = front.at + rows * front.stride;
        for (int i = 0; i < pivots; i++) {
            numbers.copy(lower + i * stride + rows, numbers, swept + i * front.stride + columns, pivots);
        }
        numbers.addProduct(at + rows, stride, 1, at, stride, front.at + columns, front.stride, columns, pivots, rows);
        numbers.addProduct(lower, stride, -1, swept, front.stride, at, stride, pivots, stride, columns);
    }

    @Override
    public int inverseEntry(int region, int edge) {
        return fronts.all[region].inverseEntry(edge);
    }

    @Override
    public void fix(int region, int edge, boolean in) {
        if (in) {
            include(fronts.all[region], edge);
        } else {
            exclude(fronts.all[region], edge);
        }
    }

    @Override
    public int probability(int region, int entry) {
        Front front = fronts.all[region];
        numbers.clear(SCRATCH, 1);
        numbers.addScaled(SCRATCH, sign(front, entry), weight(front, entry), front.inverseEntry(entry), 1);
        return SCRATCH;
    }

    /**
     * Conditions on an edge being in the draw: updates a front's K⁻¹ for the deletion of the entry's row and column
     * from K.
     */
    private void include(Front front, int entry) {
        numbers.copy(SCRATCH, front.inverseEntry(entry));
        numbers.invert(SCRATCH);
        update(front, entry);
        numbers.clear(front.inverseAt + front.entryColumns[entry] * front.inverseStride, front.inverseStride);
        numbers.clear(front.inverseAt + front.entryRows[entry], front.inverseStride, front.columns);
    }

    /**
     * Conditions on an edge being left out: updates a front's K⁻¹ for setting the entry of K to 0, by the
     * Sherman-Morrison formula.
     */
    private void exclude(Front front, int entry) {
        int divisor = SCRATCH + 1;
        numbers.copy(divisor, ONE);
        numbers.addScaled(divisor, -sign(front, entry), weight(front, entry), front.inverseEntry(entry), 1);
        numbers.invert(divisor);
        numbers.clear(SCRATCH, 1);
        numbers.addScaled(SCRATCH, -sign(front, entry), weight(front, entry), divisor, 1);
        update(front, entry);
    }

    /** The rank-one update K⁻¹ -= s · K⁻¹[·][u] K⁻¹[v][·] for an entry K[u][v], where s is the scratch number. */
    private void update(Front front, int entry) {
        int stride = front.inverseStride;
        numbers.copy(fronts.columnAt, 1, 1, front.inverseAt + front.entryRows[entry], stride, front.columns);
        scaleRow(front.inverseAt + front.entryColumns[entry] * stride, stride);
        subtractOuterProduct(front.inverseAt, front.columns, stride);
    }

    private void scaleRow(int from, int length) {
        numbers.clear(fronts.rowAt, length);
        numbers.addScaled(fronts.rowAt, 1, SCRATCH, from, length);
    }

    private void subtractOuterProduct(int at, int rows, int stride) {
        numbers.addProduct(at, stride, -1, fronts.columnAt, 1, fronts.rowAt, 0, rows, stride, 1);
    }

    private int sign(Front front, int entry) {
        return fronts.matrix.sign(front.edges[entry]);
    }

    private int weight(Front front, int entry) {
        return WEIGHTS + front.edges[entry];
    }
}
