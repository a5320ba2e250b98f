package org.tiltwalk.matching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tiltwalk.Sampler;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.testing.ExactLaw;

/** Every perfect matching under a field, by backtracking: it reaches graphs with too many edges for their subsets. */
final class Enumeration {
    final List<int[]> matchings = new ArrayList<>();
    final double[] logWeights;
    final double logTotal;
    private final Graph graph;
    private final double[] field;

    Enumeration(Graph graph) {
        this(graph, new double[graph.edges()]);
    }

    Enumeration(Graph graph, double[] field) {
        this.graph = graph;
        this.field = field;
        extend(0, new int[graph.vertices() / 2], 0);
        logWeights = matchings.stream().mapToDouble(this::logWeight).toArray();
        logTotal = Arrays.stream(logWeights).reduce(Double.NEGATIVE_INFINITY, LogSpace::add);
    }

    static boolean isPerfect(Graph graph, int[] draw) {
        return 2 * draw.length == graph.vertices()
                && IntStream.of(draw)
                                .flatMap(e -> IntStream.of(graph.from(e), graph.to(e)))
                                .distinct()
                                .count()
                        == graph.vertices();
    }

    private void extend(long covered, int[] edges, int size) {
        int v = Long.numberOfTrailingZeros(~covered);
        if (v == graph.vertices()) {
            int[] matching = IntStream.of(edges).sorted().toArray();
            if (logWeight(matching) > Double.NEGATIVE_INFINITY) {
                matchings.add(matching);
            }
            return;
        }
        for (int e = 0; e < graph.edges(); e++) {
            long ends = 1L << graph.from(e) | 1L << graph.to(e);
            if (Long.bitCount(ends) == 2 && (ends >> v & 1) == 1 && (ends & covered) == 0) {
                edges[size] = e;
                extend(covered | ends, edges, size + 1);
            }
        }
    }

    private double logWeight(int[] matching) {
        double sum = 0;
        for (int e = 0; e < field.length; e++) {
            boolean in = Arrays.binarySearch(matching, e) >= 0;
            double term = in ? field[e] : -field[e];
            sum += (term == Double.POSITIVE_INFINITY ? 0 : term) + (in ? graph.logWeight(e) : 0);
        }
        return sum;
    }

    double[] halfLogOdds() {
        double[][] sides = new double[2][field.length];
        Arrays.fill(sides[0], Double.NEGATIVE_INFINITY);
        Arrays.fill(sides[1], Double.NEGATIVE_INFINITY);
        for (int m = 0; m < logWeights.length; m++) {
            for (int e = 0; e < field.length; e++) {
                double[] side = sides[Arrays.binarySearch(matchings.get(m), e) >= 0 ? 1 : 0];
                side[e] = LogSpace.add(side[e], logWeights[m]);
            }
        }
        return IntStream.range(0, field.length)
                .mapToDouble(e -> (sides[1][e] - sides[0][e]) / 2)
                .toArray();
    }

    /** Whether every draw is possible, and the chi-square test accepts them. */
    boolean accepts(Sampler sampler, int draws) {
        Map<String, Integer> numbers = new HashMap<>();
        matchings.forEach(matching -> numbers.put(Arrays.toString(matching), numbers.size()));
        long[] counts = new long[matchings.size()];
        for (int draw = 0; draw < draws; draw++) {
            Integer number = numbers.get(Arrays.toString(sampler.sample()));
            if (number == null) {
                return false;
            }
            counts[number]++;
        }
        return ExactLaw.chiSquareAccepts(
                counts,
                Arrays.stream(logWeights).map(w -> Math.exp(w - logTotal)).toArray());
    }
}
