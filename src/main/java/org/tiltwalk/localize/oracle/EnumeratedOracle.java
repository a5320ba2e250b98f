package org.tiltwalk.localize.oracle;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Oracle;
import org.tiltwalk.internal.simd.Kernels;

/**
 * An oracle that sums over a table of every subset's log-weight. It reads the table as a matrix, with the low items'
 * bits along a row, so the marginals follow from the sums of its rows and columns.
 */
public final class EnumeratedOracle implements Oracle {
    private static final Kernels KERNELS = Kernels.ACTIVE;
    private static final int MOST_LOW_ITEMS = 10;

    private final int items;
    private final int lowItems;
    private final double[] logWeights;
    private final double[] lowTilt;
    private final double[] highTilt;
    private final double[] lowMass;
    private final double[] highMass;
    private final double[] row;
    private final double[] ones;

    public EnumeratedOracle(int items, double[] logWeights) {
        this.items = items;
        this.logWeights = logWeights;
        lowItems = Math.min(items, MOST_LOW_ITEMS);
        lowTilt = new double[1 << lowItems];
        highTilt = new double[1 << (items - lowItems)];
        lowMass = new double[lowTilt.length];
        highMass = new double[highTilt.length];
        row = new double[lowTilt.length];
        ones = new double[row.length];
        Arrays.fill(ones, 1);
    }

    public static double[] tabulate(int items, ToDoubleFunction<int[]> logWeight) {
        double[] table = new double[1 << items];
        for (int mask = 0; mask < table.length; mask++) {
            int[] subset = new int[Integer.bitCount(mask)];
            int rest = mask;
            for (int k = 0; k < subset.length; k++) {
                subset[k] = Integer.numberOfTrailingZeros(rest);
                rest &= rest - 1;
            }
            table[mask] = logWeight.applyAsDouble(subset);
            if (!(table[mask] < Double.POSITIVE_INFINITY)) {
                throw new InvalidInputException("the log-weight of " + Arrays.toString(subset) + " is " + table[mask]);
            }
        }
        return table;
    }

    @Override
    public int items() {
        return items;
    }

    @Override
    public double seconds(int fields, int threads) {
        return 2e-9 * Math.scalb(1.0, items()) * Math.ceilDiv(fields, Math.max(1, threads));
    }

    @Override
    public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
        for (int f = 0; f < count; f++) {
            tabulateTilt(fields[f], 0, lowTilt);
            tabulateTilt(fields[f], lowItems, highTilt);
            sumMasses(largestLogWeight());
            fold(lowMass, 0, halfLogOdds[f]);
            fold(highMass, lowItems, halfLogOdds[f]);
        }
    }

    /** Each item adds 0 on the side that its field favours, so that a pin is an ordinary -∞. */
    private static void tabulateTilt(double[] field, int firstItem, double[] tilt) {
        tilt[0] = 0;
        for (int bit = 0; 1 << bit < tilt.length; bit++) {
            double in = Math.min(0, 2 * field[firstItem + bit]);
            double out = Math.min(0, -2 * field[firstItem + bit]);
            for (int mask = 0; mask < 1 << bit; mask++) {
                tilt[mask | 1 << bit] = tilt[mask] + in;
                tilt[mask] += out;
            }
        }
    }

    private double largestLogWeight() {
        double largest = Double.NEGATIVE_INFINITY;
        for (int high = 0; high < highTilt.length; high++) {
            for (int low = 0; low < row.length; low++) {
                double logWeight = logWeights[high * row.length + low] + lowTilt[low] + highTilt[high];
                if (logWeight > largest) {
                    largest = logWeight;
                }
            }
        }
        if (largest == Double.NEGATIVE_INFINITY) {
            throw new NoDrawException(
                    NoDrawException.Reason.CONDITIONS, "no subset of positive weight agrees with the pinned items");
        }
        return largest;
    }

    private void sumMasses(double largest) {
        Arrays.fill(lowMass, 0);
        for (int high = 0; high < highTilt.length; high++) {
            for (int low = 0; low < row.length; low++) {
                row[low] = logWeights[high * row.length + low] + lowTilt[low] + highTilt[high] - largest;
            }
            KERNELS.exp(1, row, row, row.length);
            KERNELS.addScaled(1, row, lowMass, lowMass, row.length);
            highMass[high] = KERNELS.dot(row, 0, ones, 0, row.length);
        }
    }

    /** Reads off the top item's odds, sums that item out, and goes on down. */
    private static void fold(double[] mass, int firstItem, double[] halfLogOdds) {
        for (int half = mass.length / 2; half > 0; half /= 2) {
            double in = 0;
            double out = 0;
            for (int mask = 0; mask < half; mask++) {
                out += mass[mask];
                in += mass[half + mask];
                mass[mask] += mass[half + mask];
            }
            halfLogOdds[firstItem + Integer.numberOfTrailingZeros(half)] = Math.log(in / out) / 2;
        }
    }
}
