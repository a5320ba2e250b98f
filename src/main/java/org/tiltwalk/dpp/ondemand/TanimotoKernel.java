package org.tiltwalk.dpp.ondemand;

import java.util.Arrays;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.kernel.DoubleRows;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.simd.subset.SubsetKernels;

/** L_ij = |x_i ∩ x_j| / |x_i ∪ x_j|, over packed bits, and 1 for two empty sets. It is positive semidefinite (Gower 1971). */
public final class TanimotoKernel extends OnDemandKernel {
    private static final int ROWS_A_TILE = 1024;

    private final long[][] rows;
    private final int bits;
    private final int[] ones;

    private TanimotoKernel(long[][] rows, int bits) {
        super(unitDiagonal(rows.length));
        this.rows = rows;
        this.bits = bits;
        ones = new int[items];
        Arrays.setAll(ones, i -> SubsetKernels.ACTIVE.sharedBits(rows[i], rows[i]));
    }

    /** Copies the rows. Bit b is bit b % 64 of word b / 64. */
    public static TanimotoKernel ofWords(long[][] words) {
        Require.that(words.length > 0 && words[0].length > 0, "a DPP needs at least one row and one column");
        long[][] rows = new long[words.length][];
        for (int i = 0; i < rows.length; i++) {
            if (words[i].length != words[0].length) {
                throw new InvalidInputException(
                        "row " + i + " has " + words[i].length + " words, and row 0 has " + words[0].length);
            }
            rows[i] = words[i].clone();
        }
        return new TanimotoKernel(rows, Long.SIZE * rows[0].length);
    }

    public static TanimotoKernel ofZerosAndOnes(Vectors table) {
        int bits = DoubleRows.requireNonEmpty(table).width();
        long[][] rows = new long[table.rows()][Math.ceilDiv(bits, Long.SIZE)];
        int[] faults = new int[rows.length];
        Tiles.forEach(rows.length, ROWS_A_TILE, () -> new double[bits], (row, from, to) -> {
            for (int i = from; i < to; i++) {
                table.copyRow(i, row, 0);
                faults[i] = pack(row, rows[i]);
            }
        });
        for (int i = 0; i < rows.length; i++) {
            if (faults[i] >= 0) {
                double[] row = new double[bits];
                table.copyRow(i, row, 0);
                throw notABit("row " + i, row, faults[i]);
            }
        }
        return new TanimotoKernel(rows, bits);
    }

    /** Returns the first column that is neither 0 nor 1, or -1. */
    private static int pack(double[] row, long[] words) {
        for (int b = 0; b < row.length; b++) {
            if (row[b] == 1) {
                words[b / Long.SIZE] |= 1L << (b % Long.SIZE);
            } else if (row[b] != 0) {
                return b;
            }
        }
        return -1;
    }

    private static InvalidInputException notABit(String name, double[] row, int column) {
        return new InvalidInputException(
                name + ", column " + column + " is " + row[column] + ", and a fingerprint holds only zeros and ones");
    }

    private static double[] unitDiagonal(int items) {
        double[] diagonal = new double[items];
        Arrays.fill(diagonal, 1);
        return diagonal;
    }

    @Override
    void entries(int item, int[] others, int count, double[] into) {
        for (int k = 0; k < count; k++) {
            into[k] = with(rows[item], ones[item], others[k]);
        }
    }

    @Override
    public double entry(int i, int j) {
        return with(rows[i], ones[i], j);
    }

    @Override
    public int entryCost() {
        return rows[0].length;
    }

    @Override
    public double[] similarities(double[] query) {
        FeatureKernel.requireWidth(query, bits);
        long[] words = new long[rows[0].length];
        int fault = pack(query, words);
        if (fault >= 0) {
            throw notABit("the query", query, fault);
        }
        int itsOnes = SubsetKernels.ACTIVE.sharedBits(words, words);
        double[] similarities = new double[items];
        Arrays.setAll(similarities, i -> with(words, itsOnes, i));
        return similarities;
    }

    private double with(long[] words, int itsOnes, int item) {
        int both = SubsetKernels.ACTIVE.sharedBits(words, rows[item]);
        int either = itsOnes + ones[item] - both;
        return either == 0 ? 1 : (double) both / either;
    }
}
