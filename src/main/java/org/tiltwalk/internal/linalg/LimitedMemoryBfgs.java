package org.tiltwalk.internal.linalg;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** The L-BFGS estimate of an inverse Hessian, from the last few steps (Nocedal 1980). The caller runs the line search. */
public final class LimitedMemoryBfgs {
    private final int memory;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Secant(double[] step, double[] change, double curvature) {}

    /** The newest comes first. */
    private final Deque<Secant> secants = new ArrayDeque<>();

    public LimitedMemoryBfgs() {
        this(20);
    }

    /** Remembers this many steps, each in two vectors. */
    public LimitedMemoryBfgs(int memory) {
        this.memory = memory;
    }

    /** Keeps a step and the change of the gradient over it, unless the function curves downwards there. */
    public void record(double[] step, double[] change) {
        double curvature = VectorOps.dot(step, change, step.length);
        if (curvature > 0) {
            secants.addFirst(new Secant(step, change, curvature));
        }
        if (secants.size() > memory) {
            secants.removeLast();
        }
    }

    /** The quasi-Newton step, by the two-loop recursion. {@code diagonal} guesses the inverse Hessian, up to a factor. */
    public double[] step(double[] gradient, double[] diagonal) {
        int n = gradient.length;
        double[] step = Arrays.stream(gradient).map(slope -> -slope).toArray();
        double[] weights = new double[secants.size()];
        int k = 0;
        for (Secant secant : secants) {
            weights[k] = VectorOps.dot(secant.step, step, n) / secant.curvature;
            VectorOps.addScaled(-weights[k++], secant.change, step, 0, n);
        }
        double factor = secants.isEmpty() ? 1 : factor(secants.getFirst(), diagonal);
        Arrays.setAll(step, i -> factor * diagonal[i] * step[i]);
        for (Secant secant : secants.reversed()) {
            double weight = weights[--k] - VectorOps.dot(secant.change, step, n) / secant.curvature;
            VectorOps.addScaled(weight, secant.step, step, 0, n);
        }
        return step;
    }

    private static double factor(Secant secant, double[] diagonal) {
        double squares = 0;
        for (int i = 0; i < diagonal.length; i++) {
            squares += diagonal[i] * secant.change[i] * secant.change[i];
        }
        return secant.curvature / squares;
    }
}
