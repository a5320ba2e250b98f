package org.tiltwalk.cli.question;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.cli.Cli;

class FitCommandTest {
    private static final String KITE = "a b / b c / c a / a d / d b / d e";

    @TempDir
    Path folder;

    private Path file(String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), lines.replace(" / ", "\n"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "tree; " + KITE + "; 0.6 / 0.6 / 0.6 / 0.7 / 0.5 / 1",
                "arborescence --root r; r a / r b / a b / b a; 0.8 / 0.5 / 0.5 / 0.2",
                "matching; a b / b c / c d / d a; 0.3 / 0.7 / 0.3 / 0.7",
                "ising --beta 2; a b 1 / b c -0.5; 0.3 / 0.4 / 0",
                "dpp --size 2; x,y / 0,0 / 1,0 / 0,2 / 3,3; 0.2 / 0.5 / 0.6 / 0.7",
                "dpp --skip-missing; x,y / 0,0 / 1, / 0,2 / 3,3; 0.2 / 0 / 0.6 / 0.7",
                "dpp --kernel identity --size 1; name,kind / a,x / b,y / c,y; 0.2 / 0.3 / 0.5"
            })
    void aTargetAndItsFittedFieldGiveTheMarginals(String family, String model, String numbers) throws IOException {
        double[] targets = Arrays.stream(numbers.split(" / "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        Path target = file("target.txt", numbers);
        Path stats = folder.resolve("stats.json");
        String field = String.join(
                "\n",
                Cli.piping(model, "fit " + family + " - --target", target, "--stats", stats)
                        .lines());
        assertThat(Files.readString(stats)).containsPattern("\"oracle_calls\": ?[1-9]");
        String marginals = "marginals " + family + " - --format csv";
        assertThat(Cli.piping(model, marginals, "--target", target).lastColumn())
                .containsExactly(targets, within(1e-6));
        assertThat(Cli.piping(model, marginals, "--field", file("field.txt", field))
                        .lastColumn())
                .containsExactly(targets, within(1e-6));
        assertThat(Cli.piping(model, "sample " + family + " - --draws 3 --seed 1 --target", target)
                        .lines())
                .hasSize(3);
    }

    @Test
    void aColumnOfTargetsIsNoFeature() throws IOException {
        assertThat(Cli.piping("x,p / 0,0.3 / 1,0.8 / 5,0.9", "marginals dpp - --size 2 --target p --pairs --format csv")
                        .lines())
                .isEqualTo(Cli.piping(
                                "x / 0 / 1 / 5",
                                "marginals dpp - --size 2 --pairs --format csv --target",
                                file("p.txt", "0.3 / 0.8 / 0.9"))
                        .lines());
        Cli mended = Cli.piping(
                "x,p / 1,0.333 / ,0.333 / 2,0.333",
                "marginals dpp - --kernel identity --size 1 --target p --format csv");
        assertThat(mended.lastColumn()).containsExactly(new double[] {1 / 3.0, 1 / 3.0, 1 / 3.0}, within(1e-6));
        assertThat(mended.err()).contains("rounding");
    }

    @Test
    void pairsAreListedInOrder() {
        Cli pairs = Cli.piping("a b 1 / b c 2 / c a 3", "marginals tree - --pairs --format csv");
        assertThat(pairs.lines()).map(line -> line.substring(0, 4)).containsExactly("i,j,", "0,1,", "0,2,", "1,2,");
        assertThat(pairs.lastColumn()).containsExactly(new double[] {2 / 11.0, 3 / 11.0, 6 / 11.0}, within(1e-12));
        Cli.piping(KITE, "marginals tree - --pairs --draws 5").isRefused("--draws");
    }

    @Test
    void observedDrawsGiveAFiniteField() throws IOException {
        assertThat(Cli.piping(KITE, "fit tree - --observed", file("draws.txt", "0 1 3 5 / 0 2 3 5"))
                        .lines())
                .hasSize(6)
                .allMatch(line -> Double.isFinite(Double.parseDouble(line)));
        Cli.piping(KITE, "fit tree - --observed", file("draws.txt", "0 1 3 5 / 0 1 2 5"))
                .isRefused("draws.txt", "2", "impossible");
        Cli.piping(KITE, "fit tree - --observed", file("draws.txt", "")).isRefused("no draws");
    }

    @Test
    void refusalsNameTheirCause() throws IOException {
        Cli.piping(KITE, "fit tree -").isRefused("--target or --observed");
        Cli.piping(KITE, "sample tree - --target", file("t.txt", "0.7 / 0.7 / 0.7 / 0.45 / 0.45 / 1"))
                .isRefused("impossible", "edge 3 (a - d)", "edge 4 (d - b)");
        Cli.piping(KITE, "count tree - --target", file("t.txt", "0.7 / 0.7 / 0.7 / 0.5 / 0.5 / 1"))
                .isRefused("sum to 4.1");
        Cli.piping(KITE, "fit tree - --target", file("t.txt", "0.7 / 2 / 0.7 / 0.5 / 0.5 / 1"))
                .isRefused("edge 1", "from 0 to 1");
        Cli.piping(KITE, "fit tree - --target", file("t.txt", "0.7 / 0.5")).isRefused("has 2 numbers");
        Cli.piping("a b / b a", "sample euler - --target", file("t.txt", "1 / 1"))
                .isRefused("every edge");
        Cli.piping("a b / b a", "fit euler - --observed", file("t.txt", "0 1")).isRefused("every edge");
    }
}
