package org.tiltwalk.dpp;

import java.util.OptionalDouble;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.dpp.coverage.FacilityLocation;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.internal.Require;

/** A model whose {@link #best} is facility location. It defines no law, so the kernel's rank limits nothing. */
final class CoverageEnsemble extends Ensemble {
    private final SymmetricEnsemble plain;
    private final int[] avoided;

    /** Only the kernel of {@code plain} counts. */
    CoverageEnsemble(SymmetricEnsemble plain, int[] avoided, double[] logQuality, int size) {
        super(logQuality, size);
        this.plain = plain;
        this.avoided = avoided;
        Constraints.requireEnoughItems(size, logQuality);
    }

    @Override
    Ensemble with(double[] logQuality, int size) {
        return new CoverageEnsemble(plain, avoided, logQuality, size);
    }

    @Override
    Ensemble avoiding(int[] more, double[] logQuality) {
        return new CoverageEnsemble(plain, union(avoided, more), logQuality, size);
    }

    @Override
    Ensemble seeking(Objective objective) {
        if (objective == Objective.COVERAGE) {
            return this;
        }
        return (avoided.length == 0 ? plain : plain.avoiding(avoided, logQuality)).with(logQuality, size);
    }

    @Override
    int[] best() {
        Require.that(size != Constraints.ANY_SIZE, "coverage grows with every pick, so it needs a size");
        return FacilityLocation.of(plain.kernel, logQuality, avoided, size);
    }

    @Override
    void prepare() {}

    @Override
    void requireDefined() {
        plain.kernel.requireDefined(logQuality);
    }

    @Override
    double[] similarities(double[] query) {
        return plain.similarities(query);
    }

    @Override
    OptionalDouble bandwidth() {
        return plain.bandwidth();
    }

    @Override
    double logNormalizer() {
        throw onlyBest();
    }

    @Override
    double logDeterminant(int[] subset) {
        throw onlyBest();
    }

    @Override
    double[] marginals() {
        throw onlyBest();
    }

    @Override
    Oracle oracle() {
        throw onlyBest();
    }

    @Override
    Sampler exactSampler(long seed) {
        throw onlyBest();
    }

    @Override
    Sampler walkSampler(long seed, double tolerance) {
        throw onlyBest();
    }

    @Override
    double logScaleFor(double expectedSize) {
        throw onlyBest();
    }

    private static InvalidInputException onlyBest() {
        return new InvalidInputException(
                "coverage gives the best subset of a fixed size, and has no draws or probabilities");
    }
}
