package org.tiltwalk.jmh.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = "Compares two stored reports, and exits 1 if a job is slower, failed or gone in the second.")
final class DiffCommand implements Callable<Integer> {
    /** A report times each job in one process, and two processes running the same code can differ by this much. */
    private static final double DEFAULT_THRESHOLD = 0.15;

    @Parameters(index = "0", paramLabel = "OLD_DIR")
    Path before = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW_DIR")
    Path after = Path.of("");

    @Mixin
    VerdictOptions verdict = new VerdictOptions();

    @Override
    public Integer call() throws IOException {
        ReportDiff diff = ReportDiff.of(
                new ReportFolder(before).load(), new ReportFolder(after).load(), verdict.threshold(DEFAULT_THRESHOLD));
        if (!diff.sameMachine()) {
            System.out.println("The machines differ, so this compares times as ratios to their peers.\n");
        }
        System.out.print(Markdown.header(List.of("Job", "Cost, new / old", "Result")));
        for (ReportDiff.Change change : diff.jobs()) {
            System.out.print(Markdown.row(List.of(
                    change.job(),
                    change.cost() == null ? "" : Figures.format(change.cost(), Figures.RATIO),
                    change.result().name().toLowerCase(Locale.ROOT).replace('_', ' '))));
        }
        verdict.write(diff);
        if (diff.losesAJob()) {
            return Bench.SLOWER;
        }
        if (diff.jobs().stream().allMatch(change -> change.cost() == null)) {
            throw new IllegalArgumentException("the reports have no job that can be compared");
        }
        return diff.has(ReportDiff.Trend.SLOWER) ? Bench.SLOWER : 0;
    }
}
