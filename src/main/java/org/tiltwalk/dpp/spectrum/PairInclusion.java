package org.tiltwalk.dpp.spectrum;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.Roots;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.simd.Simd;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/**
 * The probability that two items are both in a draw. With no fixed size it is K_ii K_jj - K_ij². A fixed size k takes the
 * coefficient of z^k in det(I + zL) times that minor of the K of zL, by a discrete Fourier transform. L is first scaled to have
 * draws of about k items, so that little cancels, and only a dozen or so of the nodes matter.
 */
public final class PairInclusion {
    private static final int ROWS = 8 * LaneProduct.TILE_ROWS;
    private static final int COLUMNS = 64;
    private static final double NEGLIGIBLE = 1e-18;

    /** A complex weight, and the complex eigenvalues of K at one z. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Node(double real, double imaginary, double[] reals, double[] imaginaries) {}

    private PairInclusion() {}

    /** A symmetric matrix whose diagonal means nothing. {@code size} counts the items that are not pinned, or is negative. */
    public static double[][] of(Spectrum spectrum, int size) {
        int items = spectrum.items;
        int rank = spectrum.logOdds.length;
        double[][] pairs = new double[items][items];
        if (size == 0 || size == 1 || rank < 2) {
            return pairs;
        }
        double[][] panels = panels(spectrum);
        List<Node> nodes =
                size < 0 ? List.of(node(probabilities(spectrum.logOdds, 0), 0, 0, 1)) : nodes(spectrum.logOdds, size);
        double total = nodes.stream().mapToDouble(Node::real).sum();
        for (Node node : nodes) {
            addMinors(node, panels, pairs);
        }
        for (int i = 0; i < items; i++) {
            for (int j = 0; j < i; j++) {
                pairs[j][i] = Math.clamp(pairs[j][i] / total, 0, 1);
                pairs[i][j] = pairs[j][i];
            }
        }
        return pairs;
    }

    /** The eigenvectors as [vector][item], for each {@link #COLUMNS} items. */
    private static double[][] panels(Spectrum spectrum) {
        int rank = spectrum.logOdds.length;
        int stride = Simd.padded(rank);
        double[][] panels = new double[Math.ceilDiv(spectrum.items, COLUMNS)][rank * COLUMNS];
        double[] run = new double[Spectrum.RUN * stride];
        for (int from = 0; from < spectrum.items; from += Spectrum.RUN) {
            int count = Math.min(Spectrum.RUN, spectrum.items - from);
            spectrum.vectors.fill(from, count, rank, run);
            for (int i = from; i < from + count; i++) {
                for (int v = 0; v < rank; v++) {
                    panels[i / COLUMNS][v * COLUMNS + i % COLUMNS] = run[(i - from) * stride + v];
                }
            }
        }
        return panels;
    }

    private static double[] probabilities(double[] logOdds, double logScale) {
        return Arrays.stream(logOdds)
                .map(log -> LogSpace.probability((log + logScale) / 2))
                .toArray();
    }

    private static List<Node> nodes(double[] logOdds, int size) {
        double[] chances =
                probabilities(logOdds, Roots.bracketAndBisect(s -> Spectrum.meanSize(logOdds, s) - size, 0, 0.01));
        double variance = Arrays.stream(chances).map(p -> p * (1 - p)).sum();
        // By Bernstein's inequality, no size that is this far from k matters. An odd count keeps every node off the
        // poles.
        int count = (int) Math.min(chances.length + 1, 10 * Math.sqrt(variance) + 30) | 1;
        List<Node> nodes = new ArrayList<>();
        for (int t = 0; 2 * t < count; t++) {
            // Every node but the first stands for its conjugate too.
            Node node = node(chances, 2 * Math.PI * t / count, size, t == 0 ? 1 : 2);
            if (Math.hypot(node.real, node.imaginary) > NEGLIGIBLE) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    /** At z = e^(i·angle), the weight is z^-k Π (1 - p + pz), and an eigenvalue is pz / (1 - p + pz). */
    private static Node node(double[] chances, double angle, int size, double multiple) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double real = multiple * Math.cos(size * angle);
        double imaginary = -multiple * Math.sin(size * angle);
        double[] reals = new double[chances.length];
        double[] imaginaries = new double[chances.length];
        for (int v = 0; v < chances.length; v++) {
            double p = chances[v];
            double a = 1 - p + p * cos;
            double b = p * sin;
            reals[v] = (p * cos * a + b * b) / (a * a + b * b);
            imaginaries[v] = b * (1 - p) / (a * a + b * b);
            double next = real * a - imaginary * b;
            imaginary = real * b + imaginary * a;
            real = next;
        }
        return new Node(real, imaginary, reals, imaginaries);
    }

    /** Adds the real part of the weight times each minor, above the diagonal. */
    private static void addMinors(Node node, double[][] panels, double[][] pairs) {
        int items = pairs.length;
        int rank = node.reals.length;
        double[] x = new double[items];
        double[] y = new double[items];
        for (int p = 0; p < panels.length; p++) {
            for (int v = 0; v < rank; v++) {
                for (int i = p * COLUMNS; i < Math.min(items, (p + 1) * COLUMNS); i++) {
                    double entry = panels[p][v * COLUMNS + i % COLUMNS];
                    x[i] += node.reals[v] * entry * entry;
                    y[i] += node.imaginaries[v] * entry * entry;
                }
            }
        }
        Tiles.forEach(items, ROWS, (from, to) -> {
            Workers.stopIfInterrupted();
            int height = to - from;
            // The rows' real parts, and below them their imaginary ones.
            double[] scaled = new double[2 * height * rank];
            for (int i = from; i < to; i++) {
                for (int v = 0; v < rank; v++) {
                    double entry = panels[i / COLUMNS][v * COLUMNS + i % COLUMNS];
                    scaled[(i - from) * rank + v] = node.reals[v] * entry;
                    scaled[(height + i - from) * rank + v] = node.imaginaries[v] * entry;
                }
            }
            int rows = Arrays.stream(node.imaginaries).allMatch(value -> value == 0) ? height : 2 * height;
            double[] block = new double[2 * height * COLUMNS];
            for (int p = from / COLUMNS; p < panels.length; p++) {
                Arrays.fill(block, 0);
                LaneProduct.ACTIVE.add(scaled, 0, rank, 1, rows, rank, panels[p], 0, block, 0, COLUMNS);
                for (int i = from; i < to; i++) {
                    for (int j = Math.max(i + 1, p * COLUMNS); j < Math.min(items, (p + 1) * COLUMNS); j++) {
                        double a = block[(i - from) * COLUMNS + j % COLUMNS];
                        double b = block[(height + i - from) * COLUMNS + j % COLUMNS];
                        pairs[i][j] += node.real * (x[i] * x[j] - y[i] * y[j] - a * a + b * b)
                                - node.imaginary * (x[i] * y[j] + y[i] * x[j] - 2 * a * b);
                    }
                }
            }
        });
    }
}
