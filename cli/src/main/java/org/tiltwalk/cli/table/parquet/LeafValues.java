package org.tiltwalk.cli.table.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.reader.Validity;
import dev.hardwood.schema.ColumnSchema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import org.tiltwalk.cli.io.NumberText;

/** The stored values of a batch, as numbers or as text, by their physical and logical types. */
final class LeafValues {
    private static final int JULIAN_DAY_OF_1970 = 2_440_588;

    private LeafValues() {}

    static boolean holdNumbers(ColumnSchema leaf) {
        return switch (leaf.logicalType()) {
            case LogicalType.IntType _, LogicalType.DecimalType _, LogicalType.Float16Type _ -> true;
            case null ->
                switch (leaf.type()) {
                    case INT32, INT64, FLOAT, DOUBLE -> true;
                    default -> false;
                };
            default -> false;
        };
    }

    static boolean holdBytes(ColumnSchema leaf) {
        return leaf.logicalType() == null
                && (leaf.type() == PhysicalType.BYTE_ARRAY || leaf.type() == PhysicalType.FIXED_LEN_BYTE_ARRAY);
    }

    /** Writes the batch's values to the start of {@code into}, with NaN for a null. */
    static void numbers(ColumnReader batch, double[] into) {
        int count = batch.getValueCount();
        Validity validity = batch.getLeafValidity();
        switch (batch.getColumnSchema().type()) {
            case DOUBLE -> System.arraycopy(batch.getDoubles(), 0, into, 0, count);
            case FLOAT -> {
                float[] floats = batch.getFloats();
                for (int i = 0; i < count; i++) {
                    into[i] = floats[i];
                }
            }
            default -> {
                IntToDoubleFunction number = otherNumbers(batch);
                for (int i = 0; i < count; i++) {
                    into[i] = validity.isNull(i) ? 0 : number.applyAsDouble(i);
                }
            }
        }
        for (int i = 0; i < count && validity.hasNulls(); i++) {
            into[i] = validity.isNull(i) ? Double.NaN : into[i];
        }
    }

    /** The text of each of the batch's values that is not null. Integers and decimals keep every digit. */
    static IntFunction<String> texts(ColumnReader batch) {
        ColumnSchema leaf = batch.getColumnSchema();
        return switch (leaf.logicalType()) {
            case LogicalType.DecimalType type ->
                i -> decimal(batch, i, type.scale()).toPlainString();
            case LogicalType.Float16Type _ -> i -> format(leaf, half(batch.getBinaryValues(), i));
            case LogicalType.DateType _ ->
                i -> LocalDate.ofEpochDay(batch.getInts()[i]).toString();
            case LogicalType.TimeType type ->
                i -> LocalTime.MIDNIGHT
                        .plus(integers(batch).applyAsLong(i), unit(type.unit()))
                        .toString();
            case LogicalType.TimestampType type ->
                i -> {
                    Instant time = Instant.EPOCH.plus(batch.getLongs()[i], unit(type.unit()));
                    return type.isAdjustedToUTC()
                            ? time.toString()
                            : LocalDateTime.ofInstant(time, ZoneOffset.UTC).toString();
                };
            case LogicalType.UuidType _ -> i -> HexFormat.of().formatHex(batch.getBinaries()[i]);
            case null, default ->
                switch (leaf.type()) {
                    case BOOLEAN -> i -> batch.getBooleans()[i] ? "True" : "False";
                    case FLOAT -> i -> format(leaf, batch.getFloats()[i]);
                    case DOUBLE -> i -> format(leaf, batch.getDoubles()[i]);
                    case INT32, INT64 -> {
                        IntToLongFunction integer = integers(batch);
                        yield i -> isUnsigned(leaf)
                                ? Long.toUnsignedString(integer.applyAsLong(i))
                                : Long.toString(integer.applyAsLong(i));
                    }
                    case INT96 -> i -> julianTime(batch.getBinaries()[i]);
                    case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> i -> new String(batch.getBinaries()[i], UTF_8);
                };
        };
    }

    static String format(ColumnSchema leaf, double value) {
        if (Double.isNaN(value)) {
            return "";
        }
        if (leaf.type() == PhysicalType.FLOAT || leaf.logicalType() instanceof LogicalType.Float16Type) {
            return Float.toString((float) value);
        }
        return NumberText.format(value);
    }

    private static IntToDoubleFunction otherNumbers(ColumnReader batch) {
        ColumnSchema leaf = batch.getColumnSchema();
        if (leaf.logicalType() instanceof LogicalType.Float16Type) {
            byte[] bytes = batch.getBinaryValues();
            return i -> half(bytes, i);
        }
        if (leaf.logicalType() instanceof LogicalType.DecimalType type) {
            return i -> decimal(batch, i, type.scale()).doubleValue();
        }
        IntToLongFunction integer = integers(batch);
        double wrap = isUnsigned(leaf) ? 0x1p64 : 0;
        return i -> {
            long value = integer.applyAsLong(i);
            return (double) value + (value < 0 ? wrap : 0);
        };
    }

    private static IntToLongFunction integers(ColumnReader batch) {
        if (batch.getColumnSchema().type() == PhysicalType.INT64) {
            long[] longs = batch.getLongs();
            return i -> longs[i];
        }
        int[] ints = batch.getInts();
        return isUnsigned(batch.getColumnSchema()) ? i -> Integer.toUnsignedLong(ints[i]) : i -> ints[i];
    }

    private static BigDecimal decimal(ColumnReader batch, int i, int scale) {
        return switch (batch.getColumnSchema().type()) {
            case INT32, INT64 -> BigDecimal.valueOf(integers(batch).applyAsLong(i), scale);
            default -> new BigDecimal(new BigInteger(batch.getBinaries()[i]), scale);
        };
    }

    private static float half(byte[] bytes, int i) {
        return Float.float16ToFloat((short) ((bytes[2 * i] & 0xFF) | (bytes[2 * i + 1] << 8)));
    }

    private static boolean isUnsigned(ColumnSchema leaf) {
        return leaf.logicalType() instanceof LogicalType.IntType type && !type.isSigned();
    }

    /** Spark's timestamp: nanoseconds of the day, and then the Julian day. */
    private static String julianTime(byte[] stored) {
        ByteBuffer fields = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
        return LocalDate.ofEpochDay((long) fields.getInt(Long.BYTES) - JULIAN_DAY_OF_1970)
                .atStartOfDay()
                .plusNanos(fields.getLong(0))
                .toString();
    }

    private static ChronoUnit unit(LogicalType.TimeUnit unit) {
        return ChronoUnit.valueOf(unit.name());
    }
}
