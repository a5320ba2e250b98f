package org.tiltwalk.dpp;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.tiltwalk.Distribution;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Maximizable;
import org.tiltwalk.Model;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.DoubleRows;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.dpp.kernel.GaussianKernel;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.Relevance;
import org.tiltwalk.dpp.ondemand.TanimotoKernel;
import org.tiltwalk.dpp.ondemand.UserKernel;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.PairMatrix;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.linalg.VectorOps;

/**
 * A determinantal point process: a subset S of the rows has weight det L_S, so similar rows are seldom drawn together
 * (Kulesza and Taskar 2012).
 *
 * {@snippet :
 * int[] ten = Dpp.fromEmbeddings(vectors).withQuality(scores).ofSize(10).sampler(42).sample();
 * }
 *
 * <p>A model is immutable. Set-up waits until a question needs it or {@link #prepare} is called, and is shared by all
 * threads. Flat arrays are row-major. A model of rows keeps the {@link Vectors} that it is given, and never writes to
 * them. Arrays, and a view of a kernel matrix, are copied by the {@code from} methods. The {@code adopt} methods take the
 * array over and may change it, so the caller must not use it again.
 *
 * <p>A matrix that is not a kernel throws {@link InvalidInputException}, and a size or condition that no draw meets
 * throws {@link NoDrawException}, from the method that is given them.
 */
public final class Dpp implements Model, Maximizable {
    /** The total variation that the down-up walk stays within, unless another is given. */
    public static final double DEFAULT_TOLERANCE = 0.01;

    /** Up to this many floats are copied to doubles, which exact draws need anyway. More stay floats. */
    private static final int WIDENED_AT_ONCE = 1 << 22;

    /** Adding a larger field to the logarithm of a kernel entry would round that logarithm away. */
    private static final double STRONGEST_FIELD = 1e9;

    private final Ensemble ensemble;

    /** The logarithm of the factor in every draw's weight that the ensemble leaves out. */
    private final double logConstant;

    private final boolean hasExpectedSize;

    Dpp(Ensemble ensemble, double logConstant) {
        this(ensemble, logConstant, false);
    }

    private Dpp(Ensemble ensemble, double logConstant, boolean hasExpectedSize) {
        this.ensemble = ensemble;
        this.logConstant = logConstant;
        this.hasExpectedSize = hasExpectedSize;
    }

    /** L_ij is the cosine between rows i and j. A row of zeros must be excluded before a question is asked. */
    public static Dpp fromEmbeddings(Vectors vectors) {
        return of(FeatureKernel.ofDirections(vectors));
    }

    public static Dpp fromEmbeddings(double[][] vectors) {
        return fromEmbeddings(copy(Vectors.view(vectors)));
    }

    public static Dpp fromEmbeddings(float[][] vectors) {
        return fromEmbeddings(copy(Vectors.view(vectors)));
    }

    public static Dpp fromEmbeddings(double[] vectors, int width) {
        return fromEmbeddings(copy(Vectors.view(vectors, width)));
    }

    public static Dpp fromEmbeddings(float[] vectors, int width) {
        return fromEmbeddings(copy(Vectors.view(vectors, width)));
    }

    public static Dpp adoptEmbeddings(double[] vectors, int width) {
        return fromEmbeddings(Vectors.view(vectors, width));
    }

    /** L = ΦΦᵀ for the rows Φ as they are. With n rows of d numbers, set-up takes O(nd²) and forms no n × n matrix. */
    public static Dpp fromFeatures(Vectors features) {
        return of(FeatureKernel.ofFeatures(features));
    }

    public static Dpp fromFeatures(double[][] features) {
        return fromFeatures(copy(Vectors.view(features)));
    }

    public static Dpp fromFeatures(float[][] features) {
        return fromFeatures(copy(Vectors.view(features)));
    }

    public static Dpp fromFeatures(double[] features, int width) {
        return fromFeatures(copy(Vectors.view(features, width)));
    }

    public static Dpp fromFeatures(float[] features, int width) {
        return fromFeatures(copy(Vectors.view(features, width)));
    }

    public static Dpp adoptFeatures(double[] features, int width) {
        return fromFeatures(Vectors.view(features, width));
    }

