package org.tiltwalk.fit;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Accuracy;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Maximizable;
import org.tiltwalk.Model;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.internal.Fields;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.PairMatrix;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.Roots;
import org.tiltwalk.internal.random.Rng;

/**
 * Items that do not interact: a draw's weight is the product of its items' weights, as in a DPP whose kernel is diagonal.
 * With a fixed size it is conditional Poisson sampling, the design of maximum entropy for its inclusion probabilities (Chen,
 * Dempster and Liu 1994).
 *
 * {@snippet :
 * ConditionalPoisson frame = ConditionalPoisson.of(probabilities.length).ofSize(100);
 * int[] sample = frame.tilt(Fit.toMarginals(frame, probabilities).field()).sampler(42).sample();
 * }
 *
 * <p>Memory is O(n), and set-up or an oracle call takes at most O(n√k) time.
 */
public final class ConditionalPoisson implements Model, Maximizable {
    private static final int ANY_SIZE = -1;

    /** Sums of logarithms up to this size cannot overflow. */
    private static final double LARGEST_LOG = 1e100;

    /** ±∞ for a pinned item. */
    private final double[] logWeights;

    /** The logarithm of the factor in every draw's weight that the items which are not pinned leave out. */
    private final double logConstant;

    private final int size;
    private final int pinnedIn;
    private final int possible;
    private final Lazy<FixedSize> fixed;

    private ConditionalPoisson(double[] logWeights, double logConstant, int size) {
        int in = 0;
        int out = 0;
        for (double logWeight : logWeights) {
            in += logWeight == Double.POSITIVE_INFINITY ? 1 : 0;
            out += logWeight == Double.NEGATIVE_INFINITY ? 1 : 0;
        }
        pinnedIn = in;
        possible = logWeights.length - out;
        if (size > possible) {
            throw new NoDrawException(
                    NoDrawException.Reason.CONDITIONS,
                    "a draw cannot have " + size + " items, since only " + possible + " are possible");
        } else if (size != ANY_SIZE && size < pinnedIn) {
            throw new NoDrawException(
                    NoDrawException.Reason.CONDITIONS, pinnedIn + " items are included, but the size is " + size);
        }
        this.logWeights = logWeights;
        this.logConstant = logConstant;
        this.size = size;
        fixed = new Lazy<>(() -> new FixedSize(logWeights, size));
    }

    /** This many items of weight 1. */
    public static ConditionalPoisson of(int items) {
        Require.between("the number of items", items, 1, Integer.MAX_VALUE / 4);
        return new ConditionalPoisson(new double[items], 0, ANY_SIZE);
    }

    /** Items whose weights have these natural logarithms. -∞ excludes an item, and +∞ includes it. */
    public static ConditionalPoisson fromLogWeights(double[] logWeights) {
        return of(logWeights.length).reweigh(Fields.checkedCopy(logWeights, logWeights.length), 1, 0);
    }

    /** Multiplies each weight by the square of a quality, as a DPP does. A quality of 0 excludes its item. */
    public ConditionalPoisson withQuality(double[] quality) {
        Require.oneEach(quality.length, "qualities", items(), "items");
        for (int i = 0; i < quality.length; i++) {
            if (!(quality[i] >= 0 && Double.isFinite(quality[i]))) {
                throw new InvalidInputException(
                        "the quality of item " + i + " is " + quality[i] + ", and must be finite and not negative");
            }
        }
        return reweigh(Arrays.stream(quality).map(Math::log).toArray(), 2, 0);
    }

    /** This law, given that a draw has {@code size} items, included ones among them. */
    public ConditionalPoisson ofSize(int size) {
        Require.atLeast("a size", size, 0);
        return new ConditionalPoisson(logWeights, logConstant, size);
    }

    /** Rescales the weights so that draws have this size on average. */
    public ConditionalPoisson withExpectedSize(double expectedSize) {
        Require.that(size == ANY_SIZE, "a fixed size and an expected size cannot be combined");
        Require.that(
                expectedSize > pinnedIn && expectedSize < possible,
                "an expected size must be above " + pinnedIn + " and below " + possible,
                expectedSize);
        // Measured from this weight, the scale is moderate however far the weights spread.
        double pivot = FixedSize.largest(logWeights.clone(), (int) Math.ceil(expectedSize));
        double[] logs = new double[items()];
        Arrays.fill(logs, -pivot);
        ConditionalPoisson centred = reweigh(logs, 1, 0);
        Arrays.fill(logs, Roots.bracketAndBisect(scale -> centred.meanSize(scale) / expectedSize - 1, 0, 1e-13));
        return centred.reweigh(logs, 1, 0);
    }

    private double meanSize(double logScale) {
        return Arrays.stream(logWeights)
                .map(logWeight -> LogSpace.probability((logWeight + logScale) / 2))
                .sum();
    }

    @Override
    public ConditionalPoisson tilt(double[] field) {
        double[] copy = Fields.checkedCopy(field, items());
        return reweigh(copy, 2, -Arrays.stream(copy).filter(Double::isFinite).sum());
    }

    @Override
    public ConditionalPoisson given(int[] include, int[] exclude) {
        return tilt(Fields.pins(items(), include, exclude));
    }

