package org.tiltwalk.cli.question;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tiltwalk.cli.Cli.piping;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;

class SampleCommandTest {
    private static final String ROWS = "name,item,y / =a,1,0 / b,0,1 / \"c,d\",1,1.50 / e,3,1";
    private static final String SAMPLE = "sample dpp - ";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"exact", "chain", "localize", "localize --solver picard --window 3"})
    void aDrawDependsOnlyOnItsSeedAndNumber(String method) {
        String command = SAMPLE + "--format indices --method " + method;
        List<String> draws =
                piping(ROWS, command + " --seed 5 --draws 120 --threads 1").lines();
        assertThat(draws).hasSize(120).contains("", "0 3");
        assertThat(piping(ROWS, command + " --seed 5 --draws 120 --threads 3").lines())
                .isEqualTo(draws);
        assertThat(piping(ROWS, command + " --seed 5 --draws 20 --first-draw 100")
                        .lines())
                .isEqualTo(draws.subList(100, 120));
        assertThat(piping(ROWS, command + " --seed 6 --draws 120").lines()).isNotEqualTo(draws);
    }

    @Test
    void aChosenSeedIsReported() {
        Cli first = piping(ROWS, SAMPLE + "--draws 30");
        String seed = first.err().replaceAll("(?s).*--seed (\\d+).*", "$1");
        assertThat(piping(ROWS, SAMPLE + "--draws 30 --seed " + seed).lines()).isEqualTo(first.lines());
    }

    @Test
    void formatsShowTheUsersRows() {
        String command = SAMPLE + "--size 2 --include 0,2 --first-draw 7 --format ";
        assertThat(piping(ROWS, command + "text").lines()).containsExactly("draw 7: rows 0 (=a), 2 (c,d)");
        assertThat(piping(ROWS, command + "csv").lines())
                .containsExactly("draw,item,name,item_2,y", "7,0,'=a,1,0", "7,2,\"c,d\",1,1.50");
        assertThat(piping(ROWS, command + "jsonl").out()).isEqualTo("""
                {"draw":7,"items":[0,2],"rows":[{"name":"=a","item":"1","y":"0"},{"name":"c,d","item":"1","y":"1.50"}]}
                """);
    }

    @Test
    void filesHoldTheDrawsTheStatsAndThePicture() {
        Path draws = folder.resolve("draws");
        Path stats = folder.resolve("stats");
        Path plot = folder.resolve("plot.svg");
        String command = SAMPLE + "--method chain --seed 3 --draws 9 --threads 2";
        assertThat(piping(ROWS, command, "--output", draws, "--stats", stats, "--plot", plot)
                        .lines())
                .isEmpty();
        assertThat(draws).hasContent(piping(ROWS, command).out());
        assertThat(stats)
                .content()
                .contains(
                        "\"method\":\"chain\"",
                        "\"seed\":3",
                        "\"oracle_calls\":4.0",
                        "\"rounds\":4.0",
                        "seconds_setup",
                        "seconds_sampling");
        assertThat(plot).content().startsWith("<svg").contains("4 rows");
    }

    @Test
    void theTextbookAlgorithmTakesARoundASweep() {
        assertThat(piping(
                                ROWS,
                                SAMPLE
                                        + "--method localize --scheme euler --step 0.5 --steps 12 --sweeps 3 --finish sign --draws 4 --stats -")
                        .out())
                .contains("\"rounds\":3.0", "\"finish_calls\":0.0");
    }

    @Test
    void aFailedRunLeavesOldFilesAlone() throws IOException {
        Path input = Files.writeString(folder.resolve("in.csv"), "1\n2\n4\n");
        Path old = Files.writeString(folder.resolve("old"), "kept");
        Cli.run("sample dpp", input, "--output", old, "--stats", input).isRefused("would overwrite an input");
        assertThat(old).hasContent("kept");
        assertThat(folder.toFile().list()).containsOnly("in.csv", "old");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --method glauber                                   | auto, exact, localize, reveal, chain
                    --method exact --tolerance 0.1                     | only with --method localize
                    --method chain --solver picard                     | only with --method localize
                    --method localize --step 0.1                       | only with --steps
                    --method localize --step 1 --steps 9 --tolerance .1 | not with --step
                    --method localize --sweeps 2 --solver sequential   | --sweeps applies only
                    --method localize --tolerance 2                    | between 0 and 1
                    --method localize --scheme rk                      | euler, lm, heun
                    --draws -1                                         | at least 0
                    --first-draw 9223372036854775807                   | 2^63
                    --threads 0                                        | at least 1
                    --plot a.png                                       | writes SVG
                    --root r                                           | '--root' is not an option
                    """)
    void meaninglessOptionsAreRefused(String options, String message) {
        Cli run = piping(ROWS, SAMPLE + options);
        run.isRefused(message);
        assertThat(run.out()).isEmpty();
    }
}
