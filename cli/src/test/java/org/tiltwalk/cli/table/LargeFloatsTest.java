package org.tiltwalk.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.Cli;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.options.TableOptions;

class LargeFloatsTest {
    private static final int ROWS = 66_000;
    private static final int WIDTH = 64;

    @TempDir
    Path folder;

    private static byte[] file(float last) {
        SplittableRandom random = new SplittableRandom(1);
        ByteBuffer data = ByteBuffer.allocate(Float.BYTES * ROWS * WIDTH).order(ByteOrder.LITTLE_ENDIAN);
        while (data.remaining() > Float.BYTES) {
            data.putFloat(random.nextFloat(-1, 1));
        }
        return Tables.npy("<f4", false, ROWS + ", " + WIDTH, data.putFloat(last).array());
    }

    @Test
    void aMappedFileNeedsNoHeapAndGivesWhatAPipedOneDoes() throws IOException {
        byte[] bytes = file(0);
        Path path = Files.write(folder.resolve("large.npy"), bytes);
        Table table = new TableReader(new TableOptions())
                .takingFloats(true)
                .withinHeap(1 << 20)
                .read(Source.of(path.toString()));
        assertThat(table.vectors().segment()).isNotNull();
        String command = "best dpp --kernel cosine --size 4 --format csv";
        assertThat(Cli.run(command, path).lines())
                .hasSize(5)
                .isEqualTo(Cli.piping(bytes, command, "-").lines());
    }

    @Test
    void aMissingNumberIsStillNamed() throws IOException {
        Cli result = Cli.run("best dpp --size 2", Files.write(folder.resolve("gap.npy"), file(Float.NaN)));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("row 65999 has no number in column '63'");
    }

    @Test
    void aParquetColumnOfFloatsStaysFloatsUnlessItHasAGap() throws URISyntaxException {
        Path files = Path.of(getClass().getResource("/parquet").toURI());
        Vectors vectors = new TableReader(new TableOptions())
                .takingFloats(true)
                .read(Source.of(files.resolve("many-floats.parquet").toString()))
                .vectors();
        assertThat(vectors.floatArray(0)).hasSize(ROWS * WIDTH).startsWith(1).endsWith(1, 5);
        Cli.run("best dpp --size 2", files.resolve("many-floats-gap.parquet")).isRefused("row 65999");
    }

    /** As doubles, the rows would take 147 MB. */
    @Test
    void anExactDrawFromAMappedFileDoesNotCopyIt() throws Exception {
        int rows = 288_000;
        SplittableRandom random = new SplittableRandom(2);
        ByteBuffer data = ByteBuffer.allocate(Float.BYTES * rows * WIDTH).order(ByteOrder.LITTLE_ENDIAN);
        while (data.hasRemaining()) {
            data.putFloat(random.nextFloat(-1, 1));
        }
        Path path =
                Files.write(folder.resolve("larger.npy"), Tables.npy("<f4", false, rows + ", " + WIDTH, data.array()));
        Process job = Cli.start(
                "-Xmx140m --add-modules=jdk.incubator.vector",
                "sample dpp --kernel cosine --size 40 --method exact --format indices",
                path);
        assertThat(job.waitFor())
                .as(new String(job.getErrorStream().readAllBytes(), UTF_8))
                .isZero();
        assertThat(job.inputReader().readLine().split(" ")).hasSize(40);
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, Float.BYTES * ROWS * WIDTH})
    void aMappedFileThatIsSavedAgainIsRefused(int newSize) throws Exception {
        Path path = Files.write(folder.resolve("saved.npy"), file(0));
        Process job = Cli.start(
                "--add-modules=jdk.incubator.vector",
                "sample dpp --kernel cosine --size 9 --method walk --draws 3 --seed 1 --field -",
                path);
        BufferedReader notes = job.errorReader();
        // The job has mapped the file once it describes it, and then waits for its field.
        assertThat(notes.lines().anyMatch(line -> line.contains(ROWS + " rows")))
                .isTrue();
        Files.write(path, new byte[newSize]);
        try (Writer field = job.outputWriter()) {
            field.write("0.5\n".repeat(ROWS));
        }
        assertThat(notes.lines()).anyMatch(line -> line.contains("saved.npy: was changed"));
        assertThat(job.waitFor()).isEqualTo(2);
    }
}
