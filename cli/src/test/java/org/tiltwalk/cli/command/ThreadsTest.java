package org.tiltwalk.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;

/** Every command prints the same bytes on any number of threads. A word that starts with @ is a file made here. */
class ThreadsTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeInputs() throws IOException {
        Random random = new Random(1);
        IntFunction<String> normals = width -> random.doubles(width)
                .mapToObj(_ -> Float.toString((float) random.nextGaussian()))
                .collect(Collectors.joining(","));
        write("points.csv", 1300, _ -> normals.apply(20));
        write("wide.csv", 7000, _ -> normals.apply(40));
        write("labelled.csv", 7000, i -> i == 0 ? "a,b,y" : normals.apply(2) + "," + random.nextInt(2));
        write(
                "random.txt",
                12_000,
                i -> i % 1500 + " " + (i < 1500 ? (i + 1) % 1500 : random.nextInt(1500)) + " "
                        + random.nextDouble(1, 2));
        write(
                "glass.txt",
                20_000,
                i -> i % 10_000 + " " + (i + 1 + i / 10_000 * 99) % 10_000 + " " + random.nextGaussian());
        write(
                "plane.txt",
                2 * 30 * 29,
                i -> (i < 870
                                ? i + " " + (i + 30)
                                : ((i - 870) / 29 * 30 + (i - 870) % 29) + " "
                                        + ((i - 870) / 29 * 30 + (i - 870) % 29 + 1))
                        + " " + random.nextGaussian());
        write("draw.txt", 1, _ -> "1 5 700");
        write("half.txt", 6, _ -> "0.5");
        Files.writeString(
                folder.resolve("aztec.txt"), Cli.run("generate aztec 16").out());
        for (String example : List.of(
                "six-points.csv",
                "towns.csv",
                "sentence.txt",
                "streets.txt",
                "spins.txt",
                "hits.jsonl",
                "promoters.fa",
                "exams.csv")) {
            Files.copy(Cli.example(example), folder.resolve(example));
        }
    }

    private static void write(String name, int lines, IntFunction<String> line) throws IOException {
        Files.write(
                folder.resolve(name), IntStream.range(0, lines).mapToObj(line).toList());
    }

    private static Cli run(String command) {
        return Cli.run(
                "",
                Stream.of(command.split(" "))
                        .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                        .toArray());
    }

    private static void assertSameOnAnyThreads(String command) {
        List<String> alone = run(command + " --threads 1").lines();
        assertThat(alone).isNotEmpty();
        for (int threads : new int[] {2, 7}) {
            assertThat(run(command + " --threads " + threads).lines())
                    .as("%d threads", threads)
                    .isEqualTo(alone);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "best dpp @wide.csv --size 200",
                "best dpp @wide.csv --size 40 --kernel cosine",
                "sample dpp @wide.csv --size 150 --method walk --seed 1",
                "marginals dpp @points.csv",
                "score dpp @points.csv @draw.txt --size 3",
                "sample dpp @six-points.csv --method localize --solver picard --window 4 --draws 50 --seed 1",
                "sample tree @towns.csv --method localize --draws 50 --seed 1",
                "marginals tree @random.txt",
                "count tree @towns.csv",
                "marginals arborescence @sentence.txt --log-weights --root ROOT",
                "sample euler @streets.txt --draws 50 --seed 1",
                "marginals matching @aztec.txt",
                "sample matching @aztec.txt --seed 1",
                "count ising @plane.txt --beta 2",
                "sample ising @glass.txt --method glauber --spin-sweeps 20 --draws 3 --seed 1",
                "best ising @glass.txt --spin-sweeps 50 --seed 1",
                "observe ising @spins.txt --beta 0.5,1 --seed 1",
                "check dpp @six-points.csv --method localize --solver picard --window 2 --draws 2000 --seed 1",
                "fit dpp @six-points.csv --target @half.txt",
                "rerank @hits.jsonl",
                "shuffle @promoters.fa --seed 1",
                "generate sk 5 --seed 1",
                "langevin double-well --chains 40 --seed 1"
            })
    void aCommandDoesNotDependOnTheThreads(String command) {
        assertSameOnAnyThreads(command);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "best dpp @wide.csv --size 50 --objective coverage",
                "count dpp @points.csv",
                "sample dpp @points.csv --method localize --seed 1",
                "compare dpp @six-points.csv --draws 500 --seed 1",
                "compare gaussian --seed 1",
                "observe ising @glass.txt --beta 0.2 --method cluster --draws 64 --seed 1",
                "langevin logistic @labelled.csv --response y --seed 1"
            })
    void norDoesALongerOne(String command) {
        assertSameOnAnyThreads(command);
    }

    @Test
    void picardReportsTheWindowThatRepeatsItsDraws() throws IOException {
        String command = "sample tree @aztec.txt --method localize --solver picard --seed 1 --stats @stats.json";
        Cli chosen = run(command + " --threads 3");
        assertThat(chosen.err()).contains("--window 3");
        assertThat(Files.readString(folder.resolve("stats.json"))).contains("\"window\":3");
        assertThat(run(command + " --threads 1 --window 3").lines()).isEqualTo(chosen.lines());
        run("sample tree @aztec.txt --method localize --window 3").isRefused("--window", "--solver picard");
    }

    @Test
    @Timeout(120)
    void anInterruptStopsAJobAndLeavesNoThread() throws InterruptedException {
        Cli[] result = new Cli[1];
        Thread job = Thread.ofPlatform()
                .group(new ThreadGroup("job"))
                .start(() -> result[0] = run("best ising @glass.txt --spin-sweeps 2000000000 --threads 3 --seed 1"));
        ThreadGroup group = job.getThreadGroup();
        while (group.activeCount() < 3 && job.isAlive()) {
            Thread.yield();
        }
        job.interrupt();
        job.join();
        assertThat(result[0].err()).contains("interrupted");
        assertThat(group.activeCount()).isZero();
    }
}
