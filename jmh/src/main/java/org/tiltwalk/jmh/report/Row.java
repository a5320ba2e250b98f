package org.tiltwalk.jmh.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.jmh.catalogue.Job;
import org.tiltwalk.jmh.catalogue.Target;
import org.tiltwalk.jmh.measure.Estimate;
import org.tiltwalk.jmh.measure.Lab;
import org.tiltwalk.jmh.measure.Pace;
import org.tiltwalk.jmh.measure.Probe;
import org.tiltwalk.jmh.measure.Reading;
import org.tiltwalk.jmh.workload.DataFolder;

/** A job's readings, and how they stand to its target. */
record Row(
        String name,
        Reading ours,
        List<Reading> baselines,
        @Nullable Target target,
        @Nullable Double position) {
    enum Verdict {
        MET,
        MISSED,
        NOT_JUDGED,
        NO_TARGET
    }

    /** Runs the baselines straight after our side, so that both meet the machine in the same state. */
    static Row measure(Job job, Lab lab) {
        String dataFile = job.dataFile();
        if (dataFile != null && !DataFolder.holds(dataFile)) {
            return unmeasured(job, Reading.missing(job.ours().name(), "--data names no folder with " + dataFile));
        }
        if (job.lengthy() && lab.pace() == Pace.QUICK) {
            return unmeasured(job, Reading.leftOut(job.ours().name()));
        }
        Reading ours = read(job.ours(), lab);
        List<Reading> baselines = new ArrayList<>();
        for (Probe probe : job.baselines()) {
            Reading baseline = read(probe, lab);
            if (ours.measured() && baseline.measured() && !ours.unit().equals(baseline.unit())) {
                baseline = failure(probe, "it reads in " + baseline.unit() + ", and our side in " + ours.unit());
            }
            baselines.add(baseline);
        }
        return new Row(job.name(), ours, baselines, job.target(), job.position());
    }

    private static Row unmeasured(Job job, Reading why) {
        List<Reading> baselines = job.baselines().stream()
                .map(probe -> new Reading(probe.name(), "", List.of(), null, null, "not run"))
                .toList();
        return new Row(job.name(), why, baselines, job.target(), job.position());
    }

    /** One broken job must not cost the rest of a long run. */
    private static Reading read(Probe probe, Lab lab) {
        try {
            return probe.read(lab);
        } catch (RuntimeException e) {
            return failure(probe, e.toString());
        }
    }

    /** The cause may hold paths, so it is printed and not stored. */
    private static Reading failure(Probe probe, String cause) {
        System.err.println(probe.name() + " failed: " + cause);
        return Reading.failure(probe.name());
    }

    boolean broken() {
        return ours.failed() || baselines.stream().anyMatch(Reading::failed);
    }

    Optional<Reading> bestBaseline() {
        List<Reading> measured = baselines.stream().filter(Reading::measured).toList();
        return measured.stream()
                .max(Comparator.comparingDouble(
                        baseline -> baseline.advantageOver(measured.getFirst()).value()));
    }

    Optional<Estimate> ratio() {
        return bestBaseline().filter(_ -> ours.measured()).map(ours::advantageOver);
    }

    /** Returns what the target bounds. */
    Optional<Estimate> judged() {
        return baselines.isEmpty() && ours.measured() ? Optional.of(ours.estimate()) : ratio();
    }

    Verdict verdict() {
        if (target == null) {
            return Verdict.NO_TARGET;
        }
        Optional<Estimate> judged = judged();
        if (judged.isPresent() && !target.isMetBy(judged.get().value())) {
            return Verdict.MISSED;
        }
        // An absent peer might be the fastest, so beating the others proves nothing.
        return judged.isPresent() && baselines.stream().allMatch(Reading::measured) ? Verdict.MET : Verdict.NOT_JUDGED;
    }

    /** Returns whether the target lies inside the interval, so that another run may turn the verdict. */
    boolean isClose() {
        return judged().filter(
                        estimate -> target != null && target.isMetBy(estimate.low()) != target.isMetBy(estimate.high()))
                .isPresent();
    }
}
