package org.tiltwalk.cli.langevin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;

class RegressionCommandTest {
    private static Cli fit(String table, String arguments) {
        return Cli.piping(table, "langevin " + arguments + " - --seed 1 --format csv");
    }

    private static List<String> names(Cli run) {
        return run.lines().stream()
                .skip(1)
                .map(line -> line.substring(0, line.indexOf(',')))
                .toList();
    }

    private static double mean(Cli run, String name) {
        assertThat(names(run)).contains(name);
        return LangevinCommandTest.cell(run, names(run).indexOf(name), "mean");
    }

    @Test
    void aColumnFarFromZeroKeepsItsSlope() {
        Cli run = fit(
                "year,rate / 2015,7.1 / 2016,6.4 / 2017,6.1 / 2018,5.4 / 2019,5.1 / 2020,4.4 / 2021,4.1 / 2022,3.4",
                "linear --response rate");
        assertThat(mean(run, "year")).isCloseTo(-0.5095, within(0.004));
    }

    @Test
    void aTextPredictorIsAFactor() {
        String table = "group,x,y / a,1,5.1 / a,2,3.9 / a,3,3.0 / a,4,2.1 / b,5,11.0 / b,6,10.1 / b,7,8.9 / b,8,8.0";
        Cli run = fit(table, "linear --response y");
        assertThat(names(run)).containsExactly("intercept", "group=b", "x", "sigma");
        assertThat(mean(run, "x")).isCloseTo(-1.005, within(0.007));
        assertThat(run.err()).contains("against group=a");
        assertThat(names(fit(table, "linear --response y --columns x,group")))
                .containsExactly("intercept", "x", "group=b", "sigma");
        assertThat(mean(fit(table, "linear --response y --standardize"), "group=b"))
                .isCloseTo(mean(run, "group=b"), within(0.02));
    }

    @ParameterizedTest
    @CsvSource({"no, yes", "False, True", "FALSE, TRUE", "no, Yes"})
    void twoLevelsServeAsZeroAndOne(String zero, String one) {
        String table = "x,y / 1,1 / 1,1 / 1,0 / 0,0 / 0,1 / 0,0 / 1,1";
        Cli words = fit(table.replace("0", zero).replace("1", one), "logistic --response y");
        assertThat(words.out().replace("x=" + one, "x"))
                .isEqualTo(fit(table, "logistic --response y").out());
        assertThat(words.err()).contains("1 for '" + one + "'");
    }

    @Test
    void everyColumnLeftOutIsNamed() {
        String table =
                "who,site,blank,dose,one,y / ann,u,,none,1,1 / bob,u,,low,1,2.5 / ,u,,none,1,1.2 / dee,u,,low,1,2"
                        + " / eve,u,,none,1,0.7 / fay,u,,low,1,2.2";
        Cli run = fit(table, "linear --response y");
        assertThat(names(run)).containsExactly("intercept", "dose=none", "one", "sigma");
        assertThat(run.err())
                .contains(
                        "6 rows",
                        "who is a label",
                        "blank is empty",
                        "left out 'site'",
                        "cannot tell apart intercept, one");
        assertThat(names(fit(table, "linear --response y --columns who --skip-missing --noise 1")))
                .contains("who=bob");
    }

