package org.tiltwalk.cli.table.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.NumberText;
import org.tiltwalk.cli.io.Source;

/** The header of a NumPy {@code .npy} file. {@code kind} is NumPy's letter for the type, and {@code size} its bytes. */
public record NpyHeader(
        ByteOrder order, char kind, int size, boolean columnMajor, long rows, long columns, int dataOffset) {
    public static final String MAGIC = "\223NUMPY";
    private static final int LONGEST_HEADER = 1 << 16;

    static NpyHeader read(Source source, InputStream bytes) throws IOException {
        if (!Source.startsWith(bytes, MAGIC)) {
            throw source.fault("is not a NumPy .npy file; if it is text, pass --input-format csv or text");
        }
        int version = take(source, bytes, MAGIC.length() + 2).get(MAGIC.length());
        if (version < 1 || version > 3) {
            throw source.fault("has .npy version " + version + "; versions 1 to 3 can be read");
        }
        int length = version == 1
                ? Short.toUnsignedInt(take(source, bytes, 2).getShort())
                : take(source, bytes, 4).getInt();
        if (length < 0 || length > LONGEST_HEADER) {
            throw damaged(source);
        }
        return parse(
                source,
                new String(take(source, bytes, length).array(), UTF_8),
                MAGIC.length() + (version == 1 ? 4 : 6) + length);
    }

    /** Reads one element. */
    double next(ByteBuffer data) {
        if (kind == 'f') {
            return switch (size) {
                case 2 -> Float.float16ToFloat(data.getShort());
                case 4 -> data.getFloat();
                default -> data.getDouble();
            };
        }
        long signed = switch (size) {
            case 1 -> data.get();
            case 2 -> data.getShort();
            case 4 -> data.getInt();
            default -> data.getLong();
        };
        return kind == 'u' && signed < 0 ? signed + Math.scalb(1.0, Byte.SIZE * size) : (double) signed;
    }

    /** An element as text, with no more digits than its type has. */
    String format(double value) {
        if (!Double.isFinite(value) || (kind == 'f' && size == Double.BYTES)) {
            return NumberText.format(value);
        }
        return kind == 'f' ? Float.toString((float) value) : new BigDecimal(value).toPlainString();
    }

    private static NpyHeader parse(Source source, String text, int dataOffset) {
        Matcher order = entry("fortran_order", "(True|False)", text);
        Matcher shape = entry("shape", "\\(([^)]*)\\)", text);
        if (!order.find() || !shape.find()) {
            throw damaged(source);
        }
        Matcher type = entry("descr", "['\"]([<>|])(f[248]|[iu][1248]|b1)['\"]", text);
        if (!type.find()) {
            throw source.fault("holds neither floats nor integers; save the array with astype(float)");
        }
        Matcher sizes = Pattern.compile("(\\d{1,18})L?,(?:(\\d{1,18})L?,?)?")
                .matcher(shape.group(1).replace(" ", ""));
        if (!sizes.matches()) {
            throw source.fault("has shape (" + Source.printable(shape.group(1))
                    + "), but a table has one or two dimensions; save it with reshape(len(a), -1)");
        }
        return new NpyHeader(
                type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                type.group(2).charAt(0),
                type.group(2).charAt(1) - '0',
                order.group(1).equals("True"),
                Long.parseLong(sizes.group(1)),
                sizes.group(2) == null ? 1 : Long.parseLong(sizes.group(2)),
                dataOffset);
    }

    private static Matcher entry(String key, String value, String text) {
        return Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*" + value).matcher(text);
    }

    private static ByteBuffer take(Source source, InputStream bytes, int count) throws IOException {
        byte[] taken = bytes.readNBytes(count);
        if (taken.length < count) {
            throw damaged(source);
        }
        return ByteBuffer.wrap(taken).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static InputException damaged(Source source) {
        return source.fault("its .npy header is damaged or cut short");
    }
}
