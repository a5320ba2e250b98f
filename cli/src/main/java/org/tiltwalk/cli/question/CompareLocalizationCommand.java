package org.tiltwalk.cli.question;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.Workers;
import org.tiltwalk.check.Check;
import org.tiltwalk.check.Comparison;
import org.tiltwalk.check.Comparison.Row;
import org.tiltwalk.cli.command.PlotOption;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.cli.command.ThreadsOption;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.plot.Axis;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.cli.plot.Series;
import org.tiltwalk.cli.plot.SeriesChart;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.cli.result.FormatOption;
import org.tiltwalk.cli.result.ResultTable;
import org.tiltwalk.method.Options;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Tabulates and plots each localization scheme's error against its oracle calls and its rounds. */
public final class CompareLocalizationCommand extends QuestionCommand {
    /**
     * The budget of operations, counting n³ for an oracle call. It is less than that of {@code check}, because every
     * row is a check.
     */
    private static final double WORK = 3e8;

    @Option(names = "--draws", paramLabel = "N", description = "Draws for each row. Default: by the model's size.")
    private @Nullable Integer draws;

    @Mixin
    private final FormatOption format = FormatOption.forTables();

    @Mixin
    private final PlotOption plot = new PlotOption();

    @Mixin
    private final SeedOption run = new SeedOption();

    public CompareLocalizationCommand(Family family) {
        super(Question.COMPARE, family);
    }

    @Override
    public String example() {
        return super.example() + " --plot schemes.svg";
    }

    @Override
    public void run(Streams streams) {
        Options.atLeast("--draws", draws, 1);
        Distribution reference = load(streams, Format.TEXT).reference();
        int count = draws == null ? CheckCommand.drawsFor(WORK, Math.pow(reference.items(), 3)) : draws;
        try (Output output = destination.open(streams);
                Output _ = plot.open(streams)) {
            Workers workers = ThreadsOption.workers();
            long seed = run.seed(streams);
            streams.note("doubling each scheme's steps until " + count + " draws no longer show its error");
            List<Row> rows = Comparison.run(reference, count, seed, workers);
            ResultTable.ofRecords(rows.stream()
                            .map(CompareLocalizationCommand::entries)
                            .toList())
                    .write(format.get(), output);
            output.commit();
            plot.draw(() -> Chart.sideBySide(List.of(
                    chart("Sequential solver", "oracle calls per draw", rows, Row::oracleCalls),
                    chart("Picard solver", "rounds per draw", rows, Row::rounds))));
        }
    }

    private static Map<String, Object> entries(Row row) {
        Map<String, Object> entries = new LinkedHashMap<>();
        entries.put("scheme", row.scheme());
        entries.put("steps", row.steps());
        entries.put("oracle_calls", row.oracleCalls());
        entries.put("rounds", row.rounds());
        entries.put("error", row.check().error());
        entries.put("margin", row.check().margin());
        return entries;
    }

    private static Chart chart(String title, String costName, List<Row> rows, ToDoubleFunction<Row> cost) {
        boolean whole = rows.getFirst().check().statistic() == Check.Statistic.TOTAL_VARIATION;
        // A logarithmic axis has no zero, and errors this far within the margin cannot be told apart.
        double least = rows.getFirst().check().margin() / 10;
        SeriesChart chart = Chart.of(
                title, Axis.log(costName), Axis.log(whole ? "total variation" : "largest error in a marginal or pair"));
        rows.stream()
                .collect(Collectors.groupingBy(Row::scheme, LinkedHashMap::new, Collectors.toList()))
                .forEach((scheme, own) -> chart.add(Series.lineAndPoints(
                        scheme,
                        own.stream().mapToDouble(cost).toArray(),
                        own.stream()
                                .mapToDouble(row -> Math.max(row.check().error(), least))
                                .toArray())));
        return chart;
    }
}