    /** Adds a multiple of {@code logs}. An included item's weight is in every draw, so it goes to the constant. */
    private ConditionalPoisson reweigh(double[] logs, double multiple, double logFactor) {
        double[] sum = new double[items()];
        for (int i = 0; i < sum.length; i++) {
            if (Math.abs(logs[i]) > LARGEST_LOG && Double.isFinite(logs[i])) {
                throw new InvalidInputException(
                        "the field of item " + i + " is beyond ±1e100: give an infinity to pin it");
            }
            sum[i] = multiple * logs[i];
        }
        Fields.add(logWeights, sum, sum);
        double constant = logConstant + logFactor;
        for (int i = 0; i < sum.length; i++) {
            if (sum[i] == Double.POSITIVE_INFINITY) {
                constant += finitePart(logWeights[i]) + multiple * finitePart(logs[i]);
            }
        }
        return new ConditionalPoisson(sum, constant, size);
    }

    private static double finitePart(double value) {
        return Double.isFinite(value) ? value : 0;
    }

    @Override
    public int items() {
        return logWeights.length;
    }

    /** The fixed size, if {@link #ofSize} set one. */
    public OptionalInt size() {
        return size == ANY_SIZE ? OptionalInt.empty() : OptionalInt.of(size);
    }

    /** Null if the items are independent: there is no size, or it leaves no choice. */
    private @Nullable FixedSize dependence() {
        return size > pinnedIn && size < possible ? fixed.get() : null;
    }

    /** An item's log-odds, if the items are independent. */
    private double logOdds(int item) {
        if (size == ANY_SIZE || Double.isInfinite(logWeights[item])) {
            return logWeights[item];
        }
        return size == possible ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    }

    private void halfLogOdds(double[] into) {
        for (int i = 0; i < items(); i++) {
            into[i] = logOdds(i) / 2;
        }
        FixedSize dependence = dependence();
        if (dependence != null) {
            dependence.halfLogOdds(into);
        }
    }

    @Override
    public Oracle oracle() {
        return new Oracle() {
            @Override
            public int items() {
                return logWeights.length;
            }

            @Override
            public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
                for (int f = 0; f < count; f++) {
                    reweigh(fields[f], 2, 0).halfLogOdds(halfLogOdds[f]);
                }
            }
        };
    }

    @Override
    public double[] marginals() {
        double[] marginals = new double[items()];
        halfLogOdds(marginals);
        Arrays.setAll(marginals, i -> LogSpace.probability(marginals[i]));
        return marginals;
    }

    /** {@inheritDoc} Here it is a closed form, at a few operations a pair. */
    @Override
    public double[][] pairMarginals() {
        double[][] pairs = PairMatrix.allocate(items());
        double[] marginals = marginals();
        for (int i = 0; i < pairs.length; i++) {
            double[] row = pairs[i];
            double own = marginals[i];
            for (int j = i + 1; j < row.length; j++) {
                row[j] = own * marginals[j];
            }
            row[i] = own;
        }
        FixedSize dependence = dependence();
        if (dependence != null) {
            dependence.pairs(marginals, pairs);
        }
        return PairMatrix.mirror(pairs);
    }

    @Override
    public double logNormalizer() {
        int[] best = best();
        return logConstant
                + Arrays.stream(best)
                        .mapToDouble(i -> finitePart(logWeights[i]))
                        .sum()
                - logProbability(best);
    }

    @Override
    public double logNormalizerError() {
        double magnitudes = Arrays.stream(best())
                .mapToDouble(i -> Math.abs(finitePart(logWeights[i])))
                .sum();
        return Model.super.logNormalizerError() + 0x1p-50 * (Math.abs(logConstant) + magnitudes + items());
    }

    /** The items may come in any order. A draw that repeats one is impossible. */
    @Override
    public double logProbability(int[] draw) {
        int[] sorted = draw.clone();
        Arrays.sort(sorted);
        int pins = 0;
        boolean valid = size == ANY_SIZE || size == draw.length;
        for (int k = 0; k < sorted.length; k++) {
            double logWeight = logWeights[Fields.checkItem(sorted[k], items())];
            pins += logWeight == Double.POSITIVE_INFINITY ? 1 : 0;
            valid &= logWeight > Double.NEGATIVE_INFINITY && (k == 0 || sorted[k] != sorted[k - 1]);
        }
        if (!valid || pins < pinnedIn) {
            return Double.NEGATIVE_INFINITY;
        }
        FixedSize dependence = dependence();
        return dependence != null
                ? dependence.logProbability(sorted)
                : IntStream.range(0, items())
                        .mapToDouble(
                                i -> -LogSpace.add(0, Arrays.binarySearch(sorted, i) < 0 ? logOdds(i) : -logOdds(i)))
                        .sum();
    }

    /** The heaviest items, ascending, with ties to the lowest number. Without a size, those of weight above 1. */
    @Override
    public int[] best() {
        if (size == 0) {
            return new int[0];
        }
        double last = size == ANY_SIZE ? 0 : FixedSize.largest(logWeights.clone(), size);
        int[] above =
                IntStream.range(0, items()).filter(i -> logWeights[i] > last).toArray();
        IntStream ties = IntStream.range(0, items()).filter(i -> logWeights[i] == last);
        return IntStream.concat(Arrays.stream(above), ties.limit(Math.max(0, size - above.length)))
                .sorted()
                .toArray();
    }

    @Override
    public boolean isBestProved() {
        return true;
    }

    @Override
    public Sampler sampler(long seed) {
        FixedSize dependence = dependence();
        if (dependence != null) {
            return dependence.sampler(seed);
        }
        double[] marginals = marginals();
        Rng rng = new Rng(seed);
        return new Sampler(size == ANY_SIZE ? possible : size, Accuracy.EXACT) {
            @Override
            protected int draw(long index, int[] into) {
                rng.start(index, 0);
                int count = 0;
                for (int i = 0; i < marginals.length; i++) {
                    if (rng.nextDouble() < marginals[i]) {
                        into[count++] = i;
                    }
                }
                return count;
            }
        };
    }
}
