package org.tiltwalk.method;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.tree.Arborescences;
import org.tiltwalk.tree.SpanningTrees;

/** The models of graphs that options choose among. */
public final class GraphModels {
    private GraphModels() {}

    /** With no root, any vertex may be the root, unless it is to have a single child. */
    public static SpanningTrees arborescences(Graph graph, @Nullable Integer root, boolean singleChild) {
        if (root == null && !singleChild) {
            return Arborescences.of(graph);
        }
        int vertex = root != null
                ? root
                : Arborescences.forcedRoot(graph)
                        .orElseThrow(() -> new InvalidInputException(
                                "--single-root needs --root NAME, because an edge enters every vertex"));
        return singleChild ? Arborescences.singleRoot(graph, vertex) : Arborescences.rootedAt(graph, vertex);
    }

    /**
     * Spins at β = 1.
     *
     * @param numbers one for each edge, or null if all are 1
     * @param energy whether they are energies, of the opposite sign to couplings
     * @param qubo whether they are the energies of variables that are 0 or 1
     */
    public static Ising ising(Graph graph, double @Nullable [] numbers, boolean energy, boolean qubo) {
        Options.refuse(
                "--energy", (energy && qubo) ? true : null, "without --qubo, whose numbers are energies already");
        double[] signed = new double[graph.edges()];
        Arrays.setAll(signed, edge -> (energy ? -1 : 1) * (numbers == null ? 1 : numbers[edge]));
        return qubo ? Ising.ofQubo(graph, signed) : Ising.of(graph, signed);
    }
}
