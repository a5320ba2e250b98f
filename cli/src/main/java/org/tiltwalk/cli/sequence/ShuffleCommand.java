package org.tiltwalk.cli.sequence;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.OutputOption;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.cli.command.StatsOption;
import org.tiltwalk.cli.command.ThreadsOption;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.euler.Shuffler;
import org.tiltwalk.euler.SoftMask;
import org.tiltwalk.method.Options;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes shuffles of FASTA records that keep the count of every k-mer. */
public final class ShuffleCommand implements Action {
    @Parameters(index = "0", paramLabel = "FASTA", description = "The sequences, or - for standard input.")
    private String file = "";

    @Option(names = "--k", paramLabel = "K", description = "Keep the count of every word of K letters. Default: 2.")
    private int k = Shuffler.DEFAULT_K;

    @Option(names = "--draws", paramLabel = "N", description = "Shuffles of each record. Default: 1.")
    private int draws = 1;

    @Option(
            names = "--fix",
            paramLabel = "LETTERS",
            description = "Hold runs of these letters in place, whatever their case, as in --fix N.")
    private String fixed = "";

    @Option(names = "--keep-case", description = "Shuffle all letters, and keep the case of each position.")
    private boolean keepsCase;

    @Option(names = "--fix-masked", description = "Hold lower-case letters in place, and keep their case.")
    private boolean fixesMasked;

    @Option(names = "--width", paramLabel = "W", description = "Letters a line, or 0 for no limit. Default: 60.")
    private int width = 60;

    @Mixin
    private final StatsOption stats = new StatsOption();

    @Mixin
    private final OutputOption destination = new OutputOption();

    @Mixin
    private final SeedOption run = new SeedOption();

    @Override
    public String example() {
        return "examples/promoters.fa --draws 2 --fix N --seed 1";
    }

    @Override
    public void run(Streams streams) {
        Options.atLeast("--k", k, 1);
        Options.atLeast("--draws", draws, 0);
        Options.atLeast("--width", width, 0);
        SoftMask mask = SoftMask.of(keepsCase, fixesMasked);
        byte[] fixedLetters = mask.fixedLetters(fixed);
        stats.startSetUp();
        Source source = streams.source(file);
        try (Output output = destination.open(streams);
                Output _ = stats.open(streams)) {
            Workers workers = ThreadsOption.workers();
            long seed = run.seed(streams);
            ShuffleJob job = new ShuffleJob(
                    () -> Shuffler.of(k, seed, fixedLetters), mask, draws, width, source, output, workers, streams);
            stats.startSampling();
            ShuffleJob.Totals totals =
                    source.readBytes(bytes -> job.run(new FastaReader(source, bytes, mask != SoftMask.DROP)));
            output.commit();
            stats.endSampling();
            if (totals.unchangeable() > 0) {
                streams.note(totals.unchangeable() + " of " + totals.records() + " records "
                        + (totals.unchangeable() == 1 ? "has" : "have") + " no other shuffle at --k " + k
                        + (fixedLetters.length > 0 ? " with the fixed letters in place" : "")
                        + ", and came out unchanged");
            }

            stats.write(stats(totals), seed);
        }
    }

    private Map<String, Object> stats(ShuffleJob.Totals totals) {
        Map<String, Object> entries = new LinkedHashMap<>();
        entries.put("method", "exact");
        entries.put("k", k);
        entries.put("draws", draws);
        entries.put("records", totals.records());
        entries.put("letters", totals.letters());
        entries.put("records_with_one_shuffle", totals.unchangeable());
        entries.put("oracle_calls", 0);
        entries.put("rounds", 0);
        return entries;
    }
}
