package org.tiltwalk.jmh.catalogue;

import java.util.List;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.jmh.CriticalIsingBenchmark;
import org.tiltwalk.jmh.GlauberBenchmark;
import org.tiltwalk.jmh.LangevinBenchmark;
import org.tiltwalk.jmh.measure.Input;
import org.tiltwalk.jmh.measure.Jmh;
import org.tiltwalk.jmh.measure.Peer;
import org.tiltwalk.jmh.measure.Probe;
import org.tiltwalk.jmh.measure.result.ProbeResult;
import org.tiltwalk.jmh.workload.Graphs;
import org.tiltwalk.jmh.workload.Observations;

/** Glauber and Langevin dynamics against their peers. */
final class ChainJobs {
    private static final Peer DWAVE = Peer.compiled("dwave-samplers", "ising_dwave", "TILTWALK_DWAVE");
    private static final Peer JAX = Peer.python("JAX (ours)", "langevin_jax")
            .with("step", LangevinBenchmark.STEP)
            .with("steps", LangevinBenchmark.STEPS);

    private ChainJobs() {}

    static List<Group> groups() {
        return List.of(
                Group.race(
                                "Glauber updates",
                                "The time of one spin's update at β = 0.5. Ours runs replicas side by side; the peer has only"
                                        + " one at a time.",
                                glauber("SK, 1000 spins", "sweep", "1000", 1000).atLeast(5),
                                glauber("G11", "sweep", Graphs.G11, 800)
                                        .atLeast(5)
                                        .needs(Graphs.G11),
                                glauber("G11, one draw", "sweepAlone", Graphs.G11, 800)
                                        .atLeast(1)
                                        .needs(Graphs.G11))
                        .unfavourable("G11, one draw", "the other replicas are wasted"),
                Group.race(
                                "Critical Ising",
                                "Effective samples of the energy a second on a 256 × 256 torus: its variance over the squared"
                                        + " standard error of its mean. The Wolff chain is our own C++, warm, and checks nothing.",
                                critical("After the pilot run", "observe").atLeast(2),
                                critical("With the pilot run", "observeNewModel"))
                        .unfavourable("With the pilot run", "the time to choose a method and its length counts too"),
                Group.race(
                                "BAOAB steps",
                                "The time of one step of one chain, in doubles, noise included.",
                                Job.of("Double well, 1024 chains", Jmh.of("LangevinBenchmark.doubleWell"))
                                        .against(JAX.task("double_well").with("chains", LangevinBenchmark.WELL_CHAINS))
                                        .atLeast(5),
                                Job.of(
                                                "Logistic, 1000 × 25, 16 chains",
                                                Jmh.of("LangevinBenchmark.logistic")
                                                        .param("table", 1000))
                                        .against(JAX.task("logistic")
                                                .with("chains", LangevinBenchmark.LOGISTIC_CHAINS)
                                                .input("table", table("1000", 24)))
                                        .atLeast(2),
                                Job.of(
                                                "Logistic, 1000 × 25, one chain",
                                                Jmh.of("LangevinBenchmark.loneLogisticChain")
                                                        .param("table", 1000))
                                        .against(JAX.task("logistic")
                                                .with("chains", 1)
                                                .input("table", table("1000", 24)))
                                        .atLeast(1))
                        .unfavourable("Logistic, 1000 × 25, one chain", "the other SIMD lanes have no work"),
                Group.race(
                                "Logistic posterior",
                                "The least bulk effective sample size a second, with the columns as they are. The chains'"
                                        + " warm-up counts, and compiling does not. Ours runs at its defaults; each peer runs"
                                        + " one chain of 4,000 draws after 1,000 of warm-up. All have the same prior: Normal(0, 10),"
                                        + " or our unit-free default where the job says so.",
                                realPosterior("wells.csv", 6, false),
                                realPosterior("breast_cancer.csv", 30, false),
                                realPosterior("wells.csv", 6, true),
                                realPosterior("breast_cancer.csv", 30, true),
                                posterior("Generated, 1000 × 25", "1000", 24, false))
                        .unfavourable(
                                "Generated, 1000 × 25",
                                "its columns are independent and of one scale, so NUTS warms up quickly"));
    }

    private static Job critical(String name, String benchmark) {
        Jmh ours =
                Jmh.of("CriticalIsingBenchmark." + benchmark).option("-wi", 1).option("-i", 4);
        return Job.of(name, ours.secondsFor("effectiveSamples").rate(1, "ESS/s"))
                .against(Peer.compiled("Wolff in C++ (ours)", "ising_wolff", "CXXFLAGS")
                        .with("side", CriticalIsingBenchmark.SIDE)
                        .with("beta", CriticalIsingBenchmark.BETA))
                .notInQuickRuns();
    }

    private static Job glauber(String name, String benchmark, String glass, int spins) {
        Probe ours = Jmh.of("GlauberBenchmark." + benchmark)
                .param("glass", glass)
                .map(ProbeResult.SECONDS, sweep -> sweep / spins);
        Input edges = Input.matrix(3, () -> Graphs.table(Graphs.spinGlass(glass), Graph::logWeight));
        return Job.of(name, ours)
                .against(DWAVE.with("beta", GlauberBenchmark.BETA).input("edges", edges));
    }

    private static Job realPosterior(String file, int columns, boolean unitFree) {
        return posterior(unitFree ? file + ", default prior" : file, file, columns, unitFree)
                .needs(file);
    }

    private static Job posterior(String name, String file, int columns, boolean unitFree) {
        Input table = table(file, columns);
        String prior = unitFree ? "unit-free" : "normal";
        Jmh ours = Jmh.of(unitFree ? "LangevinBenchmark.unitFreePosterior" : "LangevinBenchmark.posterior")
                .param("table", file)
                .slow();
        return Job.of(name, ours.secondsFor("effectiveSamples").rate(1, "ESS/s"))
                .against(
                        Peer.python("NumPyro", "logistic_nuts")
                                .task("numpyro")
                                .with("prior", prior)
                                .input("table", table),
                        Peer.python("Stan", "logistic_nuts")
                                .task("stan")
                                .with("prior", prior)
                                .input("table", table))
                .atLeast(10)
                .notInQuickRuns();
    }

    private static Input table(String name, int predictors) {
        return Input.matrix(predictors + 2, () -> Observations.named(name).table());
    }
}
