package org.tiltwalk.ising;

import static org.tiltwalk.internal.simd.spin.SpinKernels.WIDTH;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.ising.MarkovChain.Kind;
import org.tiltwalk.ising.chain.ParallelTempering;
import org.tiltwalk.ising.chain.SweepPlan;
import org.tiltwalk.ising.chain.SwendsenWang;
import org.tiltwalk.ising.chain.TemperatureLadder;
import org.tiltwalk.ising.modes.JumpProposal;
import org.tiltwalk.ising.modes.MeanFieldMixture;
import org.tiltwalk.ising.modes.MetastableModes;
import org.tiltwalk.ising.modes.TemperedJumps;
import org.tiltwalk.ising.pilot.ConvergencePilot;
import org.tiltwalk.ising.pilot.Transition;
import org.tiltwalk.ising.pilot.Transition.Limits;
import org.tiltwalk.ising.system.SpinGauge;
import org.tiltwalk.ising.system.SpinSystem;

/** The Markov chains of one model, each set up when it is first needed, and the choice among them. */
final class ChainCatalog {
    private final Lazy<SweepPlan> plan;
    private final Lazy<SpinGauge> gauge;
    private final Lazy<MetastableModes> search;
    private final Map<Kind, MarkovChain> chains = new EnumMap<>(Kind.class);
    private final Lazy<MarkovChain> fastest = new Lazy<>(() -> race(Double.POSITIVE_INFINITY));

    /** {@code energies} is the same system at β = 1, with its pins and no other tilt. */
    ChainCatalog(Lazy<SweepPlan> plan, Lazy<SpinGauge> gauge, Lazy<SpinSystem> energies, double beta) {
        this.plan = plan;
        this.gauge = gauge;
        search = new Lazy<>(() -> new MetastableModes(plan.get(), gauge.get()));
        for (Kind kind : Kind.values()) {
            Lazy<Transition> transition = new Lazy<>(() -> setUp(kind));
            chains.put(
                    kind, new MarkovChain(kind, plan, energies, beta, transition, new Lazy<>(() -> pilotSweeps(kind))));
        }
    }

    MarkovChain of(Kind kind) {
        return Objects.requireNonNull(chains.get(kind));
    }

    /** The chain whose replicas agree after the least work. */
    MarkovChain fastest() {
        return fastest.get();
    }

    /** The same chain, if its draw costs at most this many Glauber sweeps. */
    Optional<MarkovChain> within(double cost) {
        try {
            return Optional.of(race(cost));
        } catch (SamplingException none) {
            return Optional.empty();
        }
    }

    private Transition setUp(Kind kind) {
        SweepPlan sweeps = plan.get();
        return switch (kind) {
            case GLAUBER ->
                tempering("Glauber dynamics", new double[] {1}, new Limits(1 << 15, 1L << 36, 1 << 10, 1 << 15));
            case TEMPERING -> {
                double[] rungs = TemperatureLadder.of(sweeps);
                yield tempering("tempering", rungs, new Limits((1 << 13) / rungs.length, 1L << 39, 1 << 7, 1 << 16));
            }
            case CLUSTER -> {
                SwendsenWang.Bonds bonds = new SwendsenWang.Bonds(sweeps);
                Limits limits = new Limits(1 << 9, 1L << 37, 1 << 11, 1 << 15);
                yield new Transition(
                        "cluster moves", seed -> new SwendsenWang(bonds, seed), 1, 1, bonds.work(), limits);
            }
            case JUMPS -> {
                if (!search.get().complete) {
                    throw new SamplingException("this model has too many modes to jump between");
                }
                JumpProposal proposal = new JumpProposal(new MeanFieldMixture(sweeps, search.get().modes));
                Limits limits = new Limits(1 << 13, 1L << 37, 1 << 11, 1 << 15);
                yield new Transition(
                        "jumps between modes",
                        seed -> new TemperedJumps(proposal, seed),
                        WIDTH,
                        1,
                        4 * sweeps.work(),
                        limits);
            }
        };
    }

    /** Glauber dynamics is tempering at a single temperature. */
    private Transition tempering(String name, double[] rungs, Limits limits) {
        SweepPlan sweeps = plan.get();
        return new Transition(
                name,
                seed -> new ParallelTempering(sweeps, rungs, seed),
                WIDTH,
                rungs.length,
                rungs.length * sweeps.work(),
                limits);
    }

    private ConvergencePilot startPilot(Transition transition) {
        return new ConvergencePilot(plan.get().system, transition, search.get().modes);
    }

    private int pilotSweeps(Kind kind) {
        ConvergencePilot pilot = startPilot(of(kind).transition());
        while (!pilot.agreesAfterDoubling()) {
            Workers.stopIfInterrupted();
        }
        return pilot.sweeps();
    }

    /** Always doubles the pilot whose draws would then be cheapest, so hopeless chains cost little more than the winner. */
    private MarkovChain race(double mostCost) {
        Queue<Entrant> entrants = new PriorityQueue<>(
                Comparator.comparingDouble(Entrant::nextCost).thenComparing(entrant -> entrant.kind));
        for (Kind kind : Kind.values()) {
            entrants.add(new Entrant(kind));
        }
        Map<Kind, String> failures = new EnumMap<>(Kind.class);
        while (!entrants.isEmpty() && entrants.element().nextCost() <= mostCost) {
            Entrant entrant = entrants.remove();
            try {
                ConvergencePilot pilot = entrant.pilot();
                if (pilot.agreesAfterDoubling()) {
                    return of(entrant.kind).withSweeps(pilot.sweeps());
                }
                entrants.add(entrant);
            } catch (SamplingException failure) {
                failures.put(entrant.kind, String.valueOf(failure.getMessage()));
            }
        }
        throw new SamplingException("no Markov chain converges on this model: " + String.join("; ", failures.values()));
    }

    private final class Entrant {
        private final Kind kind;
        private @Nullable ConvergencePilot pilot;

        Entrant(Kind kind) {
            this.kind = kind;
        }

        ConvergencePilot pilot() {
            if (pilot == null) {
                pilot = startPilot(of(kind).transition());
            }
            return pilot;
        }

        /** The cost of a draw if the pilot's next doubling passes, in Glauber sweeps. Cluster moves get a head
         * start on a ferromagnet without fields, where they always mix, and a handicap under frustration, where they
         * seldom do. */
        double nextCost() {
            boolean ferromagnet = !gauge.get().frustrated && plan.get().biased.length == 0;
            double handicap = kind != Kind.CLUSTER ? 1 : ferromagnet ? 0.125 : gauge.get().frustrated ? 8 : 1;
            if (pilot == null) {
                // Setting a chain up is itself costly, so until then its sweep's cost is a typical figure.
                return handicap
                        * ConvergencePilot.MIN_SWEEPS
                        * switch (kind) {
                            case GLAUBER -> 1;
                            case JUMPS -> 4;
                            case CLUSTER -> 12;
                            case TEMPERING -> 32;
                        };
            }
            return handicap
                    * 2
                    * pilot.sweeps()
                    * of(kind).transition().work()
                    / plan.get().work();
        }
    }
}
