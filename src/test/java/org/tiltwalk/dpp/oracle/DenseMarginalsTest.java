package org.tiltwalk.dpp.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.Oracle;
import org.tiltwalk.dpp.kernel.DenseKernel;
import org.tiltwalk.dpp.oracle.DenseMarginals.Backend;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.testing.ExactLaw;
import org.tiltwalk.testing.Gram;

class DenseMarginalsTest {
    private static Oracle withoutFallback(int n, double[] kernel, Backend backend) {
        return DenseMarginals.of(
                        new DenseKernel(kernel, n, 0),
                        () -> {
                            throw new IllegalStateException("fallback");
                        },
                        backend)
                .oracle();
    }

    @ParameterizedTest
    @EnumSource
    void equalsEnumerationUnderExtremeFields(Backend backend) {
        int n = 7;
        double[] kernel = Gram.gaussian(n, 3, 1, 1);
        ExactLaw law = ExactLaw.of(n, subset -> Gram.logMinor(n, kernel, subset));
        Oracle oracle = withoutFallback(n, kernel, backend);
        Random random = new Random(2);
        double[] sizes = {0.1, 3, 30, 800, Double.POSITIVE_INFINITY};
        for (int trial = 0; trial < 200; trial++) {
            double[] field = random.doubles(n, -1, 1)
                    .map(u -> u * sizes[random.nextInt(sizes.length)])
                    .toArray();
            law.assertOracle(oracle, field, 1e-10);
        }
    }

    @ParameterizedTest
    @EnumSource
    void keepsTinyProbabilities(Backend backend) {
        double[][] answer = new double[1][2];
        withoutFallback(2, new double[] {1, 0.6, 0.6, 1}, backend).evaluate(new double[][] {{-300, 400}}, answer, 1);
        assertThat(answer[0]).containsExactly(new double[] {-300 + Math.log(0.8), 400}, within(1e-12));
    }

    @ParameterizedTest
    @EnumSource
    void rulesOutACopyOfAPinnedItemAndPassesOnSingularFields(Backend backend) {
        Oracle oracle = withoutFallback(2, new double[] {3, 3, 3, 3}, backend);
        double[][] answer = new double[1][2];
        oracle.evaluate(new double[][] {{0, Double.POSITIVE_INFINITY}}, answer, 1);
        assertThat(answer[0]).containsExactly(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        assertThatThrownBy(() -> oracle.evaluate(new double[][] {{30, 30}}, answer, 1))
                .hasMessage("fallback");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 15, 16, 17, 33, 50, 97, 128, 257, 301})
    void everyBackendAndAPlainInverseAgreeWhateverTheBatch(int n) {
        double[] kernel = Gram.gaussian(n, 4, 1, n);
        Random random = new Random(n);
        double[][] fields = new double[11][];
        Arrays.setAll(fields, f -> random.doubles(n, -2, 2).toArray());
        for (Backend backend : Backend.values()) {
            Oracle oracle = withoutFallback(n, kernel, backend);
            double[][] answers = new double[fields.length][n];
            oracle.evaluate(fields, answers, fields.length);
            for (int f = 0; f < fields.length; f += 5) {
                assertThat(Arrays.stream(answers[f]).map(LogSpace::probability).toArray())
                        .containsExactly(byInverse(n, kernel, fields[f]), within(1e-10));
                double[][] alone = new double[1][n];
                oracle.evaluate(new double[][] {fields[f]}, alone, 1);
                assertThat(alone[0]).isEqualTo(answers[f]);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 6, 18, 45, 70})
    void lanesAndPanelsGiveTheSameBitsUnderExtremeFields(int n) {
        double[] kernel = Gram.gaussian(n, 6, 1, n);
        Random random = new Random(n);
        double[] sizes = {0.1, 3, 30, 800, Double.POSITIVE_INFINITY};
        double[][] fields = new double[64][];
        Arrays.setAll(
                fields,
                f -> random.doubles(n, -1, 1)
                        .map(u -> u * sizes[random.nextInt(sizes.length)])
                        .toArray());
        double[][] onLanes = new double[fields.length][n];
        double[][] onPanels = new double[fields.length][n];
        withoutFallback(n, kernel, Backend.LANES).evaluate(fields, onLanes, fields.length);
        withoutFallback(n, kernel, Backend.PANELS).evaluate(fields, onPanels, fields.length);
        assertThat(onPanels).isDeepEqualTo(onLanes);
    }

    private static double[] byInverse(int n, double[] kernel, double[] field) {
        RealMatrix matrix = MatrixUtils.createRealIdentityMatrix(n);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                matrix.addToEntry(i, j, kernel[i * n + j] * Math.exp(field[i] + field[j]));
            }
        }
        RealMatrix inverse = MatrixUtils.inverse(matrix);
        double[] marginals = new double[n];
        Arrays.setAll(marginals, i -> 1 - inverse.getEntry(i, i));
        return marginals;
    }
}
