package org.tiltwalk.ising;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.tiltwalk.MarginalEstimate;
import org.tiltwalk.internal.LogSpace;

/** A model with several modes, and its marginals at β = 1 by a formula that owes nothing to Markov chains. */
record SolvedModel(String name, Spins spins, double[] marginals) {
    static final int KINDS = 7;

    /** The kinds take turns as the seed grows. */
    static SolvedModel generate(int seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        return switch (seed % KINDS) {
            case 0 -> firstOrder(random);
            case 1 -> randomGroups(2, random.nextInt(30, 200), random);
            case 2 ->
                random.nextBoolean() ? randomGroups(3, random.nextInt(20, 80), random) : randomGroups(4, 24, random);
            case 3 -> planted(1, random);
            case 4 -> planted(2, random);
            case 5 -> hubs(random);
            default -> randomFieldStrip(random);
        };
    }

    /** Two groups in opposite fields, near the coupling at which they switch from opposed to aligned. */
    private static SolvedModel firstOrder(Random random) {
        int size = random.nextInt(30, 200);
        double within = random.nextDouble(1.1, 4);
        double field = random.nextDouble(0.1, 1.2);
        double low = 0;
        double high = 3;
        for (int step = 0; step < 14; step++) {
            double across = (low + high) / 2;
            double first = groupMarginals(size, new double[][] {{within, across}, {across, within}}, field, -field)[0];
            low = first > 0.7 ? across : low;
            high = first > 0.7 ? high : across;
        }
        double across = low + random.nextGaussian() * (random.nextBoolean() ? 1 : 20) / size;
        return groups(size, new double[][] {{within, across}, {across, within}}, field, -field);
    }

    private static SolvedModel randomGroups(int count, int size, Random random) {
        double scale = Math.pow(size, -random.nextDouble());
        double[][] couplings = new double[count][count];
        for (int a = 0; a < count; a++) {
            couplings[a][a] = random.nextDouble(0.8, 3.5);
            for (int b = 0; b < a; b++) {
                couplings[a][b] = scale * random.nextGaussian();
                couplings[b][a] = couplings[a][b];
            }
        }
        return groups(size, couplings, random.doubles(count, -scale, scale).toArray());
    }

    /** Equal groups. Two spins of groups a and b have the coupling {@code couplings[a][b] / size}. */
    static SolvedModel groups(int size, double[][] couplings, double... fields) {
        Spins spins = new Spins(size * fields.length);
        for (int u = 0; u < size * fields.length; u++) {
            spins.add(u, u, fields[u / size]);
            for (int v = 0; v < u; v++) {
                spins.add(u, v, couplings[u / size][v / size] / size);
            }
        }
        double[] ofGroups = groupMarginals(size, couplings, fields);
        return new SolvedModel(
                fields.length + " groups of " + size + ", " + Arrays.deepToString(couplings) + Arrays.toString(fields),
                spins,
                IntStream.range(0, size * fields.length)
                        .mapToDouble(u -> ofGroups[u / size])
                        .toArray());
    }

    /** Sums over the number of spins that are up in each group. */
    private static double[] groupMarginals(int size, double[][] couplings, double... fields) {
        double[] logWays = new double[size + 1];
        for (int up = 1; up <= size; up++) {
            logWays[up] = logWays[up - 1] + Math.log((size - up + 1.0) / up);
        }
        WeightedMean mean = new WeightedMean(fields.length);
        double[] shares = new double[fields.length];
        for (int cell = 0; cell < Math.powExact(size + 1, fields.length); cell++) {
            double logWeight = 0;
            for (int a = 0, rest = cell; a < fields.length; a++, rest /= size + 1) {
                shares[a] = (double) (rest % (size + 1)) / size;
                logWeight += logWays[rest % (size + 1)] + size * fields[a] * (2 * shares[a] - 1);
                for (int b = 0; b <= a; b++) {
                    logWeight += size * couplings[a][b] * (2 * shares[a] - 1) * (2 * shares[b] - 1) / (a == b ? 2 : 1);
                }
            }
            mean.add(logWeight, shares);
        }
        return mean.values();
    }

