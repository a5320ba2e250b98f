package org.tiltwalk.internal.linalg;

import org.tiltwalk.internal.simd.matrix.RidgeCholesky;

/** A {@link RidgeCholesky} on {@link PanelCholesky}: one ridge at a time, without OpenBLAS. */
public final class PanelRidgeCholesky implements RidgeCholesky {
    private final int order;
    private final double[] negated;
    private final PanelCholesky panels;

    /** Shares a negated symmetric matrix. */
    public PanelRidgeCholesky(int order, double[] negated) {
        this.order = order;
        this.negated = negated;
        panels = new PanelCholesky(order);
    }

    @Override
    public int paddedOrder() {
        return order;
    }

    @Override
    public void factor(double[] ridge, double[] residual, double[] tail) {
        panels.load(negated, order);
        panels.factorAndInvert(ridge, residual, 0);
        panels.sumSquares(tail);
    }
}
