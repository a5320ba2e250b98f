package org.tiltwalk.langevin.run;

import java.util.List;
import java.util.function.LongConsumer;
import org.tiltwalk.Workers;
import org.tiltwalk.langevin.modes.LaplaceMixture;
import org.tiltwalk.langevin.potential.Preconditioner;
import org.tiltwalk.langevin.scheme.Dynamics;

/**
 * Adapts MALT's step size, preconditioner and trajectory duration over windows of warm-up, from all chains at once.
 * Each is fixed before the first draw is kept, so adaptation adds no bias.
 */
public final class WarmupAdaptation {
    /** A trajectory this long takes a standard normal to an independent point. */
    public static final double QUARTER_TURN = Math.PI / 2;

    public static final double TOLERATED_DIVERGENCES = 0.002;

    private static final double HIGHEST_TARGET = 0.97;

    /** Verlet's method is stable while the step times the frequency is under 2. This leaves room for the jitter. */
    private static final double STABLE_STEP = 1.3;

    /**
     * Where the windows end, as shares of the warm-up. The first is burn-in, the next three update the preconditioner,
     * the fifth sets the duration, and all adapt the step.
     */
    private static final double[] WINDOW_ENDS = {0.1, 0.22, 0.42, 0.72, 0.88, 1};

    private final List<MaltBlock> blocks;
    private final LongConsumer progress;
    private final Dynamics dynamics;
    private final int chains;
    private final boolean onSurface;
    private final boolean dense;
    private final LaplaceMixture modes;
    private StepParameters stepping;
    private double longestLogStep = Double.POSITIVE_INFINITY;

    /** The target acceptance rate. It rises after a window with divergences, which shortens the step. */
    private double target = 0.8;

    /** The step is adapted only if {@code stepping} is tuned: otherwise the user chose it. */
    public WarmupAdaptation(
            RunSettings settings,
            LaplaceMixture modes,
            List<MaltBlock> blocks,
            StepParameters stepping,
            LongConsumer progress) {
        this.modes = modes;
        this.blocks = blocks;
        this.stepping = stepping;
        this.progress = progress;
        dynamics = blocks.getFirst().dynamics;
        chains = settings.chains;
        onSurface = settings.potential.surface() != null;
        dense = blocks.getFirst().forces.preconditioner.isDense();
    }

    /** The shorter step with which to start again, if too many trajectories diverged after warm-up. */
    public static StepParameters afterDivergences(StepParameters stepping) {
        return new StepParameters(0.6 * stepping.step(), stepping.duration(), true);
    }

    public StepParameters run(long trajectories) {
        limitStep();
        long first = 0;
        for (int window = 0; window < WINDOW_ENDS.length; window++) {
            long end = Math.round(WINDOW_ENDS[window] * (double) trajectories);
            WindowMoments moments = adaptStep(first, end);
            first = end;
            if (window == 0 || window == WINDOW_ENDS.length - 1 || !moments.areEnough()) {
                continue;
            }
            if (window == WINDOW_ENDS.length - 2) {
                // For a normal target, the correlation is the cosine of the angle that a trajectory turns through.
                double angle = StrictMath.acos(Math.clamp(moments.slowestCorrelation(), -0.5, 0.7));
                setDuration(stepping.duration() * QUARTER_TURN / angle);
            } else if (onSurface) { // a preconditioner would distort surface area
                setDuration(QUARTER_TURN * moments.largestScale());
            } else {
                updatePreconditioner(moments);
            }
        }
        return stepping;
    }

    /**
     * Runs one window, and adapts the step by Robbins-Monro: after trajectory t = 0, 1, ... of the window, ln δ += 1.5
     * (acceptance - target) / √(1 + t). It ends on the mean of ln δ over the last three quarters.
     */
    private WindowMoments adaptStep(long first, long end) {
        WindowMoments moments = new WindowMoments(dynamics.dimension, dense, dynamics.beta);
        double logStep = StrictMath.log(stepping.step());
        double meanLogStep = logStep;
        long divergences = 0;
        long settled = first + (end - first) / 4;
        for (long trajectory = first; trajectory < end; trajectory++) {
            long number = trajectory;
            StepParameters current = stepping;
            Workers.runLent(blocks.size(), (worker, task) -> blocks.get(task).advance(number, number + 1, current));
            double acceptance = 0;
            for (MaltBlock block : blocks) {
                moments.add(block);
                acceptance += block.acceptance / chains;

                divergences += trajectory < settled ? 0 : block.divergences;
                block.resetTotals();
            }
            logStep += (acceptance - target) * 1.5 / Math.sqrt(1.0 + (double) (trajectory - first));
            logStep = Math.min(logStep, longestLogStep);
            meanLogStep += (logStep - meanLogStep) / (double) Math.max(1, trajectory - settled + 1);
            setLogStep(logStep);
            progress.accept(trajectory + 1);
        }
        setLogStep(meanLogStep);
        if (first > 0 && (double) divergences > TOLERATED_DIVERGENCES * chains * (double) (end - settled)) {
            target = Math.min((1 + target) / 2, HIGHEST_TARGET);
        }
        return moments;
    }

    private void updatePreconditioner(WindowMoments moments) {
        double[] factor = dense ? moments.factor() : moments.scales();
        if (factor == null) {
            return;
        }
        Preconditioner preconditioner = blocks.getFirst().forces.preconditioner.times(factor);
        Workers.runLent(blocks.size(), (worker, task) -> blocks.get(task).updatePreconditioner(preconditioner, factor));
        limitStep();
    }

    /** The mean acceptance would allow a step that is unstable in a light, narrow mode. */
    private void limitStep() {
        if (modes.jumpable) {
            longestLogStep = StrictMath.log(STABLE_STEP / modes.stiffness(blocks.getFirst().forces.preconditioner));
            setLogStep(StrictMath.log(stepping.step()));
        }
    }

    private void setLogStep(double logStep) {
        if (stepping.tuned()) {
            stepping = new StepParameters(
                    StrictMath.exp(Math.clamp(Math.min(logStep, longestLogStep), -200, 200)),
                    stepping.duration(),
                    true);
        }
    }

    private void setDuration(double duration) {
        stepping = new StepParameters(stepping.step(), duration, stepping.tuned());
    }
}
