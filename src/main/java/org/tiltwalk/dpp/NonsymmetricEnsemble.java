package org.tiltwalk.dpp;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.Gains;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.nonsymmetric.FourierSizeFilter;
import org.tiltwalk.dpp.nonsymmetric.PrincipalPivotTableau;
import org.tiltwalk.dpp.oracle.HalfLogOdds;
import org.tiltwalk.dpp.sample.Attempt;
import org.tiltwalk.dpp.sample.CoinFlipLu;
import org.tiltwalk.dpp.sample.ExactSampler;
import org.tiltwalk.dpp.sample.ExactSampler.Stage;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.Roots;
import org.tiltwalk.localize.ChainSampler;

/** Answers the questions about a dense L that is not symmetric, with L + Lᵀ positive semidefinite. */
final class NonsymmetricEnsemble extends Ensemble {
    /** A size with at least this probability is drawn by discarding other sizes, and a rarer one by the chain rule. */
    private static final double COMMON = 1e-3;

    private final double[] kernel;
    private final int items;
    private final Lazy<Solution> solution = new Lazy<>(Solution::new);

    NonsymmetricEnsemble(double[] kernel, double[] logQuality, int size) {
        super(logQuality, size);
        this.kernel = kernel;
        items = logQuality.length;
    }

    @Override
    Ensemble with(double[] logQuality, int size) {
        NonsymmetricEnsemble changed = new NonsymmetricEnsemble(kernel, logQuality, size);
        if (size != Constraints.ANY_SIZE || changed.pins.length > 0) {
            changed.solution.get();
        }
        return changed;
    }

    @Override
    double logNormalizer() {
        return solution.get().logNormalizer;
    }

    @Override
    double logDeterminant(int[] subset) {
        int order = subset.length;
        double[] submatrix = new double[order * order];
        Arrays.setAll(submatrix, e -> kernel[subset[e / order] * items + subset[e % order]]);
        double[] pinned = new double[order];
        Arrays.fill(pinned, Double.POSITIVE_INFINITY);
        PrincipalPivotTableau tableau = new PrincipalPivotTableau(submatrix, order);
        return tableau.start(pinned, 0) ? tableau.logDeterminant() : Double.NEGATIVE_INFINITY;
    }

    @Override
    double[] marginals() {
        return solution.get().marginals.clone();
    }

    @Override
    Optional<double[][]> freePairs() {
        if (size != Constraints.ANY_SIZE) {
            return Optional.empty();
        }
        double[] k = solution.get().marginalKernel;
        double[][] pairs = new double[items][items];
        for (int i = 0; i < items; i++) {
            for (int j = 0; j < items; j++) {
                pairs[i][j] = k[i * items + i] * k[j * items + j] - k[i * items + j] * k[j * items + i];
            }
        }
        return Optional.of(pairs);
    }

    @Override
    Oracle oracle() {
        return new TableauOracle();
    }

    @Override
    Sampler exactSampler(long seed) {
        Solution solved = solution.get();
        if (solved.chance < COMMON) {
            return ChainSampler.of(new Dpp(this, 0), seed);
        }
        Attempt ofAnySize = new CoinFlipLu(solved.marginalKernel, items);
        int[] drawn = new int[items];
        Attempt ofThisSize = (rng, into) -> {
            for (int t = 0; t < 100 / COMMON; t++) {
                if (ofAnySize.draw(rng, drawn) == size) {
                    System.arraycopy(drawn, 0, into, 0, size);
                    return size;
                }
            }
            return Attempt.GAVE_UP;
        };
        // The marginal kernel draws the pins too.
        return size == Constraints.ANY_SIZE
                ? new ExactSampler(seed, items, new int[0], new Stage(() -> ofAnySize))
                : new ExactSampler(seed, size, new int[0], new Stage(() -> ofThisSize));
    }

    @Override
    void prepare() {
        solution.get();
    }

