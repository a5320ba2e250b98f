package org.tiltwalk.ising;

import java.util.Arrays;
import java.util.Locale;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.ising.chain.Replicas;
import org.tiltwalk.ising.meanfield.MeanField;
import org.tiltwalk.ising.system.SpinSystem;

/** Compares message passing with Glauber dynamics, since messages that converge can still be wrong. */
final class MessagePassingCheck {
    private static final double TILT_DEVIATION = 0.5;
    private static final int DRAWS = 64;

    /** The root mean square error allowed in the probabilities, beside twice the Monte Carlo error. */
    private static final double MAX_ERROR = 0.01;

    private MessagePassingCheck() {}

    /** Throws {@link SamplingException} if message passing cannot be trusted on this model. */
    static MeanField checked(Ising model, SpinSystem system) {
        MeanField meanField = new MeanField(system);
        int sweeps;
        try {
            sweeps = model.glauber().sweeps();
        } catch (SamplingException e) {
            throw new SamplingException("message passing cannot be checked on this model: " + e.getMessage(), e);
        }
        // With no field, symmetry alone makes the messages right, so a random tilt is tried too.
        double[] tilt = new double[system.items()];
        new Rng(Replicas.SETUP_SEED).gaussians(tilt, tilt.length);
        for (double scale : new double[] {0, TILT_DEVIATION}) {
            double[] field = Arrays.stream(tilt).map(g -> scale * g).toArray();
            double[][] answer = new double[1][field.length];
            meanField.oracle().evaluate(new double[][] {field}, answer, 1);
            Ising tilted = model.tilt(field);
            MarginalEstimate estimate =
                    tilted.estimateMarginals(tilted.glauber().withSweeps(sweeps).sampler(Replicas.SETUP_SEED), DRAWS);
            double[] errors = estimate.probabilities();
            Arrays.setAll(errors, i -> LogSpace.probability(answer[0][i]) - errors[i]);
            double error = rootMeanSquare(errors, system.size);
            if (error > MAX_ERROR + 2 * rootMeanSquare(estimate.standardErrors(), system.size)) {
                throw MeanField.untrusted(String.format(
                        Locale.ROOT, "its marginals differ from those of Glauber replicas by %.3g", error));
            }
        }
        return meanField;
    }

    /** Pinned items add 0 to the sum, and are not counted. */
    private static double rootMeanSquare(double[] ofItems, int freeSpins) {
        return Math.sqrt(Arrays.stream(ofItems).map(x -> x * x).sum() / freeSpins);
    }
}
