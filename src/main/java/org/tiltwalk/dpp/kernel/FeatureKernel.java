package org.tiltwalk.dpp.kernel;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.Kernels;

/**
 * L = ΦΦᵀ, held as the rows of Φ. Its first {@link #forced} columns count as infinitely long: every draw spans them.
 * That is the extended L-ensemble of Tremblay, Barthelmé, Usevich and Amblard (2021), and it covers projections and
 * marginal kernels with eigenvalues of 1.
 */
public final class FeatureKernel extends LikelihoodKernel implements RowKernel {
    /** A row is in a span if its distance from it is under this fraction of its length. */
    private static final double FEATURE_NOISE = 0x1p-42;

    /** Squared lengths stay this far inside the range of doubles, to leave room for their sums and residuals. */
    private static final double LONGEST = 1e200;

    /** The rows as they were given. Row i of Φ is {@link #scale}(i) times row i of these. */
    public final DoubleRows rows;

    public final int width;
    final int forced;

    /** The logarithm of a constant factor in every draw's weight. */
    final double logConstant;

    private final double[] squaredLengths;

    /** For cosines, 1 / ‖row‖, or 0 for a row of zeros. Null if the rows are not scaled. */
    private final double @Nullable [] inverseLengths;

    private final double relativeNoise;
    private final double absoluteNoise;

    private FeatureKernel(
            DoubleRows rows,
            double[] squaredLengths,
            double @Nullable [] inverseLengths,
            int forced,
            double relativeNoise,
            double absoluteNoise,
            double logConstant) {
        super(rows.view.rows());
        this.rows = rows;
        width = rows.view.width();
        this.squaredLengths = squaredLengths;
        this.inverseLengths = inverseLengths;
        this.forced = forced;
        this.relativeNoise = relativeNoise;
        this.absoluteNoise = absoluteNoise;
        this.logConstant = logConstant;
    }

    public static FeatureKernel ofFeatures(Vectors features) {
        DoubleRows rows = new DoubleRows(DoubleRows.requireNonEmpty(features));
        return new FeatureKernel(rows, checkedSquaredLengths(rows), null, 0, FEATURE_NOISE, 0, 0);
    }

    /** Every draw spans all the columns. */
    public static FeatureKernel ofProjection(Vectors basis) {
        DoubleRows rows = new DoubleRows(DoubleRows.requireNonEmpty(basis));
        FeatureKernel factor =
                new FeatureKernel(rows, checkedSquaredLengths(rows), null, basis.width(), FEATURE_NOISE, 0, 0);
        if (!new PivotedLq(factor).run(new double[factor.items])) {
            throw new InvalidInputException("the " + basis.width() + " columns of the basis are not independent");
        }
        return factor;
    }

    /** The cosine kernel: Φ is the rows scaled to length 1. */
    public static FeatureKernel ofDirections(Vectors vectors) {
        DoubleRows rows = new DoubleRows(DoubleRows.requireNonEmpty(vectors));
        double[] inverseLengths = checkedSquaredLengths(rows);
        double[] diagonal = new double[inverseLengths.length];
        for (int i = 0; i < diagonal.length; i++) {
            if (inverseLengths[i] > 0) {
                inverseLengths[i] = 1 / Math.sqrt(inverseLengths[i]);
                diagonal[i] = 1;
            }
        }
        return new FeatureKernel(rows, diagonal, inverseLengths, 0, FEATURE_NOISE, 0, 0);
    }

    static FeatureKernel ofColumns(
            double[][] columns, int items, int forced, double relativeNoise, double absoluteNoise, double logConstant) {
        DoubleRows rows = owned(VectorOps.sideBySide(columns, items, columns.length), items, columns.length);
        return new FeatureKernel(rows, rows.squaredLengths(), null, forced, relativeNoise, absoluteNoise, logConstant);
    }

    private static double[] checkedSquaredLengths(DoubleRows rows) {
        double[] squares = rows.squaredLengths();
        double[] row = new double[rows.view.width()];
        for (int i = 0; i < squares.length; i++) {
            if (!(squares[i] < LONGEST && squares[i] > 1 / LONGEST)) {
                rows.view.copyRow(i, row, 0);
                if (!Arrays.stream(row).allMatch(value -> value == 0)) {
                    DoubleRows.requireFinite(rows.view, i);
                    throw new InvalidInputException(
                            "the length of row " + i + " is outside 1e-100 to 1e100: rescale the features");
                }
            }
        }
        return squares;
    }

    @Override
    public void requireDefined(double[] logQuality) {
        for (int i = 0; i < items && inverseLengths != null; i++) {
            if (inverseLengths[i] == 0 && logQuality[i] != Double.NEGATIVE_INFINITY) {
                throw new InvalidInputException("row " + i + " is all zeros, so it has no cosine with any other");
            }
        }
    }

