package org.tiltwalk.tree;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Maximizable;
import org.tiltwalk.Model;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.NoDrawException.Reason;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.modular.ExactCounts;
import org.tiltwalk.tree.eliminate.CachedElimination;
import org.tiltwalk.tree.eliminate.EffectiveResistances;
import org.tiltwalk.tree.eliminate.ModularElimination;
import org.tiltwalk.tree.eliminate.TransferCurrents;
import org.tiltwalk.tree.eliminate.TreeMarginals;
import org.tiltwalk.tree.network.ChuLiuEdmonds;
import org.tiltwalk.tree.network.EdgeWriter;
import org.tiltwalk.tree.network.Network;
import org.tiltwalk.tree.network.Reduction;
import org.tiltwalk.tree.network.TreeKind;
import org.tiltwalk.tree.network.WeightedNetwork;
import org.tiltwalk.tree.sample.TreeSamplers;

/**
 * The spanning trees of a multigraph, each weighted by the product of its edges' weights. The items are the edges.
 * {@link Arborescences} makes the directed models.
 *
 * <p>If the graph has no tree its count is 0, and the methods that need one throw {@link NoDrawException},
 * naming a vertex that is cut off. Counts and marginals need an elimination, which is refused past 60 million entries
 * or 3·10^10 updates. Draws need one only if the weights trap a random walk.
 */
public final class SpanningTrees implements Model, Maximizable {
    private final Graph graph;
    private final TreeKind kind;
    private final int root;
    private final double[] field;
    private final Lazy<Optional<WeightedNetwork>> reduced = new Lazy<>(this::reduceIfPossible);
    private final Lazy<Optional<double[]>> denseMarginals = new Lazy<>(this::marginalsIfDense);
    private final Lazy<CachedElimination> elimination = new Lazy<>(() -> new CachedElimination(trees()));
    private final Lazy<TreeSamplers> samplers = new Lazy<>(() -> new TreeSamplers(elimination.get()));

    SpanningTrees(Graph graph, TreeKind kind, int root) {
        this(graph, kind, root, new double[graph.edges()]);
    }

    private SpanningTrees(Graph graph, TreeKind kind, int root, double[] field) {
        Require.that(graph.vertices() != 0, "the graph has no vertices");
        if (root < 0 || root >= graph.vertices()) {
            throw new InvalidInputException("the root " + root + " is not one of " + graph.vertices() + " vertices");
        }
        this.graph = graph;
        this.kind = kind;
        this.root = root;
        this.field = field;
    }

    private Optional<WeightedNetwork> reduceIfPossible() {
        try {
            return Optional.of(Reduction.reduce(graph, kind, root, field));
        } catch (NoDrawException noTree) {
            return Optional.empty();
        }
    }

    private Optional<double[]> marginalsIfDense() {
        return kind.isDirected() ? Optional.empty() : EffectiveResistances.marginals(graph, field);
    }

    /** The spanning trees of an undirected graph. */
    public static SpanningTrees of(Graph graph) {
        return new SpanningTrees(graph, TreeKind.TREE, 0);
    }

    /** A spanning tree for each component that the edges of positive weight form. */
    public static SpanningTrees forests(Graph graph) {
        return new SpanningTrees(graph, TreeKind.FOREST, 0);
    }

    /** If there is no tree, reducing again throws the exception that says why. */
    private WeightedNetwork trees() {
        return reduced.get().orElseGet(() -> Reduction.reduce(graph, kind, root, field));
    }

    /** Throws the {@link NoDrawException} that says why there is no tree, if there is none. It needs no set-up. */
    public void requireDraw() {
        trees();
    }

    @Override
    public int items() {
        return field.length;
    }

    /** {@inheritDoc} Its probabilities have an absolute error near 10^-15, however far the weights spread. */
    @Override
    public Oracle oracle() {
        return new TreeMarginals(elimination.get());
    }

    @Override
    public double[] marginals() {
        return denseMarginals.get().map(double[]::clone).orElseGet(Model.super::marginals);
    }

    /** {@inheritDoc} Here it comes from transfer currents, unless the graph is large and sparse or its weights trap a walk. */
    @Override
    public double[][] pairMarginals() {
        return TransferCurrents.pairs(elimination.get(), marginals()).orElseGet(Model.super::pairMarginals);
    }

    /** Whether the graph is within the limits of the elimination that counts need, and a sparse graph's marginals. */
    public boolean canEliminate() {
        return elimination.get().pattern().isAffordable();
    }

    @Override
    public boolean hasExactMarginals() {
        return denseMarginals.get().isPresent() || canEliminate();
    }

