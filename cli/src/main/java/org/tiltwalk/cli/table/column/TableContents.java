package org.tiltwalk.cli.table.column;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.options.TableRequest;

/**
 * What a file format's reader found. Lines and texts are looked up by a row's number in the file.
 *
 * @param floats the features of a large, complete table of floats, for a caller that takes them; {@code features} is then
 *     empty
 */
@SuppressWarnings("ArrayRecordComponent") // Carries large arrays to Table without a copy.
public record TableContents(
        ColumnSelection selection,
        double[] features,
        double[] aside,
        BitSet keptRows,
        int totalRows,
        IntToLongFunction lines,
        IntFunction<List<String>> labels,
        IntFunction<List<String>> cells,
        List<String> remarks,
        @Nullable Vectors floats) {

    /** Refuses an infinity or a NaN among the numbers of a file that has no lines, or leaves out the rows with a NaN. */
    public TableContents withoutGaps(Source source, TableRequest request) {
        BitSet complete = (BitSet) keptRows.clone();
        int[] owners = IntStream.of(selection.numbers)
                .flatMap(column ->
                        IntStream.range(0, selection.columns.length(column)).map(_ -> column))
                .toArray();
        int width = selection.width();
        for (int row = 0; row < totalRows && floats == null; row++) {
            for (int at = 0; at < owners.length; at++) {
                double value = at < width ? features[row * width + at] : aside[row];
                if (Double.isInfinite(value) && !request.allowsInfinity) {
                    throw source.fault("row " + row + ", column " + Source.quote(selection.columns.name(owners[at]))
                            + " is not a finite number");
                } else if (Double.isNaN(value) && !request.options.skipMissing) {
                    throw source.fault(selection.missingCause(row, owners[at]));
                } else if (Double.isNaN(value)) {
                    complete.clear(row);
                }
            }
        }
        return keeping(complete, remarks);
    }

    TableContents keeping(BitSet rows, List<String> newRemarks) {
        return new TableContents(
                selection,
                compact(features, rows),
                compact(aside, rows),
                rows,
                totalRows,
                lines,
                labels,
                cells,
                newRemarks,
                floats);
    }

    /** Moves the rows that stay to the front, in place. */
    private double[] compact(double[] numbers, BitSet rows) {
        if (rows.equals(keptRows)) {
            return numbers;
        }
        int width = numbers.length / keptRows.cardinality();
        int filled = 0;
        for (int row = keptRows.nextSetBit(0), at = 0; row >= 0; row = keptRows.nextSetBit(row + 1), at += width) {
            if (rows.get(row)) {
                System.arraycopy(numbers, at, numbers, filled, width);
                filled += width;
            }
        }
        return Arrays.copyOf(numbers, filled);
    }

    /** The same rows, with their columns put to other uses. */
    TableContents with(ColumnSelection other, double[] otherFeatures, IntFunction<List<String>> otherLabels) {
        return new TableContents(
                other, otherFeatures, aside, keptRows, totalRows, lines, otherLabels, cells, remarks, null);
    }
}
