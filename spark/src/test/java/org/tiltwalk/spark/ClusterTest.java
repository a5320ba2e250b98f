package org.tiltwalk.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.Backend;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.localize.Localization;

/** Runs on two executors, each a process of its own. */
class ClusterTest {
    private static final long SEED = 42;
    private static final int DRAWS = 100;
    private static final int GROUPS = 6;
    private static final double[][] VECTORS = vectors(0, 300, 80);

    private static SparkSession spark;

    @BeforeAll
    static void startCluster() throws IOException {
        // Spark's launcher insists on this folder. The executors get their classes from the class path below.
        Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
        spark = SparkSession.builder()
                .master("local-cluster[2,1,1024]")
                .config("spark.ui.enabled", false)
                // The master's and workers' status pages cannot be turned off, only made read-only.
                .config("spark.ui.killEnabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1")
                .config("spark.scheduler.minRegisteredResourcesRatio", 1)
                .config("spark.cores.max", 2)
                .config("spark.sql.adaptive.enabled", false)
                .getOrCreate();
    }

    @AfterAll
    static void stopCluster() {
        spark.stop();
    }

    private static Subsets subsets(double[][] vectors, int partitions) {
        return Subsets.ofFeatures(table(vectors, partitions), "id", "vector");
    }

    private static Dataset<Row> table(double[][] vectors, int partitions) {
        List<Row> rows = IntStream.range(0, vectors.length)
                .mapToObj(i -> RowFactory.create(i, vectors[i]))
                .toList();
        return spark.createDataFrame(
                JavaSparkContext.fromSparkContext(spark.sparkContext()).parallelize(rows, partitions),
                StructType.fromDDL("id INT, vector ARRAY<DOUBLE>"));
    }

    private static int[] ids(List<Row> rows) {
        return rows.stream().mapToInt(row -> row.getInt(0)).toArray();
    }