    /**
     * L_ij = exp(-‖x_i - x_j‖² / 2σ²), where σ is the median distance between rows. Past 5,000 rows it is the median
     * over a fixed sample of a million pairs. If that kernel's rank is too low for the size asked for, σ is narrowed.
     */
    public static Dpp fromPoints(Vectors points) {
        GaussianKernel median = GaussianKernel.of(points);
        return new Dpp(new SymmetricEnsemble(median, new DefaultBandwidth(median)), 0);
    }

    public static Dpp fromPoints(double[][] points) {
        return fromPoints(copy(Vectors.view(points)));
    }

    public static Dpp fromPoints(float[][] points) {
        return fromPoints(copy(Vectors.view(points)));
    }

    public static Dpp adoptPoints(double[] points, int width) {
        return fromPoints(Vectors.view(points, width));
    }

    /** The Gaussian kernel with a given σ. */
    public static Dpp fromPoints(Vectors points, double bandwidth) {
        return of(GaussianKernel.of(points, bandwidth));
    }

    public static Dpp fromPoints(double[][] points, double bandwidth) {
        return fromPoints(copy(Vectors.view(points)), bandwidth);
    }

    public static Dpp fromPoints(float[][] points, double bandwidth) {
        return fromPoints(copy(Vectors.view(points)), bandwidth);
    }

    public static Dpp adoptPoints(double[] points, int width, double bandwidth) {
        return fromPoints(Vectors.view(points, width), bandwidth);
    }

    /**
     * The Tanimoto kernel of rows of zeros and ones: the ones that two rows share, over those in either. The rows are copied
     * as packed bits.
     */
    public static Dpp fromFingerprints(Vectors bits) {
        return of(TanimotoKernel.ofZerosAndOnes(bits));
    }

    /** The same, of rows that are packed already, each in the same number of words. They are copied. */
    public static Dpp fromFingerprints(long[][] words) {
        return of(TanimotoKernel.ofWords(words));
    }

    /**
     * L_ij is the function's value, which is asked for as it is needed. Past 256 items, {@link #best} and draws of a fixed size
     * form no matrix. A function that is found not to be a kernel is refused, here or by the question that finds it out.
     */
    public static Dpp fromFunction(int items, KernelFunction kernel) {
        return fromFunction(items, (item, others, count, into) -> {
            for (int k = 0; k < count; k++) {
                into[k] = kernel.between(item, others[k]);
            }
        });
    }

    public static Dpp fromFunction(int items, KernelFunction.Batch kernel) {
        return of(UserKernel.of(items, kernel::against));
    }

    /** L itself: symmetric and positive semidefinite, or not symmetric with L + Lᵀ positive semidefinite. */
    public static Dpp fromLikelihood(Vectors kernel) {
        return KernelMatrix.copyOf(kernel).asLikelihood();
    }

    public static Dpp fromLikelihood(double[][] kernel) {
        return fromLikelihood(Vectors.view(kernel));
    }

    public static Dpp fromLikelihood(float[][] kernel) {
        return fromLikelihood(Vectors.view(kernel));
    }

    public static Dpp fromLikelihood(double[] kernel, int items) {
        return fromLikelihood(Vectors.view(kernel, items));
    }

    public static Dpp fromLikelihood(float[] kernel, int items) {
        return fromLikelihood(Vectors.view(kernel, items));
    }

    public static Dpp adoptLikelihood(double[] kernel, int items) {
        return KernelMatrix.adopt(kernel, items).asLikelihood();
    }

    /**
     * K, with P(S ⊆ draw) = det K_S. If it is symmetric its eigenvalues lie in [0, 1], ends included. If not,
     * K(I - K)⁻¹ must exist and be a likelihood kernel. A draw's weight is its probability.
     */
    public static Dpp fromMarginalKernel(Vectors kernel) {
        return KernelMatrix.copyOf(kernel).asMarginal();
    }

    public static Dpp fromMarginalKernel(double[][] kernel) {
        return fromMarginalKernel(Vectors.view(kernel));
    }

    public static Dpp fromMarginalKernel(float[][] kernel) {
        return fromMarginalKernel(Vectors.view(kernel));
    }

    public static Dpp fromMarginalKernel(double[] kernel, int items) {
        return fromMarginalKernel(Vectors.view(kernel, items));
    }

    public static Dpp fromMarginalKernel(float[] kernel, int items) {
        return fromMarginalKernel(Vectors.view(kernel, items));
    }

    public static Dpp adoptMarginalKernel(double[] kernel, int items) {
        return KernelMatrix.adopt(kernel, items).asMarginal();
    }

