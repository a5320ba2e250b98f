package org.tiltwalk.internal.simd.spin;

import java.util.Arrays;
import org.tiltwalk.internal.simd.Approximations;
import org.tiltwalk.internal.simd.Fma;
import org.tiltwalk.internal.simd.ScalarKernels;
import org.tiltwalk.internal.simd.SplitMix;

/** The spin kernels one replica at a time. */
final class ScalarSpinKernels implements SpinKernels {
    /** Half a step of the exponent. */
    static final long HALF_OCTAVE = 1L << 51;

    @Override
    public void thresholds(long[] keys, long first, double[] out, int sites) {
        for (int site = 0; site < sites; site++) {
            for (int lane = 0; lane < WIDTH; lane++) {
                out[site * WIDTH + lane] = halfLogit(ScalarKernels.uniform(keys[lane] + first * SplitMix.GAMMA, site));
            }
        }
    }

    /** A power of two brings u near 1 - u, and then one division serves both the ratio and the series of atanh. */
    private static double halfLogit(double u) {
        double rest = 1 - u;
        long bits = Double.doubleToRawLongBits(u);
        long octaves = (bits - Double.doubleToRawLongBits(rest) + HALF_OCTAVE) >> 52;
        double near = Double.longBitsToDouble(bits - (octaves << 52));
        double z = (near - rest) / (near + rest);
        double sum = Approximations.LOG[0];
        for (int k = 1; k < Approximations.LOG.length; k++) {
            sum = Fma.of(sum, z * z, Approximations.LOG[k]);
        }
        return Fma.of(sum, z * 0.5, (double) octaves * Approximations.HALF_LN2);
    }

    @Override
    public void multiply(double[][] matrix, int row, double[] replicas, double[] out, int site) {
        Arrays.fill(out, site * WIDTH, (site + PANEL) * WIDTH, 0);
        for (int r = 0; r < PANEL; r++) {
            double[] entries = matrix[row + r];
            int to = (site + r) * WIDTH;
            for (int column = 0; column < entries.length; column++) {
                for (int lane = 0; lane < WIDTH; lane++) {
                    out[to + lane] = Fma.of(replicas[column * WIDTH + lane], entries[column], out[to + lane]);
                }
            }
        }
    }

    @Override
    public void heatBath(Rows rows, int from, int to, Lanes lanes) {
        double[] spins = lanes.spins;
        for (int row = from; row < to; row++) {
            for (int lane = 0; lane < WIDTH; lane++) {
                int at = (row - from) * WIDTH + lane;
                double field = Fma.of(rows.field[row], lanes.sign[lane], lanes.outside[at]);
                for (int e = rows.start[row]; e < rows.start[row + 1]; e++) {
                    field = Fma.of(spins[rows.neighbour[e] + lane], rows.coupling[e], field);
                }
                double spin = lanes.thresholds[at] < field * lanes.beta[lane] ? 1 : -1;
                int own = rows.site[row] + lane;
                lanes.logWeight[lane] = Fma.of(spin - spins[own], field, lanes.logWeight[lane]);
                spins[own] = spin;
            }
        }
    }

    @Override
    public void redrawLane(Rows rows, int from, int to, Lanes lanes, int lane, long key, long first) {
        for (int site = 0; site < to - from; site++) {
            lanes.thresholds[site] = halfLogit(ScalarKernels.uniform(key + first * SplitMix.GAMMA, site));
        }
        heatBathOfLane(rows, from, to, lanes, lane);
    }

    /** The thresholds are this lane's alone, one after another. */
    static void heatBathOfLane(Rows rows, int from, int to, Lanes lanes, int lane) {
        double[] spins = lanes.spins;
        double sign = lanes.sign[lane];
        double beta = lanes.beta[lane];
        double logWeight = lanes.logWeight[lane];
        for (int row = from; row < to; row++) {
            double field = rows.field[row] * sign;
            for (int e = rows.start[row]; e < rows.start[row + 1]; e++) {
                field = Fma.of(spins[rows.neighbour[e] + lane], rows.coupling[e], field);
            }
            // The sign bit of a difference, since a branch here could not be predicted.
            double spin =
                    2 * (int) (Double.doubleToRawLongBits(lanes.thresholds[row - from] - field * beta) >>> 63) - 1;
            int own = rows.site[row] + lane;
            logWeight = Fma.of(spin - spins[own], field, logWeight);
            spins[own] = spin;
        }
        lanes.logWeight[lane] = logWeight;
    }
}
