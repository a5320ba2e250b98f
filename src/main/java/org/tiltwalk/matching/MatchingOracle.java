package org.tiltwalk.matching;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Oracle;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.matching.eliminate.ModularPfaffian;
import org.tiltwalk.matching.eliminate.PivotPlan;
import org.tiltwalk.matching.eliminate.SymbolicFactors;
import org.tiltwalk.matching.planar.Adjacency;
import org.tiltwalk.matching.planar.KasteleynMatrix;

/**
 * The edges' marginals under a field, as half log-odds. Each field gets its own pivots and factorization, so its answer
 * depends on no earlier field. It allocates for every field.
 */
final class MatchingOracle implements Oracle {
    private final KasteleynMatrix matrix;
    private final double[] tilt;
    private final double[] sum;

    /**
     * Caches which edges are in some perfect matching. That depends only on which edges are live, which seldom changes
     * from one field to the next.
     */
    private boolean @Nullable [] lastLive;

    private double[] lastPossible = {};

    MatchingOracle(KasteleynMatrix matrix, double[] tilt) {
        this.matrix = matrix;
        this.tilt = tilt;
        sum = new double[tilt.length];
    }

    @Override
    public int items() {
        return tilt.length;
    }

    @Override
    public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
        for (int f = 0; f < count; f++) {
            Fields.add(tilt, fields[f], sum);
            TiltedWeights weights = new TiltedWeights(matrix, sum).requireMatching();
            double[] logs = possible(weights);
            double[] probabilities = PivotPlan.find(matrix, logs, weights.mate, true).probabilities;
            for (int e = 0; e < tilt.length; e++) {
                halfLogOdds[f][e] = Adjacency.isLive(logs[e]) ? halfLogOdds(e, probabilities, logs) : logs[e];
            }
        }
    }

    private double[] possible(TiltedWeights weights) {
        double[] logs = weights.logs;
        boolean[] live = new boolean[logs.length];
        for (int e = 0; e < logs.length; e++) {
            live[e] = Adjacency.isLive(logs[e]);
        }
        if (!Arrays.equals(live, lastLive)) {
            lastPossible = ModularPfaffian.withoutImpossibleEdges(SymbolicFactors.of(matrix, logs, weights.mate), logs);
            lastLive = live;
        }
        double[] possible = new double[logs.length];
        Arrays.setAll(possible, e -> Adjacency.isLive(lastPossible[e]) ? logs[e] : lastPossible[e]);
        return possible;
    }

    /**
     * ½ ln(p / (1 - p)). For p > ½, 1 - p is the sum over the other edges at one end, which avoids cancellation and is
     * exactly 0 for a forced edge.
     */
    private double halfLogOdds(int edge, double[] probabilities, double[] logs) {
        double in = Math.max(probabilities[edge], Double.MIN_NORMAL);
        double out = 1 - in;
        if (in > 0.5) {
            Adjacency graph = matrix.graph;
            out = 0;
            for (int k = graph.start[graph.tail[edge]]; k < graph.start[graph.tail[edge] + 1]; k++) {
                int rival = graph.edge[k];
                if (rival != edge && Adjacency.isLive(logs[rival])) {
                    out += Math.max(probabilities[rival], Double.MIN_NORMAL);
                }
            }
        }
        return StrictMath.log(in / out) / 2;
    }
}
