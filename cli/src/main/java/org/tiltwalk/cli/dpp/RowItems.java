package org.tiltwalk.cli.dpp;

import java.util.List;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.table.Table;

/** A table's rows as items. */
record RowItems(Table table) implements Items {
    @Override
    public int count() {
        return table.totalRows();
    }

    @Override
    public String noun() {
        return "row";
    }

    @Override
    public List<String> columns() {
        return table.header();
    }

    @Override
    public List<String> cells(int number) {
        return table.cells(number);
    }

    @Override
    public String label(int number) {
        return table.label(number);
    }

    @Override
    public void toNumbers(int[] indices, int size) {
        if (leavesRowsOut()) {
            for (int i = 0; i < size; i++) {
                indices[i] = table.rowNumber(indices[i]);
            }
        }
    }

    @Override
    public int index(int number) {
        return leavesRowsOut() ? table.indexOf(number) : number;
    }

    boolean leavesRowsOut() {
        return table.rows() < table.totalRows();
    }
}
