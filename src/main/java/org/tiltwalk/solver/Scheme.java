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

    /** Whether {@link #tooLong} can be true. Only a scheme without noise can split its steps. */
    default boolean controlsSteps() {
        return false;
    }

    /** Whether the step just taken erred so much that it must be taken again in two halves. */
    default boolean tooLong(Step step, double[][] state) {
        return false;
    }
}