    /**
     * Planted patterns ξ in random fields, with J = Σ ξξᵀ / n. By the Hubbard-Stratonovich transformation this is a
     * mixture of independent spins over one Gaussian variable for each pattern, which a grid integrates.
     */
    private static SolvedModel planted(int rank, Random random) {
        int size = random.nextInt(40, rank == 1 ? 400 : 200);
        double strength = Math.sqrt(random.nextDouble(1, 4));
        double spread = random.nextDouble(1.2) * random.nextDouble();
        boolean binary = random.nextBoolean();
        double[][] patterns = new double[2][size];
        double[] fields = new double[size];
        Spins spins = new Spins(size);
        for (int u = 0; u < size; u++) {
            for (int k = 0; k < rank; k++) {
                patterns[k][u] = strength * (binary ? Math.signum(random.nextGaussian()) : random.nextGaussian());
            }
            // Two-valued fields that are balanced against a pattern make its transition first-order.
            fields[u] =
                    binary ? spread * patterns[0][u] * strength * (u % 2 - 0.5) * 1.4 : spread * random.nextGaussian();
            spins.add(u, u, fields[u]);
            for (int v = 0; v < u; v++) {
                spins.add(u, v, (patterns[0][u] * patterns[0][v] + patterns[1][u] * patterns[1][v]) / size);
            }
        }
        WeightedMean mean = new WeightedMean(size);
        double[] chances = new double[size];
        double step = 0.8 / Math.sqrt(size);
        int reach = (int) ((1.3 * strength + 8 * step) / step);
        for (int x = -reach; x <= reach; x++) {
            for (int y = -reach * (rank - 1); y <= reach * (rank - 1); y++) {
                double logWeight = -size * step * step * (x * x + y * y) / 2;
                for (int u = 0; u < size; u++) {
                    double field = fields[u] + step * (x * patterns[0][u] + y * patterns[1][u]);
                    logWeight += LogSpace.add(field, -field);
                    chances[u] = LogSpace.probability(field);
                }
                mean.add(logWeight, chances);
            }
        }
        return new SolvedModel(rank + " planted in " + size + ", " + strength + ", " + spread, spins, mean.values());
    }

    /** A sparse mixture: each setting of a few hubs is a mode, held in place by many leaves. */
    private static SolvedModel hubs(Random random) {
        int hubs = random.nextInt(2, 6);
        int size = random.nextInt(60, 400);
        double scale = random.nextDouble(0.2, 1.5);
        double spread = random.nextDouble(0.3) * random.nextDouble();
        Spins spins = new Spins(size);
        for (int leaf = hubs; leaf < size; leaf++) {
            spins.add(leaf, random.nextInt(hubs), scale * random.nextGaussian())
                    .add(leaf, random.nextInt(hubs), 0.3 * scale * random.nextGaussian())
                    .add(leaf, leaf, spread * random.nextGaussian());
        }
        return new SolvedModel(
                hubs + " hubs in " + size + ", " + scale, spins, spins.at(1).marginals());
    }

    private static SolvedModel randomFieldStrip(Random random) {
        int columns = random.nextInt(8, 30);
        double coupling = random.nextDouble(0.4, 1.5);
        double spread = coupling * random.nextDouble(1.5);
        Spins spins = Spins.grid(10, columns, () -> coupling);
        IntStream.range(0, 10 * columns).forEach(u -> spins.add(u, u, spread * random.nextGaussian()));
        return new SolvedModel(
                "strip of " + columns + ", " + coupling + ", " + spread,
                spins,
                spins.at(1).marginals());
    }

    /** The same model with its spins renumbered, and some of them flipped. */
    SolvedModel disguised(Random random) {
        Spins.Disguise disguise = new Spins.Disguise(marginals.length, random);
        double[] moved = new double[marginals.length];
        for (int u = 0; u < moved.length; u++) {
            moved[disguise.number[u]] = disguise.sign[u] > 0 ? marginals[u] : 1 - marginals[u];
        }
        return new SolvedModel(name, spins.disguised(disguise), moved);
    }

    /** The largest error of any spin, in standard errors. */
    double worstError(MarginalEstimate estimate) {
        double[] probabilities = estimate.probabilities();
        double[] errors = estimate.standardErrors();
        return IntStream.range(0, marginals.length)
                .mapToDouble(u -> Math.abs(probabilities[u] - marginals[u]) / errors[u])
                .max()
                .orElseThrow();
    }

    private static final class WeightedMean {
        private final double[] means;
        private double logTotal = Double.NEGATIVE_INFINITY;

        WeightedMean(int length) {
            means = new double[length];
        }

        void add(double logWeight, double[] values) {
            if (logWeight > logTotal - 50) {
                logTotal = LogSpace.add(logTotal, logWeight);
                double share = Math.exp(logWeight - logTotal);
                Arrays.setAll(means, i -> means[i] + share * (values[i] - means[i]));
            }
        }

        double[] values() {
            return means;
        }
    }
}
