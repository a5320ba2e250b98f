package org.tiltwalk.langevin.scheme;

import java.util.stream.IntStream;
import org.tiltwalk.langevin.potential.Lanes;
import org.tiltwalk.langevin.potential.NoiseStream;
import org.tiltwalk.solver.Step;

/**
 * Underdamped dynamics as a word in three letters (Leimkuhler and Matthews 2013): A moves the positions, B kicks the
 * momenta, and O is friction with noise. A letter used k times takes δ/k. Other schemes redefine the letters.
 */
public class Splitting extends Dynamics {
    static final int P = 1;
    public static final int GRADIENT = 2;

    /** A place in the state for a subclass. */
    static final int EXTRA = 3;

    final double friction;
    double moveTime;
    double kickTime;
    double bathTime;
    double decay;
    double noiseScale;

    private final String word;
    private final int baths;

    /** Stage s evaluates the gradient before letter cuts[s + 1]. Each B with an A since the last B has a stage. */
    private final int[] cuts;

    private final double[] laterNoise;
    private double[] heat = new double[0];
    private double[] squares = new double[0];

    Splitting(BlockParameters parameters, String word) {
        super(parameters);
        this.word = word;
        friction = parameters.friction();
        baths = uses('O', word.length());
        String cycle = word + word;
        cuts = IntStream.rangeClosed(-1, word.length())
                .filter(at -> at < 0
                        || at == word.length()
                        || (word.charAt(at) == 'B'
                                && cycle.lastIndexOf('A', word.length() + at)
                                        > cycle.lastIndexOf('B', word.length() + at - 1)))
                .map(at -> Math.max(at, 0))
                .toArray();
        laterNoise = new double[baths > 1 ? size : 0];
    }

    @Override
    public void setStep(double step) {
        super.setStep(step);
        moveTime = step / uses('A', word.length());
        kickTime = step / uses('B', word.length());
        bathTime = step / baths;
        decay = StrictMath.exp(-friction * bathTime);
        noiseScale = Math.sqrt(-StrictMath.expm1(-2 * friction * bathTime) / beta);
    }

    @Override
    public double[][] newState() {
        return new double[][] {new double[size], new double[size], new double[size], new double[extraLength()]};
    }

    int extraLength() {
        return 0;
    }

    @Override
    public void begin(double[][] state, double[] gradient, long path) {
        System.arraycopy(gradient, 0, state[GRADIENT], 0, size);
        NoiseStream.MOMENTUM.start(rng, block, path).gaussians(state[P], size);
        KERNELS.combine(1 / Math.sqrt(beta), state[P], 0, state[P], state[P], size);
    }

    @Override
    public void resume(double[][] state, double[] gradient) {
        System.arraycopy(gradient, 0, state[GRADIENT], 0, size);
    }

    @Override
    public int stages() {
        return cuts.length - 2;
    }

    @Override
    public int noiseLength() {
        return baths * size;
    }

    @Override
    public void point(Step step, int stage, double[][] state, double[] point) {
        apply(step, cuts[stage], cuts[stage + 1], state);
        super.point(step, stage, state, point);
    }

    @Override
    public void advance(Step step, int stage, double[][] state, double[] gradient) {
        System.arraycopy(gradient, 0, state[GRADIENT], 0, size);
        if (stage == stages() - 1) {
            apply(step, cuts[stage + 1], word.length(), state);
        }
    }

    /**
     * From now on, O adds the kinetic energy that it gives each chain to this array. A step must then run only once,
     * which rules out Picard's solver.
     */
    public void recordHeatIn(double[] perChain) {
        heat = perChain;
        squares = new double[width];
    }

    /** Adds a multiple of each chain's kinetic energy to the record of heat, if one is kept. */
    public void addKinetic(double sign, double[][] state) {
        if (heat.length > 0) {
            Lanes.dots(state[P], state[P], squares, dimension, width);
            KERNELS.addScaled(sign / 2, squares, heat, heat, width);
        }
    }

    /** A: x += h p. */
    void move(double[][] state) {
        KERNELS.addScaled(moveTime, state[P], state[X], state[X], size);
    }

    /** B: p -= h ∇U. */
    void kick(double[][] state) {
        KERNELS.addScaled(-kickTime, state[GRADIENT], state[P], state[P], size);
    }

    /** O, the exact Ornstein-Uhlenbeck step: p = exp(-γh) p + √((1 - exp(-2γh)) / β) R. */
    void thermalize(Step step, double[] noise, double[][] state) {
        KERNELS.combine(decay, state[P], noiseScale, noise, state[P], size);
    }

    private void apply(Step step, int from, int to, double[][] state) {
        for (int at = from; at < to; at++) {
            switch (word.charAt(at)) {
                case 'A' -> move(state);
                case 'B' -> kick(state);
                default -> {
                    addKinetic(-1, state);
                    thermalize(step, noiseOf(step, uses('O', at)), state);
                    addKinetic(1, state);
                }
            }
        }
    }

    private double[] noiseOf(Step step, int bath) {
        if (bath == 0) {
            return step.noise;
        }
        System.arraycopy(step.noise, bath * size, laterNoise, 0, size);
        return laterNoise;
    }

    private int uses(char letter, int before) {
        int uses = 0;
        for (int at = 0; at < before; at++) {
            uses += word.charAt(at) == letter ? 1 : 0;
        }
        return uses;
    }
}
