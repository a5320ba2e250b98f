package org.tiltwalk.langevin.run;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.langevin.potential.BatchEvaluator;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.Preconditioner;
import org.tiltwalk.langevin.scheme.BlockParameters;
import org.tiltwalk.solver.Drift;
import org.tiltwalk.solver.DriftPoint;

/**
 * Lᵀ∇U(centre + Lq), the gradient in preconditioned coordinates, as a solver's drift. If a block is narrow, several of
 * Picard's points share one batch.
 */
public final class PreconditionedGradient implements Drift {
    public Preconditioner preconditioner;

    /** Each chain's U, as of the step numbered {@link #valueStep}. */
    final double[] values;

    long valueStep = -1;

    private final BatchEvaluator batch;
    private final int block;
    private final int width;
    private final int size;
    private final int probesInBatch;
    private final double[] gathered;
    private final double[] points;
    private final double[] gradients;

    public PreconditionedGradient(
            BlockParameters parameters, Preconditioner preconditioner, BatchEvaluator batch, int probesInBatch) {
        this.preconditioner = preconditioner;
        this.batch = batch;
        this.probesInBatch = probesInBatch;
        block = parameters.block();
        width = parameters.width();
        size = preconditioner.dimension * width;
        values = new double[width];
        gathered = new double[probesInBatch > 1 ? probesInBatch * size : 0];
        points = new double[probesInBatch * size];
        gradients = new double[points.length];
    }

    @Override
    public int dimension() {
        return size + 1;
    }

    @Override
    public int batchSize() {
        return probesInBatch;
    }

    @Override
    public void evaluate(DriftPoint[] probes, int from, int to) {
        for (int first = from; first < to; first += probesInBatch) {
            evaluateBatch(probes, first, Math.min(to, first + probesInBatch));
        }
    }

    private void evaluateBatch(DriftPoint[] probes, int from, int to) {
        if (to - from == 1) {
            long step = (long) probes[from].point[size];
            batch.select(block, step);
            evaluate(probes[from].point, width, probes[from].drift, step == valueStep ? values : null);
            return;
        }
        int count = (to - from) * width;
        for (int j = from; j < to; j++) {
            Lanes.copy(probes[j].point, 0, width, gathered, (j - from) * width, count, width, preconditioner.dimension);
        }
        evaluate(gathered, count, gathered, null);
        for (int j = from; j < to; j++) {
            Lanes.copy(gathered, (j - from) * width, count, probes[j].drift, 0, width, width, preconditioner.dimension);
        }
    }

    /** Writes the gradient at a block's positions, and fills {@link #values}. */
    void evaluateAt(double[] positions, double[] gradient) {
        batch.select(block, -1);
        evaluate(positions, width, gradient, values);
    }

    private void evaluate(double[] q, int count, double[] out, double @Nullable [] energies) {
        if (preconditioner.isIdentity() && count == width) {
            batch.evaluate(q, count, out, energies);
        } else {
            preconditioner.toTarget(q, count, points);
            batch.evaluate(points, count, gradients, energies);
            preconditioner.pullBack(gradients, count, out);
        }
    }
}
