package org.tiltwalk.jmh.workload;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltwalk.Vectors;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.cli.table.TableReader;
import org.tiltwalk.cli.table.options.TableOptions;
import org.tiltwalk.rerank.Reranker;

/** One query's nearest rows, of length 1, with their cosines in descending order. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Hits(float[][] vectors, float[] scores) {
    /** Generated embeddings of 1,536 dimensions, in place of a real set. */
    public static final String WIDE = "wide";

    /** For each query of AMBIENT, in the embeddings {@code minilm} or {@code e5}, or for {@link #WIDE}. */
    public static List<Hits> of(String embeddings, int count) {
        float[][] rows;
        float[][] queries;
        if (embeddings.equals(WIDE)) {
            float[][] all = unitRows(Matrices.embeddings(2044, 1536, 0.6), 1536);
            queries = Arrays.copyOf(all, 44);
            rows = Arrays.copyOfRange(all, 44, all.length);
        } else {
            rows = read(file(embeddings));
            queries = read(file(embeddings + "-queries"));
        }
        return Arrays.stream(queries).map(query -> nearest(rows, query, count)).toList();
    }

    /** The vectors as signed bytes, each scaled so that its largest number is ±127. */
    public byte[][] quantized() {
        byte[][] bytes = new byte[vectors.length][vectors[0].length];
        for (int i = 0; i < bytes.length; i++) {
            float largest = 0;
            for (float number : vectors[i]) {
                largest = Math.max(largest, Math.abs(number));
            }
            for (int j = 0; j < bytes[i].length; j++) {
                bytes[i][j] = (byte) Math.round(Byte.MAX_VALUE * vectors[i][j] / largest);
            }
        }
        return bytes;
    }

    public static String file(String embeddings) {
        return "ambient/" + embeddings + ".npy";
    }

    private static Hits nearest(float[][] rows, float[] query, int count) {
        double[] cosines = Reranker.cosines(Vectors.view(rows), query);
        List<Integer> order = IntStream.range(0, rows.length)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> -cosines[row]))
                .toList();
        Hits hits = new Hits(new float[count][], new float[count]);
        for (int rank = 0; rank < count; rank++) {
            hits.vectors[rank] = rows[order.get(rank)].clone();
            hits.scores[rank] = (float) cosines[order.get(rank)];
        }
        return hits;
    }

    private static float[][] read(String name) {
        Table table = new TableReader(new TableOptions())
                .read(Source.of(DataFolder.file(name).toString()));
        return unitRows(table.values(), table.columns());
    }

    private static float[][] unitRows(double[] values, int width) {
        float[][] rows = new float[values.length / width][width];
        for (int i = 0; i < rows.length; i++) {
            double length = Math.sqrt(Arrays.stream(values, i * width, (i + 1) * width)
                    .map(x -> x * x)
                    .sum());
            for (int j = 0; j < width; j++) {
                rows[i][j] = (float) (values[i * width + j] / length);
            }
        }
        return rows;
    }
}
