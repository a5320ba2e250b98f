package org.tiltwalk.cli.dpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tiltwalk.cli.Cli.piping;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.cli.Cli;

class DppOptionsTest {
    /** Under a linear kernel its pairs have weights 1, 1 and 1, and its single rows 1, 1 and 2. */
    private static final String ROWS = "name,x,y,q / a,1,0,1 / b,0,1,2 / c,1,1,3";

    private static final String LINEAR = " dpp - --kernel linear --columns x,y ";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"'', 8", "--size 1, 4", "--include 2, 4", "'--include 0 --exclude 1,2', 1", "--size 1 --quality q, 23"})
    void countsAreThoseOfEnumeration(String options, String count) {
        assertThat(piping(ROWS, "count" + LINEAR + options).lines()).containsExactly(count);
    }

    @Test
    void theGaussianKernelTakesTheMedianOrAGivenBandwidth() {
        assertThat(piping("0 / 2", "count dpp - --size 2").number()).isCloseTo(1 - Math.exp(-1), within(1e-12));
        assertThat(piping("0 / 2", "count dpp - --size 2 --bandwidth 1").number())
                .isCloseTo(1 - Math.exp(-4), within(1e-12));
    }

    @Test
    void anIllConditionedCountShowsOnlyRightDigits() {
        // Three points h apart have det L = (1 - a)²(1 - a²), with a = exp(-h²).
        double truth = Math.pow(Math.expm1(-1e-4), 2) * -Math.expm1(-2e-4);
        String shown = piping("0 / 0.01 / 0.02", "count dpp - --size 3 --bandwidth 1")
                .lines()
                .getFirst();
        assertThat(Double.parseDouble(shown))
                .isCloseTo(truth, within(new BigDecimal(shown).ulp().doubleValue()));
    }

    @Test
    void qualitiesAndFieldsComeFromFiles() throws IOException {
        assertThat(piping(ROWS, "count" + LINEAR + "--size 1 --quality", file("1\n2\n3"))
                        .lines())
                .containsExactly("23");
        assertThat(piping(ROWS, "marginals" + LINEAR + "--size 1 --format csv --field", file(Math.log(2) + " -inf 0"))
                        .lastColumn())
                .containsExactly(new double[] {2.0 / 3, 0, 1.0 / 3}, within(1e-12));
        piping(ROWS, "count" + LINEAR + "--field", file("1 2")).isRefused("has 2 numbers", "3 items");
    }

    @Test
    void diversityTradesRelevanceForVariety() throws IOException {
        String rows = "1 0 / 0.99 0.1 / 0 1";
        String best = "best dpp - --kernel cosine --size 2 --diversity ";
        assertThat(piping(rows, best + "0 --query", file("1 0.2")).lines()).containsExactly("1 0");
        assertThat(piping(rows, best + "0.9 --query", file("1 0.2")).lines()).containsExactly("1 2");
    }

    @Test
    void theExpectedSizeIsMet() {
        double[] marginals = Cli.run("marginals dpp --expected-size 6.5 --format csv", Cli.example("points.csv"))
                .lastColumn();
        assertThat(Arrays.stream(marginals).sum()).isCloseTo(6.5, within(1e-6));
    }

    @Test
    void rowsKeepTheirNumbersWhenSomeAreLeftOut() throws IOException {
        String rows = "x,y / NA,1 / 1,0 / ,2 / 0,1 / 1,1";
        String options = " dpp - --kernel linear --skip-missing --size 2 --include 3 ";
        assertThat(piping(rows, "sample" + options + "--draws 50 --seed 1 --format indices")
                        .lines())
                .containsOnly("1 3", "3 4");
        assertThat(piping(rows, "marginals" + options + "--format csv").lastColumn())
                .containsExactly(new double[] {0, 0.5, 0, 1, 0.5}, within(1e-12));
        assertThat(piping(rows, "score" + options, file("4 3\n2 3\n1 4\n\n")).lines())
                .satisfies(scores ->
                        assertThat(Double.parseDouble(scores.getFirst())).isCloseTo(-Math.log(2), within(1e-12)))
                .endsWith("-inf", "-inf", "-inf");
        piping(rows, "sample dpp - --skip-missing --include 2").isRefused("row 2 was left out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ''                                  | is square
                    --kernel rbf                        | gaussian, cosine, linear, tanimoto, likelihood, marginal
                    --kernel cosine --bandwidth 1       | --bandwidth applies only
                    --bandwidth nan                     | not a finite number
                    --size 1 --expected-size 1          | --expected-size applies only
                    --size 1.5                          | not a whole number
                    --diversity 0.5                     | only with --scores or --query
                    --kernel likelihood --standardize   | not to a kernel matrix
                    --kernel likelihood --columns x,y   | needs a square matrix
                    --kernel linear --include 3         | there is no row 3
                    --kernel linear --include 1 --exclude 1 | both included and excluded
                    --quality z                         | no column 'z'
                    --quality absent.txt --kernel linear | no such file
                    --kernel linear --field -           | only one input
                    """)
    void meaninglessOptionsAreRefused(String options, String message) {
        piping(ROWS, "sample dpp - " + options).isRefused(message);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "", ""), text);
    }
}
