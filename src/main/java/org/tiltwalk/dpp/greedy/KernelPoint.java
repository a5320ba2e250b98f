package org.tiltwalk.dpp.greedy;

import static org.tiltwalk.internal.simd.matrix.LaneProduct.PANEL;

import java.util.Arrays;
import java.util.List;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.simd.Fma;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.Simd;

/** An item with its row of the Cholesky factor: its coordinates along the orthonormal directions of some picks. */
public final class KernelPoint {
    private static final double[] NO_ENTRIES = {};

    public final int item;
    final double[] row;
    double[] coordinates;

    /** How many of the coordinates are known. */
    int depth;

    // What a SchurBlock left: the entries with the earlier points of its batch, given the first schurDepth picks.
    long batch;
    int place;
    int schurDepth;
    double[] schur = NO_ENTRIES;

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

    /** Whether a {@link SchurBlock} has prepared it. */
    public boolean isPrepared() {
        return schur.length > 0;
    }

    /** What the known coordinates leave of its squared length. */
    public double residual() {
        return residual;
    }

    /** Adds the coordinate along a pick that has exactly this point's known directions before its own. */
    void project(KernelPoint pick, RowKernel kernel, double[] scratch) {
        boolean prepared = isPrepared() && batch == pick.batch;
        double entry = prepared ? schur[pick.place] : kernel.entry(row, pick.row, scratch);
        int from = prepared ? schurDepth : 0;
        // The unknown coordinates are 0, so the product can run to the end of a vector.
        double known = Kernels.ACTIVE.dot(coordinates, from, pick.coordinates, from, Simd.padded(depth - from));
        double along = (entry - known) / pick.coordinates[depth];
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
            // Each rotation waits for the one before it, so four rows take the rotations known so far together.
            if (k % 4 == 0 && k + 4 <= cosines.length) {
                rotateFour(picks.subList(position + k, position + k + 4), first, k, cosines, sines);
            }
            int rotated = k - k % 4 + 4 <= cosines.length ? k - k % 4 : 0;
            KernelPoint pick = picks.get(position + k);
            double[] c = pick.coordinates;
            double carried = c[first + rotated];
            for (int j = rotated; j < k; j++) {
                carried = rotate(c, first + j, carried, cosines[j], sines[j]);
            }
            double diagonal = c[first + k + 1];
            double length = Math.sqrt(carried * carried + diagonal * diagonal);
            cosines[k] = carried / length;
            sines[k] = diagonal / length;
            c[first + k] = length;
            pick.depth--;
        }
    }

    /** Applies the first {@code count} rotations to four picks, and leaves what each carries in its next place. */
    private static void rotateFour(List<KernelPoint> four, int first, int count, double[] cosines, double[] sines) {
        double[] a = four.get(0).coordinates;
        double[] b = four.get(1).coordinates;
        double[] c = four.get(2).coordinates;
        double[] d = four.get(3).coordinates;
        double carriedA = a[first];
        double carriedB = b[first];
        double carriedC = c[first];
        double carriedD = d[first];
        for (int j = 0; j < count; j++) {
            carriedA = rotate(a, first + j, carriedA, cosines[j], sines[j]);
            carriedB = rotate(b, first + j, carriedB, cosines[j], sines[j]);
            carriedC = rotate(c, first + j, carriedC, cosines[j], sines[j]);
            carriedD = rotate(d, first + j, carriedD, cosines[j], sines[j]);
        }
        a[first + count] = carriedA;
        b[first + count] = carriedB;
        c[first + count] = carriedC;
        d[first + count] = carriedD;
    }

    private static double rotate(double[] row, int at, double carried, double cosine, double sine) {
        double next = row[at + 1];
        row[at] = Fma.of(cosine, carried, sine * next);
        return Fma.of(-sine, carried, cosine * next);
    }

    private void append(double coordinate) {
        if (depth + Simd.LANES >= coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, depth + depth / 4 + 2 * PANEL);
        }
        coordinates[depth++] = coordinate;
    }
}
