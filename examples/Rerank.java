import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.tiltwalk.dpp.Dpp;

/** Chooses 10 of 200 search results that are relevant to a query and unlike one another. */
public final class Rerank {
    private static final int RESULTS = 200;
    private static final int DIMENSIONS = 384;
    private static final int TOPICS = 12;

    private Rerank() {}

    public static void main(String[] args) {
        // These stand in for a model's embeddings: result i is about topic i % 12, and the query is about topic 0.
        Random random = new Random(1);
        float[][] topics = new float[TOPICS][];
        Arrays.setAll(topics, topic -> near(new float[DIMENSIONS], 1, random));
        float[][] vectors = new float[RESULTS][];
        Arrays.setAll(vectors, i -> near(topics[i % TOPICS], 0.4, random));
        float[] query = near(topics[0], 1, random);

        Dpp results = Dpp.fromEmbeddings(vectors).ofSize(10);
        print("By relevance alone", results.withQuery(query, 0).best());

        Dpp balanced = results.withQuery(query, 0.5);
        print("Best with diversity", balanced.best());
        print("A random draw", balanced.sampler(42).sample());
    }

    private static float[] near(float[] center, double spread, Random random) {
        float[] vector = center.clone();
        for (int j = 0; j < vector.length; j++) {
            vector[j] += (float) (spread * random.nextGaussian());
        }
        return vector;
    }

    private static void print(String label, int[] chosen) {
        long topics = IntStream.of(chosen).map(i -> i % TOPICS).distinct().count();
        System.out.println(label + ": " + Arrays.toString(chosen) + " covers " + topics + " of " + TOPICS + " topics");
    }
}
