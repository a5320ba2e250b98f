package org.tiltwalk.jmh.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.jmh.measure.result.ProbeResult;

class ReportDiffTest {
    private static Results report(String processor, String unit, double ours, double peer, boolean race) {
        JobResult row = new JobResult(
                "job",
                ProbeResult.of("ours", unit, List.of(ours)),
                List.of(ProbeResult.of("peer", unit, List.of(peer))),
                null,
                null);
        return new Results(
                Results.FORMAT,
                "1",
                Map.of("Processor", processor),
                List.of(new Results.Table("group", "", null, race, List.of(row))));
    }

    /** The old report has 1 for our side and 4 for the peer, on processor A. */
    @ParameterizedTest
    @CsvSource({
        "A, s, 1.05, 4, NO_CLEAR_CHANGE",
        "A, s, 2, 8, SLOWER",
        "A, s, 0.5, 4, FASTER",
        "A, ESS/s, 0.5, 4, SLOWER",
        "B, s, 2, 8, NO_CLEAR_CHANGE",
        "B, s, 1, 2, SLOWER",
        "B, ESS/s, 1, 2, FASTER"
    })
    void timesAreComparedOnOneMachineAndRatiosOnTwo(
            String processor, String unit, double ours, double peer, ReportDiff.Trend expected) {
        ReportDiff diff = ReportDiff.of(report("A", unit, 1, 4, true), report(processor, unit, ours, peer, true), 0.1);
        assertThat(diff.sameMachine()).isEqualTo(processor.equals("A"));
        assertThat(diff.jobs().getFirst().result()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"s, NOT_COMPARABLE", "calls, SLOWER", "MB, SLOWER"})
    void onTwoMachinesOnlyCountsAreComparedWithoutAPeer(String unit, ReportDiff.Trend expected) {
        ReportDiff diff = ReportDiff.of(report("A", unit, 1, 4, false), report("B", unit, 2, 8, false), 0.1);
        assertThat(diff.jobs().getFirst().result()).isEqualTo(expected);
    }

    @Test
    void aJobThatFailedOrIsGoneIsNamed() {
        Results before = report("A", "s", 1, 4, true);
        for (String name : List.of("job", "renamed")) {
            JobResult failed = new JobResult(name, ProbeResult.failure("ours"), List.of(), null, null);
            Results after = new Results(
                    Results.FORMAT,
                    "2",
                    before.setting(),
                    List.of(new Results.Table("group", "", null, true, List.of(failed))));
            ReportDiff diff = ReportDiff.of(before, after, 0.1);
            assertThat(diff.jobs()).contains(new ReportDiff.Change("group: " + name, null, ReportDiff.Trend.FAILED));
            assertThat(diff.jobs().contains(new ReportDiff.Change("group: job", null, ReportDiff.Trend.GONE)))
                    .isEqualTo(name.equals("renamed"));
            assertThat(diff.losesAJob()).isTrue();
        }
        assertThat(ReportDiff.of(before, before, 0.1).losesAJob()).isFalse();
    }
}
