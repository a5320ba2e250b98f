package org.tiltwalk.matching.eliminate;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.matching.planar.Adjacency;
import org.tiltwalk.matching.planar.KasteleynMatrix;
import org.tiltwalk.matching.precision.Reals;
import org.tiltwalk.matching.search.MaxWeightMatching;
import org.tiltwalk.matching.search.MaximumMatching;

/**
 * A choice of pivots and a precision whose marginals passed their checks for some weights, with those marginals.
 *
 * <p>Odd cycles make terms cancel, so a graph that has them takes its pivots by size. A bipartite graph takes them from a
 * matching. There is little cancellation when that is a typical draw, because each region is then eliminated with a
 * boundary condition that is probable. With an untypical matching, such as a frozen tiling, the error grows
 * exponentially in the graph's width.
 */
public final class PivotPlan {
    private static final double TOLERANCE = 1e-11;

    /** With a larger error than this, draws are too poor to serve as pivots. */
    private static final double ROUGH = 1e-2;

    private static final int MAX_LEVEL = 10;

    /** Sizes depend on the gauge. If so many bits do not make up for that, a heavy matching's pivots may. */
    private static final int MAX_LEVEL_BY_SIZE = 6;

    /** The error of a trial draw at which few others will fail their check. */
    private static final double TRIAL_TOLERANCE = 2e-9;

    /** In operations on digits. */
    private static final double MAX_BIG_WORK = 1e12;

    private static final double MAX_BIG_BYTES = 2e9;

    public final SymbolicFactors fronts;
    public final Gauge gauge;
    public final int level;
    public final double logTotal;
    public final double[] probabilities;
    final double error;

    private final double[] logWeights;

    /** K factored at this plan's level, if it was asked for or is cheap to keep. It is only ever copied. */
    private volatile @Nullable CheckedFactorization kept;

    private PivotPlan(KasteleynMatrix matrix, double[] logWeights, int[] mate) {
        this(SymbolicFactors.of(matrix, logWeights, mate), new Gauge(matrix.graph, logWeights, mate), logWeights, 0);
    }

    private PivotPlan(SymbolicFactors fronts, Gauge gauge, double[] logWeights, int level) {
        this.fronts = fronts;
        this.gauge = gauge;
        this.logWeights = logWeights;
        this.level = level;
        probabilities = new double[logWeights.length];
        CheckedFactorization factorization = factor(level);
        logTotal = factorization.logTotal;
        double measured = factorization.marginals(probabilities);
        error = Double.isNaN(measured) || outOfRange() ? Double.POSITIVE_INFINITY : measured;
        // A skew factorization is shared by its copies, and is small.
        kept = isBySize() && level < Reals.UNBOUNDED_LEVEL && error < TOLERANCE ? factorization : null;
    }

    /** The same plan at a level that is no lower. */
    private PivotPlan(PivotPlan checked, int level, CheckedFactorization factorization) {
        fronts = checked.fronts;
        gauge = checked.gauge;
        logWeights = checked.logWeights;
        probabilities = checked.probabilities;
        error = checked.error;
        this.level = level;
        logTotal = factorization.logTotal;
        kept = factorization;
    }

    /** A matching that is cheap to find and roughly typical. */
    public static MaximumMatching guess(Adjacency graph, double[] logWeights) {
        return new MaximumMatching(graph, perturbed(logWeights));
    }

    /**
     * Starts from a perfect matching, and tries better pivots and then more bits until the marginals pass their checks.
     *
     * @param pruned whether each live edge is known to be in some perfect matching
     * @throws SamplingException if no affordable precision passes
     */
    public static PivotPlan find(KasteleynMatrix matrix, double[] logWeights, int[] mate, boolean pruned) {
        PivotPlan plan = matrix.bipartite ? new PivotPlan(matrix, logWeights, mate) : bySize(matrix, logWeights, mate);
        if (plan.error > ROUGH || (plan.isBySize() && (plan.error >= TOLERANCE || plan.needsMaskedEdge()))) {
            // A heavy edge that is in no matching would only add large terms that cancel.
            double[] possible = pruned
                    ? logWeights
                    : ModularPfaffian.withoutImpossibleEdges(SymbolicFactors.of(matrix, logWeights, mate), logWeights);
            int[] heavy = MaxWeightMatching.mates(matrix.graph, perturbed(possible));
            plan = new PivotPlan(matrix, possible, heavy);
            if (plan.outOfRange()) {
                throw MaxWeightMatching.tooLight(null);
            }
        }
        if (plan.error >= TOLERANCE && plan.error <= ROUGH) {
            plan = plan.redrawn(plan.error);
        }
        while (plan.error >= TOLERANCE) {
            plan = plan.finer();
        }
        return plan;
    }

