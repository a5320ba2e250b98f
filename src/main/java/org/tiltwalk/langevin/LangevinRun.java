package org.tiltwalk.langevin;

import java.util.List;
import java.util.Objects;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.stats.Diagnostics;
import org.tiltwalk.langevin.modes.LaplaceMixture;
import org.tiltwalk.langevin.potential.ExplicitEnergy;
import org.tiltwalk.langevin.run.ChainBlock;
import org.tiltwalk.langevin.run.ChainInitializer;
import org.tiltwalk.langevin.run.MaltBlock;
import org.tiltwalk.langevin.run.ModeCoverage;
import org.tiltwalk.langevin.run.RunSettings;
import org.tiltwalk.langevin.run.StepParameters;
import org.tiltwalk.langevin.run.VirialCheck;
import org.tiltwalk.langevin.run.WarmupAdaptation;

/** One run of the chains: warm-up, and then steps until there are enough. */
final class LangevinRun {
    private static final int KEPT_NUMBERS = 1 << 22;
    private static final int LEAST_KEPT = 200;
    private static final int MAX_DOUBLINGS = 5;
    private static final int MAX_RETRIES = 3;
    private static final long LONG_WARMUP = 5000;

    private static final String NON_CENTRING =
            "; if the model is hierarchical, non-centring usually mends this: sample a"
                    + " standard normal z for each effect, and compute the effect as mu + tau * z";

    /** Arrays of a block's size that it needs besides its draws, at most. */
    private static final int WORKING_ARRAYS = 16;

    private final Potential target;
    private final RunSettings settings;
    private final Langevin.Listener listener;
    private final long seed;
    private final boolean adjusted;

    private final long mostKept;
    private List<ChainBlock> blocks = List.of();
    private StepParameters stepping;
    private long warmup;
    private long steps;
    private long thin;
    private long taken;

    LangevinRun(Potential target, RunSettings settings, Langevin.Listener listener, long seed) {
        this.target = target;
        this.listener = listener;
        this.settings = settings;
        this.seed = seed;
        adjusted = settings.scheme.adjusted();
        settings.scheme.check(settings.potential, settings.step != null);
        Require.that(
                !adjusted || settings.picardTolerance == null,
                "Picard's solver needs a scheme with no accept step, such as BAOAB; malt has one");
        Require.that(
                !adjusted || settings.minibatch == null,
                "the Metropolis test of malt needs every row; with minibatches, choose the scheme badodab");
        steps = Objects.requireNonNullElse(settings.steps, adjusted ? Math.max(500L, 8000 / settings.chains) : 10_000L);
        warmup = Objects.requireNonNullElse(
                settings.warmup, adjusted ? Math.max(200L, 1600 / settings.chains) : Math.max(1000, steps / 10));
        mostKept = Math.max(LEAST_KEPT, KEPT_NUMBERS / ((long) settings.chains * settings.potential.dimension()));
        if (settings.thin != null && settings.steps == null) {
            steps = Math.max(steps, LEAST_KEPT * settings.thin);
        }
        thin = Objects.requireNonNullElse(settings.thin, Math.ceilDiv(steps, mostKept));
        double shrinkage = adjusted ? StrictMath.pow(settings.potential.dimension(), -0.25) : 1;
        double step =
                Objects.requireNonNullElse(settings.step, shrinkage * settings.scheme.defaultStep(settings.potential));
        stepping = new StepParameters(step, WarmupAdaptation.QUARTER_TURN, adjusted && settings.step == null);
        Require.that(
                hasRoomFor(steps / thin),
                settings.chains + " chains that keep " + steps / thin + " draws each, in dimension "
                        + settings.potential.dimension()
                        + ", do not fit in memory; thin the draws more, or run fewer chains");
    }

    Draws simulate() {
        return firstDraws(new ChainInitializer(
                settings, stepping.step(), seed, stepping.tuned() && !target.isUnimodal(), warmup + steps));
    }

    private Draws firstDraws(ChainInitializer layout) {
        blocks = layout.build();
        if (adjusted) {
            stepping =
                    new WarmupAdaptation(settings, layout.modes, adjustedBlocks(), stepping, this::report).run(warmup);
            taken = warmup;
        } else {
            advanceTo(warmup);
        }
        return keepDraws();
    }

    Draws sample() {
        Require.that(
                steps / thin >= Diagnostics.MIN_DRAWS,
                "each chain must keep at least " + Diagnostics.MIN_DRAWS + " draws, not " + steps / thin
                        + "; take more steps");
        ChainInitializer layout =
                new ChainInitializer(settings, stepping.step(), seed, !target.isUnimodal(), warmup + steps);
        Draws draws = firstDraws(layout);
        boolean funnel = mayBeHierarchical() && !layout.modes.allMinima();
        ConvergenceCheck convergence = new ConvergenceCheck(draws, funnel);
        int retries = 0;
        int doublings = 0;
        while (true) {
            if (stepping.tuned() && convergence.needsShorterStep() && retries++ < MAX_RETRIES) {
                draws = retryWithShorterStep();
            } else if (settings.steps == null && convergence.needsMoreSteps() && doublings++ < MAX_DOUBLINGS) {
                draws = doubleSteps();
            } else {
                break;
            }
            convergence = new ConvergenceCheck(draws, funnel);
        }
        if (!adjusted
                && settings.potential.surface() == null
                && VirialCheck.isFarTooLarge(settings.potential, settings.beta, blocks.getFirst().trace)) {
            throw unstable("far outside the target");
        }
        convergence.require(
                advice(layout.modes) + (funnel ? NON_CENTRING : ""),
                divergenceAdvice() + (mayBeHierarchical() && stepping.tuned() ? NON_CENTRING : ""));
        // R-hat judges the modes that chains started in.
        int started = settings.starts.isEmpty() ? settings.chains : 0;
        if (ModeCoverage.anyUnvisited(
                layout.modes, started, blocks.stream().map(block -> block.trace).toList())) {
            throw new SamplingException("the target has at least " + layout.modes.count()
                    + " modes, and no chain reached one of them; " + advice(layout.modes));
        }
        return draws;
    }

