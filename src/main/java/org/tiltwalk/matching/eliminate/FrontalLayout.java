package org.tiltwalk.matching.eliminate;

import java.util.Arrays;
import org.tiltwalk.matching.planar.KasteleynMatrix;
import org.tiltwalk.matching.planar.NestedDissection.Region;
import org.tiltwalk.matching.precision.NumberArray;

/**
 * The layout of a bipartite graph's elimination, with all its numbers in one array. The rows are black vertices and the
 * columns white. A matched pair is eliminated in the first region that holds every edge of both its vertices.
 */
final class FrontalLayout extends SymbolicFactors {
    static final int ONE = 0;

    /** Two places for intermediate results. */
    static final int SCRATCH = 1;

    /** The edges' weights, without signs. */
    static final int WEIGHTS = 3;

    /** The fronts in postorder. */
    final Front[] all;

    /** Where the pivots are stored, in order. */
    final int pivotsAt;

    final int pivots;
    final int rowAt;
    final int columnAt;
    final int size;

    private final double work;

    private final int[] rowOf;
    private final int[] columnOf;

    FrontalLayout(KasteleynMatrix matrix, double[] logWeights, int[] mate) {
        super(matrix, logWeights, mate);
        all = new Front[matrix.dissection.regions.size()];
        rowOf = new int[mate.length];
        columnOf = new int[mate.length];
        int widest = 0;
        double multiplications = 0;
        for (int number = 0; number < all.length; number++) {
            Front front = shape(number);
            all[number] = front;
            link(number);
            widest = Math.max(widest, Math.max(front.stride, front.inverseStride));
            multiplications += (double) front.rows * front.columns * front.pivots;
        }
        work = multiplications;
        pivots = mate.length / 2;
        pivotsAt = WEIGHTS + logWeights.length;
        rowAt = Front.padded(pivotsAt + pivots);
        columnAt = rowAt + widest;
        long end = layOut(columnAt + widest);
        requireAffordable(end, work);
        size = (int) end;
    }

    @Override
    double work() {
        return work;
    }

    @Override
    long size() {
        return size;
    }

    @Override
    Elimination factor(NumberArray weights) {
        return FrontalElimination.factor(this, weights);
    }

    private Front shape(int number) {
        int[] rows = vertices(number, true);
        int[] columns = vertices(number, false);
        int[] leaving = new int[rows.length];
        int pivotCount = 0;
        int keptRows = 0;
        for (int v : rows) {
            if (Math.max(lastRegion[v], lastRegion[mate[v]]) > number) {
                rows[keptRows++] = v;
            } else {
                leaving[pivotCount++] = v;
            }
        }
        int keptColumns = 0;
        for (int v : columns) {
            if (Math.max(lastRegion[v], lastRegion[mate[v]]) > number) {
                columns[keptColumns++] = v;
            }
        }
        for (int i = 0; i < pivotCount; i++) {
            rows[keptRows + i] = leaving[i];
            columns[keptColumns + i] = mate[leaving[i]];
        }
        return new Front(rows, columns, pivotCount);
    }

    /** The vertices with a row, or with a column, that reach a region's front. */
    private int[] vertices(int number, boolean rows) {
        Region region = matrix.dissection.regions.get(number);
        if (region.left() < 0) {
            return Arrays.stream(matrix.dissection.order, region.from(), region.to())
                    .filter(rows ? matrix::hasRow : matrix::hasColumn)
                    .toArray();
        }
        int[] left = kept(all[region.left()], rows);
        int[] right = kept(all[region.right()], rows);
        int[] both = Arrays.copyOf(left, left.length + right.length);
        System.arraycopy(right, 0, both, left.length, right.length);
        return both;
    }

    private static int[] kept(Front front, boolean rows) {
        int[] vertices = rows ? front.rowVertices : front.columnVertices;
        return Arrays.copyOf(vertices, vertices.length - front.pivots);
    }

    /** Finds the places in a front of its edges and of its children's rows and columns. */
    private void link(int number) {
        Front front = all[number];
        for (int i = 0; i < front.rows; i++) {
            rowOf[front.rowVertices[i]] = i;
        }
        for (int i = 0; i < front.columns; i++) {
            columnOf[front.columnVertices[i]] = i;
        }
        front.edges = edges[number];
        front.entryRows = new int[front.edges.length];
        front.entryColumns = new int[front.edges.length];
        for (int i = 0; i < front.edges.length; i++) {
            front.entryRows[i] = rowOf[matrix.graph.tail[front.edges[i]]];
            front.entryColumns[i] = columnOf[matrix.graph.head[front.edges[i]]];
        }
        Region region = matrix.dissection.regions.get(number);
        if (region.left() >= 0) {
            adopt(front, all[region.left()]);
            adopt(front, all[region.right()]);
        }
    }

    private void adopt(Front parent, Front child) {
        child.parent = parent;
        child.rowsInParent = new int[child.keptRows()];
        child.columnsInParent = new int[child.keptColumns()];
        Arrays.setAll(child.rowsInParent, i -> rowOf[child.rowVertices[i]]);
        Arrays.setAll(child.columnsInParent, i -> columnOf[child.columnVertices[i]]);
    }

    /** Places every block of K, then a stack for the blocks of K⁻¹ on one path from the root. Returns the end. */
    private long layOut(int first) {
        long stack = first;
        for (Front front : all) {
            front.at = (int) stack;
            stack += (long) front.rows * front.stride;
        }
        long end = stack;
        for (int number = all.length - 1; number >= 0 && end <= MAX_SIZE; number--) {
            Front front = all[number];
            Front parent = front.parent;
            front.inverseAt = parent == null ? (int) stack : parent.inverseAt + parent.columns * parent.inverseStride;
            end = Math.max(end, front.inverseAt + (long) front.columns * front.inverseStride);
        }
        return end;
    }
}
