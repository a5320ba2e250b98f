package org.tiltwalk.cli.table.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.apache.arrow.flatbuf.Duration;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Type;

/** What pandas and Arrow record of a frame that Parquet's own types cannot say. */
final class FrameMetadata {
    /** In the order of Arrow's {@code TimeUnit}. */
    private static final List<ChronoUnit> UNITS =
            List.of(ChronoUnit.SECONDS, ChronoUnit.MILLIS, ChronoUnit.MICROS, ChronoUnit.NANOS);

    /** The stored columns of pandas' index. A range index is only described. */
    final Set<String> index = new HashSet<>();

    final Set<String> categorical = new HashSet<>();

    /** For durations and periods, which are stored as plain integers: the text of each, as pandas prints it. */
    final Map<String, LongFunction<String>> times = new HashMap<>();

    FrameMetadata(Map<String, String> metadata) throws IOException {
        readPandas(metadata.getOrDefault("pandas", ""));
        String arrow = metadata.get("ARROW:schema");
        if (arrow != null) {
            readArrow(ByteBuffer.wrap(Base64.getDecoder().decode(arrow)).order(ByteOrder.LITTLE_ENDIAN));
        }
    }

    private void readPandas(String text) throws IOException {
        // Python writes NaN into JSON.
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
        Map<String, String> column = new HashMap<>();
        try (JsonParser json = factory.createParser(text)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                String path = json.getParsingContext().pathAsPointer().toString();
                if (token == JsonToken.VALUE_STRING && path.matches("/index_columns/\\d+")) {
                    index.add(json.getText());
                } else if (token == JsonToken.VALUE_STRING && path.matches("/columns/\\d+/\\w+")) {
                    column.put(json.currentName(), json.getText());
                } else if (token == JsonToken.END_OBJECT && path.matches("/columns/\\d+")) {
                    notePandasColumn(column);
                    column.clear();
                }
            }
        }
    }

    private void notePandasColumn(Map<String, String> column) {
        String name = column.getOrDefault("field_name", column.getOrDefault("name", ""));
        String type = column.getOrDefault("numpy_type", "");
        if ("categorical".equals(column.get("pandas_type"))) {
            categorical.add(name);
        } else if (type.startsWith("period[")) {
            String frequency = type.substring("period[".length(), type.length() - 1);
            times.put(name, ordinal -> switch (frequency) {
                case "D" -> LocalDate.ofEpochDay(ordinal).toString();
                case "M" -> YearMonth.of(1970, 1).plusMonths(ordinal).toString();
                case "Q-DEC" -> (1970 + Math.floorDiv(ordinal, 4)) + "Q" + (1 + Math.floorMod(ordinal, 4));
                case "Y-DEC", "A-DEC" ->
                    YearMonth.of(1970, 1).plusYears(ordinal).toString();
                default -> "period " + ordinal + " (" + frequency + ")";
            });
        }
    }

    /** The schema is an Arrow IPC message: a marker of -1, which old writers leave out, a length and a FlatBuffer. */
    private void readArrow(ByteBuffer bytes) {
        Schema schema = new Schema();
        Message.getRootAsMessage(bytes.position(bytes.getInt(0) == -1 ? 8 : 4)).header(schema);
        for (int i = 0; i < schema.fieldsLength(); i++) {
            Field field = schema.fields(i);
            if (field.dictionary() != null) {
                categorical.add(field.name());
            }
            if (field.typeType() == Type.Duration) {
                ChronoUnit unit = UNITS.get(((Duration) field.type(new Duration())).unit());
                long aDay = ChronoUnit.DAYS.getDuration().dividedBy(unit.getDuration());
                times.put(
                        field.name(),
                        count -> Math.floorDiv(count, aDay) + " days "
                                + LocalTime.MIDNIGHT.plus(Math.floorMod(count, aDay), unit));
            }
        }
    }
}