    /** The pairs with row 0 weigh 0, 9 and 9, the pairs with its repeat the same, and the last pair 1. */
    @Test
    void aDistributedDrawFollowsTheEnumeratedLaw() {
        double[][] vectors = {{3, 0, 0}, {3, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        int draws = 80;
        int[] counts = new int[16];
        for (int seed = 0; seed < draws; seed++) {
            Random hashes = new Random(seed * 7919L);
            List<Subsets.Candidate> rows = IntStream.range(0, 4)
                    .mapToObj(i -> new Subsets.Candidate(RowFactory.create(i), vectors[i], hashes.nextLong()))
                    .toList();
            counts[
                    DualSampler.draw(context.parallelize(rows, 2), 2, seed).stream()
                            .mapToInt(pick -> 1 << pick.row().getInt(0))
                            .sum()]++;
        }
        int[] pairs = {0b0101, 0b1001, 0b0110, 0b1010, 0b1100};
        assertThat(Arrays.stream(pairs).map(pair -> counts[pair]).sum()).isEqualTo(draws);
        ToDoubleFunction<double[]> chiSquare = weights -> IntStream.range(0, pairs.length)
                .mapToDouble(p -> {
                    double expected =
                            draws * weights[p] / Arrays.stream(weights).sum();
                    return Math.pow(counts[pairs[p]] - expected, 2) / expected;
                })
                .sum();
        assertThat(chiSquare.applyAsDouble(new double[] {9, 9, 9, 9, 1})).isLessThan(13.3);
        assertThat(chiSquare.applyAsDouble(new double[] {1, 1, 1, 1, 1})).isGreaterThan(13.3);
    }

    @Test
    void aSubsetOfTheWholeDatasetIgnoresItsPartitions() {
        assertThat(ids(subsets(VECTORS, 1).sample(30, SEED)))
                .hasSize(30)
                .doesNotHaveDuplicates()
                .isEqualTo(ids(subsets(VECTORS, 5).sample(30, SEED)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> subsets(VECTORS, 2).sample(81, SEED))
                .withMessageContaining("rank 80");
    }

    @Test
    void embeddingsCountByDirectionAloneAndZerosNever() {
        double[][] vectors = {{1, 0}, {1e4, 1e3}, {0, 0}, {0, 1e-3}};
        Subsets embeddings = Subsets.ofEmbeddings(table(vectors, 1), "id", "vector");
        assertThat(ids(embeddings.best(2))).containsExactly(0, 3);
        assertThat(ids(subsets(vectors, 1).best(2))).containsExactly(1, 0);
        assertThat(ids(embeddings.sample(2, SEED))).hasSize(2).contains(3).doesNotContain(2);
    }

    @Test
    void mergedGreedyPicksAreNearlyAsGoodAsTheLocalOnes() {
        Dpp local = Dpp.fromFeatures(VECTORS).ofSize(10);
        assertThat(ids(subsets(VECTORS, 1).best(10))).isEqualTo(local.best());
        assertThat(local.logProbability(ids(subsets(VECTORS, 4).best(10))))
                .isGreaterThan(local.logProbability(local.best()) - 0.5);
        double[][] oneDirectionEach = {{1, 0}, {2, 0}, {0, 1}, {0, 3}};
        assertThat(ids(subsets(oneDirectionEach, 2).best(2))).containsExactly(3, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8})
    void drawsEqualTheLocalOnes(int partitions) {
        try (BroadcastModel<Dpp> model = BroadcastModel.of(spark, VECTORS, ClusterTest::dpp)) {
            Dataset<Row> draws = model.draws(dpp -> dpp.sampler(SEED), DRAWS, partitions);
            assertThat(draws.javaRDD().getNumPartitions()).isEqualTo(partitions);
            assertThat(items(draws))
                    .isEqualTo(local(dpp(VECTORS).sampler(SEED)))
                    .isNotEqualTo(local(dpp(VECTORS).sampler(SEED + 1)));
        }
    }

    @Test
    void localizedDrawsEqualTheLocalOnesEvenAfterClosing() {
        double[][] few = vectors(1, 8, 5);
        Dataset<Row> draws;
        try (BroadcastModel<Dpp> model = BroadcastModel.of(spark, few, ClusterTest::dpp)) {
            draws = model.draws(dpp -> Localization.of(dpp).steps(8).sampler(SEED), DRAWS, 3);
        }
        assertThat(items(draws))
                .isEqualTo(local(Localization.of(dpp(few)).steps(8).sampler(SEED)));
    }

    @Test
    void retriedTasksDrawTheSame() {
        try (BroadcastModel<Dpp> model = BroadcastModel.of(spark, VECTORS, ClusterTest::dpp)) {
            Dataset<Row> draws = model.draws(dpp -> dpp.sampler(SEED), DRAWS, 3);
            // Every task gets part of the way before its first attempt fails.
            MapFunction<Row, Row> failOnce = row -> {
                int attempt = TaskContext.get().attemptNumber();
                if (attempt == 0 && row.getLong(0) % 20 == 10) {
                    throw new IllegalStateException("a planned failure");
                }
                return RowFactory.create(row.get(0), row.get(1), attempt);
            };
            Dataset<Row> retried =
                    draws.map(failOnce, Encoders.row(draws.schema().add("attempt", "int")));
            assertThat(retried.collectAsList()).allMatch(row -> row.getInt(2) == 1);
            assertThat(items(retried)).isEqualTo(local(dpp(VECTORS).sampler(SEED)));
        }
    }

    @Test
    void eachExecutorProcessBuildsTheModelOnce() {
        try (BroadcastModel<int[]> model =
                BroadcastModel.of(spark, "", _ -> new int[] {
                    (int) ProcessHandle.current().pid(), Backend.lanes(), System.identityHashCode(new Object())
                })) {
            List<List<Integer>> builds = items(model.draws(Constant::new, 8, 8));
            assertThat(builds.stream().distinct().map(List::getFirst))
                    .doesNotHaveDuplicates()
                    .doesNotContain((int) ProcessHandle.current().pid());
            assertThat(builds).allMatch(build -> build.get(1) == Backend.lanes());
            assertThatIllegalArgumentException().isThrownBy(() -> model.draws(Constant::new, -1, 1));
            assertThatIllegalArgumentException().isThrownBy(() -> model.draws(Constant::new, 1, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8})
    void eachGroupGetsItsLocalDrawWhateverTheOrderOfRows(int partitions) {
        List<String> expected = new ArrayList<>();
        for (int group = 0; group < GROUPS; group++) {
            long seed = spark.sql("select xxhash64(" + SEED + "L, 'q" + group + "')")
                    .first()
                    .getLong(0);
            for (int item : dpp(vectors(group, 30, 6)).sampler(seed).sample()) {
                expected.add("q" + group + " " + item);
            }
        }
        spark.conf().set("spark.sql.shuffle.partitions", partitions);
        Dataset<Row> drawn = Groups.sample(shuffledRows(partitions), "query", "id", ClusterTest::dppOfRows, SEED);
        assertThat(drawn.columns()).containsExactly("query", "id", "vector");
        assertThat(drawn.collectAsList().stream().map(row -> row.get(0) + " " + row.get(1)))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void spellingsThatACollationHoldsEqualAreOneGroup() {
        spark.conf().set("spark.sql.shuffle.partitions", 3);
        Dataset<Row> plain = shuffledRows(0);
        Dataset<Row> mixed = plain.selectExpr(
                "collate(if(id % 2 = 0, query, upper(query)), 'UTF8_LCASE') as query",
                "collate(format_string('%02d', id), 'UTF8_LCASE') as id", "vector");
        assertThat(drawnIds(mixed)).hasSize(3 * GROUPS).containsExactlyInAnyOrderElementsOf(drawnIds(plain));
    }

    private static List<Row> drawnIds(Dataset<Row> rows) {
        return Groups.sample(rows, "query", "id", ClusterTest::dppOfRows, SEED)
                .selectExpr("lower(query)", "int(id)")
                .collectAsList();
    }

    @Test
    void aRepeatedIdFailsTheJobAndNamesItsGroup() {
        spark.conf().set("spark.sql.shuffle.partitions", 1);
        Dataset<Row> rows = shuffledRows(0);
        Dataset<Row> repeated = rows.union(rows.where("query = 'q2' and id = 7"));
        assertThatThrownBy(() -> Groups.sample(repeated, "query", "id", ClusterTest::dppOfRows, SEED)
                        .collectAsList())
                .hasMessageContaining("group q2: two rows have the id 7");
    }

    private static Dataset<Row> shuffledRows(long order) {
        List<Row> rows = new ArrayList<>();
        for (int group = 0; group < GROUPS; group++) {
            double[][] vectors = vectors(group, 30, 6);
            for (int id = 0; id < vectors.length; id++) {
                rows.add(RowFactory.create("q" + group, id, vectors[id]));
            }
        }
        Collections.shuffle(rows, new Random(order));
        return spark.createDataFrame(rows, StructType.fromDDL("query string, id int, vector array<double>"));
    }

    private static Dpp dppOfRows(List<Row> rows) {
        return dpp(rows.stream()
                .map(row -> row.<Double>getList(row.fieldIndex("vector")).stream()
                        .mapToDouble(x -> x)
                        .toArray())
                .toArray(double[][]::new));
    }

    private static Dpp dpp(double[][] vectors) {
        return Dpp.fromEmbeddings(vectors).ofSize(vectors[0].length / 2);
    }

    private static double[][] vectors(long seed, int rows, int width) {
        Random random = new Random(seed);
        return Stream.generate(() -> random.doubles(width, -1, 1).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    private static List<List<Integer>> local(Sampler sampler) {
        return Stream.generate(() -> Arrays.stream(sampler.sample()).boxed().toList())
                .limit(DRAWS)
                .toList();
    }

    private static List<List<Integer>> items(Dataset<Row> draws) {
        List<List<Integer>> items = new ArrayList<>();
        for (Row row : draws.collectAsList()) {
            assertThat(row.getLong(0)).isEqualTo(items.size());
            items.add(List.copyOf(row.<Integer>getList(1)));
        }
        return items;
    }

    private static final class Constant extends Sampler {
        private final int[] items;

        Constant(int[] items) {
            super(items.length);
            this.items = items;
        }

        @Override
        protected int draw(long index, int[] into) {
            System.arraycopy(items, 0, into, 0, items.length);
            return items.length;
        }
    }

    @Test
    void idsThatDifferOnlyInTheirNullsCanBothBeDrawn() {
        List<Row> rows = List.of(
                RowFactory.create(RowFactory.create(0, null), new double[] {1}),
                RowFactory.create(RowFactory.create(null, 0), new double[] {1}));
        Subsets subsets = Subsets.ofFeatures(
                spark.createDataFrame(rows, StructType.fromDDL("id STRUCT<a: INT, b: INT>, vector ARRAY<DOUBLE>")),
                "id",
                "vector");
        assertThat(IntStream.range(0, 8)
                        .mapToObj(seed -> subsets.sample(1, seed).getFirst().getStruct(0))
                        .distinct()
                        .limit(2))
                .hasSize(2);
    }
}
