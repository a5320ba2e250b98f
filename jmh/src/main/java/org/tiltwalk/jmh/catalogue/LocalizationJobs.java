package org.tiltwalk.jmh.catalogue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.tiltwalk.Sampler.Cost;
import org.tiltwalk.jmh.measure.Figure;
import org.tiltwalk.jmh.measure.Probe;
import org.tiltwalk.jmh.measure.result.ProbeResult;
import org.tiltwalk.jmh.workload.EqualError;
import org.tiltwalk.jmh.workload.Localized;
import org.tiltwalk.localize.ChainSampler;
import org.tiltwalk.localize.RevealSampler;

/** Localization's cost in calls, rounds and time, and its gain from more threads. */
final class LocalizationJobs {
    private static final String CALLS = "calls";

    private static final String STREAMING_MODEL = "examples/Neurons.java";

    private LocalizationJobs() {}

    static List<Group> groups() {
        return List.of(counts(), streaming(), schemes(), equalError(), picard(), oneThread(), threads(), sleeping());
    }

    private static Group counts() {
        return Group.of(
                "Oracle calls and rounds",
                "Means a draw at tolerance 0.01, the finish included. The baselines are the two exact methods through"
                        + " the same oracle, each of whose calls is a round. Picard has a window of 12.",
                sequentialCalls("DPP of 6", "dpp:6", 2000).atMost(7),
                sequentialCalls("DPP of 256", "dpp:256", 100).atMost(14),
                sequentialCalls("DPP of 2048", "dpp:2048", 4).atMost(18).notInQuickRuns(),
                sequentialCalls("trees of a 12 × 12 grid", "tree:12", 200).atMost(24),
                versusExact("DPP of 256", "dpp:256"),
                versusExact("trees of a 12 × 12 grid", "tree:12"),
                picardCalls("DPP of 256", "dpp:256", 100).atMost(32),
                Job.of("Picard's rounds, DPP of 256", rounds("dpp:256", 100)).atMost(6),
                picardCalls("DPP of 2048", "dpp:2048", 12).atMost(40).notInQuickRuns(),
                Job.of("Picard's rounds, DPP of 2048", rounds("dpp:2048", 2))
                        .atMost(7)
                        .notInQuickRuns(),
                picardCalls("trees of a 12 × 12 grid", "tree:12", 300).atMost(96),
                Job.of("Picard's rounds, trees of a 12 × 12 grid", rounds("tree:12", 300))
                        .atMost(10));
    }

    private static Job sequentialCalls(String name, String model, int draws) {
        return Job.of("Calls, " + name, calls(model, draws, Cost::oracleCalls));
    }

    private static Job picardCalls(String name, String model, int draws) {
        return Job.of(
                "Picard's calls, " + name,
                Figure.of(CALLS, () -> Localized.costs(model, true, draws, Cost::oracleCalls)));
    }

    private static Job versusExact(String name, String model) {
        return Job.of("Calls against exact methods, " + name, calls(model, 20, Cost::oracleCalls))
                .against(
                        Figure.of(CALLS, () -> Localized.calls(model, m -> RevealSampler.of(m, 1), 20))
                                .named("Reveal"),
                        Figure.of(CALLS, () -> Localized.calls(model, m -> ChainSampler.of(m, 1), 5))
                                .named("Chain rule"));
    }

    private static Group streaming() {
        Probe picard = Draw.of(STREAMING_MODEL, "picard", 1).option("-wi", 4);
        return Group.of(
                "An oracle that streams a large matrix",
                "One draw of examples/Neurons.java, by Picard on one thread. Its oracle reads 151 MB four times a batch.",
                Job.of("Against the sequential solver", picard)
                        .against(Draw.of(STREAMING_MODEL, "sequential", 1)
                                .option("-wi", 3)
                                .named("Sequential"))
                        .atLeast(2),
                Job.of(
                                "64 draws together, against one at a time",
                                Draw.together(STREAMING_MODEL).slow())
                        .against(Draw.of(STREAMING_MODEL, "sequential", 1)
                                .option("-wi", 3)
                                .named("One at a time"))
                        .atLeast(3)
                        .notInQuickRuns(),
                Job.of("Against reveal", picard)
                        .against(Draw.of(STREAMING_MODEL, "reveal", 1).cold().named("Reveal"))
                        .atLeast(10)
                        .notInQuickRuns());
    }

    private static Group schemes() {
        return Group.of(
                "Cavity against flow",
                "One localized draw of a dense DPP, in sequence, at tolerance 0.01.",
                Job.of("n = 32", Draw.of("dpp:32", "sequential", 1))
                        .against(Draw.of("dpp:32", "flow", 1).named("Flow"))
                        .atLeast(2),
                Job.of("n = 256", Draw.of("dpp:256", "sequential", 1))
                        .against(Draw.of("dpp:256", "flow", 1).named("Flow"))
                        .atLeast(3));
    }

