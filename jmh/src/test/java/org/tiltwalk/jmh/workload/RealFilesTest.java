package org.tiltwalk.jmh.workload;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.graph.Graph;

@EnabledIfSystemProperty(named = DataFolder.PROPERTY, matches = ".+")
class RealFilesTest {
    @ParameterizedTest
    @CsvSource({"wells.csv, 3020, 6, 1737", "breast_cancer.csv, 569, 30, 357"})
    void tablesKeepEveryRowAndPredictor(String file, int rows, int columns, int ones) {
        Observations observations = Observations.named(file);

        assertThat(observations.predictors).hasSize(rows * columns);
        assertThat(Arrays.stream(observations.response).sum()).isEqualTo(ones);
        assertThat(observations.table()).hasSize(rows * (columns + 2)).startsWith(1, observations.predictors[0]);
    }

    @Test
    void graphsHaveTheirPublishedSizes() {
        Graph glass = Graphs.spinGlass(Graphs.G11);

        assertThat(glass.vertices()).isEqualTo(800);
        assertThat(IntStream.range(0, glass.edges())
                        .mapToDouble(glass::logWeight)
                        .sum())
                .isEqualTo(817 - 783);
        assertThat(Graphs.named(Graphs.POWER_GRID, false).edges()).isEqualTo(6594);
    }
}
