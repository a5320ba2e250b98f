package org.tiltwalk.cli.question;

import java.math.BigInteger;
import java.util.Optional;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.result.Format;
import picocli.CommandLine.Option;

/** Prints the total weight of all draws. */
public final class CountCommand extends QuestionCommand {
    @Option(names = "--log", description = "Print the natural logarithm.")
    private boolean logarithm;

    public CountCommand(Family family) {
        super(Question.COUNT, family);
    }

    @Override
    public void run(Streams streams) {
        Problem problem = load(streams, Format.TEXT);
        try (Output output = destination.open(streams)) {
            output.line(count(problem));
            output.commit();
        }
    }

    private String count(Problem problem) {
        Optional<BigInteger> exact =
                logarithm ? Optional.empty() : problem.countable().exactCount();
        if (exact.isPresent()) {
            return exact.get().toString();
        }
        double log = problem.countable().logNormalizer();
        // Further digits would show the rounding of the logarithm itself.
        double error = Math.max(problem.countable().logNormalizerError(), 1e-14 * Math.max(Math.abs(log), 10));
        return logarithm ? SignificantDigits.of(log, error) : SignificantDigits.ofExponential(log, error);
    }
}
