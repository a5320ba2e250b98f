package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.testing.ExactLaw;

class KernelFunctionTest {
    private static KernelFunction gaussian(double[][] points, double bandwidth) {
        return (i, j) -> {
            double square = 0;
            for (int c = 0; c < points[i].length; c++) {
                square += Math.pow(points[i][c] - points[j][c], 2);
            }
            return Math.exp(-square / 2 / bandwidth / bandwidth);
        };
    }

    private static double[][] matrix(int items, KernelFunction kernel) {
        return IntStream.range(0, items)
                .mapToObj(i -> IntStream.range(0, items)
                        .mapToDouble(j -> kernel.between(i, j))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static ExactLaw law(Dpp model) {
        return ExactLaw.of(model.items(), model::logProbability);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void aGaussianFunctionHasTheBuiltInLaw(int size) {
        double[][] points = Example.normals(7, 2, 0, 1);
        List<Dpp> models = List.of(
                        Dpp.fromFunction(7, gaussian(points, 1)),
                        Dpp.fromPoints(points, 1.0),
                        Dpp.fromFunction(7, gaussian(points, 2)))
                .stream()
                .map(model -> size < 0 ? model : model.ofSize(size))
                .toList();
        Dpp own = models.getFirst();
        ExactLaw law = law(models.get(1));
        assertThat(law(own).probabilities()).containsExactly(law.probabilities(), within(1e-12));
        assertThat(own.marginals()).containsExactly(law.marginals(), within(1e-12));
        assertThat(own.best()).containsExactly(models.get(1).best());
        law.assertOracle(own.oracle(), new double[] {1, 0, -1, 0, 2, 0, 0}, 1e-9);
        assertThat(law.accepts(own.sampler(1), 10_000)).isTrue();
        assertThat(law.accepts(models.get(2).sampler(1), 10_000)).isFalse();
        if (size > 0) {
            assertThat(law.accepts(own.walkSampler(1, 1e-4), 3000)).isTrue();
        }
    }

    @Test
    void bestAndAFixedSizeFormNoMatrix() {
        double[][] points = Example.normals(3000, 8, 0, 2);
        KernelFunction kernel = gaussian(points, 3);
        AtomicLong calls = new AtomicLong();
        Dpp model = Dpp.fromFunction(3000, (item, others, count, into) -> {
                    calls.addAndGet(count);
                    for (int k = 0; k < count; k++) {
                        into[k] = kernel.between(item, others[k]);
                    }
                })
                .ofSize(20);
        assertThat(model.best())
                .containsExactly(Dpp.fromPoints(points, 3.0).ofSize(20).best());
        assertThat(calls.getAndSet(0)).isLessThan(3000 * 20);
        assertThat(model.sampler(1).sample()).hasSize(20).doesNotHaveDuplicates();
        assertThat(calls.get()).isLessThan(3000 * 20);
    }

    @Test
    void aDiagonalOfAnySizeAndSinglePrecisionAreAllowed() {
        double[][] rows = Example.normals(300, 5, 0, 3);
        double[][] gram = Example.gram(rows);
        Dpp own = Dpp.fromFunction(300, (i, j) -> (float) gram[i][j]);
        Dpp builtIn = Dpp.fromFeatures(rows);
        assertThat(own.ofSize(4).best()).containsExactly(builtIn.ofSize(4).best());
        assertThat(own.ofSize(4).marginals()).containsExactly(builtIn.ofSize(4).marginals(), within(1e-5));
        assertThatThrownBy(() -> own.ofSize(6)).hasMessageContaining("rank 5");
    }

    @Test
    void aFunctionThatIsNoKernelIsRefused() {
        assertThatThrownBy(() -> Dpp.fromFunction(9, (i, j) -> Math.abs(i - j))).hasMessageContaining("not distance");
        assertThatThrownBy(() -> Dpp.fromFunction(9, (i, j) -> i == j ? 1 : Double.NaN))
                .hasMessageContaining("NaN for items 0 and 1");
        assertThatThrownBy(() -> Dpp.fromFunction(9, (i, j) -> -1)).hasMessageContaining("with itself");
        assertThatThrownBy(() -> Dpp.fromFunction(9, (i, j) -> i == j ? 1 : i < j ? 0.1 : 0))
                .hasMessageContaining("not symmetric");
        assertThatThrownBy(() -> Dpp.fromFunction(9, (i, j) -> i == j ? 1 : -0.5))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("not positive semidefinite");
    }

    @Test
    void aFaultAmongAFewItemsIsFoundByTheQuestionThatMeetsIt() {
        Dpp model = Dpp.fromFunction(600, (i, j) -> i == j ? 1 : Math.min(i, j) > 596 ? -0.9 : 0);
        double[] quality = new double[600];
        Arrays.setAll(quality, i -> i > 596 ? 100 : 1);
        assertThatThrownBy(model::marginals).hasMessageContaining("not positive semidefinite");
        assertThatThrownBy(() -> model.given(new int[] {0}, new int[0]).logNormalizer())
                .hasMessageContaining("not positive semidefinite");
        assertThatThrownBy(() -> model.withQuality(quality).ofSize(3).best()).hasMessageContaining("[597, 598, 599]");
        assertThatThrownBy(
                        () -> model.withQuality(quality).ofSize(30).sampler(1).sample())
                .hasMessageContaining("not positive semidefinite");
    }

    @Test
    void tanimotoIsSharedBitsOverAllBits() {
        Random random = new Random(1);
        double[][] bits = new double[60][300];
        long[][] words = new long[60][5];
        for (int i = 2; i < 60; i++) {
            for (int b : random.ints(40, 0, 300).toArray()) {
                bits[i][b] = 1;
                words[i][b / 64] |= 1L << (b % 64);
            }
        }
        double[][] gram = Example.gram(bits);
        Dpp expected = Dpp.fromLikelihood(
                        matrix(60, (i, j) -> i < 2 && j < 2 ? 1 : gram[i][j] / (gram[i][i] + gram[j][j] - gram[i][j])))
                .ofSize(25);
        for (Dpp model : List.of(
                Dpp.fromFingerprints(words), KernelKind.named("tanimoto").model(Vectors.view(bits), null))) {
            assertThat(model.ofSize(25).marginals()).containsExactly(expected.marginals(), within(1e-10));
            assertThat(model.ofSize(25).best()).containsExactly(expected.best());
        }
        assertThat(Dpp.fromFingerprints(Vectors.view(bits))
                        .withQuery(bits[7], 0)
                        .ofSize(1)
                        .best())
                .containsExactly(7);
        bits[3][4] = 2;
        assertThatThrownBy(() -> Dpp.fromFingerprints(Vectors.view(bits))).hasMessageContaining("row 3, column 4 is 2");
        assertThatThrownBy(() -> KernelKind.named("rbf")).hasMessageContaining("gaussian, cosine");
    }
}
