package org.tiltwalk.cli.langevin.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.OutputOption;
import org.tiltwalk.cli.command.PlotOption;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.cli.command.ThreadsOption;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Progress;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.langevin.density.MarginalDensity;
import org.tiltwalk.cli.langevin.density.PhysicsOptions;
import org.tiltwalk.cli.langevin.density.SolvedTarget;
import org.tiltwalk.cli.plot.Axis;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.cli.plot.Series;
import org.tiltwalk.cli.plot.SeriesChart;
import org.tiltwalk.cli.result.FormatOption;
import org.tiltwalk.cli.result.ResultTable;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.langevin.LangevinScheme;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.method.Options;
import picocli.CommandLine.Option;

/** Measures each scheme's error against the step size, in the long run, and against time, from one start. */
public final class CompareSchemesCommand implements Action {
    private static final List<String> HEADER =
            List.of("against", "scheme", "step", "time", "gradients", "error", "mcse", "wasserstein");
    private static final int STEP_SIZES = 5;
    private static final double STEP_RATIO = 0.75;
    private static final double MOST_STEPS = 1e9;

    @Option(
            names = {"--schemes", "--scheme"},
            paramLabel = "NAME",
            split = ",",
            description = "Default: em,lm,BAOAB,OBABO; on a surface, the last two.")
    private @Nullable List<String> schemes;

    @Option(
            names = {"--step-sizes", "--step"},
            paramLabel = "DELTA",
            split = ",",
            description = "Default: five that suit each scheme.")
    private double @Nullable [] stepSizes;

    @Option(names = "--time", paramLabel = "T", description = "The time that each chain runs for. Default: 2000.")
    private double time = 2000;

    @Option(names = "--chains", paramLabel = "N", description = "How many chains. Default: 1024; on a surface, 128.")
    private int chains;

    private final SolvedTarget target;
    private final PhysicsOptions physics = new PhysicsOptions();
    private final SeedOption run = new SeedOption();
    private final FormatOption format = FormatOption.forTables();
    private final OutputOption destination = new OutputOption();
    private final PlotOption plot = new PlotOption();
    private final Map<String, List<BiasMeasurement>> byStep = new LinkedHashMap<>();
    private final Map<String, List<BiasMeasurement>> byTime = new LinkedHashMap<>();

    public CompareSchemesCommand(SolvedTarget target) {
        this.target = target;
        chains = target.isSurface() ? 128 : 1024;
    }

    @Override
    public List<Object> options() {
        return List.of(target, physics, run, format, destination, plot);
    }

    @Override
    public String example() {
        return "--seed 1";
    }

    @Override
    public void run(Streams streams) {
        Potential potential = target.potential(streams);
        List<String> names = schemeNames(potential);
        MarginalDensity truth = target.marginal(physics.beta);
        String coordinate = potential.names().get(truth.coordinate);
        try (Output output = destination.open(streams);
                Output _ = plot.open(streams)) {
            long seed = run.seed(streams);
            Workers workers = ThreadsOption.workers();
            try (Progress progress = streams.progress("schemes", names.size())) {
                for (String scheme : names) {
                    BiasStudy study =
                            new BiasStudy(physics.chainsOn(potential, scheme).workers(workers), chains, truth, seed);
                    double[] steps = ladder(scheme);
                    byStep.put(
                            scheme,
                            Arrays.stream(steps)
                                    .mapToObj(step -> study.longRun(step, time))
                                    .toList());
                    byTime.put(scheme, study.relaxation(steps[steps.length / 2], target.origin(physics.beta)));
                    progress.advance(1);
                }
            }
            streams.note("error is that of the mean of " + coordinate + "^2, which is "
                    + ResultTable.brief(truth.meanSquare()));
            byStep.forEach((scheme, ladder) -> streams.note(verdict(scheme, ladder)));
            ResultTable.of(HEADER, rows()).write(format.get(), output);
            output.commit();
            plot.draw(() -> Chart.sideBySide(charts(coordinate)));
        }
    }

