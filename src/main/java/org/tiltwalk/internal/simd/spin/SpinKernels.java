package org.tiltwalk.internal.simd.spin;

import org.tiltwalk.internal.simd.Simd;

/**
 * Loops over {@link #WIDTH} replicas of a spin system, laid out as [site][replica]. No number crosses from one replica
 * to another, and both implementations give the same bits.
 */
public interface SpinKernels {
    SpinKernels ACTIVE = Simd.AVAILABLE ? new VectorSpinKernels() : new ScalarSpinKernels();

    /** The replicas that advance together: a whole number of pairs of vectors. */
    int WIDTH = Math.max(16, 2 * Simd.LANES);

    /** The rows of a matrix that share one pass over the replicas. */
    int PANEL = 4;

    /**
     * Writes ½ ln(u / (1 - u)) for {@code sites} uniform numbers u of each replica's stream, from place {@code first}
     * on. A field f exceeds such a threshold with probability (1 + tanh f) / 2.
     */
    void thresholds(long[] keys, long first, double[] out, int sites);

    /** Writes {@link #PANEL} rows from {@code row} on, times the replicas, to the sites from {@code site} on. */
    void multiply(double[][] matrix, int row, double[] replicas, double[] out, int site);

    /** Redraws in turn the spins of the rows from {@code from} to {@code to}, each given all the others. */
    void heatBath(Rows rows, int from, int to, Lanes lanes);

    /**
     * The {@link #thresholds} and {@link #heatBath} of one replica, with the same bits, for rows that leave out no coupling.
     *
     * @param first the place in the stream {@code key} of the threshold of row {@code from}
     */
    void redrawLane(Rows rows, int from, int to, Lanes lanes, int lane, long key, long first);

    /** Sparse couplings in the order of a sweep. Sites are given as offsets: their numbers times the width. */
    final class Rows {
        final int[] site;
        final double[] field;
        final int[] start;
        final int[] neighbour;
        final double[] coupling;

        public Rows(int[] site, double[] field, int[] start, int[] neighbour, double[] coupling) {
            this.site = site;
            this.field = field;
            this.start = start;
            this.neighbour = neighbour;
            this.coupling = coupling;
        }
    }

    /** The state of the replicas. */
    final class Lanes {
        /** The most rows in one call of {@link #heatBath}, few enough for their noise to stay in the nearest cache. */
        public static final int CHUNK = 32;

        /** A replica's true spins are these times its {@link #sign}, so that flipping them all costs nothing. */
        public final double[] spins;

        public final double[] sign;

        /** What each replica's log-weight is multiplied by: 0 at infinite temperature. */
        public final double[] beta;

        /** Follows every change of a spin. */
        public final double[] logWeight = new double[WIDTH];

        /** For each row of the chunk. */
        public final double[] thresholds = new double[CHUNK * WIDTH];

        /** For each row of the chunk, the field from couplings that the rows leave out. */
        public final double[] outside = new double[CHUNK * WIDTH];

        public Lanes(int sites) {
            spins = new double[Math.multiplyExact(sites, WIDTH)];
            sign = new double[WIDTH];
            beta = new double[WIDTH];
        }

        /** The same replicas for another thread, with scratch memory and a log-weight of its own. */
        public Lanes(Lanes shared) {
            spins = shared.spins;
            sign = shared.sign;
            beta = shared.beta;
        }
    }
}
