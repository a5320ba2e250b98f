package org.tiltwalk.jmh.catalogue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.jmh.PlanarGlassBenchmark;
import org.tiltwalk.jmh.measure.Command;
import org.tiltwalk.jmh.measure.Input;
import org.tiltwalk.jmh.measure.Jmh;
import org.tiltwalk.jmh.measure.Peer;
import org.tiltwalk.jmh.workload.Graphs;

/** Exact answers for planar spin glasses, against isingZ. */
final class PlanarGlassJobs {
    private static final double BETA = 2.5;
    private static final int BITS = 128;

    private PlanarGlassJobs() {}

    static List<Group> groups() {
        return List.of(
                Group.race(
                                "Planar spin glass",
                                "ln Z to 12 digits of an open square lattice with Gaussian couplings, at β = 2.5 unless stated."
                                        + " isingZ does more: it solves a torus, under four boundary conditions at once. It makes"
                                        + " no draws, so a draw is set against its ln Z.",
                                Job.of("ln Z, side 48", ours("logNormalizer", 48, BETA))
                                        .against(isingZ(48, BETA, BITS))
                                        .atLeast(2),
                                Job.of("A further draw, side 48", ours("furtherDraw", 48, BETA))
                                        .against(isingZ(48, BETA, BITS))
                                        .atLeast(6),
                                process(96).atLeast(2).notInQuickRuns(),
                                process(24),
                                Job.of(
                                                "ln Z, side 48, β = 50",
                                                ours("logNormalizer", 48, 50).cold())
                                        .against(isingZ(48, 50, 3000))
                                        .notInQuickRuns())
                        .unfavourable("Whole process, side 24", "nearly all of the time is the JVM's start"),
                Group.of(
                        "Large planar spin glass",
                        "The same lattice at side 256, in a new JVM.",
                        Job.of("ln Z", ours("logNormalizer", 256, BETA).cold()).notInQuickRuns(),
                        Job.of(
                                        "Proved ground state",
                                        ours("groundState", 256, BETA).cold())
                                .atMost(60)
                                .notInQuickRuns()));
    }

    private static Jmh ours(String benchmark, int side, double beta) {
        return Jmh.of("PlanarGlassBenchmark." + benchmark).param("side", side).param("beta", beta);
    }

    private static Job process(int side) {
        Input edges = Input.text(() -> {
            Graph graph = PlanarGlassBenchmark.lattice(side);
            return IntStream.range(0, graph.edges())
                    .mapToObj(e -> graph.from(e) + " " + graph.to(e) + " " + graph.logWeight(e) + "\n")
                    .collect(Collectors.joining());
        });
        Command ours = Command.of("Tiltwalk", "./tiltwalk", "count", "ising")
                .arguments("--log", "--beta", Double.toString(BETA), "--threads", "1")
                .file("glass.txt", edges);
        return Job.of("Whole process, side " + side, ours).against(isingZ(side, BETA, BITS));
    }

    private static Peer isingZ(int side, double beta, int bits) {
        return Peer.python("isingZ", "ising_z")
                .task("log_normalizer")
                .with("side", side)
                .with("beta", beta)
                .with("bits", bits)
                .input(
                        "edges",
                        Input.matrix(3, () -> Graphs.table(PlanarGlassBenchmark.lattice(side), Graph::logWeight)))
                .input("expected", Input.matrix(1, () -> new double[] {
                    PlanarGlassBenchmark.glass(side).withBeta(beta).logNormalizer()
                }));
    }
}
