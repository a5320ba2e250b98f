package org.tiltwalk.jmh.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.jmh.measure.result.Estimate;
import org.tiltwalk.jmh.measure.result.ProbeResult;

/**
 * Each job of one report against the same job of a later one. Across machines, times are compared as ratios
 * to a peer. Other baselines will not do: a ratio to our own sequential solver worsens when that solver improves.
 */
record ReportDiff(boolean sameMachine, List<Change> jobs) {
    enum Trend {
        SLOWER,
        FASTER,
        NO_CLEAR_CHANGE,
        NOT_COMPARABLE,

        FAILED,
        /** Only the earlier report measured the job. */
        GONE
    }

    /** {@code cost} is the new over the old, so above 1 is worse. */
    record Change(String job, @Nullable Estimate cost, Trend result) {}

    static ReportDiff of(Results before, Results after, double threshold) {
        boolean sameMachine = Stream.of("Processor", "System")
                .allMatch(part -> Objects.equals(
                        before.setting().get(part), after.setting().get(part)));
        Set<JobResult> raced = after.races().collect(Collectors.toSet());
        Map<String, JobResult> old = byName(before);
        List<Change> changes = new ArrayList<>();
        byName(after).forEach((job, later) -> {
            JobResult earlier = old.remove(job);
            if (later.ours().failed()) {
                changes.add(new Change(job, null, Trend.FAILED));
            } else if (earlier != null
                    && earlier.ours().measured()
                    && !later.ours().measured()) {
                changes.add(new Change(job, null, Trend.GONE));
            } else if (earlier != null) {
                changes.add(cost(earlier, later, sameMachine, raced.contains(later))
                        .filter(cost -> Double.isFinite(cost.high()))
                        .map(cost -> new Change(job, cost, trend(cost, threshold)))
                        .orElse(new Change(job, null, Trend.NOT_COMPARABLE)));
            }
        });
        old.keySet().forEach(job -> changes.add(new Change(job, null, Trend.GONE)));
        return new ReportDiff(sameMachine, changes);
    }

    boolean losesAJob() {
        return has(Trend.FAILED) || has(Trend.GONE);
    }

    boolean has(Trend trend) {
        return jobs.stream().anyMatch(change -> change.result() == trend);
    }

    private static Trend trend(Estimate cost, double threshold) {
        if (cost.low() > 1 + threshold) {
            return Trend.SLOWER;
        }
        return cost.high() < 1 / (1 + threshold) ? Trend.FASTER : Trend.NO_CLEAR_CHANGE;
    }

    private static Optional<Estimate> cost(JobResult before, JobResult after, boolean sameMachine, boolean raced) {
        if (!areComparable(before.ours(), after.ours())) {
            return Optional.empty();
        }
        Estimate ours = before.ours().advantageOver(after.ours());
        String unit = after.ours().unit();
        if (sameMachine || !(unit.equals(ProbeResult.SECONDS) || unit.endsWith("/s"))) {
            return Optional.of(ours);
        } else if (!raced) {
            return Optional.empty();
        }
        // Both ratios must be to one peer, which need not be the fastest in the later report.
        return before.bestBaseline()
                .flatMap(peer -> after.baselines().stream()
                        .filter(later -> later.name()
                                        .replace(" (ours)", "")
                                        .equals(peer.name().replace(" (ours)", ""))
                                && areComparable(peer, later))
                        .findFirst()
                        .map(later -> ours.over(peer.advantageOver(later))));
    }

    private static boolean areComparable(ProbeResult first, ProbeResult second) {
        return first.measured() && second.measured() && first.unit().equals(second.unit());
    }

    private static Map<String, JobResult> byName(Results results) {
        Map<String, JobResult> rows = new LinkedHashMap<>();
        results.tables()
                .forEach(table -> table.rows().forEach(row -> rows.put(table.title() + ": " + row.name(), row)));
        return rows;
    }
}
