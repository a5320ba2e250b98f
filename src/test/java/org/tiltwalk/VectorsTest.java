package org.tiltwalk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltwalk.dpp.Dpp;

class VectorsTest {
    @Test
    void everyStorageGivesTheSameRows() {
        float[] floats = {1, 2, 3, 4, 5, 6};
        double[] doubles = {1, 2, 3, 4, 5, 6};
        byte[] bytes = {1, 2, 3, 4, 5, 6};
        MemorySegment unaligned = Arena.ofAuto().allocate(25).asSlice(1).copyFrom(MemorySegment.ofArray(floats));
        for (Vectors view : List.of(
                Vectors.view(floats, 2),
                Vectors.view(doubles, 2),
                Vectors.view(new float[][] {{1, 2}, {3, 4}, {5, 6}}),
                Vectors.view(new double[][] {{1, 2}, {3, 4}, {5, 6}}),
                Vectors.view(unaligned, 3, 2),
                Vectors.view(bytes, 2),
                Vectors.view(new byte[][] {{1, 2}, {3, 4}, {5, 6}}),
                Vectors.viewBytes(MemorySegment.ofArray(bytes), 3, 2),
                Vectors.viewDoubles(MemorySegment.ofArray(doubles), 3, 2))) {
            assertThat(view.toDoubles()).containsExactly(doubles).isNotSameAs(doubles);
            float[] row = new float[3];
            view.copyRow(2, row, 1);
            assertThat(row).containsExactly(0, 5, 6);
            assertThatThrownBy(() -> view.copyRow(3, row, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        }
        assertThat(Vectors.view(floats, 2).floatArray(1)).isSameAs(floats);
    }

    @Test
    void bytesAreSignedAndNeverPassForASegmentOfFloats() {
        byte[] bytes = {-128, 127, -1, 0};
        assertThat(Vectors.view(bytes, 2).byteArray(1)).isSameAs(bytes);
        Vectors view = Vectors.viewBytes(MemorySegment.ofArray(bytes), 2, 2);
        assertThat(view.toDoubles()).containsExactly(-128, 127, -1, 0);
        assertThat(view.segment()).isNull();
        byte[] row = new byte[3];
        view.copyRow(1, row, 1);
        assertThat(row).containsExactly(0, -1, 0);
        assertThatThrownBy(() -> Vectors.view(new float[2], 2).copyRow(0, row, 0))
                .hasMessageContaining("not bytes");
        assertThatThrownBy(() -> Vectors.viewBytes(MemorySegment.ofArray(bytes), 3, 2))
                .hasMessageContaining("3 rows of 2 bytes");
    }

    @Test
    void aModelOfBytesIsThatOfTheSameNumbersAsDoubles() {
        byte[] bytes = new byte[300 * 20];
        new Random(1).nextBytes(bytes);
        Vectors view = Vectors.view(bytes, 20);
        Dpp ofBytes = Dpp.fromEmbeddings(view).ofSize(8);
        Dpp ofDoubles = Dpp.fromEmbeddings(Vectors.view(view.toDoubles(), 20)).ofSize(8);
        assertThat(ofBytes.best()).isEqualTo(ofDoubles.best());
        assertThat(ofBytes.marginals()).containsExactly(ofDoubles.marginals(), within(1e-9));
    }

    @Test
    void aSegmentMayHoldMoreNumbersThanAnArray(@TempDir Path folder) throws IOException {
        int rows = (1 << 21) + 1;
        try (Arena arena = Arena.ofConfined();
                FileChannel file = FileChannel.open(
                        folder.resolve("sparse"),
                        StandardOpenOption.CREATE_NEW,
                        StandardOpenOption.SPARSE,
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE)) {
            MemorySegment segment = file.map(FileChannel.MapMode.READ_WRITE, 0, 4096L * rows, arena);
            segment.setAtIndex(ValueLayout.JAVA_FLOAT, 1024L * rows - 1, 7);
            Vectors view = Vectors.view(segment, rows, 1024);
            double[] row = new double[1024];
            view.copyRow(rows - 1, row, 0);
            assertThat(row[1023]).isEqualTo(7);
            assertThatThrownBy(view::toDoubles).hasMessageContaining("do not fit in one array");
        }
    }

    @Test
    void aWrongShapeIsRefused() {
        MemorySegment six = MemorySegment.ofArray(new float[6]);
        assertThatThrownBy(() -> Vectors.view(six, 4, 2)).hasMessageContaining("4 rows of 2 floats");
        assertThatThrownBy(() -> Vectors.viewDoubles(six, 2, 2)).hasMessageContaining("2 rows of 2 doubles");
        assertThatThrownBy(() -> Vectors.view(six, -1, 2)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> Vectors.view(new float[6], 0)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> Vectors.view(new float[][] {{1}, {}})).hasMessageContaining("row 1 has 0");
    }
}