    private static Group equalError() {
        Supplier<EqualError> standard = once(EqualError::ofDefault);
        Supplier<EqualError> flow = once(EqualError::ofFlow);
        Supplier<EqualError> euler = once(EqualError::ofUniformEuler);
        Probe eulerCalls = part(euler, CALLS, EqualError::calls).named("Uniform Euler");
        Probe eulerTime = part(euler, ProbeResult.SECONDS, EqualError::seconds).named("Uniform Euler");
        return Group.of(
                "Equal measured error",
                "A draw of a six-item DPP, at the steps that bring its total variation to 0.01, measured on 60,000"
                        + " draws. Their sampling noise is subtracted, so 0 means too small to see. Uniform Euler is the textbook algorithm, to t = 16.",
                Job.of("The default's total variation", part(standard, "", EqualError::error))
                        .atMost(EqualError.TARGET),
                Job.of("Calls of the flow", part(flow, CALLS, EqualError::calls))
                        .against(eulerCalls)
                        .notInQuickRuns()
                        .atLeast(10),
                Job.of("Time of the flow", part(flow, ProbeResult.SECONDS, EqualError::seconds))
                        .against(eulerTime)
                        .notInQuickRuns(),
                Job.of("Calls of the default, whatever its error", part(standard, CALLS, EqualError::calls))
                        .against(eulerCalls)
                        .notInQuickRuns());
    }

    private static Group picard() {
        return Group.of(
                        "Picard against sequential",
                        "One localized draw of a dense DPP at tolerance 0.01. Picard has two threads, and chooses its window.",
                        latency(32).atLeast(0.9),
                        latency(64).atLeast(0.9),
                        latency(256).atLeast(1.25))
                .along("Items");
    }

    private static Group oneThread() {
        return Group.of(
                "Picard on one thread",
                "One localized draw of a dense DPP, in the window that Picard chooses.",
                IntStream.of(64, 256)
                        .mapToObj(n -> Job.of("n = " + n, Draw.of("dpp:" + n, "picard", 1))
                                .against(Draw.of("dpp:" + n, "sequential", 1).named("Sequential"))
                                .atLeast(0.9))
                        .toArray(Job[]::new));
    }

    private static Group threads() {
        return Group.of(
                "Two threads against two processes",
                "The time a draw. The ratio is the share that two threads get of the gain of two independent JVMs.",
                Job.of("One Picard draw in a window of 12, n = 256", Draw.of("dpp:256", "window-12", 2))
                        .against(Draw.of("dpp:256", "window-12", 1).inTwoProcesses())
                        .atLeast(0.85),
                Job.of("Many localized draws, n = 64", Draw.many("dpp:64", 2))
                        .against(Draw.many("dpp:64", 1).inTwoProcesses())
                        .atLeast(0.9));
    }

    private static Group sleeping() {
        Probe sequential = new Figure("Sequential", ProbeResult.SECONDS, once(() -> Localized.sleepyLatencies(0)));
        Job[] jobs = IntStream.of(1, 2, 4, 8, 16, 32, 64)
                .mapToObj(workers -> Job.of(
                                "Workers: " + workers,
                                Figure.of(ProbeResult.SECONDS, () -> Localized.sleepyLatencies(workers)))
                        .against(sequential)
                        .at(workers))
                .map(job -> job.name().endsWith(" 4")
                        ? job.atLeast(1.8)
                        : job.name().endsWith(" 16") ? job.atLeast(2.3) : job)
                .toArray(Job[]::new);
        return Group.of(
                        "Latency with a sleeping oracle (a simulation)",
                        "One Picard draw of a DPP of 32, whose oracle sleeps until each field has taken 2 ms. Sleeping"
                                + " workers stand in for cores, and compete for no cache or memory as real ones would.",
                        jobs)
                .along("Workers");
    }

    private static Job latency(int n) {
        return Job.of("n = " + n, Draw.of("dpp:" + n, "picard", 2))
                .against(Draw.of("dpp:" + n, "sequential", 1).named("Sequential"))
                .at(n);
    }

    private static Figure calls(String model, int draws, ToLongFunction<Cost> part) {
        return Figure.of(CALLS, () -> Localized.costs(model, false, draws, part));
    }

    private static Figure rounds(String model, int draws) {
        return Figure.of("rounds", () -> Localized.costs(model, true, draws, Cost::rounds));
    }

    private static Figure part(Supplier<EqualError> run, String unit, ToDoubleFunction<EqualError> part) {
        return Figure.of(unit, () -> new double[] {part.applyAsDouble(run.get())});
    }

    /** Lets several rows share one measurement. */
    private static <T> Supplier<T> once(Supplier<T> measurement) {
        Map<Boolean, T> kept = new HashMap<>();
        return () -> kept.computeIfAbsent(true, _ -> measurement.get());
    }
}
