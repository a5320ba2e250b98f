package org.tiltwalk.euler;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Countable;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.NoDrawException.Reason;
import org.tiltwalk.Sampler;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.graph.Buckets;
import org.tiltwalk.internal.graph.DisjointSets;
import org.tiltwalk.tree.Arborescences;
import org.tiltwalk.tree.SpanningTrees;

/**
 * The Eulerian tours of a directed multigraph, all equally likely. A tour lists every edge in order, starting from edge
 * 0. Weights, and vertices with no edges, are ignored.
 *
 * <p>By the BEST theorem (van Aardenne-Ehrenfest and de Bruijn 1951) a tour is a tree of last exits together with an
 * order of each vertex's other exits. Every tour holds every edge, so there are no marginals, tilts or best tour. If
 * there is no tour the count is 0, and samplers throw {@link NoDrawException}, naming a vertex that shows it.
 */
public final class EulerTours implements Countable {
    /** The kernel of {@link SwapSampler} is a dense n × n matrix, so larger graphs use their trees of last exits. */
    private static final int MAX_SWAP_VERTICES = 512;

    private static final double MAX_EXACT_LOG = 50_000;

    /** The given graph without its isolated vertices. */
    private final Graph graph;

    /** Each vertex's number in the given graph. */
    private final int[] original;

    private final Buckets exits;

    private final @Nullable SpanningTrees lastExits;

    private EulerTours(Graph given) {
        int[] from = IntStream.range(0, given.edges()).map(given::from).toArray();
        int[] to = IntStream.range(0, given.edges()).map(given::to).toArray();
        original = renumber(given.vertices(), from, to);
        graph = Graph.of(original.length, from, to).withNames(v -> given.name(original[v]));
        exits = new Buckets(graph.vertices(), graph.edges(), graph::from);

        lastExits =
                findObstacle() == null ? Arborescences.rootedAt(Graph.of(original.length, to, from), from[0]) : null;
    }

    /** The tours of a graph, which must have an edge. */
    public static EulerTours of(Graph graph) {
        Require.that(graph.edges() != 0, "the graph has no edges");
        return new EulerTours(graph);
    }

    /** Renumbers the vertices in place to skip isolated ones, and returns each vertex's old number. */
    private static int[] renumber(int vertices, int[] from, int[] to) {
        BitSet used = new BitSet();
        for (int e = 0; e < from.length; e++) {
            used.set(from[e]);
            used.set(to[e]);
        }
        int[] original = used.stream().toArray();
        int[] number = new int[vertices];
        for (int v = 0; v < original.length; v++) {
            number[original[v]] = v;
        }
        for (int e = 0; e < from.length; e++) {
            from[e] = number[from[e]];
            to[e] = number[to[e]];
        }
        return original;
    }

    /** Why there is no tour, or null if there is one. */
    private @Nullable NoDrawException findObstacle() {
        int[] entries = new int[graph.vertices()];
        DisjointSets sets = new DisjointSets(graph.vertices());
        for (int e = 0; e < graph.edges(); e++) {
            entries[graph.to(e)]++;
            sets.join(graph.from(e), graph.to(e));
        }
        for (int v = 0; v < graph.vertices(); v++) {
            if (entries[v] != exits.size(v)) {
                return new NoDrawException(
                        Reason.UNBALANCED,
                        "the graph is not balanced: vertex " + graph.name(v) + " has " + entries[v] + " edges in and "
                                + exits.size(v) + " out",
                        original[v]);
            }
            if (sets.find(v) != sets.find(0)) {
                return new NoDrawException(
                        Reason.DISCONNECTED,
                        "the graph is not connected: no path joins vertex " + graph.name(0) + " to vertex "
                                + graph.name(v),
                        original[0],
                        original[v]);
            }
        }
        return null;
    }

    /**
     * The law of a tour's <em>tree of last exits</em>: the edge by which it last leaves each vertex but its first. Each
     * tree belongs to equally many tours, so a check of these trees is a check of the tours.
     *
     * @throws NoDrawException if there is no tour
     */
    public SpanningTrees lastExits() {
        if (lastExits == null) {
            throw Objects.requireNonNull(findObstacle());
        }
        return lastExits;
    }

