package org.tiltwalk.solver;

/**
 * A way to take a step. It never evaluates the drift: at each stage of a step it says where the drift is needed, and
 * advances once given it. Solvers replay steps from copies of the state, so whatever a step changes must be in the
 * state, and {@link #point} and {@link #advance} may depend on their arguments alone.
 */
public interface Scheme {
    /** Arrays for the position and whatever else is carried along a path. */
    double[][] newState();

    /** The drift evaluations in a step. */
    default int stages() {
        return 1;
    }

    /** The length of {@link Step#noise}. */
    default int noiseLength() {
        return 0;
    }

    /** Fills a step's noise, keyed by its index. */
    default void prepare(Step step) {}

    /** Writes the point where a stage needs the drift. It may move the state on to there. */
    void point(Step step, int stage, double[][] state, double[] point);

    /** Takes in the drift at that point, which it must not change. */
    void advance(Step step, int stage, double[][] state, double[] drift);

    /** A plain Picard sweep: takes the steps on the drifts that are known, one for each stage, and moves their points. */
    default void sweep(Step[] steps, DriftPoint[] known, double[][] state) {
        for (int k = 0; k < known.length; k++) {
            point(steps[k / stages()], k % stages(), state, known[k].point);
            advance(steps[k / stages()], k % stages(), state, known[k].drift);
        }
    }

    /** Whether {@link #error} can be above 0. Only a scheme without noise can change its steps. */
    default boolean controlsSteps() {
        return false;
    }

    /** The estimated error of the step just taken, as a multiple of what is allowed. */
    default double error(Step step, double[][] state) {
        return 0;
    }
}
