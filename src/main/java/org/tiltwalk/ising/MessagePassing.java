package org.tiltwalk.ising;

import static org.tiltwalk.internal.simd.SpinKernels.WIDTH;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.simd.Kernels;

/**
 * Approximate marginals by message passing (El Alaoui, Montanari and Sellke 2022): m' = tanh(Jm + h - o∘m_prev), where
 * o = (J∘J)(1 - m²). Each field of a batch has a lane, and its answer is taken at the step where it alone settles.
 */
final class MessagePassing implements SpinOracle.Solver {
    private static final double TOLERANCE = 1e-7;

    /** Messages that have not settled by now go on by damped descent on the TAP free energy: the same fixed points. */
    private static final int UNDAMPED_STEPS = 60;

    /** That energy's curvature is under (1 + β)², and so under 4, which makes any step below ½ stable. */
    private static final double DAMPING = 0.4;

    private static final int MAX_STEPS = 2000;

    private final int size;
    private final Panels couplings;
    private final Panels squares;
    private final double[] fields;
    private final double[] cavities;
    private final double[] means;
    private final double[] earlierMeans;
    private final double[] variances;
    private final double[] pulls;
    private final double[] reactions;
    private final double[] changes = new double[WIDTH];
    private final boolean[] settled = new boolean[WIDTH];

    MessagePassing(int size, Panels couplings, Panels squares) {
        this.size = size;
        this.couplings = couplings;
        this.squares = squares;
        fields = new double[size * WIDTH];
        cavities = fields.clone();
        means = fields.clone();
        earlierMeans = fields.clone();
        variances = fields.clone();
        pulls = new double[couplings.paddedRows() * WIDTH];
        reactions = pulls.clone();
    }

    @Override
    public void solve(double[][] rows, int count) {
        for (int at = 0; at < fields.length; at++) {
            fields[at] = at % WIDTH < count ? rows[at % WIDTH][at / WIDTH] : 0;
        }
        Arrays.fill(cavities, 0);
        Arrays.fill(earlierMeans, 0);
        Arrays.fill(settled, false);
        int unsettled = count;
        for (int step = 0; unsettled > 0; step++) {
            if (step == MAX_STEPS) {
                throw MeanField.untrusted("its messages do not converge in " + MAX_STEPS + " steps");
            }
            step(step >= UNDAMPED_STEPS);
            for (int lane = 0; lane < count; lane++) {
                if (!settled[lane] && changes[lane] < TOLERANCE) {
                    settled[lane] = true;
                    unsettled--;
                    for (int i = 0; i < size; i++) {
                        rows[lane][i] += cavities[i * WIDTH + lane];
                    }
                }
            }
        }
    }

    private void step(boolean damped) {
        Workers.stopIfInterrupted();
        Kernels.ACTIVE.addScaled(1, fields, cavities, means, means.length);
        Kernels.ACTIVE.tanh(means, means, means.length);
        for (int at = 0; at < means.length; at++) {
            variances[at] = 1 - means[at] * means[at];
        }
        couplings.multiply(means, pulls);
        squares.multiply(variances, reactions);
        double[] echoed = damped ? means : earlierMeans;
        double rate = damped ? DAMPING : 1;
        Arrays.fill(changes, 0);
        for (int row = 0; row < means.length; row += WIDTH) {
            for (int lane = 0; lane < WIDTH; lane++) {
                int at = row + lane;
                double change = pulls[at] - reactions[at] * echoed[at] - cavities[at];
                cavities[at] += rate * change;
                changes[lane] = Math.max(changes[lane], Math.abs(change));
            }
        }
        System.arraycopy(means, 0, earlierMeans, 0, means.length);
    }
}
