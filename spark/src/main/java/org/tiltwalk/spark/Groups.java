package org.tiltwalk.spark;

import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.xxhash64;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.spark.api.java.function.FlatMapGroupsFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.tiltwalk.Model;

/** Draws one subset of the rows in each group of a Dataset. */
public final class Groups {
    private Groups() {}

    /**
     * The drawn rows, with all their columns. A group's draw is the first of its model's sampler with the seed
     * {@code xxhash64(seed, group)}, so it depends on neither the other groups nor the order of the rows. A group must
     * fit in an executor's memory.
     *
     * @param group the column that names a row's group
     * @param id a column that orders a group's rows; the job fails if two of them have the same value in it
     * @param recipe builds a model with one item for each row of a group, which it gets in the order of {@code id}
     */
    public static Dataset<Row> sample(
            Dataset<Row> rows, String group, String id, Function<List<Row>, Model> recipe, long seed) {
        Column[] key = {rows.col(group), xxhash64(lit(seed), rows.col(group)).as("tiltwalk_seed")};
        Encoder<Row> encoder = Encoders.row(rows.schema());
        int idIndex = rows.schema().fieldIndex(id);
        FlatMapGroupsFunction<Row, Row, Row> task = (keyRow, members) -> {
            try {
                return draw(distinct(members, idIndex), recipe, keyRow.getLong(1));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("group " + keyRow.get(0) + ": " + e.getMessage(), e);
            }
        };
        return rows.groupBy(key)
                .as(Encoders.row(rows.select(key).schema()), encoder)
                .flatMapSortedGroups(new Column[] {rows.col(id)}, task, encoder);
    }

    private static Iterator<Row> draw(List<Row> rows, Function<List<Row>, Model> recipe, long seed) throws Exception {
        Model model = recipe.call(rows);
        if (model.items() != rows.size()) {
            throw new IllegalArgumentException(
                    "the model has " + model.items() + " items for " + rows.size() + " rows");
        }
        return Arrays.stream(model.sampler(seed).sample()).mapToObj(rows::get).iterator();
    }

    /** Rows that tie would come in the shuffle's order, which changes from run to run. */
    private static List<Row> distinct(Iterator<Row> sorted, int idIndex) {
        List<Row> rows = new ArrayList<>();
        while (sorted.hasNext()) {
            Row row = sorted.next();
            if (!rows.isEmpty() && Objects.deepEquals(rows.getLast().get(idIndex), row.get(idIndex))) {
                throw new IllegalArgumentException("two rows have the id " + row.get(idIndex));
            }
            rows.add(row);
        }
        return Collections.unmodifiableList(rows);
    }
}