    private boolean mayBeHierarchical() {
        return settings.potential instanceof ExplicitEnergy;
    }

    private Draws doubleSteps() {
        // Stopping short instead would make the draws depend on the heap. The old and new traces coexist.
        if (settings.thin != null && !hasRoomFor(3 * steps / thin)) {
            throw new SamplingException("the chains need more than " + steps + " steps, and keeping one in " + thin
                    + " does not fit in memory; leave the thinning to be chosen, or give Java a larger heap");
        }
        steps *= 2;
        thin *= settings.thin == null && steps / thin > mostKept ? 2 : 1;
        return keepDraws();
    }

    private String advice(LaplaceMixture modes) {
        if (modes.count() > 1 && !modes.jumpable) {
            return "chains cannot jump between the modes of this target, so try more steps, or a smaller beta to lower"
                    + " the barriers";
        }
        if (settings.step == null) {
            return "try more steps and more warm-up";
        }
        return "try more steps or another step size"
                + (settings.scheme.needsStep(settings.potential) ? "" : ", or leave the step size to be chosen");
    }

    /** A tuned run is advised to warm up for longer, since fixing the step would turn its tuning off. */
    private String divergenceAdvice() {
        return settings.step == null
                ? "try a longer warm-up, such as " + Math.max(LONG_WARMUP, 2 * warmup) + " steps"
                : "try a smaller step";
    }

    /** Warm-up can miss a steep region that chains seldom visit. The steps so far then count as more warm-up. */
    private Draws retryWithShorterStep() {
        warmup = taken;
        stepping = WarmupAdaptation.afterDivergences(stepping);
        for (MaltBlock block : adjustedBlocks()) {
            block.trace.clear();
            block.resetTotals();
        }
        return keepDraws();
    }

    private Draws keepDraws() {
        blocks.forEach(block -> block.trace.reserve(steps, thin));
        advanceTo(warmup + steps);
        double acceptance = adjusted ? 0 : 1;
        long divergences = 0;
        for (MaltBlock block : adjustedBlocks()) {
            acceptance += block.acceptance / settings.chains / (double) steps;
            divergences += block.divergences;
        }
        Effort effort = new Effort(
                settings.scheme.name(),
                stepping.step(),
                warmup,
                steps,
                thin,
                blocks.stream()
                        .mapToLong(block -> block.solver.evaluations() + block.jumpEvaluations())
                        .average()
                        .orElseThrow(),
                blocks.stream()
                        .mapToLong(block -> block.solver.rounds() + block.jumpEvaluations())
                        .average()
                        .orElseThrow(),
                acceptance,
                divergences);
        return new Draws(target, blocks.stream().map(block -> block.trace).toList(), settings.chains, effort);
    }

    /** Advances in short stretches. Between them it reports progress and checks for divergence. */
    private void advanceTo(long end) {
        while (taken < end) {
            long first = taken;
            long last = Math.min(end, first + (adjusted ? 20 : 1000));
            if (settings.picardTolerance == null) {
                Workers.runLent(
                        blocks.size(), (worker, task) -> blocks.get(task).advance(first, last, stepping));
            } else {
                blocks.forEach(block -> block.advance(first, last, stepping));
            }
            if (blocks.stream().anyMatch(ChainBlock::hasDiverged)) {
                throw unstable("within " + last + " steps");
            }
            taken = last;
            report(taken);
        }
    }

    private SamplingException unstable(String how) {
        boolean defaultServes = !adjusted
                && settings.potential.hasValue()
                && settings.minibatch == null
                && settings.picardTolerance == null;
        return new SamplingException(
                "the chains diverged " + how + " at step size " + ConvergenceCheck.describe(stepping.step())
                        + "; try a smaller step" + (defaultServes ? ", or the default scheme with no step given" : ""));
    }

    private void report(long done) {
        listener.at(done, warmup + steps);
    }

    private List<MaltBlock> adjustedBlocks() {
        return adjusted ? blocks.stream().map(MaltBlock.class::cast).toList() : List.of();
    }

    /** A summary copies one coordinate of the draws six times. */
    private boolean hasRoomFor(long draws) {
        double kept = (double) draws * settings.chains;
        double numbers = (kept + (double) WORKING_ARRAYS * settings.chains) * settings.potential.dimension() + 6 * kept;
        return numbers
                < Math.min(Integer.MAX_VALUE, (double) Runtime.getRuntime().maxMemory() / Double.BYTES);
    }
}