    /** Adds the best item at each step, or the best pair where no item will do. */
    @Override
    int[] best() {
        PrincipalPivotTableau tableau = new PrincipalPivotTableau(kernel, items);
        tableau.start(logQuality, 0);
        IntStream.Builder picks = IntStream.builder();
        Arrays.stream(pins).forEach(picks);
        int[] partners = IntStream.range(0, items)
                .filter(i -> tableau.isInside(i) && Double.isFinite(logQuality[i]))
                .toArray();
        Arrays.stream(partners).forEach(picks);
        int count = pins.length + partners.length;
        while (count != size) {
            int[] move = size == Constraints.ANY_SIZE || count < size ? bestMove(tableau, false) : new int[0];
            if (move.length == 0 && (size == Constraints.ANY_SIZE || count + 2 <= size)) {
                move = bestMove(tableau, true);
            }
            if (move.length == 0 && size == Constraints.ANY_SIZE) {
                break;
            } else if (move.length == 0) {
                throw new InvalidInputException("the greedy choice does not reach size " + size + " on this kernel");
            }
            tableau.change(move[0], move[move.length - 1]);
            Arrays.stream(move).forEach(picks);
            count += move.length;
        }
        return picks.build().toArray();
    }

    @Override
    double logScaleFor(double expectedSize) {
        PrincipalPivotTableau tableau = new PrincipalPivotTableau(kernel, items);
        long least = Math.round(FourierSizeFilter.meanSize(tableau, logQuality, -1e15));
        long most = Math.round(FourierSizeFilter.meanSize(tableau, logQuality, 1e15));
        Constraints.requireExpectedSize(expectedSize, least, most);
        return Roots.bracketAndBisect(
                scale -> FourierSizeFilter.meanSize(tableau, logQuality, scale) - expectedSize,
                0,
                1e-12 * expectedSize);
    }

    @Override
    double[] similarities(double[] query) {
        throw LikelihoodKernel.noQuery();
    }

    private int[] bestMove(PrincipalPivotTableau tableau, boolean pair) {
        int[] move = {};
        double toBeat = size == Constraints.ANY_SIZE ? Gains.TIE : Double.NEGATIVE_INFINITY;
        for (int i = 0; i < items; i++) {
            for (int j = pair ? i + 1 : i; j < (pair ? items : i + 1); j++) {
                double gain = pair ? tableau.logGain(i, j) : tableau.logGain(i);
                if (gain > toBeat && !tableau.isInside(i) && !tableau.isInside(j)) {
                    move = pair ? new int[] {i, j} : new int[] {i};
                    toBeat = gain + Gains.TIE;
                }
            }
        }
        return move;
    }

    private final class Solution {
        final double[] marginalKernel = new double[items * items];
        final double[] marginals = new double[items];
        final double logNormalizer;
        final double chance;

        Solution() {
            PrincipalPivotTableau tableau = new PrincipalPivotTableau(kernel, items);
            if (size == Constraints.ANY_SIZE) {
                tableau.solve(logQuality, 0);
                Arrays.setAll(marginals, i -> LogSpace.probability(tableau.halfLogOdds(i)));
                chance = 1;
                logNormalizer = tableau.logNormalizer;
            } else {
                FourierSizeFilter filter = new FourierSizeFilter(tableau, items, size);
                filter.run(logQuality);
                Arrays.setAll(marginals, i -> filter.marginals[i]);
                chance = filter.chance;
                logNormalizer = tableau.logNormalizer + Math.log(chance) - 2 * filter.logScale * (size - pins.length);
            }
            Arrays.setAll(marginalKernel, e -> tableau.marginalKernel(e / items, e % items));
        }
    }

    private final class TableauOracle implements Oracle {
        private final PrincipalPivotTableau tableau = new PrincipalPivotTableau(kernel, items);
        private final Lazy<FourierSizeFilter> filter = new Lazy<>(() -> new FourierSizeFilter(tableau, items, size));

        @Override
        public int items() {
            return items;
        }

        @Override
        public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
            for (int f = 0; f < count; f++) {
                if (size == Constraints.ANY_SIZE) {
                    tableau.solve(fields[f], 0);
                    for (int i = 0; i < items; i++) {
                        halfLogOdds[f][i] = tableau.halfLogOdds(i);
                    }
                } else {
                    filter.get().run(fields[f]);
                    System.arraycopy(filter.get().marginals, 0, halfLogOdds[f], 0, items);
                    HalfLogOdds.fromProbabilities(fields[f], halfLogOdds[f]);
                }
            }
        }
    }
}
