package org.tiltwalk.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.InvalidInputException;

class StandardGraphTest {
    @Test
    void everyLatticeIsRecognized() {
        for (int a = 1; a <= 4; a++) {
            assertRecognized(StandardGraph.AZTEC.of(a), Lattice.aztecDiamond(a));
            for (int b = 2; b <= 4; b++) {
                assertRecognized(StandardGraph.GRID.of(a, b), Lattice.grid(a, b));
                for (int c = 1; c <= 4; c++) {
                    assertRecognized(StandardGraph.HEXAGON.of(a, b, c), Lattice.hexagon(a, b, c));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"GRID,9,12", "TORUS,9,18", "COMPLETE,3,3", "AZTEC,24,36", "HEXAGON,54,72", "DE_BRUIJN,4,8"})
    void oneSizeIsEnough(StandardGraph kind, int vertices, int edges) {
        assertThat(kind.of(3)).returns(vertices, Graph::vertices).returns(edges, Graph::edges);
    }

    @Test
    void wrongSizesAreRefused() {
        for (int[] sizes : new int[][] {{}, {0}, {2, 3}, {2, -1, 2}, {Integer.MAX_VALUE}}) {
            assertThatThrownBy(() -> StandardGraph.HEXAGON.of(sizes)).isInstanceOf(InvalidInputException.class);
        }
    }

    private static void assertRecognized(Graph graph, Lattice lattice) {
        Lattice found = Lattice.of(graph);
        assertThat(found).isNotNull();
        assertThat(List.of(found.rows(), found.columns(), found.isSquare()))
                .isEqualTo(List.of(lattice.rows(), lattice.columns(), lattice.isSquare()));
    }
}
