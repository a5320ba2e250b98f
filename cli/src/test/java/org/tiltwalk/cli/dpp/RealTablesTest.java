package org.tiltwalk.cli.dpp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.cli.Cli;

/** Public tables as they are published. */
class RealTablesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    iris.csv             | ''                                | 150 rows, using 4 columns
                    wine_data.csv        | --columns 0-12 --standardize      | 178 rows, using 13 columns
                    breast_cancer.csv    | --standardize                     | 569 rows, using 31 columns
                    digits.csv.gz        | --columns 0-63 --kernel cosine    | 1797 rows, using 64 columns
                    penguins.csv         | --skip-missing --standardize      | 342 rows, using 5 columns
                    winequality-red.csv  | --quality quality --standardize   | 1599 rows, using 11 columns
                    wells.csv            | --kernel linear                   | 3020 rows, using 7 columns
                    glove-76x50.txt      | --kernel cosine                   | 76 rows, using 50 columns
                    doc2vec-3955x100.npy | --kernel cosine                   | 3955 rows, using 100 columns
                    """)
    void eachIsSampled(String name, String options, String note) {
        Cli run = Cli.run("sample dpp --size 5 --seed 1 --format csv " + options, Cli.data(name));
        assertThat(run.lines()).hasSize(6).doesNotHaveDuplicates();
        assertThat(run.err()).contains(note);
    }

    @Test
    void missingNumbersAreNamedWithTheFix() {
        Cli.run("sample dpp", Cli.data("penguins.csv")).isRefused("line 5", "row 3", "--skip-missing");
    }

    @ParameterizedTest
    @CsvSource({"digits.csv.gz, 0-63, 61", "wells.csv, 0-6, 5"})
    void theRankIsTheLargestSize(String name, String columns, int rank) {
        String command = "sample dpp --kernel linear --seed 1 --format indices --columns " + columns + " --size ";
        assertThat(Cli.run(command + rank, Cli.data(name)).lines().getFirst().split(" "))
                .hasSize(rank);
        Cli.run(command + (rank + 1), Cli.data(name)).isRefused("rank", Integer.toString(rank));
    }
}
