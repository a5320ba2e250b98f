package org.tiltwalk.cli.table.column;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A predictor that is not a column of plain numbers: a factor or a trend.
 *
 * @param position how many of the table's features precede it, or -1 if it is the column set aside, which comes last
 * @param values its cell in each row that was kept
 * @param days if the cells are dates, times or durations, each one's days after the earliest
 */
@SuppressWarnings("ArrayRecordComponent") // Made for one caller.
public record Category(String name, int position, List<String> values, double @Nullable [] days) {
    public boolean isAside() {
        return position < 0;
    }
}
