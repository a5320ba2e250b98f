package org.tiltwalk.cli.question;

import java.util.List;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.OutputOption;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.family.TargetOption;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.fit.Fit;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that reads a family's file and asks one question of it. */
abstract class QuestionCommand implements Action {
    final Family family;
    private final Question question;

    @Parameters(index = "0", paramLabel = "FILE", description = "The model's file, or - for standard input.")
    private String file = "";

    @Mixin
    final OutputOption destination = new OutputOption();

    @Mixin
    final TargetOption target = new TargetOption();

    QuestionCommand(Question question, Family family) {
        this.question = question;
        this.family = family;
    }

    @Override
    public List<Object> options() {
        return family.options(question);
    }

    @Override
    public String example() {
        return family.example();
    }

    Problem load(Streams streams, Format format) {
        return load(streams, format, false);
    }

    Problem load(Streams streams, Format format, boolean plots) {
        Problem problem = loadUnfitted(streams, format, plots);
        Fit fit = target.fit(problem, streams);
        return fit == null ? problem : problem.tilt(fit.field());
    }

    /** The problem before {@code --target} has tilted it. */
    Problem loadUnfitted(Streams streams, Format format, boolean plots) {
        Family.Request request =
                new Family.Request(question, streams.source(file), format, plots, streams, target.name());
        // Standard input may be the terminal, where a ticking line would be in the way.
        return file.equals("-") ? family.load(request) : streams.timed(() -> family.load(request));
    }
}
