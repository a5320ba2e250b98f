package org.tiltwalk.cli.sequence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;

class ShuffleCommandTest {
    @Test
    void everyShuffleAppearsEquallyOften() {
        Map<String, Long> counts = tally(">s / GATAGCAT", "--draws 4000");
        assertThat(counts).containsOnlyKeys("GAGCATAT", "GATAGCAT", "GCAGATAT", "GCATAGAT");
        assertThat(counts.values()).allMatch(count -> Math.abs(count - 1000) < 130);
    }

    @Test
    void equalRecordsAreShuffledIndependently() {
        assertThat(tally(">s / GATAGCAT / ".repeat(4000), "").values())
                .hasSize(4)
                .allMatch(count -> Math.abs(count - 1000) < 130);
    }

    @Test
    void unknownBasesAreLettersUnlessFixed() {
        assertThat(tally(">s / ACANNAGA", "--draws 6000").values())
                .hasSize(6)
                .allMatch(count -> Math.abs(count - 1000) < 140);
        assertThat(tally(">s / ACANNAGA", "--draws 100 --fix n")).containsOnlyKeys("ACANNAGA");
    }

    @Test
    void maskedLettersStayAndTheOthersMove() {
        String record = ">s / ACGTacacacacGGTTAGCA";
        Cli.piping(record, "shuffle - --fix acgt").isRefused("--fix-masked");
        assertThat(tally(record, "--fix-masked --draws 200").keySet())
                .hasSizeGreaterThan(1)
                .allMatch(shuffle -> shuffle.matches("ACGTacacacacG[ACGT]{6}A"));
        assertThat(tally(">s / acgtGATAGCATtn", "--fix-masked --draws 4000").values())
                .hasSize(4)
                .allMatch(count -> Math.abs(count - 1000) < 130);
    }

    @Test
    void eachPositionCanKeepItsCase() {
        Map<String, Long> counts = tally(">s / GAtagCAT", "--keep-case --draws 4000");
        assertThat(counts).containsOnlyKeys("GAgcaTAT", "GAtagCAT", "GCagaTAT", "GCataGAT");
        assertThat(counts.values()).allMatch(count -> Math.abs(count - 1000) < 130);
    }

