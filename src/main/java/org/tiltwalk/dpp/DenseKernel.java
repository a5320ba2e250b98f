package org.tiltwalk.dpp;

/** A symmetric L that is held whole. */
final class DenseKernel extends Kernel {
    private final double[] values;
    private final double tolerance;

    DenseKernel(double[] values, int items, double tolerance) {
        super(items);
        this.values = values;
        this.tolerance = tolerance;
    }

    @Override
    double entry(int i, int j) {
        return values[i * items + j];
    }

    @Override
    boolean prefersDense() {
        return true;
    }

    @Override
    double tolerance() {
        return tolerance;
    }

    @Override
    void column(int j, double[] into) {
        System.arraycopy(values, j * items, into, 0, items);
    }

    @Override
    double[] dense() {
        return values;
    }
}
