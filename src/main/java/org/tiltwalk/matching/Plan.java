package org.tiltwalk.matching;

import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.precision.Reals;
import org.tiltwalk.internal.random.Rng;

/**
 * Pivots and a precision that are known to work for some weights, with the marginals that showed it.
 *
 * <p>Little cancels when the pivots are a typical draw: each region is then eliminated with the boundary that it
 * really tends to have. With an untypical matching, such as a frozen tiling, the loss is exponential in the width.
 */
final class Plan {
    /** Beyond this a log-weight's own rounding would show in the probabilities. */
    static final double MAX_LOG_WEIGHT = 1e7;

    private static final double TOLERANCE = 1e-11;
    private static final int MAX_LEVEL = 10;
    private static final double MAX_BIG_WORK = 4e8;
    private static final double MAX_BIG_BYTES = 1.5e9;
    private static final int REDRAWS = 3;

    final Fronts fronts;
    final Gauge gauge;
    final int level;
    final double logTotal;
    final double[] probabilities;
    final double error;

    private final double[] logWeights;

    private Plan(Fronts fronts, double[] logWeights, int level) {
        this.fronts = fronts;
        this.logWeights = logWeights;
        this.level = level;
        gauge = new Gauge(fronts.matrix.graph, logWeights, fronts.mate);
        probabilities = new double[logWeights.length];
        Factorization factorization = factor(level);
        logTotal = factorization.logTotal;
        double measured = factorization.marginals(probabilities);
        error = Double.isNaN(measured) || outOfRange() ? Double.POSITIVE_INFINITY : measured;
    }

    /** A matching that is cheap to find and roughly typical. */
    static Augmenter guess(Adjacency graph, double[] logWeights) {
        return new Augmenter(graph, perturbed(logWeights));
    }

    /**
     * Starts from a perfect matching, and tries better pivots and then more bits until the marginals pass their checks.
     *
     * @throws SamplingException if no affordable precision does
     */
    static Plan find(Kasteleyn matrix, double[] logWeights, int[] mate) {
        Plan first = new Plan(new Fronts(matrix, logWeights, mate), logWeights, 0);
        if (first.error < TOLERANCE) {
            return first;
        }
        Plan plan = first;
        if (first.error > 1e-2) {
            double[] possible = Modular.withoutImpossibleEdges(first.fronts, logWeights);
            int[] heavy = Heaviest.mates(matrix.graph, perturbed(possible));
            plan = new Plan(new Fronts(matrix, possible, heavy), possible, 0);
            if (plan.outOfRange()) {
                throw new SamplingException("the log-weights of the likely matchings are too far from 0 to be added"
                        + " precisely: keep them within ±" + (long) MAX_LOG_WEIGHT);
            }
        }
        while (plan.error >= TOLERANCE) {
            plan = new Plan(plan.fronts, plan.logWeights, plan.level + 1);
        }
        return plan;
    }

    /** A plan for many draws: if this one needs many bits, one of its own draws may make pivots that need few. */
    Plan forSampling() {
        if (level == 0) {
            return this;
        }
        Adjacency graph = fronts.matrix.graph;
        Factorization factorization = factor(level);
        double[] uniforms = new double[logWeights.length];
        int[] edgeAt = new int[graph.vertices];
        Rng rng = new Rng(0);
        for (int attempt = 0; attempt < REDRAWS; attempt++) {
            rng.uniforms(uniforms, uniforms.length);
            if (factorization.draw(uniforms, edgeAt)) {
                int[] mate = new int[edgeAt.length];
                for (int v = 0; v < mate.length; v++) {
                    mate[v] = graph.tail[edgeAt[v]] + graph.head[edgeAt[v]] - v;
                }
                Plan plan = new Plan(new Fronts(fronts.matrix, logWeights, mate), logWeights, 0);
                if (plan.error < 100 * TOLERANCE) {
                    return plan;
                }
            }
        }
        return this;
    }

    /**
     * Factors K at a level of precision.
     *
     * @throws SamplingException if that would take too long
     */
    Factorization factor(int precision) {
        if (!affords(precision)) {
            throw new SamplingException("the matchings' probabilities lost their precision even with "
                    + Reals.bits(precision - 1) + " bits: the weights are too far apart for a graph of this size");
        }
        return new Factorization(fronts, gauge, precision);
    }

    boolean affords(int precision) {
        double words = Reals.bits(precision) / 64.0;
        return precision < Reals.UNBOUNDED_LEVEL
                || (precision <= MAX_LEVEL
                        && fronts.work * (1 + words * words / 100) <= MAX_BIG_WORK
                        && fronts.size * (64 + 8 * words) <= MAX_BIG_BYTES);
    }

    private boolean outOfRange() {
        return gauge.largestPotential() > 4 * MAX_LOG_WEIGHT;
    }

    /** Adds fixed Gumbel noise, which makes a heavy matching resemble a draw. */
    private static double[] perturbed(double[] logWeights) {
        double[] scores = new double[logWeights.length];
        new Rng(0).uniforms(scores, scores.length);
        for (int e = 0; e < scores.length; e++) {
            scores[e] = logWeights[e] - StrictMath.log(-StrictMath.log(scores[e]));
        }
        return scores;
    }
}