    /**
     * Exact draws by Wilson's algorithm. If the weights trap its random walk, the draw comes from an elimination
     * instead.
     */
    @Override
    public Sampler sampler(long seed) {
        return samplers.get().sampler(seed);
    }

    /**
     * {@inheritDoc} That includes the elimination behind trapped walks, if it takes at most 10^9 updates. On a larger
     * graph, a draw eliminates only after its walk has taken over 10^9 steps.
     */
    @Override
    public void prepare() {
        samplers.get().prepare();
    }

    @Override
    public SpanningTrees tilt(double[] extra) {
        double[] sum = Fields.checkedCopy(extra, items());
        Fields.add(field, sum, sum);
        SpanningTrees tilted = new SpanningTrees(graph, kind, root, sum);
        if (tilted.reduced.get().isEmpty() && Arrays.stream(sum).anyMatch(Double::isInfinite)) {
            try {
                tilted.requireDraw();
            } catch (NoDrawException e) {
                throw new NoDrawException(
                        Reason.CONDITIONS,
                        "with these edges included and excluded, " + e.getMessage(),
                        e.reason() == Reason.CONDITIONS ? e.witness() : new int[0]);
            }
        }
        return tilted;
    }

    @Override
    public SpanningTrees given(int[] include, int[] exclude) {
        return tilt(Fields.pins(items(), include, exclude));
    }

    @Override
    public double logNormalizer() {
        return reduced.get().isEmpty()
                ? Double.NEGATIVE_INFINITY
                : logTotal() - Arrays.stream(field).filter(Double::isFinite).sum();
    }

    /** ln Z for the weights of {@link WeightedNetwork#logWeights}, in which a field h multiplies a weight by e^(2h). */
    private double logTotal() {
        return elimination.get().factor().logTotal() - trees().virtualLogWeight + logWeight(trees().contracted);
    }

    private double logWeight(int[] edges) {
        return Arrays.stream(edges).mapToDouble(e -> trees().logWeights[e]).sum();
    }

    @Override
    public double logNormalizerError() {
        if (reduced.get().isEmpty()) {
            return 0;
        }
        double magnitudes = Math.abs(trees().virtualLogWeight)
                + Arrays.stream(field).filter(Double::isFinite).map(Math::abs).sum()
                + Arrays.stream(trees().contracted)
                        .mapToDouble(e -> Math.abs(trees().logWeights[e]))
                        .sum();
        return elimination.get().factor().logTotalError() + 0x1p-50 * magnitudes;
    }

    @Override
    public Optional<BigInteger> exactCount() {
        if (reduced.get().isEmpty()) {
            return Optional.of(BigInteger.ZERO);
        }
        if (IntStream.range(0, items()).anyMatch(e -> !hasIntegerWeight(e))) {
            return Optional.empty();
        }
        int[] edge = trees().network.edge;
        BigInteger contracted = Arrays.stream(trees().contracted)
                .mapToObj(e -> BigInteger.valueOf((long) graph.weight(e)))
                .reduce(BigInteger.ONE, BigInteger::multiply);
        return ModularElimination.total(
                        trees().network,
                        elimination.get().pattern(),
                        arc -> edge[arc] == Network.VIRTUAL ? 1 : (long) graph.weight(edge[arc]),
                        elimination.get().factor().logTotal() - trees().virtualLogWeight)
                .map(contracted::multiply);
    }

    private boolean hasIntegerWeight(int e) {
        return (field[e] == 0 || Double.isInfinite(field[e])) && ExactCounts.isInteger(graph, e);
    }

    /** {@inheritDoc} The edges may come in any order. */
    @Override
    public double logProbability(int[] draw) {
        BitSet edges = new BitSet();
        for (int e : draw) {
            edges.set(Fields.checkItem(e, items()));
        }
        boolean valid = reduced.get().isPresent()
                && draw.length == trees().size()
                && IntStream.range(0, items()).allMatch(e -> field[e] < Double.POSITIVE_INFINITY || edges.get(e))
                && trees().isTree(edges);
        return valid ? Math.min(0, logWeight(draw) - logTotal()) : Double.NEGATIVE_INFINITY;
    }

    /** The edges of a most probable tree, ascending. */
    @Override
    public int[] best() {
        int[] edges = new int[trees().size()];
        new EdgeWriter(trees()).write(ChuLiuEdmonds.heaviest(trees()), edges);
        return edges;
    }

    @Override
    public boolean isBestProved() {
        return true;
    }

    /** The entropy of the law, in nats. */
    public double entropy() {
        double[] marginals = marginals();
        double mean = IntStream.range(0, items())
                .filter(e -> marginals[e] > 1e-299)
                .mapToDouble(e -> marginals[e] * trees().logWeights[e])
                .sum();
        return Math.max(0, logTotal() - mean);
    }
}
