package org.tiltwalk.cli.question;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.tiltwalk.cli.command.PlotOption;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Format;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Problem.Marginals;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.io.CsvOutput;
import org.tiltwalk.cli.io.JsonOutput;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.plot.Axis;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.cli.plot.Series;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints each item's probability of being in a draw. */
public final class MarginalsCommand extends QuestionCommand {
    private static final String ITEM = "item";
    private static final String ERROR = "standard_error";
    private static final String PROBABILITY = "probability";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), csv or jsonl.")
    private Format format = Format.TEXT;

    @Mixin
    private final PlotOption plot = new PlotOption();

    public MarginalsCommand(Family family) {
        super(Question.MARGINALS, family);
    }

    @Override
    public void run(Streams streams) {
        format.requireTable();
        Problem problem = load(streams, format);
        Items items = problem.items();
        try (Output output = destination.open(streams);
                Output picture = plot.open(streams)) {
            Marginals marginals = problem.marginals();
            double[] probabilities = byNumber(marginals.probabilities(), items);
            double[] errors =
                    marginals.standardErrors() == null ? new double[0] : byNumber(marginals.standardErrors(), items);
            if (picture != null) {
                picture.write(chart(items, probabilities, errors));
                picture.commit();
            }
            switch (format) {
                case CSV -> writeCsv(new CsvOutput(output), items, probabilities, errors);
                case JSONL -> writeJson(new JsonOutput(output), items, probabilities, errors);
                default -> writeText(output, items, probabilities, errors);
            }
            output.commit();
        }
    }

    /** An item that the model leaves out is never drawn. */
    private static double[] byNumber(double[] byIndex, Items items) {
        double[] values = new double[items.count()];
        for (int number = 0; number < values.length; number++) {
            int index = items.index(number);
            values[number] = index < 0 ? 0 : byIndex[index];
        }
        return values;
    }

    private static void writeCsv(CsvOutput csv, Items items, double[] probabilities, double[] errors) {
        csv.text(ITEM).texts(new ItemRecords(items, ITEM, ERROR, PROBABILITY).names());
        csv.texts(errors.length > 0 ? List.of(ERROR, PROBABILITY) : List.of(PROBABILITY))
                .endRow();
        for (int number = 0; number < probabilities.length; number++) {
            csv.integer(number).texts(items.cells(number));
            if (errors.length > 0) {
                csv.number(errors[number]);
            }
            csv.number(probabilities[number]).endRow();
        }
    }

    private static void writeJson(JsonOutput json, Items items, double[] probabilities, double[] errors) {
        ItemRecords records = new ItemRecords(items);
        for (int number = 0; number < probabilities.length; number++) {
            Map<String, Object> line = new LinkedHashMap<>();
            line.put(ITEM, number);
            line.put("row", records.of(number));
            if (errors.length > 0) {
                line.put(ERROR, errors[number]);
            }
            line.put(PROBABILITY, probabilities[number]);
            json.line(line);
        }
    }

    private static void writeText(Output output, Items items, double[] probabilities, double[] errors) {
        output.line(String.format(Locale.ROOT, "%7s  %s", items.noun(), PROBABILITY));
        for (int number = 0; number < probabilities.length; number++) {
            String error = errors.length > 0 ? String.format(Locale.ROOT, " ± %-8.2g", errors[number]) : "";
            String label = Source.withoutControls(items.label(number));
            output.line(String.format(Locale.ROOT, "%7d  %-11.6g%s  %s", number, probabilities[number], error, label)
                    .stripTrailing());
        }
    }

    private static String chart(Items items, double[] probabilities, double[] errors) {
        double[] numbers = new double[probabilities.length];
        for (int number = 0; number < numbers.length; number++) {
            numbers[number] = number;
        }
        Series points = Series.points("", numbers, probabilities);
        return Chart.of("Probability of being in a draw", Axis.linear(items.noun()), Axis.linear(PROBABILITY))
                .add(errors.length > 0 ? points.withErrors(errors) : points)
                .toSvg();
    }
}
