package org.tiltwalk.cli.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.cli.Cli;

/** Small graphs of the kinds that break samplers, with answers from enumeration or a closed form. */
class GraphCasesTest {
    @TempDir
    private Path folder;

    @Test
    void namesAreNotNumbers() {
        String graph = "10 2 1 / 2 1 2 / 1 10 3";
        assertThat(Cli.piping(graph, "count tree -").lines()).containsExactly("11");
        Cli marginals = Cli.piping(graph, "marginals tree - --format csv");
        assertThat(marginals.lastColumn()).containsExactly(new double[] {5 / 11.0, 8 / 11.0, 9 / 11.0}, within(1e-14));
        assertThat(marginals.out()).contains("\n0,10,2,", "\n1,2,1,", "\n2,1,10,");
    }

    @Test
    void aWalkThatNeverEnds() {
        String graph = "r a / b c / c b / b a";
        assertThat(Cli.piping(graph, "count arborescence - --root r").lines()).containsExactly("0");
        Cli sample = Cli.piping(graph, "sample arborescence - --root r");
        sample.isRefused("vertex");
        assertThat(sample.err()).containsPattern("\\b[bc]\\b");
    }

    @Test
    void aWalkThatTakesYears() {
        assertThat(Cli.piping("a b 1 / b c 1e-15 / c d 1", "sample tree - --format indices --draws 3")
                        .lines())
                .containsExactly("0 1 2", "0 1 2", "0 1 2");
    }

    @Test
    void hugeScoresOnACycle() throws IOException {
        String graph = "r a 0 / r b 0 / a b 800 / b a 801.0986122886681";
        String model = " arborescence - --root r --log-weights";
        assertThat(Cli.piping(graph, "count" + model + " --log").number()).isCloseTo(801.386294361, within(1e-8));
        assertThat(Cli.piping(graph, "marginals" + model + " --format csv").lastColumn())
                .containsExactly(new double[] {0.25, 0.75, 0.25, 0.75}, within(1e-11));
        assertThat(Cli.piping(graph, "best" + model).lines()).containsExactly("1 3");
        Path draws = Files.writeString(folder.resolve("draws.txt"), "2 3\n3 1\n");
        List<String> scores = Cli.piping(graph, "score" + model, draws).lines();
        assertThat(scores.getFirst()).isEqualTo("-inf");
        assertThat(Double.parseDouble(scores.getLast())).isCloseTo(Math.log(0.75), within(1e-11));
    }

    @Test
    void oneChildOfTheRoot() {
        String graph = "r a / r b / r c / a b / b a / a c / c a / b c / c b";
        assertThat(Cli.piping(graph, "count arborescence - --root r").lines()).containsExactly("16");
        assertThat(Cli.piping(graph, "count arborescence - --root r --single-root")
                        .lines())
                .containsExactly("9");
    }

    @ParameterizedTest
    @CsvSource({
        "grid 6, matching, 6728",
        "grid 12, matching, 53060477521960000",
        "grid 5, matching, 0",
        "grid 2 10, matching, 89",
        "complete 4, matching, 3",
        "hexagon 3, matching, 980",
        "hexagon 2 3 4, matching, 490",
        "complete 10, tree, 100000000",
        "grid 3, tree, 192",
        "de-bruijn 1, euler, 1",
        "de-bruijn 4, euler, 16",
        "de-bruijn 6, euler, 67108864",
        "de-bruijn 2 3, euler, 24"
    })
    void countsOfGeneratedGraphs(String sizes, String family, String count) {
        assertThat(generated(sizes, "count " + family + " -").lines()).containsExactly(count);
    }

    @Test
    void largeCounts() {
        assertThat(generated("grid 60", "count matching - --log").number()).isCloseTo(1031.82753283941, within(1e-9));
        assertThat(generated("aztec 12", "count matching -").lines())
                .containsExactly(BigInteger.TWO.pow(12 * 13 / 2).toString());
    }

    static Cli generated(String sizes, String command, Object... more) {
        return Cli.piping(String.join("\n", Cli.run("generate " + sizes).lines()), command, more);
    }
}
