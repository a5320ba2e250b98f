package org.tiltwalk.cli.question;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tiltwalk.cli.Cli.piping;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;

class MeasuringCommandsTest {
    private static final String POINTS = "0 / 0.1 / 1 / 3";
    private static final String SHORT_HORIZON = "--method localize --scheme euler --step 0.01 --steps 4 --finish sign";

    @ParameterizedTest
    @ValueSource(
            strings = {"exact", "chain", "reveal", "reveal --size 2", "localize", "localize --solver picard --size 2"})
    void soundMethodsPass(String method) {
        assertThat(piping(POINTS, "check dpp - --seed 1 --draws 1000 --format jsonl --method " + method)
                        .lines())
                .singleElement()
                .asString()
                .contains("\"statistic\":\"total_variation\"", "\"verdict\":\"pass\"", "detectable_error");
    }

    @ParameterizedTest
    @CsvSource({"tree, grid 8", "matching, grid 8", "euler, de-bruijn 4"})
    void couplingBoundsTheErrorOfLargeModels(String family, String graph) {
        byte[] edges = Cli.run("generate " + graph).out().getBytes(StandardCharsets.UTF_8);
        String report = piping(edges, "check " + family + " - --method localize --draws 400 --seed 1")
                .out();
        assertThat(report).containsPattern("scheme +cavity").containsPattern("upper_bound +0\\.0([01]|2[0-4])");
    }

    @Test
    void thePathOfADrawIsPlotted(@TempDir Path folder) {
        Path plot = folder.resolve("path.svg");
        assertThat(piping(POINTS, "sample dpp - --method localize --size 2 --seed 1 --plot-path", plot)
                        .lines())
                .hasSize(1);
        assertThat(plot).content().contains("in the draw", "left out", "polyline");
        piping(POINTS, "sample dpp - --plot-path", plot).isRefused("--method localize");
    }

    @Test
    void aShortHorizonFailsUnlessTheToleranceAllowsIt() {
        Cli run = piping(POINTS, "check dpp - --seed 1 --draws 1000 " + SHORT_HORIZON);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsPattern("verdict +fail");
        assertThat(run.err()).contains("above the tolerance");
        assertThat(piping(POINTS, "check dpp - --seed 1 --draws 1000 --tolerance 0.9 " + SHORT_HORIZON)
                        .status())
                .isZero();
    }

    @Tag("slow")
    @Test
    void aShortHorizonFailsOnARealTable() {
        assertThat(Cli.run("check dpp --seed 1 --draws 200 " + SHORT_HORIZON, Cli.data("iris.csv"))
                        .status())
                .isEqualTo(1);
    }

    @Test
    void everySchemeIsTabulatedAndPlotted(@TempDir Path folder) {
        Path plot = folder.resolve("plot.svg");
        List<String> lines = piping(POINTS, "compare dpp - --seed 1 --draws 300 --format csv --plot", plot)
                .lines();
        assertThat(lines.getFirst()).isEqualTo("scheme,steps,oracle_calls,rounds,error,margin");
        String[] schemes = {"uniform euler", "euler", "lm", "heun", "implicit", "midpoint", "flow", "cavity"};
        assertThat(lines.stream().skip(1).map(line -> line.replaceAll(",.*", "")))
                .containsOnly(schemes);
        assertThat(plot).content().contains(schemes).contains("oracle calls per draw", "rounds per draw");
    }
}
