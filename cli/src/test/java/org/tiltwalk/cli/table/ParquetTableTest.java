package org.tiltwalk.cli.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;
import org.tiltwalk.cli.io.Source;

/** The files come from {@code make.py}, which lies beside them. */
class ParquetTableTest {
    private static final double[] VECTORS = {1, 0, 2, 1, 0, 2, 0, 3, 200};

    @ParameterizedTest
    @ValueSource(strings = {"list-snappy", "large-zstd", "fixed-gzip", "bytes-plain"})
    void aListColumnHoldsTheFeatures(String name) {
        Table table = read(name);
        assertThat(table.values()).containsExactly(VECTORS);
        assertThat(table.label(1)).isEqualTo("90");
        assertThat(table.label(2)).isEqualTo("é 6");
        assertThat(table.cells(2).getLast().replace(".0", "")).isEqualTo("[0, 3, 200]");
        assertThat(read(name, "--columns", "n,embedding").values()).startsWith(5, 1, 0, 2, 90, 1);
    }

    @Test
    void aPipeAndGzipAreReadToo(@TempDir Path folder) throws IOException {
        byte[] bytes = Files.readAllBytes(file("list-snappy"));
        assertThat(Tables.read(bytes).values()).containsExactly(VECTORS);
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(bytes);
        }
        Path file = Files.write(folder.resolve("t.parquet.gz"), zipped.toByteArray());
        assertThat(Tables.reader().read(Source.of(file.toString())).values()).containsExactly(VECTORS);
        Cli.piping(Arrays.copyOf(bytes, bytes.length - 9), "best dpp - --size 1")
                .isRefused("cut short");
        assertThat(Tables.read("PAR1,PAR2\n1,2\n").values()).containsExactly(1, 2);
    }

    @Test
    void nullsAreMissing() {
        Table table = Tables.reader("--skip-missing")
                .settingAside("--quality", "q")
                .read(Source.of(file("nulls").toString()));
        assertThat(table.values()).containsExactly(1, 2, 5, 6);
        assertThat(table.aside()).containsExactly(2, 5);
        assertThat(table.rowNumber(1)).isEqualTo(4);
    }

    @Test
    void typesDecideWhatIsANumber() {
        Table table = read("types");
        assertThat(table.values()).containsExactly(0x1p64, -1.25, 1, 3.5);
        assertThat(table.cells(0)).containsExactly("0", "18446744073709551615", "-1.25", "2020-02-29", "True");
    }

    @Test
    void aNameMayHaveADotOrBeThatOfANestedField() {
        assertThat(read("names").values()).containsExactly(1.5, 3, 2.5, 4);
        assertThat(read("names").cells(1)).containsExactly("2.5", "", "4", "y");
        assertThat(read("names", "--columns", "element").values()).containsExactly(3, 4);
    }

    @Test
    void pandasIndexIsALabelThatColumnNumbersSkip() {
        assertThat(read("index").values()).containsExactly(1.5, 3, 2.5, 4);
        assertThat(read("index").label(0)).isEqualTo("70");
        assertThat(read("index", "--columns", "0").values()).containsExactly(1.5, 2.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            brotli  | compressed with brotli      |
            nulls   | row 0 has no number         | --skip-missing --kernel linear
            ragged  | row 1 has a list of 1       | --columns x
            nested  | nested lists                | --columns x
            bytes    | holds bytes                | --columns year
            numerals | holds numbers as text      | --columns a,zip
            """)
    void aRefusalNamesItsCauseAndARemedy(String name, String cause, String remedy) {
        Cli.run("best dpp --size 1", file(name)).isRefused(name, cause);
        if (remedy != null) {
            assertThat(Cli.run("best dpp --size 1 --format indices " + remedy, file(name))
                            .lines())
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"joined", "lists-of-one", "pandas-times", "arrow-times", "empty-group", "parts"})
    void theSamePointsAreReadHoweverTheyAreStored(String name) {
        assertThat(read(name).values()).containsExactly(0, 0, 0.5, 0, 0, 9);
    }

    @Test
    void printedListsAreVectorsAsInText() {
        assertThat(read("printed").values()).containsExactly(1, 2, 3, 4);
    }

    @Test
    void sparkVectorsMayBeSparseOrNull() {
        Table table = read("spark", "--skip-missing");
        assertThat(table.values()).containsExactly(0, 0, 0.5, 0, 0, 9);
        assertThat(table.rowNumber(1)).isEqualTo(2);
    }

    @Test
    void durationsAndPeriodsAreShownAsTimes() {
        assertThat(read("pandas-times").label(1)).isEqualTo("-1 days 23:00 2021-02");
    }

    @Test
    void categoricalsAreFactorsAndNaIsALevel() {
        Cli run = Cli.run("langevin linear --response y --seed 1 --format csv", file("categorical"));
        List<String[]> rows = run.lines().stream()
                .skip(2)
                .limit(3)
                .map(line -> line.split(","))
                .toList();
        assertThat(rows).extracting(row -> row[0]).containsExactly("group=2", "group=3", "region=NA");
        assertThat(rows.stream().mapToDouble(row -> Double.parseDouble(row[1])).toArray())
                .containsExactly(new double[] {4, 0, -2}, within(0.02));
    }

    @Test
    void partsMustBeAlike(@TempDir Path folder) throws IOException {
        Cli.run("best dpp --size 1", folder).isRefused("no Parquet parts");
        Files.copy(file("joined"), folder.resolve("a.parquet"));
        Files.copy(file("printed"), folder.resolve("b.parquet"));
        Cli.run("best dpp --size 1", folder).isRefused("'b.parquet' differ");
        Files.createDirectory(folder.resolve("year=2020"));
        Cli.run("best dpp --size 1", folder).isRefused("without partitions");
    }

    @ParameterizedTest
    @CsvSource({"repeated, ", "huge-chunk, row_group_size", "short-chunk, runs past"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void unusualFootersAreReadOrRefusedWithTheirCause(String name, String cause) {
        if (cause == null) {
            assertThat(read(name).values()).containsExactly(0, 0, 0.5, 0, 0, 9);
        } else {
            Cli.run("best dpp --size 1", file(name)).isRefused(cause);
        }
    }

    private static Table read(String name, String... options) {
        return Tables.reader(options).read(Source.of(file(name).toString()));
    }

    private static Path file(String name) {
        return Path.of(System.getProperty("tiltwalk.root"), "cli/src/test/resources/parquet", name + ".parquet");
    }
}