    /** Turns a sampler of these tours into one of their {@linkplain #lastExits() trees of last exits}. */
    public Sampler lastExits(Sampler tours) {
        int[] last = new int[graph.vertices()];
        return tours.map((tour, length) -> {
            for (int step = 0; step < length; step++) {
                last[graph.from(tour[step])] = tour[step];
            }
            // The first vertex is the root, which has no edge in the tree.
            last[graph.from(0)] = last[last.length - 1];
            System.arraycopy(last, 0, tour, 0, last.length - 1);
            Arrays.sort(tour, 0, last.length - 1);
            return last.length - 1;
        });
    }

    /** The number of edges, which is also the length of a tour. */
    public int items() {
        return graph.edges();
    }

    /**
     * Does now the set-up that {@link #sampler(long)}'s draws would do when they first need it, as {@link
     * SpanningTrees#prepare} does. It changes no draw.
     *
     * @throws NoDrawException if there is no tour
     */
    public void prepare() {
        lastExits().prepare();
    }

    /** An exact sampler. */
    public Sampler sampler(long seed) {
        return new LastExitSampler(graph, exits, lastExits().sampler(seed), seed);
    }

    /**
     * Tours through any sampler of subsets, such as {@code ChainSampler::of}. {@code method} is given a distribution on
     * subsets and the seed, and the tours are as accurate as its draws.
     *
     * <p>If there are at most 512 vertices, each with two exits, the subset is the vertices at which to swap the exits
     * of one fixed tour, which form a DPP with a skew-symmetric kernel. Otherwise it is the tree of last exits.
     */
    public Sampler sampler(long seed, BiFunction<Distribution, Long, Sampler> method) {
        boolean swaps = graph.vertices() <= MAX_SWAP_VERTICES
                && IntStream.range(0, graph.vertices()).allMatch(v -> exits.size(v) == 2);
        return swaps
                ? new SwapSampler(graph, sampler(0).sample(), dpp -> method.apply(dpp, seed))
                : new LastExitSampler(graph, exits, method.apply(lastExits(), seed), seed);
    }

    /** The natural logarithm of the number of tours, or -∞ if there is none. */
    @Override
    public double logNormalizer() {
        return lastExits == null ? Double.NEGATIVE_INFINITY : lastExits.logNormalizer() + logOrders();
    }

    @Override
    public double logNormalizerError() {
        return lastExits == null ? 0 : lastExits.logNormalizerError() + 0x1p-50 * Math.abs(logNormalizer());
    }

    /** The number of tours, unless it would take more than a few seconds. */
    @Override
    public Optional<BigInteger> exactCount() {
        if (lastExits == null) {
            return Optional.of(BigInteger.ZERO);
        }
        return logOrders() > MAX_EXACT_LOG
                ? Optional.empty()
                : lastExits
                        .exactCount()
                        .map(trees ->
                                orderFactors().mapToObj(BigInteger::valueOf).reduce(trees, BigInteger::multiply));
    }

    /** The factors of Π (exits - 1)!. */
    private IntStream orderFactors() {
        return IntStream.range(0, graph.vertices()).flatMap(v -> IntStream.range(2, exits.size(v)));
    }

    private double logOrders() {
        return orderFactors().mapToDouble(Math::log).sum();
    }

    /**
     * The natural logarithm of a tour's probability, or -∞ if it is not a tour that starts from edge 0.
     *
     * @throws InvalidInputException if an edge is out of range
     */
    public double logProbability(int[] tour) {
        BitSet used = new BitSet();
        for (int e : tour) {
            used.set(Fields.checkItem(e, items()));
        }
        boolean valid = tour.length == items()
                && used.cardinality() == items()
                && tour[0] == 0
                && IntStream.range(0, items()).allMatch(i -> graph.to(tour[i]) == graph.from(tour[(i + 1) % items()]));
        return valid ? Math.min(0, 0 - logNormalizer()) : Double.NEGATIVE_INFINITY;
    }
}
