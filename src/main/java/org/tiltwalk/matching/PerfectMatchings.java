package org.tiltwalk.matching;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Maximizable;
import org.tiltwalk.Model;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.modular.ExactCounts;
import org.tiltwalk.matching.eliminate.LogPfaffian;
import org.tiltwalk.matching.eliminate.ModularPfaffian;
import org.tiltwalk.matching.eliminate.PivotPlan;
import org.tiltwalk.matching.eliminate.SymbolicFactors;
import org.tiltwalk.matching.planar.Adjacency;
import org.tiltwalk.matching.planar.KasteleynMatrix;
import org.tiltwalk.matching.search.MaxWeightMatching;

/**
 * The perfect matchings of a planar graph, each weighted by the product of its edges' weights. The items are the
 * edges. The graph need not be bipartite or connected, parallel edges are distinct, and a loop is in no draw.
 *
 * <p>It counts by Kasteleyn's Pfaffian (1967) and draws by nested dissection (Wilson 1997), in O(n^1.5) on a mesh of n
 * vertices. Every answer is checked, and repeated with more bits if it has lost precision. If that would cost too
 * much, the method throws {@link SamplingException}.
 *
 * <p>If the graph has no perfect matching its count is 0, and the methods that need a draw throw
 * {@link NoDrawException}, naming a vertex that a largest matching leaves out.
 */
public final class PerfectMatchings implements Model, Maximizable {
    private static final int MAX_VERTICES = 500_000;

    private final KasteleynMatrix matrix;
    private final double[] field;
    private final TiltedWeights weights;
    private final Lazy<PivotPlan> plan;
    private final Lazy<PivotPlan> samplingPlan;
    private final Lazy<LogPfaffian> normalizer;

    PerfectMatchings(KasteleynMatrix matrix, double[] field) {
        this.matrix = matrix;
        this.field = field;
        weights = new TiltedWeights(matrix, field);
        plan = new Lazy<>(() -> PivotPlan.find(matrix, weights.requireMatching().logs, weights.mate, false));
        samplingPlan = new Lazy<>(() -> plan.get().forSampling());
        normalizer = new Lazy<>(() -> LogPfaffian.of(plan.get()));
    }

    /**
     * Finds an embedding of the graph, whose edges are read as undirected.
     *
     * @throws InvalidInputException if its edges of positive weight are not planar, naming an edge of a Kuratowski
     *     subgraph, or if it has more than 500,000 vertices or a log-weight over 10^7
     */
    public static PerfectMatchings of(Graph graph) {
        if (graph.vertices() > MAX_VERTICES) {
            throw new InvalidInputException("the graph has " + graph.vertices()
                    + " vertices, and the limit for perfect matchings is " + MAX_VERTICES);
        }
        return new PerfectMatchings(new KasteleynMatrix(graph), new double[graph.edges()]);
    }

    @Override
    public int items() {
        return field.length;
    }

    @Override
    public Oracle oracle() {
        weights.requireMatching();
        return new MatchingOracle(matrix, field);
    }

    @Override
    public Sampler sampler(long seed) {
        return new MatchingSampler(samplingPlan.get(), seed);
    }

    /**
     * {@inheritDoc} The model then keeps the factorization, and a new sampler only copies or shares it. A rare draw that fails
     * its check still factors again with more bits.
     */
    @Override
    public void prepare() {
        samplingPlan.get().keepFactorization();
    }

    @Override
    public PerfectMatchings tilt(double[] extra) {
        double[] sum = Fields.checkedCopy(extra, items());
        Fields.add(field, sum, sum);
        return new PerfectMatchings(matrix, sum);
    }

    @Override
    public PerfectMatchings given(int[] include, int[] exclude) {
        return tilt(Fields.pins(items(), include, exclude));
    }

    @Override
    public double logNormalizer() {
        return weights.hasMatching ? normalizer.get().log() + weights.offset : Double.NEGATIVE_INFINITY;
    }

    /** {@inheritDoc} It comes from computing at two precisions. */
    @Override
    public double logNormalizerError() {
        return weights.hasMatching ? normalizer.get().error() + 4 * Math.ulp(weights.offset) : 0;
    }

    /** {@inheritDoc} The limit is about 10^9 multiplications. */
    @Override
    public Optional<BigInteger> exactCount() {
        if (!weights.hasMatching) {
            return Optional.of(BigInteger.ZERO);
        }
        if (!IntStream.range(0, items()).allMatch(this::hasIntegerWeight)) {
            return Optional.empty();
        }
        PivotPlan found = plan.get();
        double logCount = found.logTotal + Arrays.stream(found.gauge.potentials).sum();
        return ModularPfaffian.count(
                SymbolicFactors.of(matrix, weights.logs, weights.mate),
                e -> e < items() ? (long) matrix.source.weight(e) : 1,
                logCount);
    }

    private boolean hasIntegerWeight(int edge) {
        return (field[edge] == 0 || Double.isInfinite(field[edge]))
                && (ExactCounts.isInteger(matrix.source, edge) || !Adjacency.isLive(weights.logs[edge]));
    }

    /** {@inheritDoc} The edges may come in any order. */
    @Override
    public double logProbability(int[] draw) {
        Graph graph = matrix.source;
        boolean[] covered = new boolean[graph.vertices()];
        boolean perfect = 2L * draw.length == covered.length;
        for (int e : draw) {
            Fields.checkItem(e, items());
            perfect &= Adjacency.isLive(weights.logs[e]) && !covered[graph.from(e)] && !covered[graph.to(e)];
            covered[graph.from(e)] = true;
            covered[graph.to(e)] = true;
        }
        if (!perfect) {
            return Double.NEGATIVE_INFINITY;
        }
        return Math.min(
                0,
                Arrays.stream(draw).mapToDouble(e -> weights.logs[e]).sum()
                        - normalizer.get().log());
    }

    @Override
    public boolean isBestProved() {
        return true;
    }

    /** The edges of a most probable matching, ascending. */
    @Override
    public int[] best() {
        double[] logs = weights.requireMatching().logs;
        int[] mate = MaxWeightMatching.mates(matrix.graph, logs);
        return IntStream.range(0, mate.length)
                .filter(v -> v < mate[v])
                .map(v -> MaxWeightMatching.edge(matrix.graph, logs, mate, v))
                .filter(e -> e < items())
                .sorted()
                .toArray();
    }
}
