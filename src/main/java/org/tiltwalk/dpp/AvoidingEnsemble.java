package org.tiltwalk.dpp;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.greedy.NumericalRank;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.internal.Lazy;

/**
 * The DPP of what some avoided items leave unexplained, whose L is a Schur complement. It pins in a basis of their span, and
 * hides that from every answer.
 */
final class AvoidingEnsemble extends Ensemble {
    private final SymmetricEnsemble plain;
    private final int[] avoided;

    /** A default bandwidth must allow this many items beside the avoided ones, or is left alone. */
    private final int room;

    private final Lazy<Basis> basis;
    private final Lazy<Ensemble> pinned = new Lazy<>(this::pin);
    private final Lazy<Double> logBasis = new Lazy<>(this::measureBasis);

    /** A basis, ascending, and the kernel in which it is one. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Basis(SymmetricEnsemble kernel, int[] items) {}

    /** Only the kernel of {@code plain} counts. */
    AvoidingEnsemble(SymmetricEnsemble plain, int[] avoided, double[] logQuality, int size) {
        this(plain, avoided, logQuality, size, size, null);
    }

    private AvoidingEnsemble(
            SymmetricEnsemble plain,
            int[] avoided,
            double[] logQuality,
            int size,
            int room,
            @Nullable Lazy<Basis> known) {
        super(logQuality, size);
        this.plain = plain;
        this.avoided = avoided;
        this.room = room;
        basis = known != null ? known : new Lazy<>(this::findBasis);
    }

    /** Throws if no draw has the size. With none the check waits, since a size may yet narrow the bandwidth. */
    Ensemble checked() {
        if (size != Constraints.ANY_SIZE) {
            Constraints.requireEnoughItems(size, logQuality);
            pinned.get();
        }
        return this;
    }

    private Basis findBasis() {
        SymmetricEnsemble settled = plain.settled(room == Constraints.ANY_SIZE ? room : room + avoided.length);
        int[] items = new NumericalRank(settled.kernel).basisOf(avoided);
        Arrays.sort(items);
        return new Basis(settled, items);
    }

    private double measureBasis() {
        return basis.get().kernel.logDeterminant(basis.get().items);
    }

    private Ensemble pin() {
        int hidden = basis.get().items.length;
        try {
            return basis.get()
                    .kernel
                    .with(
                            withBasis(logQuality, new double[logQuality.length]),
                            size == Constraints.ANY_SIZE ? size : size + hidden);
        } catch (NoDrawException none) {
            if (none.reason() != NoDrawException.Reason.RANK) {
                throw new NoDrawException(
                        none.reason(),
                        "the condition is impossible: the included items are linearly dependent on each other or on the avoided ones",
                        pins);
            }
            int left = Math.max(0, none.witness()[0] - hidden);
            throw new NoDrawException(
                    none.reason(),
                    "size " + size + " is more than the numerical rank " + left
                            + " that the avoided items leave of the kernel",
                    left);
        }
    }

    private double[] withBasis(double[] field, double[] into) {
        System.arraycopy(field, 0, into, 0, field.length);
        for (int item : avoided) {
            into[item] = Double.NEGATIVE_INFINITY;
        }
        for (int item : basis.get().items) {
            into[item] = Double.POSITIVE_INFINITY;
        }
        return into;
    }

    private boolean isAvoided(int item) {
        return Arrays.binarySearch(avoided, item) >= 0;
    }

    private AvoidingEnsemble changed(double[] logQuality, int size, int needed) {
        return new AvoidingEnsemble(plain, avoided, logQuality, size, needed, needed == room ? basis : null);
    }

    @Override
    Ensemble with(double[] logQuality, int size) {
        return changed(logQuality, size, size == Constraints.ANY_SIZE ? room : size)
                .checked();
    }

    @Override
    Ensemble allowing(int needed) {
        return changed(logQuality, size, needed);
    }

    @Override
    Ensemble avoiding(int[] more, double[] logQuality) {
        return new AvoidingEnsemble(plain, union(avoided, more), logQuality, size, room, null).checked();
    }

    @Override
    Ensemble seeking(Objective objective) {
        return objective == Objective.DETERMINANT
                ? this
                : new CoverageEnsemble(plain.unnarrowed(), avoided, logQuality, size);
    }

    @Override
    double logNormalizer() {
        return pinned.get().logNormalizer() - logBasis.get();
    }

    @Override
    double logDeterminant(int[] subset) {
        return pinned.get().logDeterminant(union(subset, basis.get().items)) - logBasis.get();
    }

    @Override
    boolean isFactored() {
        return plain.isFactored();
    }

    @Override
    double[] marginals() {
        double[] marginals = pinned.get().marginals();
        Arrays.stream(avoided).forEach(item -> marginals[item] = 0);
        return marginals;
    }

    @Override
    Optional<double[][]> freePairs() {
        return pinned.get().freePairs();
    }

    @Override
    Oracle oracle() {
        Oracle inner = pinned.get().oracle();
        double[][] pinnedFields = new double[inner.batchSize()][logQuality.length];
        double[][] answers = new double[pinnedFields.length][];
        return new Oracle() {
            @Override
            public int items() {
                return logQuality.length;
            }

            @Override
            public int batchSize() {
                return pinnedFields.length;
            }

            @Override
            public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
                for (int from = 0; from < count; from += answers.length) {
                    int batch = Math.min(answers.length, count - from);
                    for (int f = 0; f < batch; f++) {
                        withBasis(fields[from + f], pinnedFields[f]);
                        answers[f] = halfLogOdds[from + f];
                    }
                    inner.evaluate(pinnedFields, answers, batch);
                    for (int f = 0; f < batch; f++) {
                        for (int item : avoided) {
                            answers[f][item] = Double.NEGATIVE_INFINITY;
                        }
                    }
                }
            }
        };
    }

    @Override
    Sampler exactSampler(long seed) {
        return hidingBasis(pinned.get().exactSampler(seed));
    }

    @Override
    boolean prefersExact() {
        return pinned.get().prefersExact();
    }

    @Override
    Sampler walkSampler(long seed, double tolerance) {
        return hidingBasis(pinned.get().walkSampler(seed, tolerance));
    }

    private Sampler hidingBasis(Sampler inner) {
        int[] drawn = new int[inner.maxSize()];
        return new Sampler(drawn.length - basis.get().items.length, inner.accuracy()) {
            @Override
            protected int draw(long index, int[] into) {
                int length = inner.seek(index).sample(drawn);
                int kept = 0;
                for (int k = 0; k < length; k++) {
                    if (!isAvoided(drawn[k])) {
                        into[kept++] = drawn[k];
                    }
                }
                return kept;
            }
        };
    }

    @Override
    void prepare() {
        pinned.get().prepare();
    }

    @Override
    void requireDefined() {
        plain.kernel.requireDefined(logQuality);
    }

    @Override
    int[] best() {
        return Arrays.stream(pinned.get().best())
                .filter(item -> !isAvoided(item))
                .toArray();
    }

    @Override
    double logScaleFor(double expectedSize) {
        Ensemble inner = pinned.get();
        try {
            return inner.logScaleFor(expectedSize + basis.get().items.length);
        } catch (InvalidInputException outOfRange) {
            throw new InvalidInputException(
                    "counting " + basis.get().items.length + " avoided items, " + outOfRange.getMessage());
        }
    }

    @Override
    double[] similarities(double[] query) {
        return plain.similarities(query);
    }

    @Override
    OptionalDouble bandwidth() {
        return basis.get().kernel.bandwidth();
    }
}
