package org.tiltwalk.ising;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.Require;
import org.tiltwalk.ising.system.SpinSystem;

/** An energy, as a constant less Σ J s_u s_v over a graph's edges, where a loop is a field. */
final class Hamiltonian {
    /** Keeps every sum and square of couplings finite. */
    static final double MAX_MAGNITUDE = 1e50;

    private final Graph graph;
    private final double[] couplings;
    private final double constant;
    /** The energy of spins of ±1, from the caller's own numbers. */
    final ToDoubleFunction<int[]> energy;

    private Hamiltonian(Graph graph, double[] couplings, double constant, ToDoubleFunction<int[]> energy) {
        this.graph = graph;
        this.couplings = couplings;
        this.constant = constant;
        this.energy = energy;
    }

    static Hamiltonian ofSpins(Graph graph, double[] couplings) {
        double[] copy = checkedCopy(graph, couplings, "coupling");
        return new Hamiltonian(graph, copy, 0, spins -> {
            double energy = 0;
            for (int e = 0; e < copy.length; e++) {
                energy -= copy[e] * spins[graph.from(e)] * (graph.from(e) == graph.to(e) ? 1 : spins[graph.to(e)]);
            }
            return energy;
        });
    }

    /** Σ q x_u x_v, with x = (1 + s) / 2. Each vertex gets one more loop, for its whole field. */
    static Hamiltonian ofQubo(Graph graph, double[] coefficients) {
        double[] q = checkedCopy(graph, coefficients, "coefficient");
        int edges = q.length;
        int[] from = new int[edges + graph.vertices()];
        int[] to = new int[from.length];
        Arrays.setAll(from, e -> e < edges ? graph.from(e) : e - edges);
        Arrays.setAll(to, e -> e < edges ? graph.to(e) : e - edges);
        double[] couplings = new double[from.length];
        double[] rounding = new double[graph.vertices()];
        double constant = 0;
        for (int e = 0; e < edges; e++) {
            couplings[e] = from[e] == to[e] ? 0 : -q[e] / 4;
            constant += q[e] / (from[e] == to[e] ? 2 : 4);
            for (int end : new int[] {from[e], to[e]}) {
                couplings[edges + end] -= q[e] / 4;
                rounding[end] += Math.ulp(q[e] / 4) + Math.ulp(couplings[edges + end]);
            }
        }
        // The fields of a cut problem cancel, and what rounding leaves of them would hide that it is planar.
        for (int v = 0; v < rounding.length; v++) {
            couplings[edges + v] = Math.abs(couplings[edges + v]) <= rounding[v] ? 0 : couplings[edges + v];
        }
        return new Hamiltonian(Graph.of(graph.vertices(), from, to), couplings, constant, spins -> {
            double energy = 0;
            for (int e = 0; e < edges; e++) {
                energy += spins[from[e]] > 0 && spins[to[e]] > 0 ? q[e] : 0;
            }
            return energy;
        });
    }

    private static double[] checkedCopy(Graph graph, double[] numbers, String noun) {
        Require.oneEach(numbers.length, noun + "s", graph.edges(), "edges");
        double[] copy = numbers.clone();
        for (int e = 0; e < copy.length; e++) {
            if (!(Math.abs(copy[e]) <= MAX_MAGNITUDE)) {
                throw new InvalidInputException(graph.describeEdge(e) + " has the " + noun + " " + copy[e]
                        + ", which must be within ±" + MAX_MAGNITUDE);
            }
        }
        return copy;
    }

    SpinSystem at(double beta, double[] tilt) {
        return new SpinSystem(graph, couplings, constant, beta, tilt);
    }

    /** The size of the constant, which may cancel against the rest of ln Z. */
    double constantSize() {
        return Math.abs(constant);
    }
}
