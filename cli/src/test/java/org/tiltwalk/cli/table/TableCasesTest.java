package org.tiltwalk.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;

/** Tables as pandas, NumPy and R write them. " / " stands for a line break. */
class TableCasesTest {
    private static Table read(String text, String... options) {
        return Tables.read(text.replace(" / ", "\n"), options);
    }

    @Test
    void anIndexWithNoHeaderIsAskedAbout() {
        String text = "0,0.1,0.2 / 1,9.5,0.1 / 2,0.2,0.1 / 3,0.1,0.1 / 4,0.2,0.2";
        Cli.piping(text, "best dpp - --size 2").isRefused("an index or a feature", "--columns, such as 1-2");
        assertThat(Cli.piping(text, "best dpp - --size 2 --columns 1-2").lines())
                .containsExactly("0 1");
    }

    @Test
    void aVectorInACellHoldsTheFeatures() {
        String text = "text,n,embedding / a,5,\"[1.0, 0.0, 0.0]\" / b,90,\"[1.0, 0.0, 0.0]\" / c,6,\"[0.0, 1.0, 0.0]\"";
        assertThat(Cli.piping(text, "best dpp - --size 2").lines().getFirst()).isIn("0 2", "1 2");
        Table table = read(text);
        assertThat(table.columnNames()).containsExactly("embedding[0]", "embedding[1]", "embedding[2]");
        assertThat(table.label(1)).isEqualTo("b 90");
        assertThat(table.hasNamedVectors()).isTrue();
        assertThat(read(text, "--columns", "embedding,n").values()).startsWith(1, 0, 0, 5, 1, 0, 0, 90);
        assertThat(read(text, "--columns", "n").values()).containsExactly(5, 90, 6);
    }

    @Test
    void theLinesOfALongNumPyVectorAreNotRows() {
        String vector = "\"[" + "0.5 1.5 2.5 3.5\n ".repeat(300) + "4.5]\"\n";
        Table table = read("name,v\n" + ("a," + vector).repeat(30));
        assertThat(table.rows()).isEqualTo(30);
        assertThat(table.columns()).isEqualTo(1201);
        assertThat(table.values()).endsWith(3.5, 4.5);
    }

