package org.tiltwalk.cli.table.parquet;

import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.schema.ColumnSchema;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** One batch of a column of lists, or of Spark ML's vectors, which may be sparse. */
final class Lists {
    private static final List<String> SPARK_FIELDS = List.of("type", "size", "indices", "values");

    private final List<ColumnReader> leaves;
    private final ColumnReader values;
    private final int[] starts;

    Lists(List<ColumnReader> leaves) {
        this.leaves = leaves;
        values = leaves.getLast();
        starts = startsOf(values);
    }

    static boolean areSparkVectors(List<ColumnSchema> leaves) {
        return leaves.stream()
                        .map(leaf -> leaf.fieldPath().elements().get(1))
                        .toList()
                        .equals(SPARK_FIELDS)
                && leaves.stream()
                        .map(ColumnSchema::maxRepetitionLevel)
                        .toList()
                        .equals(List.of(0, 0, 1, 1))
                && leaves.stream().limit(3).allMatch(leaf -> leaf.type() == PhysicalType.INT32);
    }

    int rows() {
        return values.getRecordCount();
    }

    /** It is 0 for a null. */
    int length(int row) {
        return isSparse(row) ? leaves.get(1).getInts()[row] : starts[row + 1] - starts[row];
    }

    /** Writes each row's {@code length} numbers, a {@code stride} apart, over zeros. An empty list gives NaNs. */
    void copy(double[] into, int first, int length, int stride) {
        double[] numbers = new double[values.getValueCount()];
        LeafValues.numbers(values, numbers);
        for (int row = 0, at = first; row < rows(); row++, at += stride) {
            if (isSparse(row)) {
                int[] indices = leaves.get(2).getInts();
                int shift = startsOf(leaves.get(2))[row] - starts[row];
                for (int i = starts[row]; i < starts[row + 1]; i++) {
                    into[at + Objects.checkIndex(indices[i + shift], length)] = numbers[i];
                }
            } else if (length(row) == 0) {
                Arrays.fill(into, at, at + length, Double.NaN);
            } else {
                System.arraycopy(numbers, starts[row], into, at, length);
            }
        }
    }

    /** The stored values, as Python prints a list. */
    String text(int row) {
        IntFunction<String> value = LeafValues.texts(values);
        String quote = LeafValues.holdNumbers(values.getColumnSchema()) ? "" : "'";
        StringJoiner text = new StringJoiner(", ", "[", "]").setEmptyValue("");
        for (int i = starts[row]; i < starts[row + 1]; i++) {
            text.add(values.getLeafValidity().isNull(i) ? "nan" : quote + value.apply(i) + quote);
        }
        return text.toString();
    }

    private boolean isSparse(int row) {
        ColumnReader type = leaves.getFirst();
        return leaves.size() > 1 && !type.getLeafValidity().isNull(row) && type.getInts()[row] == 0;
    }

    private static int[] startsOf(ColumnReader leaf) {
        return leaf.getLayerOffsets(leaf.getLayerCount() - 1);
    }
}
