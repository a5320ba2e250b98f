package org.tiltwalk.cli.question;

import org.tiltwalk.cli.command.PlotOption;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.OutputBlock;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.cli.result.FormatOption;
import picocli.CommandLine.Mixin;

/** Prints the most probable draw. */
public final class BestCommand extends QuestionCommand {
    @Mixin
    private final FormatOption format = FormatOption.forDraws(Format.INDICES);

    @Mixin
    private final PlotOption plot = new PlotOption();

    public BestCommand(Family family) {
        super(Question.BEST, family);
    }

    @Override
    public void run(Streams streams) {
        Problem problem = load(streams, format.get(), plot.isWanted());
        try (Output output = destination.open(streams);
                Output _ = plot.open(streams)) {
            int[] best = streams.timed(problem::best);
            plot.draw(() -> problem.plot(best));
            OutputBlock block = new OutputBlock();
            DrawWriter writer = new DrawWriter(format.get(), problem.items(), new DrawText(problem.items()), block);
            writer.write(0, best, best.length);
            writer.flush();
            DrawWriter.begin(format.get(), problem.items(), output);
            block.moveTo(output);
            output.commit();
        }
    }
}