    private static PivotPlan bySize(KasteleynMatrix matrix, double[] logWeights, int[] mate) {
        SymbolicFactors fronts = new SkewLayout(matrix, logWeights, mate, true);
        PivotPlan plan = new PivotPlan(fronts, new Gauge(matrix.graph, logWeights), logWeights, 0);
        while (plan.error >= TOLERANCE
                && !plan.outOfRange()
                && plan.level < MAX_LEVEL_BY_SIZE
                && plan.affords(plan.level + 1)) {
            plan = plan.finer();
        }
        return plan;
    }

    private PivotPlan finer() {
        return new PivotPlan(fronts, gauge, logWeights, level + 1);
    }

    private boolean isBySize() {
        return fronts instanceof SkewLayout skew && skew.bySize;
    }

    /** Whether an edge that should count as a weight of 0 is in some draws. */
    private boolean needsMaskedEdge() {
        return IntStream.range(0, logWeights.length)
                .anyMatch(e -> probabilities[e] > TOLERANCE && logWeights[e] < -4 * MaxWeightMatching.MAX_LOG_WEIGHT);
    }

    /**
     * A plan for drawing. Each draw has its own check, so if this plan needs double-doubles, one in doubles with up to
     * ten times the tolerated error is preferred. With pivots by size a draw often needs more bits than the marginals, so a
     * trial draw chooses them.
     */
    public PivotPlan forSampling() {
        if (!isBySize()) {
            return level == 1 ? redrawn(10 * TOLERANCE) : this;
        }
        int precision = level;
        CheckedFactorization trial = factor(precision);
        int[] edgeAt = new int[fronts.mate.length];
        while (!(trialDraw(trial, edgeAt) < TRIAL_TOLERANCE) && affords(precision + 1)) {
            trial = factor(++precision);
        }
        return new PivotPlan(this, precision, trial);
    }

    private double trialDraw(CheckedFactorization factorization, int[] edgeAt) {
        double[] uniforms = new double[logWeights.length];
        new Rng(1).uniforms(uniforms, uniforms.length);
        return factorization.draw(uniforms, edgeAt);
    }

    /**
     * A plan in doubles whose pivots are a draw from this one, if its error is under {@code limit}. Otherwise, this
     * plan.
     */
    private PivotPlan redrawn(double limit) {
        Adjacency graph = fronts.matrix.graph;
        int[] edgeAt = new int[graph.vertices];
        if (!Double.isFinite(trialDraw(factor(level), edgeAt))) {
            return this;
        }
        int[] mate = new int[edgeAt.length];
        Arrays.setAll(mate, v -> graph.tail[edgeAt[v]] + graph.head[edgeAt[v]] - v);
        PivotPlan plan = new PivotPlan(fronts.matrix, logWeights, mate);
        return plan.error < limit ? plan : this;
    }

    /**
     * Factors K at a level of precision.
     *
     * @throws SamplingException if that would take too long
     */
    public CheckedFactorization factor(int precision) {
        CheckedFactorization ready = kept;
        if (ready != null && precision == level) {
            return new CheckedFactorization(ready);
        }
        if (!affords(precision)) {
            throw new SamplingException("the matchings' probabilities lost their precision even with "
                    + Reals.bits(precision - 1) + " bits: the weights are too far apart for a graph of this size");
        }
        return new CheckedFactorization(fronts, gauge, precision);
    }

    /** Factors K now, so that {@link #factor} at this plan's level is only a copy. */
    public void keepFactorization() {
        if (kept == null) {
            kept = factor(level);
        }
    }

    boolean affords(int precision) {
        double width = Reals.width(precision);
        return precision < Reals.UNBOUNDED_LEVEL
                || (precision <= MAX_LEVEL
                        && fronts.work() * width * (width + 40) <= MAX_BIG_WORK
                        && (double) fronts.size() * width * Double.BYTES <= MAX_BIG_BYTES);
    }

    private boolean outOfRange() {
        return gauge.largestPotential() > 4 * MaxWeightMatching.MAX_LOG_WEIGHT;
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
