package org.tiltwalk.matching.eliminate;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.tiltwalk.matching.planar.Adjacency;
import org.tiltwalk.matching.precision.Reals;

/**
 * K factored at one precision. Its marginals and draws come with a measure of their own error. It belongs to one
 * thread.
 */
public final class CheckedFactorization {
    /** Dividing by a smaller pivot could magnify terms that have underflowed until they matter. */
    private static final double LOWEST_LOG_PIVOT = Reals.LOWEST_LOG / 3;

    /** ln |Pf K|: the logarithm of the total weight, for the weights as the {@link Gauge} has rescaled them. */
    final double logTotal;

    private final SymbolicFactors fronts;
    private final Adjacency graph;

    private final double[] logWeights;
    private final boolean bounded;
    private final Reals numbers;
    private final Elimination elimination;

    public CheckedFactorization(SymbolicFactors fronts, Gauge gauge, int level) {
        this.fronts = fronts;
        graph = fronts.matrix.graph;

        logWeights = gauge.logWeights;
        bounded = level < Reals.UNBOUNDED_LEVEL;
        Reals weights = Reals.atLevel(level, logWeights.length);
        for (int e = 0; e < logWeights.length; e++) {
            weights.setExp(e, logWeights[e]);
        }
        elimination = fronts.factor(weights);
        numbers = (Reals) elimination.numbers();
        Reals pivots = (Reals) elimination.pivots();
        DoubleSummaryStatistics logs = IntStream.range(0, graph.vertices / 2)
                .mapToDouble(pivots::logMagnitude)
                .summaryStatistics();
        logTotal = bounded && logs.getMin() < LOWEST_LOG_PIVOT ? Double.NaN : logs.getSum();
    }

    /** A copy for another thread, since marginals and draws write to the numbers. */
    CheckedFactorization(CheckedFactorization original) {
        logTotal = original.logTotal;
        fronts = original.fronts;
        graph = original.graph;

        logWeights = original.logWeights;
        bounded = original.bounded;
        elimination = original.elimination.duplicate();
        numbers = (Reals) elimination.numbers();
    }

    /**
     * Writes each edge's probability, and returns the largest residual, which may be NaN. The residuals are: a negative
     * probability, a vertex whose edges do not sum to 1,  and the probability of
     * an edge whose weight underflowed.
     */
    public double marginals(double[] probabilities) {
        double error = Double.isFinite(logTotal) ? 0 : Double.NaN;
        double[] sums = new double[graph.vertices];
        for (int region = fronts.edges.length - 1; region >= 0; region--) {
            elimination.invert(region);
            for (int i = 0; i < fronts.edges[region].length; i++) {
                int e = fronts.edges[region][i];
                double p = numbers.value(elimination.probability(region, i));
                probabilities[e] = p;
                sums[graph.tail[e]] += p;
                sums[graph.head[e]] += p;
                error = Math.max(error, -p);
                if (bounded && logWeights[e] < Reals.LOWEST_LOG) {
                    double logInverse = numbers.logMagnitude(elimination.inverseEntry(region, i));
                    error = Math.max(error, StrictMath.exp(logWeights[e] + logInverse));
                }
            }
        }
        for (double sum : sums) {
            error = Math.max(error, Math.abs(sum - 1));
        }
        return error;
    }

    /**
     * Draws the edges cut by cut (Wilson 1997): an edge is in if its uniform number is under its probability given the
     * edges before it. Writes the edge at each vertex, and returns the largest residual. The residuals are: a
     * probability outside [0, 1], and the gap between the log-probability of the steps and ln(weight / Z). The result
     * is ∞ or NaN unless the draw is a perfect matching.
     */
    public double draw(double[] uniforms, int[] edgeAt) {
        double error = 0;
        Arrays.fill(edgeAt, -1);
        int covered = 0;
        // Compensated, since a large graph has so many large terms that their rounding would fail the check.
        double logRatio = logTotal;
        double compensation = 0;
        double stepsProbability = 1;
        for (int region = fronts.edges.length - 1; region >= 0; region--) {
            elimination.invert(region);
            for (int i = 0; i < fronts.edges[region].length; i++) {
                int e = fronts.edges[region][i];
                if (edgeAt[graph.tail[e]] >= 0 || edgeAt[graph.head[e]] >= 0) {
                    continue;
                }
                double p = numbers.value(elimination.probability(region, i));
                error = Math.max(error, Math.max(-p, p - 1));
                if (!(error < 1)) {
                    return Double.POSITIVE_INFINITY;
                }
                boolean in = uniforms[e] < p;
                elimination.fix(region, i, in);
                stepsProbability *= in ? p : 1 - p;
                double term = compensation;
                if (in) {
                    edgeAt[graph.tail[e]] = e;
                    edgeAt[graph.head[e]] = e;
                    covered += 2;
                    term -= logWeights[e];
                }
                if (stepsProbability < 1e-200) {
                    term += StrictMath.log(stepsProbability);
                    stepsProbability = 1;
                }
                double sum = logRatio + term;
                compensation = term - (sum - logRatio);
                logRatio = sum;
            }
        }
        return covered == edgeAt.length
                ? Math.max(error, Math.abs(logRatio + StrictMath.log(stepsProbability)))
                : Double.POSITIVE_INFINITY;
    }
}
