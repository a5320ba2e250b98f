package org.tiltwalk.dpp.sample;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltwalk.Workers;
import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.blas.PositiveDefinite;
import org.tiltwalk.blas.Scratch;
import org.tiltwalk.dpp.kernel.ConditionedKernel;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.internal.linalg.TiledBlas;
import org.tiltwalk.internal.random.Rng;

/**
 * Draws exactly from one Cholesky factorization, CCᵀ = I + αL, which takes a tenth of an eigendecomposition's time.
 *
 * <p>It decides the items in blocks, from the last to the first. Summing over all subsets of the items before t leaves
 * the others a DPP whose kernel is the Schur complement S = DDᵀ - I, where D is the rows and columns of C from t on.
 * Only the rows of S for the items drawn so far and the current block are needed. Given the former, the block is a small
 * DPP, which {@link CoinFlipLdl} draws.
 *
 * <p>For a fixed size k, α is chosen so that draws have about k items, and draws of other sizes are discarded. A poor α
 * costs time, never accuracy.
 */
public final class BlockwiseSampler {
    /** The largest trace of αL at which the probabilities keep ten digits. */
    private static final double MAX_TRACE = 1e5;

    private static final int LEAST_BLOCK = 32;

    /** Each block factors the drawn items' kernel afresh, so a draw of most of the items needs few blocks. */
    private static final int MOST_BLOCKS = 32;

    /** Entry (i, j) of C is {@code columns[j][i - j]}. */
    private final double[][] columns;

    private final int size;
    private final int block;

    private BlockwiseSampler(double[][] columns, int size, int block) {
        this.columns = columns;
        this.size = size;
        this.block = block;
    }

    /** For a size, or {@link Constraints#ANY_SIZE}. Empty if the factorization would lose digits. */
    public static Optional<BlockwiseSampler> of(ConditionedKernel conditioned, int size) {
        int block = size == Constraints.ANY_SIZE ? conditioned.kernel.items / MOST_BLOCKS : size / 3;
        return of(conditioned, size, Math.max(LEAST_BLOCK, block));
    }

    public static Optional<BlockwiseSampler> of(ConditionedKernel conditioned, int size, int block) {
        int items = conditioned.kernel.items;
        double scale = size == Constraints.ANY_SIZE ? Math.exp(2 * conditioned.logUnit) : scaleFor(conditioned, size);
        double trace =
                IntStream.range(0, items).mapToDouble(conditioned::diagonal).sum();
        if (!(scale > 0 && scale * (trace + conditioned.magnitude) <= MAX_TRACE)) {
            return Optional.empty();
        }
        try (Scratch scratch = TiledBlas.scratch()) {
            Matrix matrix = scratch.zeros(items, items);
            conditioned.write(scale, 1, matrix);
            return TiledBlas.factor(matrix)
                    ? Optional.of(new BlockwiseSampler(lowerColumns(matrix), size, block))
                    : Optional.empty();
        }
    }

    /**
     * Sizes k and k + 1 are equally likely at α = e_k / e_(k+1), a ratio of elementary symmetric polynomials. That is k + 1
     * over the mean trace of what a draw of k leaves unexplained, and random pivots stand in for such a draw.
     */
    private static double scaleFor(ConditionedKernel conditioned, int size) {
        double[] residuals = new double[conditioned.kernel.items];
        conditioned.sketch(size, residuals);
        return (size + 1) / Arrays.stream(residuals).sum();
    }

    private static double[][] lowerColumns(Matrix matrix) {
        double[][] columns = new double[matrix.rows()][];
        for (int j = 0; j < columns.length; j++) {
            columns[j] = new double[columns.length - j];
            matrix.read(j, j, columns[j], 0, columns[j].length);
        }
        return columns;
    }

    /** An attempt for one thread. */
    public Attempt attempt() {
        // A size's variance is under its mean k, so with a good α at least one try in √(2πk) has the right size.
        int tries = size == Constraints.ANY_SIZE ? 1 : (int) (15 * Math.sqrt(size) + 15);
        return (rng, into) -> {
            for (int t = 0; t < tries; t++) {
                int count = new Sweep(into).run(rng);
                if (count == size || size == Constraints.ANY_SIZE) {
                    return count;
                }
            }
            return Attempt.GAVE_UP;
        };
    }

    /** One pass over the blocks. */
    private final class Sweep {
        private final double[] marginalKernel = new double[block * block];
        private final CoinFlipLdl coinFlips = new CoinFlipLdl(marginalKernel, block);
        private final int[] chosen = new int[block];
        private final int[] drawn;

        /** S over the drawn items, in the layout of {@link #columns}. */
        private double[][] schur = {};

        Sweep(int[] drawn) {
            this.drawn = drawn;
        }

        int run(Rng rng) {
            for (int end = columns.length; end > 0; end -= block) {
                Workers.stopIfInterrupted();
                if (!decide(Math.max(0, end - block), end, rng)) {
                    return Attempt.GAVE_UP;
                }
            }
            return schur.length;
        }

        /** Returns false if the draw has grown too large, or rounding spoilt it. */
        private boolean decide(int from, int end, Rng rng) {
            int count = schur.length;
            int width = end - from;
            try (Scratch scratch = new Scratch()) {
                Matrix joint = joint(from, end, scratch);
                double[][] entries = lowerColumns(joint);
                if (!PositiveDefinite.factor(joint)) {
                    return false;
                }
                // The factor's last rows are the factor of I plus the block's kernel given the drawn items.
                CoinFlipLdl.complementOfInverse(joint.block(count, count, width, width), marginalKernel);
                int added = coinFlips.ofOrder(width).draw(rng, chosen);
                if (added == Attempt.GAVE_UP || count + added > (size == Constraints.ANY_SIZE ? drawn.length : size)) {
                    return false;
                }
                for (int c = 0; c < added; c++) {
                    drawn[count + c] = from + chosen[c];
                }
                keepChosen(entries, added);
                return true;
            }
        }

        /** S over the drawn items and then the block, with 1 added to the block's diagonal. */
        private Matrix joint(int from, int end, Scratch scratch) {
            int count = schur.length;
            int order = count + end - from;
            Matrix strip = scratch.zeros(order, end - from);
            double[] gathered = new double[count];
            for (int t = from; t < end; t++) {
                for (int a = 0; a < count; a++) {
                    gathered[a] = columns[t][drawn[a] - t];
                }
                strip.write(0, t - from, gathered, 0, count);
                strip.write(count + t - from, t - from, columns[t], 0, end - t);
            }
            Matrix joint = scratch.zeros(order, order);
            for (int a = 0; a < count; a++) {
                joint.write(a, a, schur[a], 0, count - a);
            }
            Blas.syrk(1, strip, Blas.Form.PLAIN, 1, joint);
            return joint;
        }

        private void keepChosen(double[][] joint, int added) {
            int count = schur.length;
            int[] kept = new int[count + added];
            Arrays.setAll(kept, a -> a < count ? a : count + chosen[a - count]);
            schur = new double[kept.length][];
            for (int a = 0; a < kept.length; a++) {
                schur[a] = new double[kept.length - a];
                for (int b = a; b < kept.length; b++) {
                    schur[a][b - a] = joint[kept[a]][kept[b] - kept[a]];
                }
                schur[a][0] -= a < count ? 0 : 1;
            }
        }
    }
}