    /** Refuses bad options before any scheme has run. */
    private List<String> schemeNames(Potential potential) {
        Options.positive("--time", time);
        Options.atLeast("--chains", chains, 2);
        List<String> names = schemes != null
                ? schemes
                : target.isSurface() ? List.of("BAOAB", "OBABO") : List.of("em", "lm", "BAOAB", "OBABO");
        if (names.isEmpty() || (stepSizes != null && stepSizes.length == 0)) {
            throw new InputException("--schemes and --step-sizes cannot be empty");
        }
        for (String scheme : names) {
            if (LangevinScheme.named(scheme).isAdjusted()) {
                throw new InputException(
                        scheme + " has no bias to measure at any step size; compare the other schemes");
            }
            Langevin langevin = physics.chainsOn(potential, scheme);
            for (double step : ladder(scheme)) {
                var _ = langevin.step(step); // throws if the step is not positive
                if ((time + BiasStudy.SETTLING_TIME) / step > MOST_STEPS) {
                    throw new InputException("a step size of " + ResultTable.brief(step)
                            + " needs over a billion steps; give larger --step-sizes or a shorter --time");
                }
            }
        }
        return names;
    }

    /**
     * The step sizes, ascending. An overdamped step δ²/2 is like an underdamped step δ; lm needs more before its bias
     * shows.
     */
    private double[] ladder(String scheme) {
        if (stepSizes != null) {
            return Arrays.stream(stepSizes).sorted().distinct().toArray();
        }
        double largest = target.largestStep(physics.beta);
        double top = switch (scheme.toLowerCase(Locale.ROOT)) {
            case "em" -> largest * largest / 2;
            case "lm" -> largest * largest;
            default -> largest;
        };
        double[] steps = new double[STEP_SIZES];
        Arrays.setAll(steps, rung -> top * Math.pow(STEP_RATIO, STEP_SIZES - 1 - rung));
        return steps;
    }

    private static String verdict(String scheme, List<BiasMeasurement> ladder) {
        long diverged =
                ladder.stream().filter(rung -> Double.isNaN(rung.error())).count();
        return scheme + ": "
                + BiasMeasurement.order(ladder)
                + (diverged > 0 ? "; diverged at " + diverged + " of the step sizes" : "");
    }

    private List<List<Object>> rows() {
        List<List<Object>> rows = new ArrayList<>();
        for (String against : List.of("step", "time")) {
            (against.equals("step") ? byStep : byTime).forEach((scheme, measurements) -> {
                for (BiasMeasurement at : measurements) {
                    rows.add(List.of(
                            against,
                            scheme,
                            at.step(),
                            at.time(),
                            at.gradients(),
                            at.error(),
                            at.standardError(),
                            at.wasserstein()));
                }
            });
        }
        return rows;
    }

    private List<Chart> charts(String coordinate) {
        Axis error = Axis.log("absolute error of the mean of " + coordinate + "²");
        Axis distance = Axis.log("Wasserstein distance of " + coordinate);
        return List.of(
                chart(true, error, at -> Math.abs(at.error())), chart(true, distance, BiasMeasurement::wasserstein),
                chart(false, error, at -> Math.abs(at.error())), chart(false, distance, BiasMeasurement::wasserstein));
    }

    private Chart chart(boolean againstStep, Axis axis, ToDoubleFunction<BiasMeasurement> height) {
        SeriesChart chart = againstStep
                ? Chart.of("In the long run", Axis.log("step size"), axis)
                : Chart.of("From one start, at the middle step size", Axis.log("time"), axis);
        (againstStep ? byStep : byTime)
                .forEach((scheme, points) -> chart.add(Series.lineAndPoints(
                        scheme,
                        points.stream()
                                .mapToDouble(at -> againstStep ? at.step() : at.time())
                                .toArray(),
                        points.stream().mapToDouble(height).toArray())));
        return chart;
    }
}