    /**
     * The projection onto the columns of V, which has a row for each item and independent columns. Every draw has as
     * many items as V has columns, and weight det(V_S)².
     */
    public static Dpp fromProjection(Vectors basis) {
        return of(FeatureKernel.ofProjection(basis));
    }

    public static Dpp fromProjection(double[][] basis) {
        return fromProjection(copy(Vectors.view(basis)));
    }

    public static Dpp fromProjection(float[][] basis) {
        return fromProjection(copy(Vectors.view(basis)));
    }

    public static Dpp fromProjection(double[] basis, int width) {
        return fromProjection(copy(Vectors.view(basis, width)));
    }

    public static Dpp fromProjection(float[] basis, int width) {
        return fromProjection(copy(Vectors.view(basis, width)));
    }

    /** Multiplies L_ij by q_i·q_j. A quality is finite and not negative, and 0 excludes its item. */
    public Dpp withQuality(double[] quality) {
        Require.oneEach(quality.length, "qualities", items(), "items");
        double[] logs = new double[quality.length];
        for (int i = 0; i < logs.length; i++) {
            if (!(quality[i] >= 0 && Double.isFinite(quality[i]))) {
                throw new InvalidInputException(
                        "the quality of item " + i + " is " + quality[i] + ", and must be finite and not negative");
            }
            logs[i] = Math.log(quality[i]);
        }
        return reweigh(logs, 0);
    }

    public Dpp withQuality(float[] quality) {
        return withQuality(VectorOps.widen(quality));
    }

    /**
     * Favours the items with high scores, on any scale. Each gets the quality exp(z·(1 - diversity) / diversity), where z
     * is its score in standard deviations from the mean, outliers aside. Diversity 1 ignores the scores. Diversity 0
     * ignores the kernel, and every draw is then the highest scores.
     */
    public Dpp withScores(double[] scores, double diversity) {
        Require.oneEach(scores.length, "scores", items(), "items");
        double[] logs = scores.clone();
        if (diversity == 0) {
            Relevance.standardize(logs, 1);
            return new Dpp(ensemble.rankedBy(scores.clone(), logs), logConstant, hasExpectedSize);
        }
        Relevance.standardize(logs, Relevance.odds(diversity));
        return reweigh(logs, 0);
    }

    public Dpp withScores(float[] scores, double diversity) {
        return withScores(VectorOps.widen(scores), diversity);
    }

    /** As {@link #withScores}, where a row's score is its cosine with the query or, for points, its kernel value. */
    public Dpp withQuery(double[] query, double diversity) {
        Require.that(Arrays.stream(query).allMatch(Double::isFinite), "the query holds a NaN or an infinity");
        return withScores(ensemble.similarities(query), diversity);
    }

    public Dpp withQuery(float[] query, double diversity) {
        return withQuery(VectorOps.widen(query), diversity);
    }

    /**
     * Picks that differ from these items, such as those already labelled. It is like including them, but they are in no draw, do
     * not count towards the size, and may repeat one another.
     */
    public Dpp avoiding(int... chosen) {
        if (chosen.length == 0) {
            return this;
        }
        double[] logQuality = ensemble.logQuality.clone();
        for (int item : chosen) {
            if (logQuality[Fields.checkItem(item, items())] == Double.POSITIVE_INFINITY) {
                throw new NoDrawException(
                        NoDrawException.Reason.CONDITIONS, "item " + item + " is both included and avoided", item);
            }
            logQuality[item] = Double.NEGATIVE_INFINITY;
        }
        return new Dpp(ensemble.avoiding(Ensemble.union(chosen, chosen), logQuality), logConstant, hasExpectedSize);
    }

    /**
     * Sets what {@link #best} seeks. A model of {@link Objective#COVERAGE} answers no other question. Set it before the size
     * and the conditions, which are otherwise checked against the kernel's rank.
     */
    public Dpp withObjective(Objective objective) {
        return new Dpp(ensemble.seeking(objective), logConstant, hasExpectedSize);
    }

    /** The k-DPP: this law, given that a draw has {@code size} items, included ones among them. */
    public Dpp ofSize(int size) {
        if (size < 0) {
            throw new InvalidInputException("a size cannot be negative, and " + size + " is");
        } else if (hasExpectedSize) {
            throw bothSizes();
        }
        return new Dpp(ensemble.with(ensemble.logQuality, size), logConstant);
    }

