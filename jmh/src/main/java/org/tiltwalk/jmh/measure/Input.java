package org.tiltwalk.jmh.measure;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** A file for another program to read. It is made only when its job runs. */
@FunctionalInterface
public interface Input {
    void write(Path file) throws IOException;

    /** Holds the rows and columns as 64-bit integers, then row-major doubles, all little-endian. */
    static Input matrix(int columns, Supplier<double[]> rowMajor) {
        return file -> {
            double[] values = rowMajor.get();
            ByteBuffer bytes = ByteBuffer.allocate(2 * Long.BYTES + values.length * Double.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN);
            bytes.putLong(values.length / columns)
                    .putLong(columns)
                    .asDoubleBuffer()
                    .put(values);
            Files.write(file, bytes.array());
        };
    }

    static Input text(Supplier<String> content) {
        return file -> Files.writeString(file, content.get());
    }
}