    @Test
    void rowsThatLackALevelAreLeftOutBeforeStandardizing() {
        String complete = "g,x,y / a,1,2 / b,2,1 / a,3,5 / b,5,4 / a,4,4 / b,7,8";
        String gapped = complete.replace("a,3,5", "NA,90,9 / b,,3 / a,3,5");
        Cli run = fit(gapped, "linear --response y --standardize --skip-missing");
        assertThat(run.lines())
                .isEqualTo(fit(complete, "linear --response y --standardize").lines());
        assertThat(run.err()).contains("left out 2 of 8 rows", "g is missing in 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g,y / a,1 / ,2 / b,4 / a,2 / b,3 / a,4 / b,1 | linear   | line 3: row 1 has no level in column 'g' | --skip-missing
            x,y / 1,no / 2, / 3,yes / 4,no         | logistic | line 3: row 1 has no level in column 'y' | --skip-missing
            x,y / 1,3 / 2,5 / 3,7 / 4,9            | linear   | fitted exactly by x                      | --noise 1
            x,y / 1,3 / 2,3 / 3,3                  | linear   | the response is constant                 | --noise 1
            a,b,c,y / 1,5,2,3 / 2,3,9,1 / 4,4,4,8  | linear   | 4 coefficients fit any 3 rows exactly    | --noise 1
            """)
    void aRefusalNamesAnOptionThatWorks(String table, String model, String cause, String option) {
        fit(table, model + " --response y").isRefused(cause, option.replace(" 1", ""));
        assertThat(names(fit(table, model + " --response y " + option))).startsWith("intercept");
    }

    @Test
    void aTypoOrAThirdLevelIsRefused() {
        fit("x,y / 1,3 / 2,5 / 3o,6 / 4,9", "linear --response y").isRefused("line 4", "'3o' in column 'x'");
        fit("x,y / 1,no / 2,yes / 3,yse / 4,no", "logistic --response y").isRefused("has 3: no, yes, yse");
    }

    @Test
    void aFactorWithTooManyLevelsIsNamed() {
        String table = IntStream.range(0, 6000)
                .mapToObj(row -> "k" + row / 2 + "," + row)
                .collect(Collectors.joining("\n", "key,y\n", ""));
        fit(table, "linear --response y").isRefused("3000 levels of 'key'", "--columns");
    }

    /** The references are least squares and maximum likelihood, within a quarter and a half of a standard error. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mile.csv            | linear --response seconds --columns year                                 | year              | -0.3930 | 0.0027
            winequality-red.csv | linear --response alcohol --columns density                              | density           | -280.2  | 3
            penguins.csv        | linear --response body_mass_g --columns flipper_length_mm                | flipper_length_mm | 49.69   | 0.37
            penguins.csv        | linear --response body_mass_g --columns flipper_length_mm --standardize  | flipper_length_mm | 697.7   | 5.3
            penguins.csv        | linear --response body_mass_g --columns flipper_length_mm --standardize  | intercept         | 4202    | 5.3
            breast_cancer.csv   | logistic --response 30 --columns 0-9                                     | 1                 | -0.3847 | 0.032
            titanic.csv         | logistic --response survived --columns pclass,sex,age                    | pclass            | -1.289  | 0.069
            titanic.csv         | logistic --response survived --columns pclass,sex,age                    | sex=male          | -2.522  | 0.1
            titanic.csv         | logistic --response alive --columns pclass,sex,age                       | age               | -0.0369 | 0.0038
            """)
    void realFilesMatchTheClassicalFit(String file, String arguments, String name, double expected, double tolerance) {
        Cli run = Cli.run("langevin " + arguments + " --skip-missing --seed 1 --format csv", Cli.data(file));
        assertThat(mean(run, name)).isCloseTo(expected, within(tolerance));
    }

    @Test
    void wellsNamesItsRepeatedColumns() {
        Cli run = Cli.run("langevin logistic --response switch --seed 1 --format csv", Cli.data("wells.csv"));
        assertThat(run.err()).contains("apart dist, dist100:", "apart educ, educ4:");
        assertThat(mean(run, "dist") + mean(run, "dist100") / 100).isCloseTo(-0.00896, within(0.0005));
    }

    private static String sales(DateTimeFormatter format, int day) {
        int[] ads = {1, 3, 2, 5, 4, 7, 6, 9};
        double[] sales = {20.1, 21.9, 26.0, 27.1, 32.0, 32.9, 38.1, 39.0};
        return IntStream.range(0, 8)
                .mapToObj(i -> format.format(LocalDateTime.of(2021, i + 1, day, 0, 0)) + "," + ads[i] + "," + sales[i])
                .collect(Collectors.joining(" / ", "date,ads,sales / ", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yyyy-MM-dd",
                "yyyy-MM",
                "yyyy/M/d",
                "yyyy-MM-dd HH:mm:ss+01:00",
                "dd.MM.yyyy",
                "d/M/yyyy",
                "M/d/yyyy h:mm a"
            })
    void aDateIsATrend(String pattern) {
        Cli run = fit(
                sales(DateTimeFormatter.ofPattern(pattern, Locale.ROOT), pattern.startsWith("y") ? 1 : 15),
                "linear --response sales");
        assertThat(names(run)).containsExactly("intercept", "date", "ads", "sigma");
        assertThat(mean(run, "ads")).isCloseTo(-0.98, within(0.02));
        assertThat(mean(run, "date")).isCloseTo(0.127, within(0.001));
    }

    @ParameterizedTest
    @CsvSource({
        "d/M/yyyy, day or the month first",
        "MMM yyyy, cannot be read as a time",
        "M/d/yy, cannot be read as a time"
    })
    void anUnclearDateIsNotLeftOut(String pattern, String cause) {
        String table = sales(DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH), 1);
        fit(table, "linear --response sales").isRefused("line 2", cause);
        assertThat(names(fit(table, "linear --response sales --columns ads"))).hasSize(3);
    }

    @Test
    void codesBecomeFactorsInTheOrderOfTheirNumbers() {
        String table = "g,y / 2,1.1 / 3,5.1 / 10,0.9 / 2.0,0.9 / 3,4.9 / 10,1.1 / 2,1 / 3,5";
        Cli run = fit(table, "linear --response y --factors g");
        assertThat(names(run)).containsExactly("intercept", "g=3", "g=10", "sigma");
        assertThat(mean(run, "g=3")).isCloseTo(4, within(0.02));
        assertThat(fit(table.replace("g,", "g_id,"), "linear --response y")
                        .out()
                        .replace("_id", ""))
                .isEqualTo(run.out());
        assertThat(fit(table.replace("2.0", "2").replaceAll("(\\d+),", "\"$1\","), "linear --response y")
                        .out())
                .isEqualTo(run.out());
    }

    @Test
    void naIsALevelIfQuotedOrKept() {
        String table = "region,y / NA,1 / EU,2 / AS,3.1 / NA,1.2 / EU,2.1 / AS,3";
        fit(table, "linear --response y").isRefused("line 2", "--keep-na");
        Cli kept = fit(table, "linear --response y --keep-na");
        assertThat(mean(kept, "region=NA")).isCloseTo(-1.95, within(0.02));
        assertThat(fit(table.replace("NA", "\"NA\""), "linear --response y").out())
                .isEqualTo(kept.out());
    }

    @Test
    void aTableWithNoPredictorAmongItsColumnsIsRefused() {
        String table = "id,who,y / 1,ann,1 / 2,bob,2.5 / 3,cy,1.2 / 4,dee,2 / 5,eve,3 / 6,fay,2";
        fit(table, "linear --response y").isRefused("none of its other columns", "--columns");
        assertThat(names(fit(table, "linear --response y --columns y"))).containsExactly("intercept", "sigma");
    }

    @Test
    void aPriorThatConflictsWithTheDataGivesTwoModes() {
        Cli run = Cli.run(
                "langevin linear --response seconds --columns year --standardize --prior-scale 13.5 --seed 1 --format csv",
                Cli.data("mile.csv"));
        assertThat(mean(run, "intercept")).isCloseTo(178, within(6.0));
    }
}
