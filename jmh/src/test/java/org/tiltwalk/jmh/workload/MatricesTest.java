package org.tiltwalk.jmh.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatricesTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 0.85})
    void embeddingsHaveTheirMeanCosine(double cosine) {
        int n = Matrices.RERANK_ITEMS;
        int width = Matrices.RERANK_DIMENSIONS;
        double[] embeddings = Matrices.embeddings(n, width, cosine);

        // The squared length of the rows' sum counts every pair's cosine, and 1 for each row with itself.
        double allPairs = IntStream.range(0, width)
                .mapToDouble(axis -> IntStream.range(0, n)
                        .mapToDouble(row -> embeddings[row * width + axis])
                        .sum())
                .map(sum -> sum * sum)
                .sum();
        assertThat((allPairs - n) / (n * (n - 1))).isCloseTo(cosine, within(0.01));
    }

    @Test
    void theBandwidthIsTheMedianDistance() {
        double[] offDiagonal = Arrays.stream(Matrices.gaussianKernel(50))
                .filter(entry -> entry < 1)
                .sorted()
                .toArray();

        assertThat(offDiagonal).hasSize(50 * 49);
        assertThat(offDiagonal[offDiagonal.length / 2]).isCloseTo(Math.exp(-0.5), within(1e-12));
    }
}
