package org.tiltwalk.langevin;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.stats.Diagnostics;
import org.tiltwalk.langevin.potential.EnergyFunction;
import org.tiltwalk.langevin.run.Trace;

/** The draws that chains kept after warm-up. */
public final class Draws {
    private final EnergyFunction potential;
    private final List<Trace> traces;
    private final int chains;
    private final Effort effort;
    private final Lazy<List<Marginal>> marginals = new Lazy<>(this::summarizeAll);

    Draws(Potential potential, List<Trace> traces, int chains, Effort effort) {
        this.potential = potential.energy;
        this.traces = traces;
        this.chains = chains;
        this.effort = effort;
    }

    public int chains() {
        return chains;
    }

    /** The draws that each chain kept. */
    public int length() {
        return traces.getFirst().count();
    }

    public List<String> names() {
        return potential.names();
    }

    public Effort effort() {
        return effort;
    }

    public double get(int chain, int draw, int coordinate) {
        int width = traces.getFirst().width;
        Trace trace = traces.get(Objects.checkIndex(chain, chains) / width);
        Objects.checkIndex(draw, trace.count());
        Objects.checkIndex(coordinate, potential.dimension());
        return potential.reported(coordinate, trace.get(chain % width, draw, coordinate));
    }

    /** A copy of one coordinate, by chain and then by draw. */
    public double[][] coordinate(int coordinate) {
        double[][] values = new double[chains][length()];
        for (int draw = 0; draw < length(); draw++) {
            for (int chain = 0; chain < chains; chain++) {
                values[chain][draw] = get(chain, draw, coordinate);
            }
        }
        return values;
    }

    /** One row a coordinate. It needs four draws a chain. */
    public List<Summary> summary() {
        return marginals().stream().map(Marginal::summary).toList();
    }

    /** The tail effective sample size: the lesser of those at the two ends of the coordinate's 95% interval. */
    public double tailEss(int coordinate) {
        return marginals().get(coordinate).tailEss();
    }

    List<Marginal> marginals() {
        return marginals.get();
    }

    private List<Marginal> summarizeAll() {
        Require.that(
                length() >= Diagnostics.MIN_DRAWS,
                "a summary needs at least " + Diagnostics.MIN_DRAWS + " draws a chain, not " + length());
        return IntStream.range(0, potential.dimension())
                .mapToObj(this::summarize)
                .toList();
    }

    double divergentShare() {
        return (double) effort.divergences() / chains / (double) effort.steps();
    }

    private Marginal summarize(int coordinate) {
        Workers.stopIfInterrupted();
        return Marginal.of(names().get(coordinate), coordinate(coordinate));
    }
}
