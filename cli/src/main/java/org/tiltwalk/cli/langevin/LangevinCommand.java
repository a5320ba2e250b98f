package org.tiltwalk.cli.langevin;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Workers;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.PlotOption;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.cli.command.StatsOption;
import org.tiltwalk.cli.command.ThreadsOption;
import org.tiltwalk.cli.io.CsvOutput;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.langevin.density.ChainOptions;
import org.tiltwalk.cli.langevin.density.DensityTarget;
import org.tiltwalk.cli.plot.Chart;
import org.tiltwalk.cli.result.FormatOption;
import org.tiltwalk.cli.result.ResultTable;
import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Effort;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.langevin.Potential;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs chains on a target, and prints a summary of each coordinate. */
final class LangevinCommand implements Action {
    private static final List<String> HEADER =
            List.of("name", "mean", "sd", "ess", "rhat", "mcse", "q2.5", "q50", "q97.5");
    private static final double DOUBTFUL_RHAT = 1.01;

    @Option(names = "--output", paramLabel = "FILE", description = "Write the draws here, as CSV.")
    private @Nullable Path drawsFile;

    @Mixin
    private final StatsOption stats = new StatsOption();

    private final DensityTarget target;
    private final ChainOptions chains = new ChainOptions();
    private final SeedOption run = new SeedOption();
    private final FormatOption format = FormatOption.forTables();
    private final PlotOption plot = new PlotOption();

    LangevinCommand(DensityTarget target) {
        this.target = target;
    }

    @Override
    public List<Object> options() {
        return List.of(format, plot, target, chains, run);
    }

    @Override
    public String example() {
        return target.example() + "--seed 1";
    }

    @Override
    public void run(Streams streams) {
        stats.startSetUp();
        Potential potential = target.potential(streams);
        Langevin langevin = chains.chainsOn(potential);
        try (Output table = streams.optionalOutput(drawsFile);
                Output _ = stats.open(streams);
                Output _ = plot.open(streams)) {
            long seed = run.seed(streams);
            stats.startSampling();
            Draws draws;
            Workers workers = ThreadsOption.workers();
            try (StepProgress progress = new StepProgress(streams)) {
                draws = langevin.workers(workers).onProgress(progress).sample(seed);
            }
            stats.endSampling();
            describe(draws, streams);
            if (table != null) {
                writeDraws(draws, table);
            }
            plot.draw(() -> Chart.sideBySide(target.pictures(potential, draws, chains, seed)));
            summarize(draws, streams);

            stats.write(stats(draws), seed);
        }
    }

    private void summarize(Draws draws, Streams streams) {
        List<List<Object>> rows = draws.summary().stream()
                .map(row -> List.<Object>of(
                        row.name(),
                        row.mean(),
                        row.sd(),
                        row.ess(),
                        row.rhat(),
                        row.standardError(),
                        row.lower(),
                        row.median(),
                        row.upper()))
                .toList();
        if (Path.of("-").equals(drawsFile)) { // the draws have taken standard output
            ResultTable.of(HEADER, rows).lines().forEach(streams::note);
            return;
        }
        try (Output output = streams.output(null)) {
            ResultTable.of(HEADER, rows).write(format.get(), output);
            output.commit();
        }
    }

    private void describe(Draws draws, Streams streams) {
        Effort effort = draws.effort();
        streams.note(effort.scheme() + ": " + draws.chains() + (draws.chains() == 1 ? " chain of " : " chains of ")
                + effort.steps() + " steps after " + effort.warmup() + " of warm-up"
                + (effort.thin() > 1 ? ", keeping one in " + effort.thin() : "")
                + "; step size " + ResultTable.brief(effort.step())
                + (effort.scheme().equals(Langevin.DEFAULT_SCHEME)
                        ? "; " + Math.round(100 * effort.acceptance()) + "% accepted"
                        : "; mcse leaves out the bias of that step"));
        if (effort.divergences() > 0) {
            // A tuned run gets no advice: it tolerates a few divergences, and a fixed step would lose its tuning.
            streams.note(effort.divergences() + " of " + effort.steps() * draws.chains()
                    + " trajectories diverged and were rejected"
                    + (chains.fixesStep() ? "; try --step " + ResultTable.brief(effort.step() / 2) : ""));
        }
        if (draws.summary().stream().anyMatch(row -> row.rhat() > DOUBTFUL_RHAT)) {
            streams.note("an R-hat is above " + DOUBTFUL_RHAT + "; more --steps would be safer");
        }
    }

    private static void writeDraws(Draws draws, Output output) {
        CsvOutput csv = new CsvOutput(output);
        csv.text("chain").text("draw").texts(draws.names()).endRow();
        for (int chain = 0; chain < draws.chains(); chain++) {
            for (int draw = 0; draw < draws.length(); draw++) {
                csv.integer(chain).integer(draw);
                for (int i = 0; i < draws.names().size(); i++) {
                    csv.number(draws.get(chain, draw, i));
                }
                csv.endRow();
            }
        }
        output.commit();
    }

    private Map<String, Object> stats(Draws draws) {
        Effort effort = draws.effort();
        Map<String, Object> entries = new LinkedHashMap<>();
        entries.put("method", effort.scheme());
        entries.put("solver", chains.solver);
        entries.put("chains", draws.chains());
        entries.put("step", effort.step());
        entries.put("warmup", effort.warmup());
        entries.put("steps", effort.steps());
        entries.put("thin", effort.thin());
        entries.put("acceptance", effort.acceptance());
        entries.put("divergences", effort.divergences());
        entries.put("oracle_calls", effort.gradients() / draws.length());
        entries.put("rounds", effort.rounds() / draws.length());
        return entries;
    }
}
