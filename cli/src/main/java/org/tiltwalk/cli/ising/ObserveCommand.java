package org.tiltwalk.cli.ising;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.OutputOption;
import org.tiltwalk.cli.command.PlotOption;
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
import org.tiltwalk.method.Options;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;
import org.tiltwalk.method.ThermalPoint;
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

    private enum Quantity {
        ENERGY("Energy per spin", Observables::energy),
        ABS_MAGNETIZATION("Absolute magnetization", Observables::absoluteMagnetization),
        BINDER("Binder cumulant", Observables::binderCumulant),
        SPECIFIC_HEAT("Specific heat per spin", Observables::specificHeat),
        OVERLAP_SQUARED("Mean squared overlap", Observables::overlapSquared);

        private final String title;

        @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
        private final Function<Observables, Mean> mean;

        Quantity(String title, Function<Observables, Mean> mean) {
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
        double[] wanted = betas.isEmpty()
                ? new double[] {1}
                : betas.stream().mapToDouble(beta -> beta).toArray();
        if (betas.stream().anyMatch(beta -> beta < 0)) {
            throw new InputException("--beta cannot be negative");
        }
        Ising model = input.load(streams.source(file), streams).model();
        try (Output output = destination.open(streams);
                Output _ = plot.open(streams)) {
            long seed = chains.run.seed(streams);
            Sampling sampling = chains.estimator();

            chains.requireChainForSweeps(sampling.method() != SamplingMethod.EXACT);
            List<ThermalPoint> points;
            try (Progress progress = streams.progress("temperatures", wanted.length)) {
                points = chains.explained(
                        sampling,
                        () -> sampling.observe(
                                model, wanted, chains.estimate.states(), _ -> progress.advance(1), seed));
            }
            chains.requireChainForSweeps(points.stream().allMatch(point -> point.method() != SamplingMethod.EXACT));
            if (chains.sweeps != null) {
                streams.note("with --spin-sweeps, nothing checks that the chains converged");
            }
            plot.draw(() -> chart(points));
            ResultTable.ofRecords(points.stream().map(this::row).toList()).write(format.get(), output);
            output.commit();
        }
    }

    private Map<String, Object> row(ThermalPoint point) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("beta", format.get() == Format.TEXT ? NumberText.format(point.beta()) : point.beta());
        for (Quantity quantity : Quantity.values()) {
            Mean mean = quantity.mean.apply(point.averages());
            if (format.get() == Format.TEXT) {
                row.put(Options.word(quantity), withError(mean));
            } else {
                row.put(Options.word(quantity), mean.value());
                row.put(Options.word(quantity) + "_se", mean.standardError());
            }
        }
        row.put("method", point.method().toString());
        row.put("states", point.averages().states());
        return row;
    }

    /** Formats a value and its standard error, both rounded to the error's second significant digit. */
    private static String withError(Mean mean) {
        int decimals = Math.clamp((long) Math.ceil(1 - Math.log10(Math.max(mean.standardError(), 1e-7))), 0, 8);
        return String.format(
                Locale.ROOT, "%." + decimals + "f ± %." + decimals + "f", mean.value(), mean.standardError());
    }

    private static String chart(List<ThermalPoint> points) {
        List<ThermalPoint> ascending = points.stream()
                .sorted(Comparator.comparingDouble(ThermalPoint::beta))
                .toList();
        double[] betas = ascending.stream().mapToDouble(ThermalPoint::beta).toArray();
        List<Chart> charts = new ArrayList<>();
        for (Quantity quantity : Quantity.values()) {
            List<Mean> means = ascending.stream()
                    .map(ThermalPoint::averages)
                    .map(quantity.mean)
                    .toList();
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
