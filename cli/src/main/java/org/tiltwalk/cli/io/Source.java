package org.tiltwalk.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;

/** A named input: a file or standard input, gzipped or not. */
public final class Source {
    static final int BUFFER_BYTES = 1 << 16;
    private static final String GZIP = "\037\213";

    private final String name;
    private final @Nullable Path path;
    private final @Nullable InputStream stream;

    /** The file as it was when it was mapped, if it was. */
    private @Nullable BasicFileAttributes mapped;

    /** Turns an open input into a result. */
    @FunctionalInterface
    public interface Parser<I, T> {
        T parse(I input) throws IOException;
    }

    private Source(String name, @Nullable Path path, @Nullable InputStream stream) {
        this.name = name;
        this.path = path;
        this.stream = stream;
    }

    /** The input that a command-line argument names; {@code -} is standard input. */
    public static Source of(String argument) {
        return named(argument, System.in);
    }

    static Source named(String argument, InputStream standardInput) {
        if (argument.equals("-")) {
            return new Source("standard input", Path.of("/dev/stdin"), standardInput);
        }
        try {
            return new Source(argument, Path.of(argument), null);
        } catch (InvalidPathException e) {
            throw new InputException(argument + ": not a valid file name", e);
        }
    }

    /** An input that can be read once. Its name supplies the extension. */
    public static Source of(String name, InputStream stream) {
        return new Source(name, null, stream);
    }

    public String name() {
        return name;
    }

    /** The folder, if that is what the argument names. */
    public Optional<Path> folder() {
        return Optional.ofNullable(path).filter(named -> stream == null && Files.isDirectory(named));
    }

    /** The file, if it is not gzipped and can be read in any order. */
    public Optional<Path> plainFile() throws IOException {
        if (stream != null || path == null || !Files.isRegularFile(path)) {
            return Optional.empty();
        }
        try (InputStream bytes = new BufferedInputStream(open())) {
            return startsWith(bytes, GZIP) ? Optional.empty() : Optional.of(path);
        }
    }

    /** Maps the {@link #plainFile}. Its bytes are then read for as long as the job runs. */
    public MemorySegment map() throws IOException {
        try (FileChannel channel = FileChannel.open(Objects.requireNonNull(path))) {
            mapped = Files.readAttributes(Objects.requireNonNull(path), BasicFileAttributes.class);
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto());
        }
    }

    /** Refuses a mapped file that has been written over. One that was replaced or removed is still mapped as it was. */
    void requireUnchanged() {
        if (mapped == null) {
            return;
        }
        try {
            BasicFileAttributes now = Files.readAttributes(Objects.requireNonNull(path), BasicFileAttributes.class);
            if (Objects.equals(now.fileKey(), mapped.fileKey())
                    && (now.size() != mapped.size() || !now.lastModifiedTime().equals(mapped.lastModifiedTime()))) {
                throw fault("was changed while it was in use, so discard any results, and run the job again");
            }
        } catch (IOException _) {
            // It was removed.
        }
    }

    /** The extension in lower case, without its dot or a final {@code .gz}; empty if there is none. */
    public String extension() {
        String lower = name.toLowerCase(Locale.ROOT);
        String plain = lower.endsWith(".gz") ? lower.substring(0, lower.length() - 3) : lower;
        int dot = plain.lastIndexOf('.');
        return dot > Math.max(plain.lastIndexOf('/'), plain.lastIndexOf('\\')) ? plain.substring(dot + 1) : "";
    }

    /** Parses the uncompressed bytes, whose stream supports {@code mark}. Every fault becomes an InputException. */
    public <T> T readBytes(Parser<InputStream, T> parser) {
        try (InputStream bytes = new BufferedInputStream(open(), BUFFER_BYTES)) {
            return startsWith(bytes, GZIP) ? Gunzip.parse(this, bytes, parser) : parser.parse(bytes);
        } catch (IOException e) {
            throw unreadable(e);
        } catch (UncheckedIOException e) {
            throw unreadable(Objects.requireNonNull(e.getCause()));
        } catch (OutOfMemoryError e) {
            throw Memory.exhausted(name + ": reading it");
        }
    }

    /** Parses the input as {@linkplain #text text}. Every fault becomes an InputException. */
    public <T> T readText(Parser<BufferedReader, T> parser) {
        return readBytes(bytes -> parser.parse(text(bytes)));
    }

    /** Strict UTF-8, less any byte-order mark. */
    public static BufferedReader text(InputStream bytes) throws IOException {
        return new BufferedReader(new InputStreamReader(
                BOMInputStream.builder().setInputStream(bytes).get(), UTF_8.newDecoder()));
    }

    /** A fault of the input as a whole. */
    public InputException fault(String cause) {
        return new InputException(name + ": " + cause);
    }

    /** A fault at a line, counted from 1. A file that has no lines gives 0. */
    public InputException faultAt(long line, String cause) {
        return line == 0 ? fault(cause) : InputException.at(name, line, cause);
    }

    /** Text from a file, quoted for a message: shortened, and with no control characters. */
    public static String quote(String text) {
        return "'" + printable(text) + "'";
    }

    /** As {@link #quote}, without the quotes. */
    public static String printable(String text) {
        return withoutControls(text.length() > 40 ? text.substring(0, 37) + "..." : text);
    }

    /** Text from a file, on one line and with no control characters that a terminal would act on. */
    public static String withoutControls(String text) {
        StringBuilder shown = new StringBuilder(text);
        for (int i = 0; i < shown.length(); i++) {
            if (Character.isISOControl(shown.charAt(i))) {
                shown.setCharAt(i, '?');
            }
        }
        return shown.toString();
    }

    boolean isStoredIn(Path file) throws IOException {
        return path != null && Files.exists(path) && Files.isSameFile(path, file);
    }

    private InputStream open() throws IOException {
        if (stream != null) {
            return stream;
        }
        Path file = Objects.requireNonNull(path);
        if (Files.isDirectory(file)) {
            throw fault("is a folder, not a file");
        }
        if (Files.notExists(file)) {
            throw fault("no such file");
        }
        if (!Files.isReadable(file)) {
            throw fault("no permission to read it");
        }
        // Unlike a channel's stream, this never seeks, so named pipes work.
        return new FileInputStream(file.toFile());
    }

    /** Whether the stream starts with these bytes, each given as a character. Consumes nothing. */
    public static boolean startsWith(InputStream bytes, String magic) throws IOException {
        bytes.mark(magic.length());
        boolean matches = magic.equals(new String(bytes.readNBytes(magic.length()), ISO_8859_1));
        bytes.reset();
        return matches;
    }

    public InputException unreadable(IOException failure) {
        String cause = failure instanceof CharacterCodingException
                ? "not UTF-8 text; save it as UTF-8"
                : "cannot be read (" + failure.getMessage() + ")";
        return new InputException(name + ": " + cause, failure);
    }
}
