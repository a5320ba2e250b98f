package org.tiltwalk.dpp.kernel;

import java.util.Arrays;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.internal.linalg.VectorOps;

/** The dial between relevance and variety. It standardizes the scores, so that their units and origin play no part. */
public final class Relevance {
    /** The odds of relevance near diversity 0, where it alone decides between scores 0.001 standard deviations apart. */
    private static final double MOST_ODDS = 2e4;

    /** The quick check for outliers puts z-scores from -4 to 4 in 64 bins, one for each bit of a long. */
    private static final int BINS_PER_DEVIATION = 8;

    /** Adding this rounds a small double to an integer, and leaves that in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    private Relevance() {}

    public static double checkedDiversity(double diversity) {
        if (!(diversity >= 0 && diversity <= 1)) {
            throw new InvalidInputException("diversity must be from 0 to 1, not " + diversity);
        }
        return diversity;
    }

    /** (1 - diversity) / diversity, kept finite. */
    public static double odds(double diversity) {
        return Math.min(MOST_ODDS, (1 - checkedDiversity(diversity)) / Math.abs(diversity));
    }

    private static void requireFinite(double[] scores) {
        for (int i = 0; i < scores.length; i++) {
            if (!Double.isFinite(scores[i])) {
                throw new InvalidInputException("the score of item " + i + " is " + scores[i] + ", and must be finite");
            }
        }
    }

    /**
     * Replaces each score by {@code scale} times its z-score, to whose mean and deviation outliers add nothing. Equal scores
     * all become 0.
     */
    public static void standardize(double[] scores, double scale) {
        double squares = VectorOps.dot(scores, scores, scores.length);
        double[] moderate = squares < 1e200 && squares > 1e-200 ? scores : overLargest(scores);
        if (!standardizeIfUnbroken(moderate, scale, scores)) {
            ScoreTiers.standardize(scores, scale);
        }
    }

    /** A copy whose squares neither overflow nor all underflow. */
    private static double[] overLargest(double[] scores) {
        requireFinite(scores);
        double largest = Arrays.stream(scores).map(Math::abs).reduce(Double.MIN_NORMAL, Math::max);
        return Arrays.stream(scores).map(score -> score / largest).toArray();
    }

    private static boolean standardizeIfUnbroken(double[] scores, double scale, double[] into) {
        int n = scores.length;
        // Measured from the first score, equal scores are exactly 0, and the variance loses few digits.
        double origin = n == 0 ? 0 : scores[0];
        double sum = 0;
        double squares = 0;
        // In pairs, so that half as many additions wait for the one before. The first score would add 0.
        for (int i = n % 2; i < n; i += 2) {
            double first = scores[i] - origin;
            double second = scores[i + 1] - origin;
            sum += first + second;
            squares += first * first + second * second;
        }
        double variance = squares / n - sum / n * (sum / n);
        double mean = origin + sum / n;
        double inverse = 1 / Math.sqrt(variance);
        if (!(variance > 0 && isUnbroken(scores, mean, inverse))) {
            return false;
        }
        for (int i = 0; i < n; i++) {
            into[i] = (scores[i] - mean) * (scale * inverse);
        }
        return true;
    }

    /**
     * Whether most of the variance comes from one stretch of scores around the mean with no gap of half a deviation. Then
     * outliers have not inflated it, and the sort that {@link ScoreTiers} needs is spared.
     */
    private static boolean isUnbroken(double[] scores, double mean, double inverseDeviation) {
        double binsPerUnit = BINS_PER_DEVIATION * inverseDeviation;
        long filled = 0;
        for (double score : scores) {
            filled |= 1L << (bin(score, mean, binsPerUnit) + 32);
        }
        long gaps = ~(filled | filled << 1 | filled >>> 1 | filled >>> 2);
        int lowest = -Integer.numberOfLeadingZeros((int) gaps);
        int highest = Integer.numberOfTrailingZeros((int) (gaps >>> 32)) - 1;
        long squaresWithin = 0;
        for (double score : scores) {
            long bin = bin(score, mean, binsPerUnit);
            // The JIT vectorizes this mask, and would not a branch.
            squaresWithin += (bin * bin) & ~(((bin - lowest) | (highest - bin)) >> 63);
        }
        return 2 * squaresWithin > (long) BINS_PER_DEVIATION * BINS_PER_DEVIATION * scores.length;
    }

    private static long bin(double score, double mean, double binsPerUnit) {
        return Double.doubleToRawLongBits((score - mean) * binsPerUnit + ROUNDER) - Double.doubleToRawLongBits(ROUNDER);
    }
}