    /** Rescales L, with the qualities, fields and conditions so far, so that draws have this size on average. */
    public Dpp withExpectedSize(double expectedSize) {
        if (size().isPresent()) {
            throw bothSizes();
        }
        if (!(expectedSize > 0 && expectedSize < items())) {
            throw new InvalidInputException(
                    "an expected size must be above 0 and below the " + items() + " items, not " + expectedSize);
        }
        if (ensemble instanceof RankedEnsemble && expectedSize == Math.rint(expectedSize)) {
            return new Dpp(ensemble.with(ensemble.logQuality, (int) expectedSize), logConstant, true);
        }
        double[] logs = new double[items()];
        Ensemble roomy = ensemble.allowing((int) expectedSize + 1);
        Arrays.fill(logs, roomy.logScaleFor(expectedSize));
        return new Dpp(roomy, logConstant, true).reweigh(logs, 0);
    }

    private static InvalidInputException bothSizes() {
        return new InvalidInputException("a fixed size and an expected size cannot be combined");
    }

    @Override
    public Dpp tilt(double[] field) {
        double[] copy = Fields.checkedCopy(field, items());
        return reweigh(copy, -Arrays.stream(copy).filter(Double::isFinite).sum());
    }

    @Override
    public Dpp given(int[] include, int[] exclude) {
        return tilt(Fields.pins(items(), include, exclude));
    }

    @Override
    public int items() {
        return ensemble.logQuality.length;
    }

    /** The fixed size, if {@link #ofSize} set one. */
    public OptionalInt size() {
        return ensemble.size == Constraints.ANY_SIZE ? OptionalInt.empty() : OptionalInt.of(ensemble.size);
    }

    /** The σ of a Gaussian kernel over points. */
    public OptionalDouble bandwidth() {
        return ensemble.bandwidth();
    }

    /** As {@link #sampler(long, double)}, at the {@link #DEFAULT_TOLERANCE}. */
    @Override
    public Sampler sampler(long seed) {
        return sampler(seed, DEFAULT_TOLERANCE);
    }

    /** {@link #exactSampler} if {@link #isExact}, and otherwise {@link #walkSampler}. */
    public Sampler sampler(long seed, double tolerance) {
        requireTolerance(tolerance);
        return isExact() ? exactSampler(seed) : walkSampler(seed, tolerance);
    }

    /**
     * Whether {@link #sampler} is exact. It is, unless the size is fixed and the rows are so many that the set-up of exact
     * draws would take over a few seconds. That is estimated from the model alone.
     */
    public boolean isExact() {
        return checkedEnsemble().prefersExact();
    }

    /** Exact draws, however long their set-up takes. Which algorithm makes one depends on the model and its number. */
    public Sampler exactSampler(long seed) {
        return checkedEnsemble().exactSampler(seed);
    }

    /**
     * Draws by the down-up walk, whose total variation from this law is proved to be at most {@code tolerance}. A draw of
     * k items takes about k ln(k ln k / 2·tolerance²) steps, whatever the number of rows.
     *
     * @throws InvalidInputException unless the model has a fixed size, and is of points or features
     */
    public Sampler walkSampler(long seed, double tolerance) {
        requireTolerance(tolerance);
        return checkedEnsemble().walkSampler(seed, tolerance);
    }

    private static void requireTolerance(double tolerance) {
        Require.that(tolerance > 0 && tolerance < 1, "the tolerance must be between 0 and 1", tolerance);
    }

    /** Refuses now what every question would: a row of zeros that has no cosine and is not excluded. */
    public void requireDefined() {
        ensemble.requireDefined();
    }

    @Override
    public void prepare() {
        checkedEnsemble().prepare();
    }

    /**
     * A likely draw, in the order picked: the included items, then each time the item that adds most weight, with ties
     * to the lowest number. Without a fixed size it stops when no item adds weight, which for cosines is at once.
     * Under {@link Objective#COVERAGE}, each pick adds most coverage instead.
     */
    @Override
    public int[] best() {
        return checkedEnsemble().best();
    }

    /** False: {@link #best} is greedy. */
    @Override
    public boolean isBestProved() {
        return false;
    }

    @Override
    public double[] marginals() {
        return checkedEnsemble().marginals();
    }

