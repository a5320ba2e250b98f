package org.tiltwalk.cli.question;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Accuracy;
import org.tiltwalk.OrderedRuns;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.PlotOption;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.cli.command.StatsOption;
import org.tiltwalk.cli.command.ThreadsOption;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.MethodOptions;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.OutputBlock;
import org.tiltwalk.cli.io.Progress;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.cli.result.FormatOption;
import org.tiltwalk.method.Options;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints random draws. */
public final class SampleCommand extends QuestionCommand {
    @Option(names = "--draws", paramLabel = "N", description = "How many draws. Default: 1.")
    private long draws = 1;

    @Option(names = "--first-draw", paramLabel = "I", description = "Start at draw I, to split or resume a run.")
    private long firstDraw;

    @Mixin
    private final FormatOption format = FormatOption.forDraws(Format.TEXT);

    @Mixin
    private final StatsOption stats = new StatsOption();

    @Mixin
    private final PlotOption plot = new PlotOption();

    @Option(
            names = "--plot-path",
            paramLabel = "FILE.svg",
            description = "Draw the items' means along the first draw's localization path.")
    private @Nullable Path pathFile;

    @Mixin
    private final SeedOption run = new SeedOption();

    @Mixin
    private final MethodOptions methodOptions = new MethodOptions();

    private final Queue<Sampler> used = new ConcurrentLinkedQueue<>();
    private volatile int[] pictured = new int[0];

    public SampleCommand(Family family) {
        super(Question.SAMPLE, family);
    }

    @Override
    public String example() {
        return super.example() + " --draws 3 --seed 1";
    }

    @Override
    public void run(Streams streams) {
        Options.atLeast("--draws", draws, 0);
        Options.atLeast("--first-draw", firstDraw, 0);
        if (firstDraw + draws < 0) {
            throw new InputException("--first-draw and --draws must add up to less than 2^63");
        }
        methodOptions.validate(family, Question.SAMPLE);
        if (!methodOptions.chosen().localizes()) {
            Options.refuse("--plot-path", pathFile, "with --method localize");
        }
        stats.startSetUp();
        Problem problem = load(streams, format.get(), plot.isWanted());
        try (Output output = destination.open(streams);
                Output _ = stats.open(streams);
                Output _ = plot.open(streams);
                Output pathPicture = streams.optionalOutput(pathFile);
                Workers alone = Workers.platformThreads(1)) {
            Sampling sampling = methodOptions.sampling(ThreadsOption.workers());
            SamplingMethod method = streams.timed(() -> problem.method(sampling));
            long seed = run.seed(streams);
            // Make the first sampler now, so that it is timed as set-up and any refusal comes before the first output.
            Sampler first = streams.timed(() -> problem.sampler(sampling, seed));
            methodOptions.reportWindow(streams);
            Queue<Sampler> spare = new ConcurrentLinkedQueue<>(List.of(first));
            Supplier<OrderedRuns.Maker<OutputBlock>> drawers = () -> new Drawer(
                    Objects.requireNonNullElseGet(spare.poll(), () -> problem.sampler(sampling, seed)),
                    problem.items());
            stats.startSampling();
            DrawWriter.begin(format.get(), problem.items(), output);
            try (Progress progress = streams.progress("draws", draws)) {
                ObjLongConsumer<OutputBlock> writer = OutputBlock.writer(output, progress);
                OrderedRuns.run(
                        methodOptions.chosen().sharesEachDraw() ? alone : ThreadsOption.workers(),
                        firstDraw,
                        firstDraw + draws,
                        first.batchSize(),
                        OutputBlock::new,
                        drawers,
                        writer);
            }

            stats.endSampling();
            Map<String, Object> more = problem.afterSampling(sampling);
            plot.draw(() -> problem.plot(pictured));
            if (pathPicture != null) {
                pathPicture.write(PathPlot.of(methodOptions.path(seed, firstDraw)));
                pathPicture.commit();
            }
            output.commit();

            Map<String, Object> entries = stats(method, first.accuracy());
            entries.putAll(more);
            stats.write(entries, seed);
        }
    }

    private Map<String, Object> stats(SamplingMethod method, Accuracy accuracy) {
        Sampler.Cost cost = new Sampler.Cost(0, 0, 0);
        for (Sampler sampler : used) {
            cost = cost.plus(sampler.cost());
        }
        double divisor = (double) Math.max(draws, 1);
        Map<String, Object> entries = methodOptions.settings(method);
        entries.put("accuracy", Options.word(accuracy));
        entries.put("first_draw", firstDraw);
        entries.put("draws", draws);
        entries.put("oracle_calls", cost.oracleCalls() / divisor);
        entries.put("rounds", cost.rounds() / divisor);
        entries.put("finish_calls", cost.finishCalls() / divisor);
        return entries;
    }

    /** One thread's sampler and buffer. */
    private final class Drawer implements OrderedRuns.Maker<OutputBlock> {
        private final Sampler sampler;
        private final Items items;
        private final DrawText lines;
        private final int[] draw;

        Drawer(Sampler sampler, Items items) {
            this.sampler = sampler;
            this.items = items;
            lines = new DrawText(items);
            draw = new int[sampler.maxSize()];
            used.add(sampler);
        }

        @Override
        public long make(long from, long to, OutputBlock block) {
            DrawWriter writer = new DrawWriter(format.get(), items, lines, block);
            sampler.seek(from).expect(from, to);
            for (long index = from; index < to; index++) {
                int size = sampler.sample(draw);
                if (index == firstDraw) {
                    pictured = Arrays.copyOf(draw, size);
                }
                writer.write(index, draw, size);
            }
            writer.flush();
            return block.size();
        }
    }
}
