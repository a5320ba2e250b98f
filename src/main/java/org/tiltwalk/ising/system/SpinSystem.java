package org.tiltwalk.ising.system;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.internal.graph.Buckets;

/**
 * What every method works on: the spins that no pin holds, with log-weight {@code offset + Σ coupling s s + Σ field s}.
 * β, the tilt and the fields from pinned neighbours are multiplied in, and parallel edges are merged.
 */
public final class SpinSystem {
    public final int size;

    /** Each item's tilt, which is infinite if it is pinned. */
    public final double[] tilt;

    /** Each spin's item, ascending. */
    public final int[] item;

    public final double[] field;
    public final double offset;

    /** Spin i has the neighbours and couplings from {@code start[i]} to {@code start[i + 1]}; none is 0. */
    public final int[] start;

    public final int[] neighbour;
    public final double[] coupling;

    public SpinSystem(Graph graph, double[] couplings, double beta, double[] tilt) {
        this(graph, couplings, 0, beta, tilt);
    }

    /** The system whose every state has {@code baseEnergy} more. */
    public SpinSystem(Graph graph, double[] couplings, double baseEnergy, double beta, double[] tilt) {
        this.tilt = tilt;
        item = IntStream.range(0, tilt.length)
                .filter(i -> Double.isFinite(tilt[i]))
                .toArray();
        size = item.length;
        int[] spinOf = new int[tilt.length];
        Arrays.fill(spinOf, -1);
        for (int i = 0; i < size; i++) {
            spinOf[item[i]] = i;
        }

        field = Arrays.stream(item).mapToDouble(i -> tilt[i]).toArray();
        double constant = 0 - beta * baseEnergy;
        for (int e = 0; e < couplings.length; e++) {
            int u = spinOf[graph.from(e)] >= 0 ? graph.from(e) : graph.to(e);
            int v = graph.from(e) + graph.to(e) - u;
            double term = beta * couplings[e] * (u == v ? 1 : Math.signum(tilt[v]));
            if (spinOf[u] < 0) {
                constant += term * Math.signum(tilt[u]);
            } else if (u == v || spinOf[v] < 0) {
                field[spinOf[u]] += term;
            }
        }
        offset = constant;

        Buckets ends = new Buckets(size, 2 * couplings.length, end -> {
            int other = spinOf[vertex(graph, end ^ 1)];
            int own = spinOf[vertex(graph, end)];
            return other < 0 || other == own ? -1 : own;
        });
        start = new int[size + 1];
        neighbour = new int[ends.members.length];
        coupling = new double[ends.members.length];
        double[] merged = new double[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            for (int k = ends.start[i]; k < ends.start[i + 1]; k++) {
                merged[spinOf[vertex(graph, ends.members[k] ^ 1)]] += beta * couplings[ends.members[k] / 2];
            }
            for (int k = ends.start[i]; k < ends.start[i + 1]; k++) {
                int j = spinOf[vertex(graph, ends.members[k] ^ 1)];
                if (merged[j] != 0) {
                    neighbour[count] = j;
                    coupling[count++] = merged[j];
                    merged[j] = 0;
                }
            }
            start[i + 1] = count;
        }
    }

    private static int vertex(Graph graph, int end) {
        return end % 2 == 0 ? graph.from(end / 2) : graph.to(end / 2);
    }

    public int items() {
        return tilt.length;
    }

    /** Twice the number of coupled pairs. */
    public int entries() {
        return start[size];
    }

    /** Whether a full matrix is the faster form of the couplings. */
    public boolean isDense() {
        return size >= 32 && 4L * entries() >= (long) size * size;
    }

    /** The sum of a spin's squared couplings: the variance of its local field if its neighbours are random. */
    public double strength(int spin) {
        double sum = 0;
        for (int e = start[spin]; e < start[spin + 1]; e++) {
            sum += coupling[e] * coupling[e];
        }
        return sum;
    }

    /** The spin of the greatest {@link #strength}, or 0 if there are no spins. */
    public int mostCoupledSpin() {
        return IntStream.range(0, size)
                .boxed()
                .max(Comparator.comparingDouble(this::strength))
                .orElse(0);
    }

    /** The spins whose field is not 0. */
    public int[] biasedSpins() {
        return IntStream.range(0, size).filter(i -> field[i] != 0).toArray();
    }

    /** The most that any spin's {@link #localField} can be. */
    public double largestLocalField() {
        return IntStream.range(0, size)
                .mapToDouble(i -> Math.abs(field[i])
                        + Arrays.stream(coupling, start[i], start[i + 1])
                                .map(Math::abs)
                                .sum())
                .max()
                .orElse(0);
    }

    public double largestCoupling() {
        return Arrays.stream(coupling, 0, entries()).map(Math::abs).max().orElse(0);
    }

    /** A spin's half log-odds given all the others. */
    public double localField(int spin, boolean[] up) {
        return field[spin] + fieldOfNeighbours(spin, up);
    }

    /** Σ_j J_ij s_j for spin i. */
    public double fieldOfNeighbours(int spin, boolean[] up) {
        double sum = 0;
        for (int e = start[spin]; e < start[spin + 1]; e++) {
            sum += coupling[e] * (2 * (up[neighbour[e]] ? 1 : 0) - 1);
        }
        return sum;
    }

    /** The coupling matrix times a vector. */
    public double[] couple(double[] vector) {
        double[] product = new double[size];
        for (int i = 0; i < size; i++) {
            double sum = 0;
            for (int e = start[i]; e < start[i + 1]; e++) {
                sum += coupling[e] * vector[neighbour[e]];
            }
            product[i] = sum;
        }
        return product;
    }

    /** Writes the draw in which these spins and the included items are up, and returns its size. */
    public int toDraw(boolean[] up, int[] into) {
        int count = 0;
        int spin = 0;
        for (int i = 0; i < tilt.length; i++) {
            if (Double.isFinite(tilt[i]) ? up[spin++] : tilt[i] > 0) {
                into[count++] = i;
            }
        }
        return count;
    }

    /** Writes the spins of a draw whose items ascend. */
    public void fromDraw(int[] draw, int count, boolean[] up) {
        int next = 0;
        for (int spin = 0; spin < size; spin++) {
            while (next < count && draw[next] < item[spin]) {
                next++;
            }
            up[spin] = next < count && draw[next] == item[spin];
        }
    }
}
