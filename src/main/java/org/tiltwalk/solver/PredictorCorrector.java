package org.tiltwalk.solver;

/**
 * A one-stage scheme without noise, whose drift is a smooth function of time that it can extrapolate. Its {@link #point}
 * is the predictor, and its {@link #advance} the corrector.
 */
public interface PredictorCorrector extends Scheme {
    /** Writes the drift that the predictor expects at the step's end. */
    void extrapolate(Step step, double[][] state, double[] drift);

    /** Writes the point of a state that has just taken this step. */
    void endPoint(Step step, double[][] state, double[] point);
}
