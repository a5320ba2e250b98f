package org.tiltwalk.dpp.kernel;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.internal.simd.matrix.LaneProduct;

/** L_ij = exp(-‖x_i - x_j‖² / 2σ²), computed from the points as it is needed. */
public final class GaussianKernel extends LikelihoodKernel implements RowKernel {

    /** Past this, ‖x‖² + ‖y‖² - 2x·y would lose too many digits between near points, and their distance is recomputed. */
    private static final double LARGEST_SQUARE = 64;

    private static final double[] MINUS_HALVES =
            DoubleStream.generate(() -> -0.5).limit(LaneProduct.PANEL).toArray();

    private final double bandwidth;

    /** The points as they were given. */
    public final DoubleRows rows;

    private final int width;
    private final PairDistances distances;
    private final double decay;

    /** A bandwidth of 0 asks for the median distance. */
    private GaussianKernel(Vectors points, double bandwidth) {
        super(points.rows());
        rows = new DoubleRows(DoubleRows.requireNonEmpty(points));
        width = points.width();
        distances = new PairDistances(rows);
        for (int i = 0; i < items; i++) {
            if (!(distances.squaredLengths[i] < 1e300)) {
                DoubleRows.requireFinite(points, i);
                throw new InvalidInputException("row " + i + " is too large to square: rescale the points");
            }
        }
        this.bandwidth = bandwidth > 0 ? bandwidth : MedianDistance.of(distances);
        decay = checkedDecay(this.bandwidth);
    }

    private GaussianKernel(GaussianKernel other, double bandwidth) {
        super(other.items);
        rows = other.rows;
        width = other.width;
        distances = other.distances;
        this.bandwidth = bandwidth;
        decay = checkedDecay(bandwidth);
    }

    private static double checkedDecay(double bandwidth) {
        double decay = -0.5 / bandwidth / bandwidth;
        if (!(decay < 0 && Double.isFinite(decay))) {
            throw new InvalidInputException("the bandwidth " + bandwidth + " is too extreme to square");
        }
        return decay;
    }

    public GaussianKernel narrowed(double factor) {
        return new GaussianKernel(this, bandwidth / factor);
    }

    @Override
    public OptionalDouble bandwidth() {
        return OptionalDouble.of(bandwidth);
    }

    @Override
    public Optional<RowKernel> byRows() {
        return Optional.of(this);
    }

    /** With the median distance as the bandwidth. */
    public static GaussianKernel of(Vectors points) {
        return new GaussianKernel(points, 0);
    }

    public static GaussianKernel of(Vectors points, double bandwidth) {
        Require.that(
                bandwidth > 0 && Double.isFinite(bandwidth), "the bandwidth must be positive and finite", bandwidth);
        return new GaussianKernel(points, bandwidth);
    }

    @Override
    public double entry(int i, int j) {
        double[] points = rows.values();
        return Math.exp(decay * distances.between(i, points, i * width, j, points, j * width));
    }

    @Override
    public double diagonal(int i) {
        return 1;
    }

    @Override
    public int entryCost() {
        return width;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public void normalizedRow(int item, double[] into) {
        rows.view.copyRow(item, into, 0);
        double inverse = 1 / bandwidth;
        for (int c = 0; c < width; c++) {
            into[c] = (into[c] - distances.centre[c]) * inverse;
        }
    }

    @Override
    public double entry(double[] row, double[] other, double[] scratch) {
        Kernels.ACTIVE.addScaled(-1, row, other, scratch, width);
        return Math.exp(-VectorOps.dot(scratch, scratch, width) / 2);
    }

    @Override
    public void toEntries(double[] products, int stride, Rows picks, Rows items) {
        double[] squares = items.squares;
        // Two products of rank 1 subtract half of each squared length, in SIMD lanes.
        LaneProduct.ACTIVE.add(picks.squares, 0, 1, 1, picks.count, 1, MINUS_HALVES, 0, products, 0, stride);
        LaneProduct.ACTIVE.add(MINUS_HALVES, 0, 0, 1, picks.count, 1, squares, 0, products, 0, stride);
        double largest = 0;
        for (int i = 0; i < items.count; i++) {
            largest = squares[i] > largest ? squares[i] : largest;
        }
        for (int p = 0; p < picks.count; p++) {
            double square = picks.squares[p];
            int at = p * stride;
            for (int i = 0; square + largest > LARGEST_SQUARE && i < items.count; i++) {
                double sum = square + squares[i];
                // An entry under e^-40 is nothing, unless rounding alone made it look so small.
                if (!(products[at + i] < -Math.min(sum / 32, 40 + 1e-12 * sum))) {
                    products[at + i] = -squaredDistance(picks.numbers[p], items.numbers[i]) / 2;
                }
            }
        }
        Kernels.ACTIVE.exp(1, products, products, picks.count * stride);
    }

    private double squaredDistance(double[] first, double[] second) {
        double sum = 0;
        for (int c = 0; c < width; c++) {
            double difference = first[c] - second[c];
            sum += difference * difference;
        }
        return sum;
    }

    /** Up to {@code most} rows of which no two are equal, from all over the table. Fewer only if there are no more. */
    public int[] distinctRows(long most) {
        Set<DoubleBuffer> seen = new HashSet<>();
        IntStream.Builder distinct = IntStream.builder();
        int stride = (int) Math.max(1, items / most);
        double[] row = new double[width];
        for (int first = 0; first < stride; first++) {
            Workers.stopIfInterrupted();
            for (int i = first; i < items && seen.size() < most; i += stride) {
                rows.view.copyRow(i, row, 0);
                if (seen.add(
                        DoubleBuffer.wrap(Arrays.stream(row).map(x -> x + 0.0).toArray()))) { // -0 + 0 is 0
                    distinct.add(i);
                }
            }
        }
        return distinct.build().toArray();
    }

    @Override
    protected void column(int j, double[] into) {
        double[] points = rows.values();
        for (int i = 0; i < items; i++) {
            into[i] = distances.between(j, points, j * width, i, points, i * width);
        }
        Kernels.ACTIVE.exp(decay, into, into, items);
    }

    @Override
    public void forEachColumn(LowerColumns visitor) {
        distances.forEachColumn(() -> (j, column) -> {
            Kernels.ACTIVE.exp(decay, column, column, items - j);
            visitor.accept(j, column);
        });
    }

    @Override
    public double[] similarities(double[] query) {
        FeatureKernel.requireWidth(query, width);
        double[] similarities = new double[items];
        double[] buffer = new double[width];
        Arrays.setAll(
                similarities, i -> Math.exp(decay * distances.direct(rows.read(i, buffer), rows.start(i), query, 0)));
        return similarities;
    }
}
