package org.tiltwalk.langevin.potential;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.internal.Require;

/**
 * The potential energy U behind a public {@code Potential}, with what the chains need to know of it. It is immutable.
 */
public abstract class EnergyFunction {
    private static final int MAX_DIMENSION = 1 << 20;

    private final List<String> names;

    public EnergyFunction(List<String> names) {
        this.names = List.copyOf(names);
    }

    public final int dimension() {
        return names.size();
    }

    public final List<String> names() {
        return names;
    }

    /** Whether the form of U shows that it has one mode. */
    public boolean isUnimodal() {
        return isStandardNormal();
    }

    /** Evaluates up to {@code capacity} points at once. */
    public abstract BatchEvaluator batch(int capacity);

    /** As {@link #batch}, but estimating gradients near {@code anchor} from {@code rows} rows of data. */
    public BatchEvaluator minibatch(int capacity, int rows, double[] anchor, long seed) {
        throw new InvalidInputException("only logistic regression takes minibatches: a gradient of this target does"
                + " not pass over the rows of a table");
    }

    public boolean hasValue() {
        return true;
    }

    /** Whether this is |x|² / 2, whose mode and scale need no search. */
    public boolean isStandardNormal() {
        return false;
    }

    public @Nullable Surface surface() {
        return null;
    }

    /** Every mode, if the form of U gives them with no search. */
    public List<Preconditioner> knownModes(double beta) {
        return List.of();
    }

    /** Where the search for the mode begins. */
    public double[] guess(double beta) {
        return new double[dimension()];
    }

    /** The chains in a block: enough to fill the SIMD lanes, and few enough to stay in the cache. */
    public int blockWidth() {
        return BatchEvaluator.WIDTH;
    }

    /** Turns a coordinate that the chains move in into the one that users see. */
    public double reported(int coordinate, double value) {
        return value;
    }

    public static List<String> numbered(int dimension) {
        Require.between("the dimension", dimension, 1, MAX_DIMENSION);
        return IntStream.range(0, dimension).mapToObj(i -> "x" + i).toList();
    }
}
