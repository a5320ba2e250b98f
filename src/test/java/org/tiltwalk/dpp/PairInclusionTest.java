package org.tiltwalk.dpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.testing.ExactLaw;

class PairInclusionTest {
    @Test
    void everyKindOfKernelAgreesWithEnumeration() {
        double[] pinned = {0, 0.5, Double.POSITIVE_INFINITY, -1, 3, Double.NEGATIVE_INFINITY};
        for (Example example : Example.all()) {
            for (double[] field : List.of(new double[Example.ITEMS], pinned)) {
                for (int size = -1; size <= Example.ITEMS; size++) {
                    ExactLaw law = (size < 0 ? example.law() : example.law(size)).tilt(field);
                    if (Double.isFinite(law.logNormalizer())) {
                        Dpp model = example.dpp().tilt(field);
                        assertPairs(
                                (size < 0 ? model : model.ofSize(size)).pairMarginals(),
                                law,
                                example + ", size " + size);
                    }
                }
            }
        }
    }

    private static void assertPairs(double[][] pairs, ExactLaw law, String name) {
        double[] probabilities = law.probabilities();
        for (int i = 0; i < pairs.length; i++) {
            for (int j = 0; j < pairs.length; j++) {
                int both = 1 << i | 1 << j;
                double expected = IntStream.range(0, probabilities.length)
                        .filter(mask -> (mask & both) == both)
                        .mapToDouble(mask -> probabilities[mask])
                        .sum();
                assertThat(pairs[i][j]).as(name).isCloseTo(expected, within(1e-9));
            }
        }
    }

    /** Here the transform has fewer nodes than there are sizes. */
    @ParameterizedTest
    @ValueSource(ints = {2, 40, 125})
    void aRowOfALargeModelIsTheMarginalsGivenItsItem(int size) {
        Dpp model = Dpp.fromPoints(Example.normals(131, 6, 0, 1), 1.5)
                .avoiding(0, 1)
                .ofSize(size);
        double[] row = model.pairMarginals()[70];
        double[] given = model.given(new int[] {70}, new int[0]).marginals();
        assertThat(row)
                .containsExactly(Arrays.stream(given).map(p -> p * row[70]).toArray(), within(1e-10));
    }
}
