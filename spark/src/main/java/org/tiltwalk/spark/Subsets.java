package org.tiltwalk.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.dpp.Dpp;

/**
 * One diverse subset of a whole Dataset, which no machine need hold. It reads the Dataset several times, so cache one
 * that is slow to compute. A row's vector is an array of numbers, and a subset has at most as many rows as that has.
 */
public final class Subsets {
    /** A partition's greedy picks are brought up to date after this many more rows. */
    private static final int ROWS_AT_ONCE = 1 << 14;

    private final Dataset<Row> rows;
    private final String id;
    private final String vector;
    private final boolean normalized;

    /** A row with its vector, and a hash of its id. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Candidate(Row row, double[] vector, long hash) implements Serializable {}

    private Subsets(Dataset<Row> rows, String id, String vector, boolean normalized) {
        this.rows = rows;
        this.id = id;
        this.vector = vector;
        this.normalized = normalized;
    }

    /** The DPP of {@link Dpp#fromFeatures}. The column {@code id} must have a different value in each row. */
    public static Subsets ofFeatures(Dataset<Row> rows, String id, String vector) {
        return new Subsets(rows, id, vector, false);
    }

    /** The DPP of {@link Dpp#fromEmbeddings}, in which a vector of zeros is never picked. */
    public static Subsets ofEmbeddings(Dataset<Row> rows, String id, String vector) {
        return new Subsets(rows, id, vector, true);
    }

    /**
     * The rows of an exact draw.
     *
     * @throws NoDrawException if the size is above the vectors' rank
     */
    public List<Row> sample(int size, long seed) {
        requirePositive(size);
        if (rows.select(id).distinct().count() != rows.count()) {
            throw new InvalidInputException("two rows have the same value in the column " + id);
        }
        return rowsOf(DualSampler.draw(candidates(seed), size, seed));
    }

    /**
     * The greedy picks among each partition's greedy picks, in order. They depend on the partitions.
     *
     * @throws NoDrawException if the size is above the vectors' rank
     */
    public List<Row> best(int size) {
        requirePositive(size);
        List<Candidate> picks =
                candidates(0).mapPartitions(part -> List.of(greedy(part, size)).iterator()).collect().stream()
                        .reduce(List.of(), (first, second) -> {
                            List<Candidate> both = new ArrayList<>(first);
                            both.addAll(second);
                            return greedy(both, size);
                        });
        if (picks.size() < size) {
            throw aboveRank(size, picks.size());
        }
        return rowsOf(picks);
    }

    static NoDrawException aboveRank(int size, int rank) {
        return new NoDrawException(
                NoDrawException.Reason.RANK,
                "size " + size + " is more than the numerical rank " + rank + " of the vectors",
                rank);
    }

    private static void requirePositive(int size) {
        if (size < 1) {
            throw new InvalidInputException("the size must be at least 1, not " + size);
        }
    }

    private static List<Row> rowsOf(List<Candidate> picks) {
        return picks.stream().map(Candidate::row).toList();
    }

    private JavaRDD<Candidate> candidates(long seed) {
        boolean unit = normalized;
        return rows.select(
                        functions.struct(rows.col("*")),
                        rows.col(vector).cast("array<double>"),
                        hash(seed),
                        rows.col(id))
                .javaRDD()
                .map(row -> new Candidate(row.getStruct(0), numbers(row, unit), row.getLong(2)));
    }

    /** Spark's hash passes over nulls and nesting, which tell compound ids apart, so their JSON is hashed too. */
    private Column hash(long seed) {
        DataType type = rows.select(rows.col(id)).schema().fields()[0].dataType();
        Column hash = functions.xxhash64(functions.lit(seed), rows.col(id));
        return type instanceof StructType || type instanceof ArrayType
                ? functions.xxhash64(hash, functions.to_json(rows.col(id)))
                : hash;
    }

    private static double[] numbers(Row row, boolean unit) {
        double[] numbers = row.isNullAt(1)
                ? new double[0]
                : row.<Double>getList(1).stream()
                        .mapToDouble(number -> number == null ? Double.NaN : number)
                        .toArray();
        double length = Math.sqrt(DualSampler.dot(numbers, numbers));
        if (numbers.length == 0 || !Double.isFinite(length)) {
            throw new InvalidInputException("the vector of row " + row.get(3) + " is missing, or not finite");
        }
        return unit && length > 0 ? Arrays.stream(numbers).map(x -> x / length).toArray() : numbers;
    }

    private static List<Candidate> greedy(Iterator<Candidate> part, int size) {
        List<Candidate> kept = new ArrayList<>();
        while (part.hasNext()) {
            kept.add(part.next());
            if (kept.size() == size + ROWS_AT_ONCE || !part.hasNext()) {
                kept = greedy(kept, size);
            }
        }
        return kept;
    }

    /** Fewer than {@code size} if these rows have a lower rank, which other rows may make up for. */
    private static List<Candidate> greedy(List<Candidate> among, int size) {
        if (among.isEmpty() || size == 0) {
            return new ArrayList<>();
        }
        Dpp dpp = Dpp.fromFeatures(among.stream().map(Candidate::vector).toArray(double[][]::new));
        try {
            return new ArrayList<>(
                    Arrays.stream(dpp.ofSize(size).best()).mapToObj(among::get).toList());
        } catch (NoDrawException lowRank) {
            return greedy(among, Math.min(size - 1, lowRank.witness()[0]));
        }
    }
}
