package org.tiltwalk.jmh.user;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.tiltwalk.Distribution;
import org.tiltwalk.Model;
import org.tiltwalk.Oracle;
import org.tiltwalk.Sampler;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.jmh.workload.SourceProgram;
import org.tiltwalk.localize.Distributions;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;

/** A Java source file whose class is an {@link Oracle}, a {@link Distribution}, or a {@link Supplier} of either. */
final class ClassFamily implements Family {
    @Override
    public Problem load(Request request) {
        Path source = Path.of(request.file().name());
        return new Sampled(
                switch (make(source)) {
                    case Distribution distribution -> distribution;
                    // Each thread gets an oracle of its own.
                    case Oracle oracle -> Distributions.fromOracles(oracle.items(), () -> (Oracle) make(source));
                    default ->
                        throw request.file().fault("its class must be an Oracle, a Distribution, or a Supplier of one");
                });
    }

    private static Object make(Path source) {
        Object made = SourceProgram.instantiate(source);
        return made instanceof Supplier<?> supplier ? supplier.get() : made;
    }

    @Override
    public String example() {
        return "examples/OwnDistribution.java";
    }

    /** A problem that can only be sampled. */
    private record Sampled(Distribution reference) implements Problem {
        @Override
        public SamplingMethod method(Sampling sampling) {
            return sampling.methodFor(reference);
        }

        @Override
        public Sampler sampler(Sampling sampling, long seed) {
            return sampling.sampler(reference, seed);
        }

        @Override
        public Model model() {
            throw onlySampled();
        }

        @Override
        public Items items() {
            throw onlySampled();
        }

        @Override
        public String plot(int[] draw) {
            throw onlySampled();
        }

        private static InputException onlySampled() {
            return new InputException("a class can only be sampled");
        }
    }
}
