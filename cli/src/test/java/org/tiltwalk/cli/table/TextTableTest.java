package org.tiltwalk.cli.table;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.tiltwalk.cli.table.Tables.read;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltwalk.cli.InputException;

class TextTableTest {
    private static final String CLEAN = "name,x,y\na,1.5,2\nb,-3.25,4e1\nc,0.5,6\n";
    private static final double[] VALUES = {1.5, 2, -3.25, 40, 0.5, 6};

    static Stream<String> savedDifferently() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(',', '|'),
                CLEAN.replace(",", "   "),
                CLEAN.replace(",", " , "),
                CLEAN.replace(',', ';').replace('.', ','),
                CLEAN.replace(',', ' ').replace('.', ','),
                CLEAN.replaceAll("[^,\n]+", "\"$0\""),
                CLEAN.replaceAll("[^,\n]+", "\"$0\"").replace('.', ','),
                CLEAN.replace("\n", "\n\n \n") + ",,\n,,\n",
                CLEAN.replace("\n", ",\n"),
                "Survey of 2026\n\n" + CLEAN,
                "Survey,,\n,,\n" + CLEAN,
                "sep=,\n" + CLEAN.substring(CLEAN.indexOf('\n') + 1),
                "# a comment\n" + CLEAN,
                CLEAN.substring(CLEAN.indexOf('\n') + 1));
    }

    @ParameterizedTest
    @MethodSource
    void savedDifferently(String text) {
        Table table = read(text);
        assertThat(table.values()).containsExactly(VALUES);
        assertThat(table.label(1)).isEqualTo("b");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("", "has no rows"),
                Arguments.of("x,y\n", "only a header"),
                Arguments.of("x,y\na,b\nc,d\n", "no column holds numbers"),
                Arguments.of("x,y\n1,2\n3\n5,6\n", "line 3: has 1 cell"),
                Arguments.of("x,y\n1,2\n3,NA\n5,6\n", "line 3: row 1 has no number in column 'y'; pass --skip-missing"),
                Arguments.of("x,y\n1,2\n3,4O\n5,6\n", "line 3: '4O' in column 'y' is not a plain number"),
                Arguments.of("x,y\n1,2 mm\n3,4 mm\n", "line 2: '2 mm'"),
                Arguments.of("x,y\n1,2.5kg\n3,4.5kg\n", "line 2: '2.5kg'"),
                Arguments.of("n,y\na,2\nb,4\nTotal,6\n", "line 4: is the total"),
                Arguments.of("x,y\n1,2%\n3,4%\n", "line 2: '2%'"),
                Arguments.of("x,y\n1,2\n3,1e999\n", "line 3: '1e999' in column 'y' is not a finite number"),
                Arguments.of("x;y\n1,234;2\n3,500;4\n", "--decimal-comma"),
                Arguments.of("x,y\n1,2\n3,4\n\"5,6\n7,8\n", "line 4: a quote is never closed"),
                Arguments.of("2019,2020\n1,2\n3,4\n", "--header or --no-header"),
                Arguments.of("5,2\n1,2,3\n4,5,6\n", "--skip-lines 1"));
    }

    @ParameterizedTest
    @MethodSource
    void faults(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    @Test
    void gzipIsReadAndItsTruncationIsNamed() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(CLEAN.getBytes(UTF_8));
        }
        assertThat(read(zipped.toByteArray()).values()).containsExactly(VALUES);
        assertThatThrownBy(() -> read(Arrays.copyOf(zipped.toByteArray(), zipped.size() - 12)))
                .hasMessageContaining("truncated");
    }

    @Test
    void otherEncodingsAreNamed() {
        assertThatThrownBy(() -> read(CLEAN.getBytes(UTF_16))).hasMessageContaining("save it as UTF-8");
    }

    @Test
    void columnsAreChosenByNameInAnyCaseOrByNumber() {
        assertThat(read(CLEAN, "--columns", "Y,x").values()).containsExactly(2, 1.5, 40, -3.25, 6, 0.5);
        assertThat(read(CLEAN, "--columns", "1-2").values()).containsExactly(VALUES);
        assertThatThrownBy(() -> read(CLEAN, "--columns", "z")).hasMessageContaining("called name, x, y");
    }

    @Test
    void skippedRowsKeepEveryRowsNumber() {
        Table table = read("x,y\n1,2\n,4\n5,6\n", "--skip-missing");
        assertThat(table.values()).containsExactly(1, 2, 5, 6);
        assertThat(table.rowNumber(1)).isEqualTo(2);
        assertThat(table.indexOf(1)).isEqualTo(-1);
        assertThat(table.cells(1)).containsExactly("", "4");
    }

    @Test
    void labelsMayResembleNumbersOrTotals() {
        assertThat(read("n,y\n1st,2\n2nd,4\ntotal,7\n").values()).containsExactly(2, 4, 7);
    }

    @Test
    void aDataFramesIndexIsNoFeature() {
        assertThat(read(",x,y\n0,1.5,2\n1,3.5,4\n").values()).containsExactly(1.5, 2, 3.5, 4);
    }

    @Test
    void standardizingSurvivesHugeAndConstantColumns() {
        assertThat(read("1e300,7\n3e300,7\n", "--standardize").values())
                .containsExactly(new double[] {-1, 0, 1, 0}, within(1e-15));
    }

    @Test
    void aTablePastTheHeapIsRefusedWithItsSize() {
        byte[] text = "1.5,2.5\n".repeat(100_000).getBytes(UTF_8);
        assertThatThrownBy(() ->
                        Tables.reader().keepingCells(false).withinHeap(1000).read(Tables.source(text)))
                .hasMessageContaining("100000 rows and 2 columns needs about 4 MiB");
    }
}
