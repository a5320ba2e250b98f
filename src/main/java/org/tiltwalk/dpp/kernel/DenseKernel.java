package org.tiltwalk.dpp.kernel;

/** A symmetric L that is held whole. */
public final class DenseKernel extends LikelihoodKernel {
    private final double[] values;
    private final double tolerance;

    public DenseKernel(double[] values, int items, double tolerance) {
        super(items);
        this.values = values;
        this.tolerance = tolerance;
    }

    @Override
    public double entry(int i, int j) {
        return values[i * items + j];
    }

    @Override
    public boolean prefersDense() {
        return true;
    }

    @Override
    public double tolerance() {
        return tolerance;
    }

    @Override
    protected void column(int j, double[] into) {
        System.arraycopy(values, j * items, into, 0, items);
    }

    @Override
    public double[] dense() {
        return values;
    }
}
