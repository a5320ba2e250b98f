package org.tiltwalk.ising;

import java.util.Arrays;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.ising.system.SpinSystem;

/** Averages each spin's probability given the others, which varies less than the spin does. */
final class SpinMeans {
    private SpinMeans() {}

    static MarginalEstimate of(SpinSystem system, StateBatches batches) {
        double[] means = new double[system.size];
        double[] squares = new double[system.size];
        double[][] batchMeans = new double[batches.lanes][system.size];
        boolean[] up = new boolean[system.size];
        double done = 0;
        for (int round = 0; round < batches.rounds; round++) {
            for (int step = 0; step < batches.length; step++) {
                batches.advance();
                for (int lane = 0; lane < batches.lanes; lane++) {
                    batches.read(lane, up);
                    for (int i = 0; i < system.size; i++) {
                        batchMeans[lane][i] += LogSpace.probability(system.localField(i, up)) / batches.length;
                    }
                }
            }
            for (double[] batch : batchMeans) {
                done++;
                for (int i = 0; i < system.size; i++) {
                    double deviation = batch[i] - means[i];
                    means[i] += deviation / done;
                    squares[i] += deviation * deviation * (done - 1) / done;
                }
                Arrays.fill(batch, 0);
            }
        }
        double[] probabilities =
                Arrays.stream(system.tilt).map(tilt -> tilt > 0 ? 1 : 0).toArray();
        double[] standardErrors = new double[system.items()];
        // One visit to a mode too rare to have been seen is added to the error, so no free spin claims to be exact.
        // A visit lasts one draw, or about a quarter of a chain's batch.
        double unseen = Math.pow(Math.max(0.25, 1.0 / batches.length), 2);
        for (int i = 0; i < system.size; i++) {
            probabilities[system.item[i]] = Math.min(1, means[i]);
            standardErrors[system.item[i]] = Math.sqrt((squares[i] + unseen) / done / (done - 1));
        }
        return new MarginalEstimate(probabilities, standardErrors, batches.states());
    }
}