    @Test
    void printedListsKeepTheirEnds() {
        String text = "[1.0, 0.1, 0.2, 0.0] / [1.0, 0.2, 0.1, 0.0] / [0.0, 0.1, 0.2, 1.0]";
        assertThat(read(text).values()).containsExactly(1, .1, .2, 0, 1, .2, .1, 0, 0, .1, .2, 1);
        assertThat(Cli.piping(text, "best dpp - --kernel cosine --size 2")
                        .lines()
                        .getFirst())
                .isIn("0 2", "1 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v / \"[1.5, -2]\" / \"[3, 4e0]\"",
                "k,v / a,\"[1.5,-2]\" / b,\"[3,4]\"",
                "k,v / a,[ 1.5 -2. ] / b,[3. 4.]",
                "k,v / a,\"[ 1.5 /  -2. ]\" / b,\"[3. /  4.]\"",
                "k;v / a;[1.5, -2] / b;[3, 4]",
                "k\tv / a\t1.5,-2.0 / b\t3.0,4.0",
                "k,v / a,1.5 -2.0 / b,3.0 4.0",
                "k,v / a,\"(1.5, -2)\" / b,\"(3, 4)\"",
                "k,v / a,\"{1.5,-2}\" / b,\"{3,4}\"",
                "k,v / a,\"c(1.5, -2)\" / b,\"c(3, 4)\"",
                "k,v / a,\"[[1.5, -2]]\" / b,\"[[3, 4]]\"",
                "k,v / a,\"tensor([ 1.5, -2.0], device='cuda:0')\" / b,\"tensor([3., 4.])\"",
                "k,v / a,\"array([ 1.5, -2. ], dtype=float32)\" / b,\"array([3., 4.], dtype=float32)\"",
                "k,v / a,\"[np.float64(1.5), np.float64(-2.0)]\" / b,\"[np.float64(3.0), np.float64(4.0)]\"",
                "a [1.5, -2] / b [3, 4]",
                "[[ 1.5 -2. ] /  [ 3.   4. ]]",
                "\"x\" \"y\" / \"1\" 1.5 -2 / \"2\" 3 4",
                "\"x\"\t\"y\" / \"7\"\t1.5\t-2 / \"2\"\t3\t4",
                "\"2019\" \"2020\" / \"1\" 1.5 -2 / \"2\" 3 4",
                "\"1\" 1.5 -2 / \"2\" 3 4",
                "x y / a 1.5 -2 / b 3 4",
                "\"a \\\"b\\\" c\" 1.5 -2 / \"d\" 3 4",
                "\" 1.5 -2 / '' 3 4",
                "# my data / k x y / a 1.5 -2 / b 3 4",
                "# two words / # seed 42, run 3 / a 1.5 -2 / b 3 4",
                "#f00,1.5,-2 / #0f0,3,4",
                "x,y / 15e\u22121,\u22122 / 3,4",
                ",,x,y / 0,0,1.5,-2 / 0,1,3,4",
                "id,x,y / 1,1.5,-2 / 2,3,4",
                "x,Index,y,PassengerId / 1.5,1,-2,907 / 3,0,4,15"
            })
    void oneTableInManySpellings(String text) {
        assertThat(read(text).values()).containsExactly(1.5, -2, 3, 4);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
            k,v / a,[1. 2. ... 5. 6.] / b,[1. 2. ... 5. 7.] :: line 2: '[1. 2. ... 5. 6.]' in column 'v' was shortened ::
            k,v / a,[1 2] / b,[1 2 3]          :: line 3: '[1 2 3]' in column 'v' has 3 numbers ::
            k,v / a,[1 2] / b,[1 x]            :: holds 'x'              ::
            k,v / a,[1 2] / b,[1 inf]          :: not finite             ::
            k,v / a,"[[1, 2], [3, 4]]"         :: holds '2]'             ::
            [1. 2. 3. /  4. 5. 6.]             :: line 1                 ::
            k,v / a,[1 2] / b,[] / c, / d,[1 nan] :: line 3: row 1 has no number :: --skip-missing
            u,v / [1 2],[3 4]                  :: several columns        :: --columns v
            x y / 1 1.5 2 / 2 3 4              :: --header               :: --header
            My data / 1 1.5 2 / 2 3 4          :: --skip-lines 1         :: --skip-lines 1
            0 / 1.5 / 0.33333333               :: --header               :: --header
            0,1 / 3,4 / 5,6                    :: --no-header            :: --no-header
            0,1,2 / a,1.5,2.5 / b,3,4.5        :: --header               :: --header
            a 1,5 / b 2,5                      :: --separator whitespace :: --separator whitespace
            X,a / 1,7 / 2,3 / 3,9 / 4,1 / 5,2  :: counts the rows        :: --columns a
            sample,400,410,420 / A,0.15,0.17,0.12 / B,0.25,0.21,0.29 :: a header or a row :: --header
            sample,400.5,410.2 / A,0.15,0.17 / B,0.25,0.21 :: a header or a row :: --header
            gene,10,20,30 / A,512,300,8 / B,7,21,29 :: a header or a row :: --header
            1,7 / 2,3 / 3,9 / 4,1 / 5,2        :: counts the rows        :: --columns 1
            title\tx / "Odd\t1 / Even\t2 / Single 12"\t3 / Last\t4 :: line 2: a quote joins 3 lines ::
            index,x / 100,1 / 130,2 / 170,4    :: --columns              :: --columns index,x
            """)
    void aRefusalNamesARemedyThatWorks(String text, String cause, String remedy) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class).hasMessageContaining(cause);
        if (remedy != null) {
            assertThat(read(text, remedy.split(" ")).values()).isNotEmpty();
        }
    }

    @Test
    void rowNumbersAreALabelUnlessChosenOrAlone() {
        String text = "id,name,x / 1,a,0.5 / 2,b,NA / 3,c,0.25";
        Table table = read(text, "--skip-missing");
        assertThat(table.values()).containsExactly(0.5, 0.25);
        assertThat(table.label(2)).isEqualTo("3 c");
        assertThat(table.note()).contains("using 1 column (x); labels: id, name");
        assertThat(read(text, "--skip-missing", "--columns", "id,x").values()).containsExactly(1, 0.5, 3, 0.25);
        assertThat(read("id,name / 1,a / 2,b").values()).containsExactly(1, 2);
        assertThat(read("row,col / 0,0 / 0,1 / 1,0").columns()).isEqualTo(2);
        assertThat(read("index,grid / 0.5,1 / 1.5,2").columns()).isEqualTo(2);
    }

    @Test
    void rowNumbersPredictNothing() {
        Table table = regression("id,g,x,y / 1,a,5,1 / 2,a,7,2 / 3,b,6,4");
        assertThat(table.columnNames()).containsExactly("x");
        assertThat(table.categories().getFirst().position()).isZero();
        assertThat(table.aside()).containsExactly(1, 2, 4);
        assertThat(regression("id,g,y / 1,a,1 / 2,a,2 / 3,b,4").columns()).isZero();
        assertThat(regression("index,name,y / 1,a,1 / 2,b,2 / 3,c,4").columns()).isZero();
    }

    @Test
    void intervalsAreLevelsAndNotVectors() {
        Table table = regression("age,x,y / \"[0,5]\",1,1 / \"(5,10]\",2,3 / \"(5,10]\",3,2 / \"[0,5]\",5,2");
        assertThat(table.columnNames()).containsExactly("x");
        assertThat(table.categories().getFirst().values()).startsWith("[0,5]", "(5,10]");
    }

    @Test
    void rowNamesOfRAreLabels() {
        Table table = read("\"x\" \"y\" / \"1\" 1.5 2 / \"2\" 3 4.5 / \"3\" 0 1");
        assertThat(table.columnNames()).containsExactly("x", "y");
        assertThat(table.values()).containsExactly(1.5, 2, 3, 4.5, 0, 1);
        assertThat(table.label(2)).isEqualTo("3");
    }

    @Test
    void quotesAmongSpacesHoldOneCell() {
        Table table = Tables.reader().read(Source.of(Cli.data("hibbs.dat").toString()));
        assertThat(table.columnNames()).containsExactly("year", "growth", "vote");
        assertThat(table.rows()).isEqualTo(16);
        assertThat(table.label(0)).isEqualTo("Stevenson Eisenhower");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0\n\u22120.33\n", "[0, -0.33]", "[ 0.   -0.33]", "id,h\n1,0\n2,-0.33", "0 -0.33"})
    void aListOfNumbersIsAnyTable(String text) {
        assertThat(Arrays.toString(NumberFile.field(Tables.source(text.getBytes(UTF_8)), 2)))
                .isEqualTo("[0.0, -0.33]");
    }

    @Test
    void aRowOfEmptyCellsKeepsItsNumberExceptInAMatrix() {
        String text = "x,y / 0.1,0.3 / , /  / 0.2,0.1 / 9.5,9.5";
        assertThat(Cli.piping(text, "best dpp - --size 2").lines()).containsExactly("0 3");
        assertThat(read(text).cells(1)).containsExactly("", "");
        assertThat(read("x / \"\" / 1 / 2").rowNumber(0)).isOne();
        assertThat(Cli.piping("1,0 / , / 0,5", "best dpp - --kernel likelihood --size 1")
                        .lines())
                .containsExactly("1");
    }

    @Test
    void aQuotedCellMayStillHoldLines() {
        assertThat(read("x,note / 1,\"a, b / c, d\" / 2,\"e / f\"").values()).containsExactly(1, 2);
    }

    @Test
    void booleansAreFeaturesIfChosenOrAlone() {
        assertThat(read("a,b / True,FALSE / false,true").values()).containsExactly(1, 0, 0, 1);
        assertThat(read("True,False / False,True").values()).containsExactly(1, 0, 0, 1);
        assertThat(read("a,x / True,3 / False,4").values()).containsExactly(3, 4);
        assertThat(read("a,x / True,3 / False,4", "--columns", "a,x").values()).containsExactly(1, 3, 0, 4);
    }

    @Test
    void repeatedIdsDurationsAndListsOfOneAreLabels() {
        assertThat(read("store_id,wait,score,x / 7,3 days,[0.5],1.5 / 7,10 days,[2.5],2")
                        .values())
                .containsExactly(1.5, 2);
    }

    private static Table regression(String text) {
        return Tables.reader()
                .settingAside("--response", "y")
                .readingCategories(null, false)
                .read(Tables.source(text.replace(" / ", "\n").getBytes(UTF_8)));
    }

    @Test
    void aColumnThatStartsEmptyIsReadOnceItIsNamed() {
        String text = "x,y / " + "1, / ".repeat(300) + "2,3 / 4,5";
        assertThatThrownBy(() -> read(text)).hasMessageContaining("--columns");
        assertThat(read(text, "--columns", "x,y", "--skip-missing").values()).containsExactly(2, 3, 4, 5);
        assertThat(Tables.reader("--skip-missing")
                        .settingAside("--response", "y")
                        .readingCategories(null, false)
                        .read(Tables.source(text.replace(" / ", "\n").getBytes(UTF_8)))
                        .aside())
                .containsExactly(3, 5);
    }
}
