package org.tiltwalk.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltwalk.cli.InputException;

class OutputTest {
    private final Streams streams =
            new Streams(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err, null);

    @TempDir
    Path folder;

    @Test
    void aFileChangesOnlyAtItsCommit() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "old");
        try (Output output = streams.output(file)) {
            output.line("new");
            output.flush();
            assertThat(file).hasContent("old");
            output.commit();
        }
        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void anAbandonedFileLeavesNothing() {
        try (Output output = streams.output(folder.resolve("out"))) {
            output.line("part");
            output.flush();
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anInputIsNeverOverwrittenUnderAnyName() throws IOException {
        Path input = Files.writeString(folder.resolve("in"), "data");
        streams.source(input.toString());
        for (Path name : List.of(
                input,
                Files.createSymbolicLink(folder.resolve("soft"), input),
                Files.createLink(folder.resolve("hard"), input))) {
            assertThatThrownBy(() -> streams.output(name)).hasMessageContaining("would overwrite an input");
        }
    }

    @Test
    void unusableNamesAreExplained() {
        assertThatThrownBy(() -> streams.output(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> streams.output(folder.resolve("no/out"))).hasMessageContaining("does not exist");
        streams.output(folder.resolve("out")).close();
        assertThatThrownBy(() -> streams.output(folder.resolve("./out"))).hasMessageContaining("cannot share");
    }

    @Test
    void aClosedPipeIsToldFromAFullDisk() {
        assertThatThrownBy(() -> failing("Broken pipe").bytes(new byte[1], 1)).isInstanceOf(ClosedPipeException.class);
        assertThatThrownBy(() -> failing("No space left on device").bytes(new byte[1], 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("No space left");
    }

    @Test
    void csvKeepsFormulasAsTextAndNumbersAsNumbers() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Output output = Output.to(bytes);
        new CsvOutput(output)
                .texts(List.of("=1+1", "@x", "-2+3", "-2.5", "-", "a,b"))
                .endRow();
        output.commit();
        assertThat(bytes.toString(UTF_8)).isEqualTo("'=1+1,'@x,'-2+3,-2.5,-,\"a,b\"\n");
    }

    @Test
    void theBarShowsTheShareDoneAndTheTimeLeft() {
        Progress progress = new Progress("draws", 8, null);
        progress.advance(2);
        assertThat(progress.bar(3)).isEqualTo("[######..................] 2/8 draws, 9 s left");
    }

    private static Output failing(String message) {
        return Output.to(new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(message);
            }
        });
    }
}
