package org.tiltwalk.cli.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.cli.Cli;

/** Public graphs, against counts that were computed independently. */
class RealGraphsTest {
    @ParameterizedTest
    @CsvSource({
        "lesmiserables.gml, '', 97.4213997205, 1e-9",
        "lesmiserables.gml, --weight value, 153.7123259280, 1e-9",
        "lesmis.graphml, '', 100.1421700078, 1e-9",
        "lesmis.graphml, --unweighted, 97.4213997205, 1e-9",
        "power.graph, '', 2218.8953755, 1e-6",
        "tapir.smat, --merge-reverse, 1484.8082850, 1e-6"
    })
    void logCountsOfTrees(String file, String options, double expected, double tolerance) {
        assertThat(Cli.run("count tree --log " + options, Cli.data(file)).number())
                .isCloseTo(expected, within(tolerance));
    }

    @Test
    void karateHasItsExactCount() {
        assertThat(Cli.run("count tree", Cli.data("karate.tsv")).lines()).containsExactly("5090996323019136");
    }

    @ParameterizedTest
    @CsvSource({
        "karate.tsv, 34, 78, 1",
        "lesmiserables.gml, 77, 254, 18",
        "power.graph, 4941, 6594, 1611",
        "G11.txt, 800, 1600, 0"
    })
    void bridgesAreInEveryTree(String file, int vertices, int edges, int bridges) {
        double[] marginals = Cli.run("marginals tree --unweighted --format csv", Cli.data(file))
                .lastColumn();
        assertThat(marginals).hasSize(edges);
        assertThat(Arrays.stream(marginals).sum()).isCloseTo(vertices - 1, within(1e-8));
        assertThat(Arrays.stream(marginals).filter(p -> p > 1 - 1e-9)).hasSize(bridges);
    }

    @Test
    void netscienceIsAForestOf396Trees() {
        Cli.run("sample tree", Cli.data("netscience.mtx")).isRefused("--forest");
        assertThat(drawOf("tree --forest", "netscience.mtx")).hasSize(1589 - 396);
    }

    @Test
    void onlyVertexOneRootsTheFoodWeb() {
        String file = "foodweb-baydry.konect";
        assertThat(Cli.run("count arborescence --log", Cli.data(file)).number())
                .isCloseTo(
                        Cli.run("count arborescence --log --root 1", Cli.data(file))
                                .number(),
                        within(1e-9));
        assertThat(drawOf("arborescence", file)).hasSize(127);
        Cli.run("sample arborescence --root 2", Cli.data(file)).isRefused("vertex");
        Cli.run("sample euler", Cli.data(file)).isRefused("vertex");
    }

    @Test
    void tapirHasAMatchingOnceItsDirectionsAreMerged() {
        Cli.run("sample matching", Cli.data("tapir.smat")).isRefused("--merge-reverse");
        List<String> rows = Cli.run("sample matching --merge-reverse --seed 1 --format csv", Cli.data("tapir.smat"))
                .lines();
        assertThat(rows.stream().skip(1).flatMap(row -> Arrays.stream(row.split(","), 2, 4)))
                .hasSize(1024)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"karate.tsv", "power.graph", "G11.txt", "spinglass-3x3x2.txt"})
    void othersAreNotPlanar(String file) {
        Cli.run("sample matching --unweighted", Cli.data(file)).isRefused("not planar");
    }

    @Test
    void aSpinGlassHasNegativeWeights() {
        Cli.run("count tree", Cli.data("G11.txt")).isRefused("line 3", "negative");
    }

    private static String[] drawOf(String model, String file) {
        return Cli.run("sample " + model + " --seed 1 --format indices", Cli.data(file))
                .lines()
                .getFirst()
                .split(" ");
    }
}