    @Test
    void oneNoteCountsTheRecordsWithNoOtherShuffle() {
        Cli run = Cli.piping(">a x / GATGATGAT / >b / >c / GATAGCAT", "shuffle - --seed 1 --draws 2");
        assertThat(run.out())
                .startsWith(
                        ">a_shuffle0 x\nGATGATGAT\n>a_shuffle1 x\nGATGATGAT\n>b_shuffle0\n>b_shuffle1\n>c_shuffle0\n");
        assertThat(run.err()).hasLineCount(1).contains("2 of 3 records", "no other shuffle");
        Cli tooShort = Cli.piping(">s / ACG", "shuffle - --seed 1 --k 5");
        assertThat(tooShort.lines()).containsExactly(">s_shuffle0", "ACG");
        assertThat(tooShort.err()).contains("no other shuffle");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF>s t\r\ngatagcat\r\nGATTACA\r\n",
                ">s t \rGATAGCAT\rGATTACA",
                "\n; a comment\n>s t\n\nGATAG CATGA\t\n; another\n TTACA\n\n"
            })
    void theWayAFileIsSavedChangesNothing(String text) {
        String command = "shuffle - --seed 1 --draws 5";
        assertThat(Cli.piping(text, command).lines())
                .isEqualTo(Cli.piping(">s t / GATAGCATGATTACA", command).lines());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", textBlock = """
            ACGT                  :: --seed 1 :: line 1: this is not FASTA
            @read / ACGT / + / II :: --seed 1 :: FASTQ
            ; nothing             :: --seed 1 :: has no records
            >a / AC / GT>b / AC   :: --seed 1 :: line 3: a '>'
            >a / ACé              :: --seed 1 :: line 2: the byte 0xC3
            >a / AC               :: --k 0    :: --k
            >a / AC               :: --fix é  :: --fix
            """)
    void refuses(String text, String options, String cause) {
        Cli.piping(text, "shuffle - " + options).isRefused(cause);
    }

    @Test
    void threadsAndTheNumberOfDrawsChangeNothing(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int record = 0; record < 200; record++) {
            text.append(">r").append(record).append('\n');
            int length = record == 50 ? ShuffleJob.BATCH_BYTES + 1 : random.nextInt(300);
            random.ints(length, 0, 4).forEach(base -> text.append("ACGT".charAt(base)));
            text.append('\n');
        }
        Path stats = folder.resolve("stats.json");
        Cli one = Cli.piping(text.toString(), "shuffle - --seed 1 --draws 2 --threads 1");
        Cli three = Cli.piping(text.toString(), "shuffle - --seed 1 --draws 2 --threads 3 --stats", stats);
        assertThat(one.out().equals(three.out())).isTrue();
        List<String> twice = sequences(one.out());
        List<String> once =
                sequences(Cli.piping(text.toString(), "shuffle - --seed 1").out());
        assertThat(IntStream.range(0, 200)).allMatch(record -> once.get(record).equals(twice.get(2 * record)));
        assertThat(Files.readString(stats)).contains("\"records\":200", "\"seed\":1", "\"seconds_sampling\":");
    }

    @Test
    void damagedFilesAreShuffledOrRefused() {
        Random random = new Random(2);
        String pieces = ">>\n\n\n\r; \tACGTacgtNACGT*\u0000\u00FF";
        int[] statuses = new int[3];
        for (int trial = 0; trial < 150; trial++) {
            StringBuilder text = new StringBuilder(">");
            random.ints(random.nextInt(30), 0, pieces.length()).forEach(at -> text.append(pieces.charAt(at)));
            Cli run = Cli.piping(
                    text.toString().getBytes(ISO_8859_1),
                    "shuffle - --seed 1 --threads 1 --fix N --k " + (1 + trial % 4));
            statuses[run.status()]++;
            if (run.status() != 0) {
                run.isRefused("line");
            }
        }
        assertThat(statuses[0]).isBetween(1, 149);
    }

    @ParameterizedTest
    @CsvSource({
        "lambda_virus.fa, 6, 1, 48502",
        "ls_orchid.fasta, 2, 94, 67518",
        "panTro5.fa, 3, 1, 71700",
        "NC_000932.faa, 2, 85, 26409"
    })
    void realSequencesKeepTheirWords(String file, int k, int records, int letters) throws IOException {
        List<String> before = sequences(Files.readString(Cli.data(file)).toUpperCase(Locale.ROOT));
        List<String> after =
                sequences(Cli.run("shuffle --seed 1 --k " + k, Cli.data(file)).out());
        assertThat(after).hasSize(records).isNotEqualTo(before);
        assertThat(after.stream().mapToInt(String::length).sum()).isEqualTo(letters);
        for (int record = 0; record < records; record++) {
            assertThat(words(after.get(record), k)).isEqualTo(words(before.get(record), k));
        }
    }

    private static Map<String, Long> tally(String fasta, String options) {
        return sequences(Cli.piping(fasta, "shuffle - --seed 1 " + options).out()).stream()
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }

    private static List<String> sequences(String fasta) {
        return Arrays.stream(fasta.split(">"))
                .skip(1)
                .map(record -> record.substring(record.indexOf('\n')).replace("\n", ""))
                .toList();
    }

    private static Map<String, Long> words(String letters, int k) {
        return IntStream.rangeClosed(0, letters.length() - k)
                .mapToObj(at -> letters.substring(at, at + k))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }

    @Test
    void positionsAreNotShuffledIn() {
        Cli.piping(">s / 1 gatagcatgg cggcggcatt / 21 acgtacgtta", "shuffle -")
                .isRefused("line 2", "remove the numbers");
        Cli.piping(">s / gatagcatgg 10", "shuffle -").isRefused("line 2", "remove the numbers");
        assertThat(Cli.piping(">s / 0110 100", "shuffle -").lines().getLast()).matches("0[01]{5}0");
    }
}
