package org.tiltwalk.dpp.walk;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.dpp.greedy.KernelPoint;
import org.tiltwalk.dpp.greedy.RowSpan;
import org.tiltwalk.internal.random.Rng;

/**
 * Proposals of light items, as a Poisson process of rate 1, less those that the items in a span already rule out. Each
 * proposal has a uniform threshold that its residual must pass. Residuals only fall with more picks, so proposals are
 * screened in batches against the first 16 picks, then the first 64, and so on, and few reach the full solve.
 */
final class ProposalStream {
    private static final int FIRST_DEPTH = 16;
    private static final int LEAST_AT_ONCE = 16;
    private static final int MOST_AT_ONCE = 4096;

    /** A proposal that passed its threshold given the span. */
    record Survivor(KernelPoint point, double threshold, double time) {}

    private final int[] items = new int[MOST_AT_ONCE];
    private final double[] thresholds = new double[MOST_AT_ONCE];
    private final double[] times = new double[MOST_AT_ONCE];
    private final Deque<Survivor> survivors = new ArrayDeque<>();
    private RowSpan span;
    private Envelope envelope;
    private final double[] residuals = new double[MOST_AT_ONCE];
    private final @Nullable KernelPoint[] points = new KernelPoint[MOST_AT_ONCE];
    private int wanted;
    private long proposed;
    private long survived;
    private double now;
    private double proposedUntil;
    private double work;
    private boolean spent;

    ProposalStream(RowSpan span, Envelope envelope) {
        this.span = span;
        this.envelope = envelope;
    }

    /** Starts afresh, as it must whenever the span changes. About {@code steps} survivors will be taken. */
    void restart(RowSpan nextSpan, Envelope next, int steps) {
        span = nextSpan;
        envelope = next;
        survivors.clear();
        wanted = steps;
        proposed = 0;
        survived = 0;
        now = 0;
        proposedUntil = 0;
        work = 0;
        spent = false;
    }

    /** Whether the last {@link #next} stopped for lack of work, and not because its wait had passed. */
    boolean isSpent() {
        return spent;
    }

    /** The next survivor, or null if none comes within {@code wait}, which then passes, or before the work is spent. */
    @Nullable
    Survivor next(double wait, double mostWork, Rng rng) {
        while (survivors.isEmpty() && proposedUntil < now + wait) {
            spent = work > mostWork;
            if (spent) {
                return null;
            }
            propose(rng);
        }
        if (survivors.isEmpty() || survivors.getFirst().time() >= now + wait) {
            now += wait;
            return null;
        }
        now = survivors.getFirst().time();
        return survivors.removeFirst();
    }

    /** The next few survivors that are already known. */
    List<KernelPoint> upcoming(int most) {
        return survivors.stream().limit(most).map(Survivor::point).toList();
    }

    private void propose(Rng rng) {
        // Enough for the survivors that are still wanted, at the rate so far: large batches fill the lanes and the
        // threads.
        long missing = Math.max(wanted - survived, 1 + wanted / 4);
        int count = Math.clamp(missing * (proposed + 1) / (survived + 1), LEAST_AT_ONCE, MOST_AT_ONCE);
        proposed += count;
        for (int k = 0; k < count; k++) {
            items[k] = envelope.proposeLight(rng);
            thresholds[k] = (1 - rng.nextDouble()) * envelope.bound(items[k]);
            proposedUntil -= Math.log(1 - rng.nextDouble());
            times[k] = proposedUntil;
        }
        for (int depth = FIRST_DEPTH; 2 * depth <= span.size() && !envelope.isTight(); depth *= 4) {
            count = screen(count, depth);
        }
        survived += screen(count, span.size());
    }

    /** Keeps the proposals that pass given the first {@code depth} picks, and returns how many there are. */
    private int screen(int count, int depth) {
        work += count * span.work(depth);
        span.solve(items, count, depth, (panel, from, lanes) -> {
            for (int lane = 0; lane < lanes; lane++) {
                int k = from + lane;
                residuals[k] = panel.residual(lane);
                points[k] = depth == span.size() && residuals[k] >= thresholds[k] ? panel.point(lane) : null;
            }
        });
        int kept = 0;
        for (int k = 0; k < count; k++) {
            KernelPoint point = points[k];
            if (point != null) {
                survivors.add(new Survivor(point, thresholds[k], times[k]));
            }
            if (residuals[k] >= thresholds[k]) {
                items[kept] = items[k];
                thresholds[kept] = thresholds[k];
                times[kept++] = times[k];
            }
        }
        return kept;
    }
}
