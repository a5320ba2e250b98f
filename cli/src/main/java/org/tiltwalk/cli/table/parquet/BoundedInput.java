package org.tiltwalk.cli.table.parquet;

import dev.hardwood.InputFile;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Stops Hardwood at a page that runs past its column chunk, where it would ask for no bytes for ever. */
record BoundedInput(InputFile file) implements InputFile {
    @Override
    public ByteBuffer readRange(long offset, int length) throws IOException {
        if (length == 0) {
            throw new IOException("a page runs past the length that the file states for its column");
        }
        return file.readRange(offset, length);
    }

    @Override
    public void open() throws IOException {
        file.open();
    }

    @Override
    public long length() throws IOException {
        return file.length();
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
