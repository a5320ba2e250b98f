package org.tiltwalk.cli.table.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.options.TableOptions;

/** Sorts a regression's other columns into factors, trends and labels, and finds the rows that lack one. */
public final class Categories {
    /** A column with more levels than this share of its filled cells is a label. */
    private static final double MOST_LEVELS_A_CELL = 2.0 / 3;

    private final TableContents contents;
    private final BitSet incomplete = new BitSet();
    private final List<String> remarks;

    /** Their values are by row number. */
    private final List<Category> found = new ArrayList<>();

    private final Set<Integer> trends = new HashSet<>();
    private final Source source;

    public Categories(Source source, TableContents contents, TableOptions options) {
        this.contents = contents;
        this.source = source;
        remarks = new ArrayList<>(contents.remarks());
        ColumnSelection selection = contents.selection();
        for (int i = 0; i < selection.categories.length; i++) {
            int column = selection.categories[i];
            String name = selection.columns.name(column);
            Map<String, String> levels = new HashMap<>();
            List<String> values = new ArrayList<>();
            BitSet gaps = new BitSet();
            for (int row = 0; row < contents.totalRows(); row++) {
                String cell = contents.labels().apply(row).get(i);
                gaps.set(row, cell.isEmpty());
                values.add(cell.isEmpty() ? "" : levels.computeIfAbsent(cell, level -> level));
            }
            Category category = new Category(name, selection.categoryPositions[i], values, null);
            boolean isFactor =
                    selection.factors.contains(column) || selection.columns.content(column) == Column.Content.CODE;
            if (!isFactor
                    && selection.columns.content(column) != Column.Content.LEVEL
                    && !category.isAside()
                    && Times.areMeant(List.copyOf(levels.keySet()))) {
                trends.add(found.size());
            }
            boolean named = options.columns != null || category.isAside() || isFactor || trends.contains(found.size());
            int filled = values.size() - gaps.cardinality();
            if (!named && filled == 0) {
                remarks.add(Source.printable(name) + " is empty");
            } else if (!named && levels.size() > Math.max(2, MOST_LEVELS_A_CELL * filled)) {
                if (selection.columns.content(column) == Column.Content.NUMERAL) {
                    throw source.fault("column " + Source.quote(name)
                            + " holds many different numbers as text; save it as numbers, or choose other --columns");
                }
                remarks.add(Source.printable(name) + " is a label, with " + levels.size() + " levels in " + filled
                        + " cells");
            } else {
                found.add(category);
                leaveOut(gaps, name, options);
            }
        }
    }

    /** The contents less the rows that lack a category. */
    public TableContents completeRows() {
        BitSet kept = (BitSet) contents.keptRows().clone();
        kept.andNot(incomplete);
        return contents.keeping(kept, remarks);
    }

    /**
     * The categories at these rows. {@code used} is the final selection of columns, in which some features may have
     * become labels.
     */
    public List<Category> at(int[] rowNumbers, ColumnSelection used) {
        int[] read = contents.selection().features;
        List<Category> kept = new ArrayList<>();
        for (Category category : found) {
            long labelled = Arrays.stream(read)
                    .limit(Math.max(0, category.position()))
                    .filter(column -> !used.isFeature(column))
                    .count();
            List<String> values =
                    Arrays.stream(rowNumbers).mapToObj(category.values()::get).toList();
            kept.add(new Category(
                    category.name(),
                    category.position() - (int) labelled,
                    values,
                    trends.contains(kept.size()) ? days(category.name(), values, rowNumbers) : null));
        }
        return kept;
    }

    private double[] days(String name, List<String> cells, int[] rowNumbers) {
        double[] days = Times.days(cells);
        if (days.length > 0) {
            return days;
        }
        int bad = IntStream.range(0, cells.size())
                .filter(index -> !Times.isReadable(cells.get(index)))
                .findFirst()
                .orElse(-1);
        int index = Math.max(bad, 0);
        throw source.faultAt(
                contents.lines().applyAsLong(rowNumbers[index]),
                Source.quote(cells.get(index)) + " in column " + Source.quote(name)
                        + (bad < 0 ? " could have the day or the month first" : " cannot be read as a time")
                        + "; write times as 2021-12-31 or 2021-12-31 23:59, or name the column with --factors, or"
                        + " choose other --columns");
    }

    private void leaveOut(BitSet gaps, String name, TableOptions options) {
        if (!options.skipMissing) {
            gaps.and(contents.keptRows());
        }
        if (gaps.isEmpty()) {
            return;
        }
        if (!options.skipMissing) {
            int row = gaps.nextSetBit(0);
            throw source.faultAt(
                    contents.lines().applyAsLong(row),
                    "row " + row + " has no level in column " + Source.quote(name)
                            + "; pass --skip-missing to leave such rows out, or --keep-na if marks such as NA are"
                            + " levels, or choose other --columns");
        }
        incomplete.or(gaps);
        remarks.add(Source.printable(name) + " is missing in " + gaps.cardinality());
    }
}
