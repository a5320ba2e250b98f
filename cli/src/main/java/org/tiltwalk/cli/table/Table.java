package org.tiltwalk.cli.table;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.column.Categories;
import org.tiltwalk.cli.table.column.Category;
import org.tiltwalk.cli.table.column.ColumnSelection;
import org.tiltwalk.cli.table.column.RowNumbers;
import org.tiltwalk.cli.table.column.TableContents;
import org.tiltwalk.cli.table.options.TableRequest;

/**
 * The numbers of a table, and the text that goes with them. An <em>index</em> counts the rows that were kept; a
 * <em>row number</em> counts all the file's rows. They differ where rows were left out. Both start at 0.
 */
public final class Table {
    private final TableContents contents;
    private final Categories categories;
    private final ColumnSelection selection;
    private final int[] rowNumbers;
    private final boolean keepsCells;
    private final @Nullable Standardizer standardizer;
    private final Source source;
    private final boolean isText;

    Table(Source source, TableContents read, TableRequest request, boolean isText) {
        this.source = source;
        this.isText = isText;
        categories = new Categories(source, read, request.options);
        contents = read.floats() != null
                ? read
                : RowNumbers.asLabels(source, categories.completeRows(), request.readsCategories, request.options);
        selection = contents.selection();
        keepsCells = request.keepsCells;
        rowNumbers = contents.keptRows().stream().toArray();
        if (rowNumbers.length == 0) {
            throw source.fault("every row lacks a " + (selection.categories.length == 0 ? "number" : "cell")
                    + "; choose other --columns");
        }
        standardizer = request.options.standardize
                ? new Standardizer(contents.features(), rowNumbers.length, selection.width())
                : null;
        if (standardizer != null) {
            standardizer.apply(contents.features());
        }
    }

    /** The features, row after row. The array is the table's own, not a copy. */
    public double[] values() {
        return contents.features();
    }

    /** A view of the features, in the precision that they were read in. */
    public Vectors vectors() {
        return contents.floats() != null ? contents.floats() : Vectors.view(values(), columns());
    }

    /** The number of rows kept. */
    public int rows() {
        return rowNumbers.length;
    }

    /** The number of features. It is 0 if the only numeric column was set aside. */
    public int columns() {
        return selection.width();
    }

    /** The features' names, or their column numbers where they have none. A vector's are {@code NAME[0]} and on. */
    public List<String> columnNames() {
        return selection.featureNames();
    }

    /** Whether the features are a named column of vectors, and so no matrix, even if they are square. */
    public boolean hasNamedVectors() {
        return selection.hasVector() && hasHeader();
    }

    /** The number of rows in the file, kept or not. */
    public int totalRows() {
        return contents.totalRows();
    }

    public int rowNumber(int index) {
        return rowNumbers[index];
    }

    /** The index of a row, or -1 if it was left out or does not exist. */
    public int indexOf(int rowNumber) {
        return Math.max(Arrays.binarySearch(rowNumbers, rowNumber), -1);
    }

    /** Selects the kept rows' entries from an array that has one for each row of the file. */
    public double[] forKeptRows(double[] byRowNumber) {
        return Arrays.stream(rowNumbers).mapToDouble(row -> byRowNumber[row]).toArray();
    }

    /** The column {@linkplain TableReader#settingAside set aside}, by index and never standardized; else empty. */
    public double[] aside() {
        return contents.aside();
    }

    /** The text columns that are not labels, if the reader was {@linkplain TableReader#readingCategories asked}. */
    public List<Category> categories() {
        List<Category> found = categories.at(rowNumbers, selection);
        for (Category category : found) {
            double[] days = category.days();
            if (standardizer != null && days != null) {
                new Standardizer(days, days.length, 1).apply(days);
            }
        }
        return found;
    }

    /** Whether the table has columns besides its index and the one set aside, and the user did not choose among them. */
    public boolean hadChoice() {
        return selection.hadChoice;
    }

    boolean isStandardized() {
        return standardizer != null;
    }

    /** Whether the numbers were printed, so that their precision is not known. */
    public boolean isText() {
        return isText;
    }

    /** A copy of a point given in the file's units, such as a query, standardized if the features were. */
    public double[] inFeatureUnits(double[] point) {
        double[] copy = point.clone();
        if (standardizer != null) {
            standardizer.apply(copy);
        }
        return copy;
    }

    /** A row's text cells, joined by spaces; empty if the table has none. */
    public String label(int rowNumber) {
        return String.join(" ", contents.labels().apply(rowNumber)).strip();
    }

    public boolean hasHeader() {
        return selection.columns.hasHeader();
    }

    /** A name for each of the {@link #cells}: the header's, or else the column's number. */
    public List<String> header() {
        return selection.columns.names(selection.columns.all());
    }

    /** All of a row's cells as written. Needs {@link TableReader#keepingCells}. */
    public List<String> cells(int rowNumber) {
        if (!keepsCells) {
            throw new IllegalStateException("the table was read without its cells");
        }
        return contents.cells().apply(rowNumber);
    }

    /** One line for standard error that says how the file was read. */
    public String note() {
        StringJoiner note = new StringJoiner("; ");
        note.add(source.name() + ": " + rows() + (rows() == 1 ? " row, " : " rows, ") + selection.describe());
        if (standardizer != null) {
            note.add("standardized");
        }
        if (rows() < totalRows()) {
            note.add("left out " + (totalRows() - rows()) + " of " + totalRows() + " rows for missing "
                    + (selection.categories.length == 0 ? "numbers" : "cells"));
        }
        contents.remarks().forEach(note::add);
        return note.toString();
    }
}