    /** The factor that turns a row as it was given into a row of Φ. */
    public double scale(int i) {
        return inverseLengths == null ? 1 : inverseLengths[i];
    }

    /** Writes row i of Φ times a weight, starting at index {@code at}. */
    public void copyRow(int i, double weight, double[] into, int at) {
        rows.view.copyRow(i, into, at);
        VectorOps.scale(weight * scale(i), into, at, at + width);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public Optional<FeatureKernel> features() {
        return Optional.of(this);
    }

    @Override
    public Optional<RowKernel> byRows() {
        return hasEntries() ? Optional.of(this) : Optional.empty();
    }

    @Override
    public void normalizedRow(int item, double[] into) {
        copyRow(item, squaredLengths[item] > 0 ? 1 / Math.sqrt(squaredLengths[item]) : 0, into, 0);
    }

    @Override
    public double entry(double[] row, double[] other, double[] scratch) {
        return VectorOps.dot(row, other, width);
    }

    /** The dot products of unit rows are the entries. */
    @Override
    public void toEntries(double[] products, int stride, Rows picks, Rows items) {}

    @Override
    public int rankBound() {
        return Math.min(items, width);
    }

    /** The distance from a span under which row i counts as lying in it. */
    double rowNoise(int i) {
        return Math.max(absoluteNoise, relativeNoise * Math.sqrt(squaredLengths[i]));
    }

    public double rowTimes(int i, double[] vector) {
        return scale(i) * Kernels.ACTIVE.dot(rows.run(i, 1), rows.startOfRun(i), vector, 0, width);
    }

    @Override
    public double entry(int i, int j) {
        return scale(i)
                * scale(j)
                * Kernels.ACTIVE.dot(rows.run(i, 1), rows.startOfRun(i), rows.run(j, 1), rows.startOfRun(j), width);
    }

    @Override
    public double diagonal(int i) {
        return squaredLengths[i];
    }

    @Override
    public boolean hasEntries() {
        return forced == 0;
    }

    @Override
    public boolean prefersDense() {
        return super.prefersDense() && 2L * items <= 3L * width;
    }

    @Override
    public int entryCost() {
        return width;
    }

    @Override
    public double tolerance() {
        return tolerance(width);
    }

    @Override
    public double[] times(int[] support, double[] weights) {
        double[] combined = new double[width];
        double[] row = new double[width];
        for (int s = 0; s < support.length; s++) {
            rows.view.copyRow(support[s], row, 0);
            VectorOps.addScaled(weights[s] * scale(support[s]), row, combined, 0, width);
        }
        double[] product = new double[items];
        Arrays.setAll(product, i -> rowTimes(i, combined));
        return product;
    }

    @Override
    public double[] similarities(double[] query) {
        if (!holdsFeatures()) {
            throw noQuery();
        }
        requireWidth(query, width);
        double length = Math.sqrt(VectorOps.dot(query, query, width));
        if (!(length > 0 && length < LONGEST)) {
            throw new InvalidInputException("the query's length is " + length + ", so it has no direction");
        }
        double[] cosines = new double[items];
        double[] buffer = new double[width];
        for (int i = 0; i < items; i++) {
            double product = scale(i) * Kernels.ACTIVE.dot(rows.read(i, buffer), rows.start(i), query, 0, width);
            cosines[i] = diagonal(i) == 0 ? 0 : product / length / Math.sqrt(diagonal(i));
        }
        return cosines;
    }

    public static void requireWidth(double[] query, int width) {
        if (query.length != width) {
            throw new InvalidInputException("the query has " + query.length + " numbers, and a row has " + width);
        }
    }

    @Override
    public FeatureKernel restrict(int[] subset) {
        double[] values = new double[subset.length * width];
        for (int s = 0; s < subset.length; s++) {
            copyRow(subset[s], 1, values, s * width);
        }
        DoubleRows kept = owned(values, subset.length, width);
        return new FeatureKernel(kept, kept.squaredLengths(), null, forced, relativeNoise, absoluteNoise, logConstant);
    }

    @Override
    FeatureKernel makeFactor() {
        return this;
    }

    /** Views an array of our own. Its width is 0 for a kernel of rank 0. */
    private static DoubleRows owned(double[] values, int count, int width) {
        return new DoubleRows(width == 0 ? Vectors.view(new double[count][0]) : Vectors.view(values, width));
    }

    /** False for the factor of a kernel matrix, whose columns mean nothing to the caller. */
    private boolean holdsFeatures() {
        return relativeNoise == FEATURE_NOISE;
    }
}
