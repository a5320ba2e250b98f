package org.tiltwalk.cli.dpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltwalk.cli.Cli;

class SubsetOptionsTest {
    /** Three points around 0, three around 10 of which two are equal, and an outlier. */
    private static final String LINE = "x,y / -1,0 / 0,0 / 1,0 / 10,0 / 10,0 / 11,0 / 30,0";

    private static Cli best(String options, Object... more) {
        return Cli.piping(LINE, "best dpp - --bandwidth 3 --format indices " + options, more);
    }

    @Test
    void coveragePicksCentresWhereTheDeterminantPicksOutliers() {
        assertThat(best("--size 2 --objective coverage").lines()).containsExactly("3 1");
        assertThat(best("--size 2").lines()).containsExactly("0 6");
        best("--objective coverage").isRefused("--size");
        Cli.piping(LINE, "sample dpp - --size 2 --objective coverage").isRefused("--objective");
    }

    @Test
    void avoidedRowsComeFromAListOrAFileAndMayRepeat(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("labelled.txt"), "3 4\n4\n");
        assertThat(best("--size 2 --objective coverage --avoid 3,4").lines()).containsExactly("1 6");
        assertThat(best("--size 2 --objective coverage --avoid", file).lines()).containsExactly("1 6");
        assertThat(best("--size 2 --avoid 3,4 --avoid 6").lines()).containsExactly("0 2");
        assertThat(best("--size 2 --avoid", Files.writeString(file, "")).lines())
                .containsExactly("0 6");
        best("--size 2 --avoid 7").isRefused("--avoid", "no row 7");
        best("--size 2 --avoid 1 --include 1").isRefused("both included and avoided");
        best("--size 2 --avoid", Files.writeString(file, "1\nx\n")).isRefused("labelled.txt", "line 2");
    }

    @Test
    void tanimotoTakesOnlyZerosAndOnes() {
        String command = "best dpp - --kernel tanimoto --format indices --size 2";
        assertThat(Cli.piping("1,1,0,0 / 1,1,1,0 / 0,0,1,1", command).lines()).containsExactly("0 2");
        Cli.piping("1,1,0,0 / 1,1,2,0 / 0,0,1,1", command).isRefused("row 1, column 2", "zeros and ones");
    }
}
