package org.tiltwalk.cli.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;

/** Decompresses and checks every member of a gzip file. */
final class Gunzip extends ProxyInputStream {
    /** The decompression error, if any. It is kept because a parser may wrap it, or mistake it for the end of input. */
    private @Nullable IOException damage;

    private Gunzip(InputStream members) {
        super(members);
    }

    static <T> T parse(Source source, InputStream compressed, Source.Parser<InputStream, T> parser) throws IOException {
        try (Gunzip members = open(source, compressed)) {
            try {
                T result = parser.parse(
                        new BufferedInputStream(CloseShieldInputStream.wrap(members), Source.BUFFER_BYTES));
                // Read to the end, since a parser may stop before the last checksum has been verified.
                members.transferTo(OutputStream.nullOutputStream());
                if (members.damage == null) {
                    return result;
                }
            } catch (IOException | RuntimeException e) {
                if (members.damage == null) {
                    throw e;
                }
            }
            throw damaged(source, members.damage);
        }
    }

    @Override
    protected void handleIOException(IOException failure) throws IOException {
        damage = damage == null ? failure : damage;
        throw failure;
    }

    private static Gunzip open(Source source, InputStream compressed) {
        try {
            return new Gunzip(new Members(
                    BoundedInputStream.builder().setInputStream(compressed).get()));
        } catch (IOException e) {
            throw damaged(source, e);
        }
    }

    private static InputException damaged(Source source, IOException damage) {
        return source.fault(
                damage instanceof EOFException
                        ? "the gzip data end early; the file is truncated"
                        : "the gzip data are damaged (" + damage.getMessage() + ")");
    }

    /** The JDK's stream takes a damaged header of a later member for the end of the file. This one refuses it. */
    private static final class Members extends GZIPInputStream {
        private static final int TRAILER_BYTES = 8;

        private final BoundedInputStream counted;
        private long filledTo;

        Members(BoundedInputStream counted) throws IOException {
            super(counted, Source.BUFFER_BYTES);
            this.counted = counted;
        }

        @Override
        protected void fill() throws IOException {
            super.fill();
            filledTo = counted.getCount();
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = super.read(into, offset, length);
            if (count < 0 && counted.getCount() > filledTo - inf.getRemaining() + TRAILER_BYTES) {
                throw new ZipException("what follows a member is not another");
            }
            return count;
        }
    }
}
