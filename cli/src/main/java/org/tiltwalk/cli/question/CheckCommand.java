package org.tiltwalk.cli.question;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Distribution;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.check.Check;
import org.tiltwalk.check.Coupling;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.cli.command.ThreadsOption;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.MethodOptions;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Progress;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.cli.result.FormatOption;
import org.tiltwalk.cli.result.ResultTable;
import org.tiltwalk.method.Options;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures a method's error on a model, and fails if it is above the tolerance. */
public final class CheckCommand extends QuestionCommand {
    private static final int LEAST_DRAWS = 200;
    private static final int MOST_DRAWS = 100_000;

    // The work to spend by default. An exact draw costs about n, and one through an oracle about n³.
    private static final double EXACT_WORK = 2e7;
    private static final double ORACLE_WORK = 5e9;

    // A coupled draw is repeated on a finer grid, so it costs several plain ones. 2,000 can already bound the error to
    // within 0.003.
    private static final double COUPLING_WORK = 2e10;
    private static final int DEFAULT_COUPLED_DRAWS = 2000;
    private static final int MOST_COUPLED_DRAWS = 10_000;

    @Option(
            names = "--draws",
            paramLabel = "N",
            description = "More draws see smaller errors. Default: by the model's size.")
    private @Nullable Integer draws;

    @Mixin
    private final FormatOption format = FormatOption.forTables();

    @Mixin
    private final SeedOption run = new SeedOption();

    @Mixin
    private final MethodOptions methodOptions = new MethodOptions();

    public CheckCommand(Family family) {
        super(Question.CHECK, family);
    }

    @Override
    public String example() {
        return super.example() + " --method localize";
    }

    @Override
    public void run(Streams streams) {
        Options.atLeast("--draws", draws, 1);
        methodOptions.validate(family, Question.CHECK);
        Problem problem = load(streams, Format.TEXT);
        double tolerance = methodOptions.chosen().toleranceOrDefault();
        try (Output output = destination.open(streams)) {
            Workers workers = ThreadsOption.workers();
            Distribution reference = problem.reference();
            Sampling sampling = methodOptions.sampling(workers);
            SamplingMethod method = problem.method(sampling);
            int n = Math.max(reference.items(), 1);
            int affordable =
                    method == SamplingMethod.EXACT ? drawsFor(EXACT_WORK, n) : drawsFor(ORACLE_WORK, Math.pow(n, 3));
            int count = draws == null ? affordable : draws;
            long seed = run.seed(streams);
            Supplier<Sampler> samplers = () -> problem.sampler(sampling, seed);
            Check.Result result;
            try (Progress progress = streams.progress("draws", count)) {
                result = Check.of(reference).run(() -> counted(samplers.get(), progress), count, workers);
            }
            methodOptions.reportWindow(streams);
            Coupling coupling = null;
            if (methodOptions.chosen().localizes()) {
                Sampling finer = methodOptions.reference(workers);
                int coupled = coupledDraws(problem);
                try (Progress progress = streams.progress("coupled draws", coupled)) {
                    coupling = Coupling.run(
                            samplers, () -> counted(problem.sampler(finer, seed), progress), coupled, workers);
                }
            }

            ResultTable.ofRecords(List.of(report(method, result, coupling, tolerance)))
                    .write(format.get(), output);
            output.commit();
            if (result.exceeds(tolerance)) {
                throw new SamplingException(String.format(
                        Locale.ROOT,
                        "the measured error, %.3g, is above the tolerance, %s",
                        result.error(),
                        tolerance));
            }
        }
    }

    /**
     * The number of draws that fit in the budget {@code work}. It depends only on the model, so that a seed repeats a
     * result.
     */
    static int drawsFor(double work, double workOfDraw) {
        return Math.clamp(Math.round(work / workOfDraw), LEAST_DRAWS, MOST_DRAWS);
    }

    private int coupledDraws(Problem problem) {
        return draws != null
                ? Math.min(draws, MOST_COUPLED_DRAWS)
                : Math.min(drawsFor(COUPLING_WORK, problem.oracleWork()), DEFAULT_COUPLED_DRAWS);
    }

    private Map<String, Object> report(
            SamplingMethod method, Check.Result result, @Nullable Coupling coupling, double tolerance) {
        Map<String, Object> report = methodOptions.settings(method);
        report.put("draws", result.draws());
        report.put("statistic", Options.word(result.statistic()));
        report.put("compared", result.outcomes());
        report.put("sampling_floor", result.floor());
        report.put("error", result.error());
        report.put("margin", result.margin());
        report.put("tolerance", tolerance);
        report.put("detectable_error", result.detectable(tolerance));
        if (coupling != null) {
            report.put("coupled_draws", coupling.draws());
            report.put("upper_bound", coupling.upperBound());
        }
        report.put("impossible_draws", result.impossibleDraws());
        report.put("oracle_calls", (double) result.cost().oracleCalls() / (double) result.draws());
        report.put("rounds", (double) result.cost().rounds() / (double) result.draws());
        report.put("verdict", result.exceeds(tolerance) ? "fail" : "pass");
        return report;
    }

    private static Sampler counted(Sampler sampler, Progress progress) {
        return sampler.map((_, size) -> {
            progress.advance(1);
            return size;
        });
    }
}
