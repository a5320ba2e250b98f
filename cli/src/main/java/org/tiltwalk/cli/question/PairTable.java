package org.tiltwalk.cli.question;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.result.Format;
import org.tiltwalk.cli.result.ResultTable;

/** The joint probability of each pair of items {@code i < j}, written as it comes, since there may be millions. */
final class PairTable {
    private static final List<String> HEADER = List.of("i", "j", "probability");

    private final int[] indices;
    private final double[][] pairs;

    /** The matrix goes by index. */
    PairTable(Items items, double[][] pairs) {
        this.pairs = pairs;
        indices = IntStream.range(0, items.count()).map(items::index).toArray();
    }

    void write(Format format, Output output) {
        if (format != Format.TEXT) {
            ResultTable.of(HEADER, this::rows).write(format, output);
            return;
        }
        output.line(String.format(Locale.ROOT, "%7s %7s  %s", HEADER.toArray()));
        rows().forEachRemaining(row -> output.line(String.format(Locale.ROOT, "%7d %7d  %.6g", row.toArray())));
    }

    private Iterator<List<Object>> rows() {
        return IntStream.range(0, indices.length)
                .boxed()
                .flatMap(i -> IntStream.range(i + 1, indices.length).mapToObj(j -> row(i, j)))
                .iterator();
    }

    /** An item that the model leaves out is never drawn. */
    private List<Object> row(int i, int j) {
        return List.of(i, j, indices[i] < 0 || indices[j] < 0 ? 0.0 : pairs[indices[i]][indices[j]]);
    }
}
