package org.tiltwalk.langevin.regression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.linalg.GivensQr;
import org.tiltwalk.langevin.potential.Lanes;

/**
 * The R factor of the QR decomposition of a regression's table [1, X, y], and which columns are linear combinations of
 * earlier ones. Column 0 is the intercept's, and the last is the response.
 */
public final class DesignMatrix {
    /** A column is dependent if the earlier ones explain all but this share of its standard deviation. */
    private static final double COLLINEAR = 1e-8;

    private static final double EXACT_FIT = 1e-12;

    /** The relative error of a number written with 15 digits, which limits what a column far from 0 can show. */
    private static final double ROUNDING = 5e-15;

    /** A column with a smaller standardized weight in a combination is there by rounding. */
    private static final double NEGLIGIBLE = 1e-6;

    final int rows;
    final int coefficients;
    final int order;
    final double[] rFactor;

    /** R with the dependent columns made exactly so: their rows are 0. */
    private final double[] reduced;

    private final BitSet dependent = new BitSet();
    private final double[] deviations;

    public DesignMatrix(double[] features, double[] response, int columns) {
        rows = response.length;
        coefficients = columns + 1;
        order = columns + 2;
        rFactor = new double[order * order];
        // Measuring from the first row keeps a column far from 0 precise, and a constant one exactly constant.
        double[] origin = new double[order];
        System.arraycopy(features, 0, origin, 1, columns);
        origin[coefficients] = response[0];
        double[] row = new double[order];
        for (int i = 0; i < rows; i++) {
            Workers.stopIfInterrupted();
            row[0] = 1;
            for (int j = 0; j < columns; j++) {
                row[1 + j] = features[i * columns + j] - origin[1 + j];
            }
            row[coefficients] = response[i] - origin[coefficients];
            GivensQr.appendRow(rFactor, row);
        }
        deviations = new double[order];
        for (int j = 1; j < order; j++) {
            rFactor[j] += rFactor[0] * origin[j];
            for (int i = 1; i <= j; i++) {
                deviations[j] = StrictMath.hypot(deviations[j], rFactor[i * order + j] / rFactor[0]);
            }
        }
        reduced = rFactor.clone();
        for (int j = 1; j < coefficients; j++) {
            if (isCombination(j, COLLINEAR)) {
                removeRow(j);
            }
        }
    }

    double mean(int column) {
        return rFactor[column] / rFactor[0];
    }

    public double deviation(int column) {
        return deviations[column];
    }

    /** The length of the least-squares residual. */
    double residual() {
        return reduced[reduced.length - 1];
    }

    public boolean fitsExactly() {
        return isCombination(coefficients, EXACT_FIT);
    }

    public int rank() {
        return coefficients - dependent.cardinality();
    }

    /**
     * A square matrix A, row after row, that takes coefficients b to unit-free coordinates. The first {@link #rank}
     * are the coefficients on an orthonormal basis of the columns, so their squares add up to the mean square of the
     * linear predictor. The rest are the standardized coefficients along an orthonormal basis of the null space.
     */
    double[] unitFreeCoordinates() {
        List<double[]> basis = new ArrayList<>();
        for (int column : dependent.stream().toArray()) {
            Workers.stopIfInterrupted();
            double[] direction = Arrays.copyOf(nullVector(column), coefficients);
            Arrays.setAll(direction, j -> j == 0 ? 0 : direction[j] * unit(j));
            for (double[] earlier : basis) {
                double overlap = Lanes.dot(direction, earlier);
                Arrays.setAll(direction, j -> direction[j] - overlap * earlier[j]);
            }
            double length = Math.sqrt(Lanes.dot(direction, direction));
            basis.add(Arrays.stream(direction).map(entry -> entry / length).toArray());
        }
        double[] matrix = new double[coefficients * coefficients];
        int at = 0;
        for (int i = dependent.nextClearBit(0); i < coefficients; i = dependent.nextClearBit(i + 1)) {
            for (int j = 0; j < coefficients; j++) {
                matrix[at++] = reduced[i * order + j] / rFactor[0];
            }
        }
        for (double[] direction : basis) {
            for (int j = 0; j < coefficients; j++) {
                matrix[at++] = direction[j] * unit(j);
            }
        }
        return matrix;
    }

    /** The groups of columns that linear dependences join. */
    public List<BitSet> collinearGroups() {
        List<BitSet> groups = new ArrayList<>();
        for (int column : dependent.stream().toArray()) {
            BitSet group = combinedInto(column);
            group.set(column);
            group.set(0, deviations[column] == 0 && mean(column) != 0);
            groups.stream().filter(group::intersects).toList().forEach(group::or);
            groups.removeIf(group::intersects);
            groups.add(group);
        }
        return groups;
    }

    /** The earlier columns, the intercept's aside, of which this one is a combination. */
    public BitSet combinedInto(int column) {
        double[] weights = nullVector(column);
        BitSet used = new BitSet();
        for (int j = 1; j < column; j++) {
            used.set(j, Math.abs(weights[j]) * deviations[j] > NEGLIGIBLE * deviations[column]);
        }
        return used;
    }

    /** What a column is divided by to standardize it. A constant column has only its size. */
    private double unit(int column) {
        if (deviations[column] > 0) {
            return deviations[column];
        }
        return mean(column) == 0 ? 1 : Math.abs(mean(column));
    }

    private boolean isCombination(int column, double tolerance) {
        double[] weights = nullVector(column);
        double size = 0;
        for (int j = 1; j <= column; j++) {
            size += Math.abs(weights[j]) * (Math.abs(mean(j)) + deviations[j]);
        }
        return reduced[column * order + column] / rFactor[0] <= tolerance * deviations[column] + ROUNDING * size;
    }

    /** The w for which [1, X, y] w is this column's residual, regressed on the independent columns before it. */
    private double[] nullVector(int column) {
        double[] weights = new double[order];
        weights[column] = 1;
        for (int i = dependent.previousClearBit(column - 1); i >= 0; i = dependent.previousClearBit(i - 1)) {
            double sum = 0;
            for (int j = i + 1; j <= column; j++) {
                sum += reduced[i * order + j] * weights[j];
            }
            weights[i] = -sum / reduced[i * order + i];
        }
        return weights;
    }

    /** A dependent column's pivot is rounding error, but the rest of its row is data, which the rows below take in. */
    private void removeRow(int column) {
        Workers.stopIfInterrupted();
        dependent.set(column);
        double[] row = Arrays.copyOfRange(reduced, column * order, (column + 1) * order);
        row[column] = 0;
        Arrays.fill(reduced, column * order, (column + 1) * order, 0);
        GivensQr.appendRow(reduced, row);
    }
}
