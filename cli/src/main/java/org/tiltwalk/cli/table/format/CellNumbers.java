package org.tiltwalk.cli.table.format;

import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.column.Column;
import org.tiltwalk.cli.table.column.Columns;
import org.tiltwalk.cli.table.options.TableOptions;
import org.tiltwalk.cli.table.options.TableRequest;
import org.tiltwalk.cli.text.CellKind;
import org.tiltwalk.cli.text.NumberList;
import org.tiltwalk.cli.text.Row;

/** Reads the numbers in a cell of text, whether of a text file or of a Parquet column of strings. */
final class CellNumbers {
    private final Source source;
    private final TableRequest request;
    private final Columns columns;
    private final char decimalMark;
    private final NumberList list = new NumberList();

    CellNumbers(Source source, TableRequest request, Columns columns, char decimalMark) {
        this.source = source;
        this.request = request;
        this.columns = columns;
        this.decimalMark = decimalMark;
    }

    /** Writes the numbers of the row's {@code cell}, which is in {@code column}. False if one is missing. */
    boolean parse(Row row, int cell, int column, double[] numbers, int at) {
        return columns.isVector(column)
                ? parseVector(row, cell, column, numbers, at)
                : parseNumber(row, cell, column, numbers, at);
    }

    private boolean parseNumber(Row row, int cell, int column, double[] numbers, int at) {
        numbers[at] = row.number(cell, decimalMark);
        if (isAllowed(numbers[at])) {
            return true;
        }
        if (CellKind.isBoolean(row.text(cell)) && columns.content(column) == Column.Content.BOOLEAN) {
            numbers[at] = Boolean.parseBoolean(row.text(cell)) ? 1 : 0;
            return true;
        }
        if (row.kind(cell) != CellKind.MISSING) {
            throw notANumber(row, cell, column);
        }
        return false;
    }

    private boolean parseVector(Row row, int cell, int column, double[] numbers, int at) {
        boolean readable = list.read(row, cell);
        int length = columns.length(column);
        if (!readable || list.size() != length) {
            if ((readable && list.size() == 0) || row.kind(cell) == CellKind.MISSING) {
                return false;
            }
            String cause = readable
                    ? "has " + list.size() + " numbers, but the first vectors have " + length
                            + request.options.advice("mend it, or choose other --columns")
                    : list.fault().equals("...")
                            ? "was shortened with '...' when it was printed; save it again after .tolist(), or as .npy"
                            : "holds " + Source.quote(list.fault()) + ", which is not a number; correct it";
            throw badCell(row, cell, column, cause);
        }
        boolean complete = true;
        for (int i = 0; i < length; i++) {
            numbers[at + i] = list.get(i);
            if (Double.isNaN(list.get(i))) {
                complete = false;
            } else if (!isAllowed(list.get(i))) {
                throw badCell(row, cell, column, "holds a number that is not finite");
            }
        }
        return complete;
    }

    private boolean isAllowed(double number) {
        return Double.isFinite(number) || (Double.isInfinite(number) && request.allowsInfinity);
    }

    private InputException notANumber(Row row, int cell, int column) {
        TableOptions options = request.options;
        String cause;
        if (Double.isInfinite(row.number(cell, decimalMark))) {
            cause = "is not a finite number";
        } else if (!Double.isNaN(row.number(cell, ','))) {
            cause = "has a comma; remove it if it marks thousands"
                    + options.advice("if commas are decimal marks, pass --decimal-comma");
        } else if (!Double.isNaN(row.number(cell, '.'))) {
            cause = "has a point, but commas are the decimal marks here; write every number the same way";
        } else {
            cause = "is not a plain number" + options.advice("correct it, or leave the column out with --columns");
        }
        return badCell(row, cell, column, cause);
    }

    private InputException badCell(Row row, int cell, int column, String cause) {
        return source.faultAt(
                row.line(),
                Source.quote(row.text(cell)) + " in column " + Source.quote(columns.name(column)) + " " + cause);
    }
}
