package org.tiltwalk.method;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Model;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.dpp.KernelKind;
import org.tiltwalk.dpp.Objective;
import org.tiltwalk.fit.ConditionalPoisson;
import org.tiltwalk.rerank.Reranker;

/** The options of the family {@code dpp}, each null if it was not given, and the model that they describe. */
public record DppOptions(
        @Nullable String kernel,
        @Nullable Double bandwidth,
        @Nullable Integer size,
        @Nullable Double expectedSize,
        @Nullable Double diversity,
        @Nullable String objective) {
    /** Where an option applies that needs a row for each item. */
    public static final String WITH_ROWS = "to points and features, not to a kernel matrix";

    private static final String WITH_REPULSION = "with a kernel other than identity";
    private static final String IDENTITY = "identity";
    private static final List<String> KERNELS = Stream.concat(
                    Stream.of(KernelKind.values()).map(Options::word), Stream.of(IDENTITY))
            .toList();

    /** The options that go by item, and the tilt of any conditions. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record ItemOptions(
            double @Nullable [] quality,
            double @Nullable [] scores,
            double @Nullable [] query,
            int[] avoid,
            UnaryOperator<Model> conditions) {}

    /** Refuses values and combinations that mean nothing. */
    public DppOptions {
        kernel = kernel == null ? null : Options.oneOf("--kernel", kernel, KERNELS);
        Options.atLeast("--size", size, 0);
        Options.positive("--expected-size", expectedSize);
        Options.positive("--bandwidth", bandwidth);
        if (size != null) {
            Options.refuse("--expected-size", expectedSize, "without --size");
        } else if (objective(objective) == Objective.COVERAGE) {
            throw new InvalidInputException(
                    "--objective coverage needs --size K, since every further row adds to the coverage");
        }
        if (IDENTITY.equals(kernel) || kind(kernel) != KernelKind.GAUSSIAN) {
            Options.refuse("--bandwidth", bandwidth, "with --kernel gaussian");
        }
        if (diversity != null && !(diversity >= 0 && diversity <= 1)) {
            throw new InvalidInputException("--diversity must be from 0 to 1, not " + diversity);
        }
    }

    /** Whether there is no repulsion, so that the items need no features. */
    public boolean isIdentity() {
        return IDENTITY.equals(kernel);
    }

    /** What the table's numbers mean. */
    public KernelKind kind() {
        return kind(kernel);
    }

    /** Refuses ways of weighing the items that do not go together. Each is null if it was not given. */
    public void requireWeighting(@Nullable Object quality, @Nullable Object scores, @Nullable Object query) {
        if (scores != null) {
            Options.refuse("--quality", quality, "without --scores");
            Options.refuse("--query", query, "without --scores");
        } else if (query == null) {
            Options.refuse("--diversity", diversity, "with --scores or --query");
        }
        if (kind().isMatrix()) {
            Options.refuse("--query", query, WITH_ROWS);
        } else if (isIdentity()) {
            Options.refuse("--scores", scores, WITH_REPULSION);
            Options.refuse("--query", query, WITH_REPULSION);
        }
    }

    /** Refuses to rescale columns whose values have a meaning of their own. */
    public void requireStandardizable() {
        if (kind() == KernelKind.TANIMOTO) {
            throw new InvalidInputException("--standardize does not apply to fingerprints, which are zeros and ones");
        }
        Options.refuse("--standardize", kind().isMatrix() ? true : null, WITH_ROWS);
    }

    /**
     * Refuses a table that does not suit the kernel, or could be meant in two ways. The message lacks its subject.
     *
     * @param holdsVectors whether the table itself says that its rows are vectors
     */
    public void requireShape(int rows, int width, boolean holdsVectors) {
        if (rows == width && !holdsVectors && kernel == null && bandwidth == null) {
            throw new InvalidInputException("is square, so it could hold points or a kernel; pass --kernel gaussian,"
                    + " cosine or linear if its rows are vectors, likelihood if it is L, or marginal if it is K");
        } else if (rows != width && kind().isMatrix()) {
            throw new InvalidInputException("has " + rows + " rows of " + width + " numbers, but --kernel " + kernel
                    + " needs a square matrix");
        }
    }

    /** The model of so many items under the {@linkplain #isIdentity identity kernel}. */
    public ConditionalPoisson identity(int items, ItemOptions given) {
        requireWeighting(given.quality, given.scores, given.query);
        Options.refuse("--avoid", given.avoid.length > 0 ? true : null, WITH_REPULSION);
        Options.refuse(
                "--objective coverage", objective(objective) == Objective.COVERAGE ? true : null, WITH_REPULSION);
        ConditionalPoisson model = ConditionalPoisson.of(items);
        model = given.quality == null ? model : model.withQuality(given.quality);
        model = (ConditionalPoisson) given.conditions.apply(model);
        model = size == null ? model : model.ofSize(size);
        return expectedSize == null ? model : model.withExpectedSize(expectedSize);
    }

    /**
     * The model of a table, which it {@linkplain KernelKind#adopt may take over}.
     *
     * @param notes is told of a bandwidth that was chosen
     */
    public Dpp model(Vectors table, ItemOptions given, Consumer<String> notes) {
        try {
            Dpp plain = kind().adopt(table, bandwidth);
            Dpp model = applyTo(plain, given);
            if (bandwidth == null && model.bandwidth().isPresent()) {
                String how = model.bandwidth().equals(plain.bandwidth())
                        ? "the median distance"
                        : "narrowed from the median distance to allow this size";
                notes.accept("Gaussian kernel of bandwidth "
                        + (float) model.bandwidth().getAsDouble() + ", " + how);
            }
            return model;
        } catch (NoDrawException e) {
            if (e.reason() != NoDrawException.Reason.RANK
                    || kind().isMatrix()
                    || (size != null && size > table.rows())) {
                throw e;
            }
            throw new NoDrawException(e.reason(), e.getMessage() + remedyForRank(), e.witness());
        }
    }

    /** A model with every option but those of its kernel. */
    public Dpp applyTo(Dpp plain, ItemOptions given) {
        requireWeighting(given.quality, given.scores, given.query);
        double dial = diversity == null ? Reranker.DEFAULT_DIVERSITY : diversity;
        Dpp model = plain.withObjective(objective(objective));
        model = given.quality == null ? model : model.withQuality(given.quality);
        model = given.scores == null ? model : model.withScores(given.scores, dial);
        model = given.query == null ? model : model.withQuery(given.query, dial);
        model = ((Dpp) given.conditions.apply(model)).avoiding(given.avoid);
        model.requireDefined();
        model = size == null ? model : model.ofSize(size);
        return expectedSize == null ? model : model.withExpectedSize(expectedSize);
    }

    /** As {@link Dpp#best}, but an empty answer, which comes of forgetting the size, is refused. */
    public static int[] best(Dpp model) {
        int[] best = model.best();
        if (best.length == 0 && model.size().isEmpty()) {
            throw new InvalidInputException(
                    "no row makes a draw more probable than the empty one; pass --size K for the best K rows");
        }
        return best;
    }

    private String remedyForRank() {
        if (bandwidth != null) {
            return "; leave out --bandwidth, and one is chosen that allows the size";
        }
        return kind() == KernelKind.GAUSSIAN || kind() == KernelKind.TANIMOTO
                ? "; equal rows are never drawn together"
                : "; --kernel gaussian allows as many as there are distinct rows";
    }

    private static KernelKind kind(@Nullable String kernel) {
        return kernel == null || IDENTITY.equals(kernel) ? KernelKind.DEFAULT : KernelKind.named(kernel);
    }

    private static Objective objective(@Nullable String name) {
        return name == null ? Objective.DETERMINANT : Objective.named(name);
    }
}