    /** The probability that items i and j are both in a draw, with the marginals on the diagonal. */
    @Override
    public double[][] pairMarginals() {
        PairMatrix.requireRoom(items());
        double[] marginals = marginals();
        double[][] pairs = ensemble.freePairs().orElseGet(() -> pairsByPinning(marginals));
        for (int i = 0; i < pairs.length; i++) {
            for (int j = 0; j <= i; j++) {
                double most = Math.min(marginals[i], marginals[j]);
                boolean implied = i == j || marginals[i] == 1 || marginals[j] == 1;
                pairs[i][j] = implied ? most : Math.clamp(pairs[i][j], 0, most);
                pairs[j][i] = pairs[i][j];
            }
        }
        return pairs;
    }

    private double[][] pairsByPinning(double[] marginals) {
        double[][] pairs = new double[items()][items()];
        for (int i = 0; i < pairs.length; i++) {
            double marginal = marginals[i];
            if (marginal > 1e-12) {
                pairs[i] = Arrays.stream(given(new int[] {i}, new int[0]).marginals())
                        .map(p -> p * marginal)
                        .toArray();
            }
        }
        return pairs;
    }

    @Override
    public double logNormalizer() {
        return logConstant + checkedEnsemble().logNormalizer();
    }

    /** {@inheritDoc} It is an estimate, from the conditioning of a few draws. */
    @Override
    public double logNormalizerError() {
        return Math.max(Model.super.logNormalizerError(), NormalizerError.of(checkedEnsemble(), sampler(0)));
    }

    /** The items may come in any order. A draw that repeats one is impossible. */
    @Override
    public double logProbability(int[] draw) {
        ensemble.requireDefined();
        double logWeight = 0;
        int pins = 0;
        for (int item : draw) {
            double logQuality = ensemble.logQuality[Fields.checkItem(item, items())];
            pins += logQuality == Double.POSITIVE_INFINITY ? 1 : 0;
            logWeight += logQuality == Double.POSITIVE_INFINITY ? 0 : 2 * logQuality;
        }
        int[] distinct = Arrays.stream(draw).sorted().distinct().toArray();
        if (distinct.length < draw.length || pins < ensemble.pins.length || size().orElse(draw.length) != draw.length) {
            return Double.NEGATIVE_INFINITY;
        }
        return Math.min(0, logWeight + ensemble.logDeterminant(distinct) - ensemble.logNormalizer());
    }

    @Override
    public Oracle oracle() {
        ensemble.requireDefined();
        boolean plain = Arrays.stream(ensemble.logQuality).allMatch(value -> value == 0);
        return plain
                ? ensemble.oracle()
                : new Untilted(ensemble).tilt(ensemble.logQuality).oracle();
    }

    private record Untilted(Ensemble ensemble) implements Distribution {
        @Override
        public int items() {
            return ensemble.logQuality.length;
        }

        @Override
        public Oracle oracle() {
            return ensemble.oracle();
        }
    }

    static Dpp of(LikelihoodKernel kernel) {
        return new Dpp(new SymmetricEnsemble(kernel, null), 0);
    }

    private Ensemble checkedEnsemble() {
        ensemble.requireDefined();
        return ensemble;
    }

    private static Vectors copy(Vectors view) {
        int width = DoubleRows.requireNonEmpty(view).width();
        if (!view.holdsFloats() || (long) view.rows() * width <= WIDENED_AT_ONCE) {
            return Vectors.view(view.toDoubles(), width);
        }
        float[][] rows = new float[view.rows()][width];
        for (int row = 0; row < rows.length; row++) {
            view.copyRow(row, rows[row], 0);
        }
        return Vectors.view(rows);
    }

    /** Adds to the log-qualities. A pinned item's quality is in every draw or none, so it goes to the constant. */
    private Dpp reweigh(double[] logs, double logFactor) {
        double[] before = ensemble.logQuality;
        double[] sum = new double[logs.length];
        Fields.add(before, logs, sum);
        double constant = logConstant + logFactor;
        for (int i = 0; i < sum.length; i++) {
            if (sum[i] == Double.POSITIVE_INFINITY) {
                constant +=
                        2 * (Double.isFinite(before[i]) ? before[i] : 0) + 2 * (Double.isFinite(logs[i]) ? logs[i] : 0);
            }
            if (Math.abs(sum[i]) > STRONGEST_FIELD && Double.isFinite(before[i]) && Double.isFinite(logs[i])) {
                throw new InvalidInputException(
                        "the field of item " + i + " is beyond ±1e9: give an infinity to pin it");
            }
        }
        return new Dpp(ensemble.with(sum, ensemble.size), constant, hasExpectedSize);
    }
}
