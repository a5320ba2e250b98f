package org.tiltwalk.cli.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.PlotOption;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.cli.result.FormatOption;
import org.tiltwalk.cli.result.ResultTable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints each item's probability of being in a draw. */
public final class MarginalsCommand extends QuestionCommand {
    private static final String ITEM = "item";
    private static final String ERROR = "standard_error";
    private static final String PROBABILITY = "probability";

    @Mixin
    private final FormatOption format = FormatOption.forTables();

    @Mixin
    private final PlotOption plot = new PlotOption();

    @Option(names = "--pairs", description = "The exact probability that each two items i < j are both in a draw.")
    private boolean pairs;

    public MarginalsCommand(Family family) {
        super(Question.MARGINALS, family);
    }

    @Override
    public void run(Streams streams) {
        if (pairs) {
            printPairs(streams);
            return;
        }
        Problem problem = load(streams, format.get());
        Items items = problem.items();
        try (Output output = destination.open(streams);
                Output _ = plot.open(streams)) {
            MarginalEstimate marginals = streams.timed(problem::marginals);
            double[] probabilities = items.byNumber(marginals.probabilities());
            double[] errors = marginals.isExact() ? new double[0] : items.byNumber(marginals.standardErrors());
            plot.draw(() -> problem.plotMarginals(marginals.probabilities())
                    .orElseGet(() -> MarginalsPlot.of(items, probabilities, errors)));
            if (format.get() == Format.TEXT) {
                writeText(output, items, probabilities, errors);
            } else {
                table(items, probabilities, errors).write(format.get(), output);
            }
            output.commit();
        }
    }

    private void printPairs(Streams streams) {
        if (plot.isWanted()) {
            throw new InputException("--plot has no picture of --pairs");
        }
        Problem problem = load(streams, Format.TEXT);
        try (Output output = destination.open(streams)) {
            new PairTable(problem.items(), streams.timed(problem::pairMarginals)).write(format.get(), output);
            output.commit();
        }
    }

    /** CSV has a column for each of an item's cells, and JSON nests them under "row". */
    private ResultTable table(Items items, double[] probabilities, double[] errors) {
        boolean nested = format.get() == Format.JSONL;
        ItemRecords records = nested ? new ItemRecords(items) : new ItemRecords(items, ITEM, ERROR, PROBABILITY);
        List<String> header = new ArrayList<>(List.of(ITEM));
        header.addAll(nested ? List.of("row") : records.names());
        header.addAll(errors.length > 0 ? List.of(ERROR, PROBABILITY) : List.of(PROBABILITY));
        IntFunction<List<Object>> row = number -> {
            List<Object> cells = new ArrayList<>(header.size());
            cells.add(number);
            cells.addAll(nested ? List.of(records.of(number)) : items.cells(number));
            if (errors.length > 0) {
                cells.add(errors[number]);
            }
            cells.add(probabilities[number]);
            return cells;
        };
        return ResultTable.of(
                header,
                () -> IntStream.range(0, probabilities.length).mapToObj(row).iterator());
    }

    /** The label goes last and is not padded, so that millions of items can be written as they come. */
    private static void writeText(Output output, Items items, double[] probabilities, double[] errors) {
        output.line(String.format(Locale.ROOT, "%7s  %s", items.noun(), PROBABILITY));
        for (int number = 0; number < probabilities.length; number++) {
            String error = errors.length > 0 ? String.format(Locale.ROOT, " ± %-8.2g", errors[number]) : "";
            String label = Source.withoutControls(items.label(number));
            output.line(String.format(Locale.ROOT, "%7d  %-11.6g%s  %s", number, probabilities[number], error, label)
                    .stripTrailing());
        }
    }
}
