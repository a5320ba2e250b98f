package org.tiltwalk.solver;

/** One step of a path, with its noise. Solvers reuse these. */
public final class Step {
    /** Drawn once by {@link Scheme#prepare}, however often the step is replayed. */
    public final double[] noise;

    private long index;
    private double from;
    private double to;

    Step(Scheme scheme) {
        noise = new double[scheme.noiseLength()];
    }

    /** The step's number in its grid. The halves of a split step keep it. */
    public long index() {
        return index;
    }

    public double from() {
        return from;
    }

    public double to() {
        return to;
    }

    public double length() {
        return to - from;
    }

    void set(long index, double from, double to) {
        this.index = index;
        this.from = from;
        this.to = to;
    }

    void enter(Grid grid, long index, Scheme scheme) {
        set(index, grid.time().applyAsDouble(index), grid.time().applyAsDouble(index + 1));
        scheme.prepare(this);
    }
}
