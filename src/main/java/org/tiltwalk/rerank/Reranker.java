package org.tiltwalk.rerank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.kernel.Relevance;
import org.tiltwalk.internal.Require;
import org.tiltwalk.rerank.Caps.Cap;

/**
 * Picks hits that are both relevant and unlike each other, by the greedy rule for a determinantal point process.
 *
 * {@snippet :
 * Reranker reranker = Reranker.create().withDiversity(0.5);
 * int[] order = reranker.top(10, vectors, scores);
 * }
 *
 * <p>It is immutable, and any number of threads may share it: each option returns a copy. A request copies no array of
 * floats or bytes, and reads only those that could be picked.
 *
 * <p>It always answers. At any diversity above 0, a hit that adds nothing new, such as a repeat, waits until no hit does. A
 * new round then starts, in which picks need only differ from each other. Vectors of zeros come last. It throws {@link
 * InvalidInputException} only for a wrong shape, a score that is not finite, or a NaN or infinity in a vector that it reads.
 */
public final class Reranker {
    public static final double DEFAULT_DIVERSITY = 0.5;

    private static final Reranker DEFAULT = new Reranker(
            new Settings(DEFAULT_DIVERSITY, Integer.MAX_VALUE, OptionalLong.empty(), new int[0], List.of()));

    @SuppressWarnings("ArrayRecordComponent") // The array is a private copy, and never compared.
    record Settings(double diversity, int window, OptionalLong seed, int[] shown, List<Cap> caps) {}

    private final Settings settings;

    private Reranker(Settings settings) {
        this.settings = settings;
    }

    public static Reranker create() {
        return DEFAULT;
    }

    /** From 0, the order of the scores, to 1, which ignores them. The scores' units, origin and outliers play no part. */
    public Reranker withDiversity(double diversity) {
        Settings s = settings;
        return new Reranker(new Settings(Relevance.checkedDiversity(diversity), s.window, s.seed, s.shown, s.caps));
    }

    /** A pick need only differ from this many before it, as in a feed that shows a few at a time. */
    public Reranker withWindow(int window) {
        Require.atLeast("the window", window, 0);
        Settings s = settings;
        return new Reranker(new Settings(s.diversity, window, s.seed, s.shown, s.caps));
    }

    /** Draws each pick at random, in proportion to its gain, instead of taking the best. A seed repeats its order. */
    public Reranker withSeed(long seed) {
        Settings s = settings;
        return new Reranker(new Settings(s.diversity, s.window, OptionalLong.of(seed), s.shown, s.caps));
    }

    /**
     * For the next page: the hits of earlier pages, in order, after those of earlier calls. They are not returned again, and
     * count towards the caps.
     */
    public Reranker withShown(int... shown) {
        Settings s = settings;
        int[] all = Arrays.copyOf(s.shown, s.shown.length + shown.length);
        System.arraycopy(shown, 0, all, s.shown.length, shown.length);
        return new Reranker(new Settings(s.diversity, s.window, s.seed, all, s.caps));
    }

    /**
     * Picks at most {@code mostPerGroup} hits with one label. Hit i has the label {@code groups[i]}, which is any number. The
     * caps of earlier calls hold too.
     */
    public Reranker withGroups(int[] groups, int mostPerGroup) {
        return withGroups(groups, mostPerGroup, Integer.MAX_VALUE);
    }

    /**
     * As {@link #withGroups(int[], int)}, but the cap is on any {@code per} consecutive places, among which those of earlier
     * pages count. The list ends at a place that no hit may take.
     */
    public Reranker withGroups(int[] groups, int mostPerGroup, int per) {
        Require.atLeast("a cap's most hits per group", mostPerGroup, 1);
        Require.atLeast("the number of places that a cap is on", per, 1);
        Settings s = settings;
        List<Cap> caps = new ArrayList<>(s.caps);
        caps.add(new Cap(groups.clone(), mostPerGroup, per));
        return new Reranker(new Settings(s.diversity, s.window, s.seed, s.shown, List.copyOf(caps)));
    }

    /**
     * The numbers of up to {@code size} hits, in the order to show them. There are fewer only if the hits run out, or the
     * groups' caps do.
     *
     * @param scores each hit's relevance on any scale, where higher is better
     */
    public int[] top(int size, float[][] vectors, float[] scores) {
        return top(size, Vectors.view(vectors), scores);
    }

    public int[] top(int size, float[][] vectors, double[] scores) {
        return top(size, Vectors.view(vectors), scores);
    }

    public int[] top(int size, double[][] vectors, double[] scores) {
        return top(size, Vectors.view(vectors), scores);
    }

    public int[] top(int size, Vectors vectors, float[] scores) {
        return new Ranking(settings, vectors, scores.length, i -> scores[i]).top(size);
    }

    public int[] top(int size, Vectors vectors, double[] scores) {
        return new Ranking(settings, vectors, scores.length, i -> scores[i]).top(size);
    }

    /**
     * The natural logarithm of the probability that {@code top} begins with this list, in this order, given the hits that were
     * shown. With a seed, that is over all seeds, so it does not depend on which, and it reads every vector. Without one, it is
     * 0 for the one list that {@code top} gives. An impossible list has -∞.
     */
    public double logProbability(int[] list, Vectors vectors, double[] scores) {
        return new Ranking(settings, vectors, scores.length, i -> scores[i]).logProbability(list);
    }

    public double logProbability(int[] list, Vectors vectors, float[] scores) {
        return new Ranking(settings, vectors, scores.length, i -> scores[i]).logProbability(list);
    }

    /** Each hit's cosine with a query, to use as its score. It is 0 if either is all zeros. This reads every vector. */
    public static double[] cosines(Vectors vectors, float[] query) {
        return CosineSpan.cosines(vectors, Vectors.view(new float[][] {query}));
    }

    public static double[] cosines(float[][] vectors, float[] query) {
        return cosines(Vectors.view(vectors), query);
    }

    public static double[] cosines(double[][] vectors, double[] query) {
        return cosines(Vectors.view(vectors), query);
    }

    public static double[] cosines(Vectors vectors, double[] query) {
        return CosineSpan.cosines(vectors, Vectors.view(new double[][] {query}));
    }

    /** For a quantized query, with which vectors of bytes need not be widened. */
    public static double[] cosines(Vectors vectors, byte[] query) {
        return CosineSpan.cosines(vectors, Vectors.view(new byte[][] {query}));
    }
}
