package org.tiltwalk.langevin;

import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;
import org.tiltwalk.SamplingException;
import org.tiltwalk.langevin.run.WarmupAdaptation;

/** Judges a run by its worst coordinates. */
final class ConvergenceCheck {
    private static final double GOOD_RHAT = 1.01;
    private static final double GOOD_ESS = 1000;

    /** A normal's interval is this precise from an effective sample size of 750. Heavy tails need far more. */
    private static final double GOOD_INTERVAL_ERROR = 0.05;

    private static final double MOST_RHAT = 1.05;
    private static final double LEAST_ESS = 100;
    private static final double HOPELESS_RHAT = 4;
    private static final double MOST_DIVERGENT = 0.01;

    /**
     * In a funnel, this share of the divergences is allowed. Chains turn back at its neck, so each divergence there stands for
     * many draws that are missing.
     */
    private static final double FUNNEL_ALLOWANCE = 0.05;

    private final Draws draws;
    private final boolean funnel;
    private final Summary highestRhat;
    private final Ess lowestEss;

    private record Ess(String name, String kind, double size) {}

    /** {@code funnel} says that the density peaks far from its mass. */
    ConvergenceCheck(Draws draws, boolean funnel) {
        this.funnel = funnel;
        this.draws = draws;
        highestRhat = draws.summary().stream()
                .max(Comparator.comparingDouble(Summary::rhat))
                .orElseThrow();
        lowestEss = draws.marginals().stream()
                .flatMap(row -> Stream.of(
                        new Ess(row.summary().name(), "an", row.summary().ess()),
                        new Ess(row.summary().name(), "a tail", row.tailEss())))
                .min(Comparator.comparingDouble(Ess::size))
                .orElseThrow();
    }

    boolean needsShorterStep() {
        return divergesMoreThan(WarmupAdaptation.TOLERATED_DIVERGENCES);
    }

    boolean needsMoreSteps() {
        return (highestRhat.rhat() > GOOD_RHAT
                        || lowestEss.size < GOOD_ESS
                        || draws.marginals().stream().anyMatch(row -> row.intervalError() > GOOD_INTERVAL_ERROR))
                && highestRhat.rhat() < HOPELESS_RHAT
                && !divergesMoreThan(MOST_DIVERGENT);
    }

    /** Throws unless the draws can be trusted. */
    void require(String advice, String divergenceAdvice) {
        Effort effort = draws.effort();
        String step = describe(effort.step());
        if (divergesMoreThan(MOST_DIVERGENT)) {
            throw new SamplingException(effort.divergences() + " trajectories diverged at step size " + step
                    + ", so part of the target may be out of reach; " + divergenceAdvice);
        }
        String cause;
        if (Double.isInfinite(highestRhat.rhat()) || (highestRhat.rhat() > MOST_RHAT && effort.acceptance() < 0.01)) {
            cause = "they do not move";
        } else if (!(highestRhat.rhat() <= MOST_RHAT)) {
            cause = highestRhat.name() + " has R-hat " + describe(highestRhat.rhat()) + ", above " + MOST_RHAT;
        } else if (!(lowestEss.size >= LEAST_ESS)) {
            cause = lowestEss.name() + " has " + lowestEss.kind + " effective sample size of "
                    + Math.round(lowestEss.size) + ", under " + Math.round(LEAST_ESS);
        } else {
            return;
        }
        throw new SamplingException("the chains did not converge in " + effort.steps() + " steps at step size " + step
                + ": " + cause + "; " + advice);
    }

    private boolean divergesMoreThan(double share) {
        return draws.divergentShare() > share * (funnel ? FUNNEL_ALLOWANCE : 1);
    }

    static String describe(double number) {
        return Double.toString(Double.parseDouble(String.format(Locale.ROOT, "%.4g", number)));
    }
}
