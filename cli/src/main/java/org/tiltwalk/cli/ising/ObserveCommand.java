package org.tiltwalk.cli.ising;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.Options;
import org.tiltwalk.cli.command.OutputOption;
import org.tiltwalk.cli.command.PlotOption;
import org.tiltwalk.cli.command.ThreadsOption;
import org.tiltwalk.cli.io.NumberText;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Progress;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.plot.Axis;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.cli.plot.Series;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.cli.result.FormatOption;
import org.tiltwalk.cli.result.ResultTable;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.ising.Observables;
import org.tiltwalk.ising.Observables.Mean;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints an Ising model's thermal averages at each of several temperatures. */
public final class ObserveCommand implements Action {
    @Parameters(index = "0", paramLabel = "FILE", description = "The model's file, or - for standard input.")
    private String file = "";

    @Option(
            names = "--beta",
            paramLabel = "B",
            split = ",",
            description = "The inverse temperatures, separated by commas. Default: 1.")
    private List<Double> betas = new ArrayList<>();

    @Mixin
    private final FormatOption format = FormatOption.forTables();

    @Mixin
    private final IsingInput input = new IsingInput();

    @Mixin
    private final OutputOption destination = new OutputOption();

    @Mixin
    private final PlotOption plot = new PlotOption();

    private final SpinChainOptions chains = new SpinChainOptions();

    /** The averages at one temperature. */
    private record Point(double beta, int spins, String method, Observables averages) {
        Mean specificHeat() {
            Mean variance = averages.energyVariance();
            return new Mean(beta * beta * spins * variance.value(), beta * beta * spins * variance.standardError());
        }
    }

    private enum Quantity {
        ENERGY("Energy per spin", point -> point.averages().energy()),
        ABS_MAGNETIZATION("Absolute magnetization", point -> point.averages().absoluteMagnetization()),
        BINDER("Binder cumulant", point -> point.averages().binderCumulant()),
        SPECIFIC_HEAT("Specific heat per spin", Point::specificHeat);

        private final String title;

        @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
        private final Function<Point, Mean> mean;

        Quantity(String title, Function<Point, Mean> mean) {
            this.title = title;
            this.mean = mean;
        }
    }

    @Override
    public List<Object> options() {
        return List.of(chains, chains.estimate, chains.run);
    }

    @Override
    public String example() {
        return "examples/spins.txt --beta 0.2,0.5,1 --seed 1";
    }

    @Override
    public void run(Streams streams) {
        chains.validate();
        List<Double> wanted = betas.isEmpty() ? List.of(1.0) : betas;
        if (wanted.stream().anyMatch(beta -> beta < 0)) {
            throw new InputException("--beta cannot be negative");
        }
        Ising model = input.load(streams.source(file), streams).model();
        try (Output output = destination.open(streams);
                Output _ = plot.open(streams)) {
            Workers workers = ThreadsOption.workers();
            long seed = chains.run.seed(streams);
            Point[] points = new Point[wanted.size()];
            try (Progress progress = streams.progress("temperatures", points.length)) {
                workers.run(points.length, (_, k) -> {
                    points[k] = observe(model.withBeta(wanted.get(k)), seed);
                    progress.advance(1);
                });
            }
            if (chains.sweeps != null) {
                streams.note("with --spin-sweeps, nothing checks that the chains converged");
            }
            plot.draw(() -> chart(List.of(points)));
            ResultTable.ofRecords(Stream.of(points).map(this::row).toList()).write(format.get(), output);
            output.commit();
        }
    }

    /** Each β has noise of its own, so that the errors of the rows are independent. */
    private Point observe(Ising model, long seed) {
        long ownSeed = seed ^ Double.doubleToLongBits(model.beta());
        int states = chains.estimate.states();
        try {
            return chains.estimator(model)
                    .map(chain -> new Point(
                            model.beta(), model.items(), Options.word(chain.kind()), chain.observe(ownSeed, states)))
                    .orElseGet(() -> new Point(model.beta(), model.items(), "exact", model.observe(ownSeed, states)));
        } catch (SamplingException failure) {
            throw new SamplingException(
                    "at β = " + NumberText.format(model.beta()) + ", " + failure.getMessage(), failure);
        }
    }

    private Map<String, Object> row(Point point) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("beta", format.get() == Format.TEXT ? NumberText.format(point.beta()) : point.beta());
        for (Quantity quantity : Quantity.values()) {
            Mean mean = quantity.mean.apply(point);
            if (format.get() == Format.TEXT) {
                row.put(Options.word(quantity), withError(mean));
            } else {
                row.put(Options.word(quantity), mean.value());
                row.put(Options.word(quantity) + "_se", mean.standardError());
            }
        }
        row.put("method", point.method());
        row.put("states", point.averages().states());
        return row;
    }

    /** Formats a value and its standard error, both rounded to the error's second significant digit. */
    private static String withError(Mean mean) {
        int decimals = Math.clamp((long) Math.ceil(1 - Math.log10(Math.max(mean.standardError(), 1e-7))), 0, 8);
        return String.format(
                Locale.ROOT, "%." + decimals + "f ± %." + decimals + "f", mean.value(), mean.standardError());
    }

    private static String chart(List<Point> points) {
        List<Point> ascending =
                points.stream().sorted(Comparator.comparingDouble(Point::beta)).toList();
        double[] betas = ascending.stream().mapToDouble(Point::beta).toArray();
        List<Chart> charts = new ArrayList<>();
        for (Quantity quantity : Quantity.values()) {
            List<Mean> means = ascending.stream().map(quantity.mean).toList();
            charts.add(Chart.of(quantity.title, Axis.linear("inverse temperature β"), Axis.linear(quantity.title))
                    .add(Series.lineAndPoints(
                                    "",
                                    betas,
                                    means.stream().mapToDouble(Mean::value).toArray())
                            .withErrors(means.stream()
                                    .mapToDouble(Mean::standardError)
                                    .toArray())));
        }
        return Chart.sideBySide(charts);
    }
}
