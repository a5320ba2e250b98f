package org.tiltwalk.cli.question;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.family.TargetOption;
import org.tiltwalk.cli.io.DrawsFile;
import org.tiltwalk.cli.io.JsonOutput;
import org.tiltwalk.cli.io.NumberText;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.fit.DrawCounts;
import org.tiltwalk.fit.Fit;
import picocli.CommandLine.Option;

/** Prints the field that gives a model the marginals asked for, or that best explains observed draws. */
public final class FitCommand extends QuestionCommand {
    @Option(
            names = "--observed",
            paramLabel = "DRAWS",
            description = "Learn the field from these draws: a line of item numbers for each, or -.")
    private @Nullable String observed;

    @Option(names = "--stats", paramLabel = "FILE", description = "Write the oracle calls, error and time as JSON.")
    private @Nullable Path statsFile;

    /** A family that has marginals can be fitted to them. */
    public FitCommand(Family family) {
        super(Question.MARGINALS, family);
    }

    /** A fit is exact, as a count is, so the options of estimates do not apply. */
    @Override
    public List<Object> options() {
        return family.options(Question.COUNT);
    }

    @Override
    public String example() {
        return super.example() + " --observed draws.txt";
    }

    @Override
    public void run(Streams streams) {
        if ((observed == null) == (target.name() == null)) {
            throw new InputException("fit needs either --target or --observed, and not both");
        }
        Problem problem = loadUnfitted(streams, Format.INDICES, false);
        long start = System.nanoTime();
        Fit fit = observed == null
                ? Objects.requireNonNull(target.fit(problem, streams))
                : learn(problem, streams.source(observed), streams);
        double seconds = (System.nanoTime() - start) / 1e9;
        try (Output output = destination.open(streams);
                Output stats = streams.optionalOutput(statsFile)) {
            for (double h : problem.items().byNumber(fit.field())) {
                output.line(NumberText.format(h));
            }
            output.commit();
            if (stats != null) {
                Map<String, Object> entries = new LinkedHashMap<>();
                entries.put("oracle_calls", fit.oracleCalls());
                entries.put("error", fit.error());
                entries.put("mended", fit.isMended());
                entries.put("seconds_fit", seconds);
                new JsonOutput(stats).line(entries);
                stats.commit();
            }
        }
    }

    private static Fit learn(Problem problem, Source source, Streams streams) {
        Items items = problem.items();
        DrawCounts counts = new DrawCounts(problem.model());
        // A model with no exact oracle is refused here, and not as a fault of the first line.
        problem.model().oracle();
        DrawsFile.forEach(source, items.count(), draw -> {
            for (int k = 0; k < draw.length; k++) {
                if (items.index(draw[k]) < 0) {
                    throw source.faultAt(
                            counts.draws() + 1, items.noun() + " " + draw[k] + " was left out of the model");
                }
                draw[k] = items.index(draw[k]);
            }
            try {
                counts.add(draw);
            } catch (InvalidInputException e) {
                throw source.faultAt(counts.draws() + 1, String.valueOf(e.getMessage()));
            }
        });
        if (counts.draws() == 0) {
            throw source.fault("has no draws to learn from");
        }
        return TargetOption.run(source.name(), () -> Fit.toCounts(counts), items, streams);
    }
}
