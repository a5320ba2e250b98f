package org.tiltwalk.dpp.greedy;

import java.util.Arrays;
import java.util.List;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.linalg.VectorOps;

/** An item with its row of the Cholesky factor: its coordinates along the orthonormal directions of some picks. */
public final class KernelPoint {
    public final int item;
    final double[] row;
    double[] coordinates;

    /** How many of the coordinates are known. */
    int depth;

    private double residual;

    KernelPoint(int item, double[] row, double[] coordinates, int depth, double residual) {
        this.item = item;
        this.row = row;
        this.coordinates = coordinates;
        this.depth = depth;
        this.residual = residual;
    }

    public KernelPoint copy() {
        return new KernelPoint(item, row, coordinates.clone(), depth, residual);
    }

    /** What the known coordinates leave of its squared length. */
    public double residual() {
        return residual;
    }

    /** Adds the coordinate along a pick that has exactly this point's known directions before its own. */
    void project(KernelPoint pick, RowKernel kernel, double[] scratch) {
        double entry = kernel.entry(row, pick.row, scratch);
        double along = (entry - VectorOps.dot(coordinates, pick.coordinates, depth)) / pick.coordinates[depth];
        append(along);
        residual -= along * along;
    }

    /** Makes it a pick, whose own direction takes the residual. Rounding may have left that under {@code least}. */
    public void becomePick(double least) {
        append(Math.sqrt(Math.max(least, residual)));
    }

    /** Removes one of a list of consecutive picks, and restores the triangular factor by Givens rotations. */
    public static void remove(List<KernelPoint> picks, int position) {
        int first = picks.remove(position).depth - 1;
        double[] cosines = new double[picks.size() - position];
        double[] sines = new double[cosines.length];
        for (int k = 0; k < cosines.length; k++) {
            KernelPoint pick = picks.get(position + k);
            double[] c = pick.coordinates;
            double carried = c[first];
            for (int j = 0; j < k; j++) {
                double next = c[first + j + 1];
                c[first + j] = cosines[j] * carried + sines[j] * next;
                carried = cosines[j] * next - sines[j] * carried;
            }
            double diagonal = c[first + k + 1];
            double length = Math.sqrt(carried * carried + diagonal * diagonal);
            cosines[k] = carried / length;
            sines[k] = diagonal / length;
            c[first + k] = length;
            pick.depth--;
        }
    }

    private void append(double coordinate) {
        if (depth == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, depth + depth / 4 + 16);
        }
        coordinates[depth++] = coordinate;
    }
}
