package org.tiltwalk.solver;

import java.util.Arrays;
import java.util.function.Supplier;
import org.tiltwalk.Workers;

/** Gathers the points of a round, from one solver or several, and shares them out among the workers in whole batches. */
public final class Evaluator {
    private final Workers workers;
    private final Drift[] drifts;
    private final Workers.Job job = this::evaluateShare;
    private DriftPoint[] queue = new DriftPoint[1];
    private int queued;
    private int share;
    private long evaluations;
    private long rounds;

    /** Evaluates on the calling thread. */
    public Evaluator(Drift drift) {
        this(() -> drift, Workers.platformThreads(1));
    }

    /** Asks {@code drifts} once for each worker. */
    public Evaluator(Supplier<Drift> drifts, Workers workers) {
        this.workers = workers;
        this.drifts = new Drift[workers.threads()];
        Arrays.setAll(this.drifts, _ -> drifts.get());
    }

    /** The calling thread's drift. */
    public Drift drift() {
        return drifts[0];
    }

    /** Forgets the points of a round that was never evaluated. */
    public void clear() {
        queued = 0;
    }

    public void add(DriftPoint point) {
        if (queued == queue.length) {
            queue = Arrays.copyOf(queue, 2 * queued);
        }
        queue[queued++] = point;
    }

    /** The points that wait for {@link #evaluate}. */
    public int queued() {
        return queued;
    }

    /** Evaluates the points that were added, of which there must be some, and begins the next round. */
    public void evaluate() {
        int batch = drift().batchSize();
        if (queued <= batch || drifts.length == 1) {
            // Outside any task, so that the drift itself may use the workers.
            Workers.stopIfInterrupted();
            drift().evaluate(queue, 0, queued);
        } else {
            share = Math.ceilDiv(queued, batch * drifts.length) * batch;
            workers.run(Math.ceilDiv(queued, share), job);
        }
        evaluations += queued;
        rounds++;
        queued = 0;
    }

    private void evaluateShare(int worker, int task) {
        drifts[worker].evaluate(queue, task * share, Math.min(queued, (task + 1) * share));
    }

    long evaluations() {
        return evaluations;
    }

    long rounds() {
        return rounds;
    }
}
