package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.Sampler;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.MethodChoice.Method;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.GaussianKernel;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.RowKernel;

class MethodChoiceTest {
    private static Vectors normal(int rows, int width) {
        SplittableRandom random = new SplittableRandom(rows);
        return Vectors.view(
                random.doubles((long) rows * width)
                        .map(_ -> random.nextGaussian())
                        .toArray(),
                width);
    }

    /** A kernel that the library has never seen: the square of the cosine between rows. */
    private static final class SquaredCosine extends LikelihoodKernel implements RowKernel {
        private final double[][] rows;

        SquaredCosine(Vectors vectors) {
            super(vectors.rows());
            rows = new double[items][vectors.width()];
            for (int i = 0; i < items; i++) {
                vectors.copyRow(i, rows[i], 0);
                double length = Math.sqrt(Arrays.stream(rows[i]).map(x -> x * x).sum());
                rows[i] = Arrays.stream(rows[i]).map(x -> x / length).toArray();
            }
        }

        @Override
        public double entry(int i, int j) {
            return entry(rows[i], rows[j], rows[i]);
        }

        @Override
        public Optional<RowKernel> byRows() {
            return Optional.of(this);
        }

        @Override
        public int width() {
            return rows[0].length;
        }

        @Override
        public void normalizedRow(int item, double[] into) {
            System.arraycopy(rows[item], 0, into, 0, width());
        }

        @Override
        public double entry(double[] row, double[] other, double[] scratch) {
            double cosine = 0;
            for (int c = 0; c < row.length; c++) {
                cosine += row[c] * other[c];
            }
            return cosine * cosine;
        }

        @Override
        public void toEntries(double[] products, int stride, Rows picks, Rows batch) {
            for (int at = 0; at < picks.count * stride; at++) {
                products[at] *= products[at];
            }
        }
    }

    @Test
    void aNewKernelIsOneClass() {
        SquaredCosine small = new SquaredCosine(normal(9, 4));
        Dpp model = Dpp.of(small).ofSize(3);
        double[] expected = Dpp.fromLikelihood(small.dense(), 9).ofSize(3).marginals();
        assertThat(model.marginals()).containsExactly(expected, within(1e-12));
        double[] frequencies = new double[9];
        Sampler walk = model.walkSampler(1, 0.001);
        for (int draw = 0; draw < 20_000; draw++) {
            Arrays.stream(walk.sample()).forEach(item -> frequencies[item] += 1.0 / 20_000);
        }
        assertThat(frequencies).containsExactly(expected, within(0.015));

        Dpp large = Dpp.of(new SquaredCosine(normal(20_000, 60))).ofSize(100);
        assertThat(large.isExact()).isFalse();
        assertThat(large.sampler(1).sample()).hasSize(100).doesNotHaveDuplicates();
        assertThat(large.best()).hasSize(100).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"300, 2, MATRIX, true", "4000, 2, FACTOR, false", "4000, 20, MATRIX, true"})
    void aLowRankIsUsedWhereItSavesTime(int points, int width, Method spectrum, boolean cholesky) {
        MethodChoice choice = new MethodChoice(GaussianKernel.of(normal(points, width)), 0, Constraints.ANY_SIZE);
        assertThat(choice.forSpectrum()).isEqualTo(spectrum);
        assertThat(choice.prefersCholesky()).isEqualTo(cholesky);
    }

    @Test
    void theWalkGetsABandwidthThatItCanWorkWith() {
        Dpp points = Dpp.fromPoints(normal(400_000, 2));
        Dpp sized = points.ofSize(70);
        assertThat(sized.isExact()).isFalse();
        assertThat(sized.bandwidth().orElseThrow())
                .isLessThan(points.bandwidth().orElseThrow());
    }

    @Test
    void aFirstDrawIsTheSameWithoutTheWholeSetUp() {
        Vectors rows = normal(140_000, 64);
        Dpp prepared = Dpp.fromEmbeddings(rows).ofSize(20);
        prepared.prepare();
        Sampler first = Dpp.fromEmbeddings(rows).ofSize(20).sampler(1);
        Sampler second = prepared.sampler(1);
        for (int draw = 0; draw < 3; draw++) {
            assertThat(first.sample()).isEqualTo(second.sample());
        }
    }
}
