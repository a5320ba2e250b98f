package org.tiltwalk.cli.family;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.table.NumberFile;
import org.tiltwalk.fit.Fit;
import picocli.CommandLine.Option;

/** The option that tilts a model until it has given marginals: a picocli mixin. */
public final class TargetOption {
    @Option(
            names = "--target",
            paramLabel = "FILE",
            description =
                    "Each item's probability of being in a draw; the model is tilted to match. For dpp, also a COLUMN.")
    private @Nullable String name;

    public @Nullable String name() {
        return name;
    }

    /** The fit of the problem's model to the targets, or null if none were given. */
    public @Nullable Fit fit(Problem problem, Streams streams) {
        String given = name;
        if (given == null) {
            return null;
        }
        Items items = problem.items();
        double[] targets = problem.targetColumn().orElseGet(() -> read(streams.source(given), items));
        for (int index = 0; index < targets.length; index++) {
            if (targets[index] < 0 || targets[index] > 1) {
                throw new InputException("--target " + Source.printable(given) + ": " + describe(index, items) + " has "
                        + targets[index] + ", but a probability is from 0 to 1");
            }
        }
        Fit fit = run(
                "--target " + Source.printable(given), () -> Fit.toMarginals(problem.model(), targets), items, streams);
        if (fit.isMended()) {
            streams.note(String.format(
                    Locale.ROOT,
                    "the targets were impossible by their rounding, and were moved by at most %.1e",
                    fit.error()));
        }
        return fit;
    }

    /** Runs a fit, and says what the items that a refusal names are in the file. */
    public static Fit run(String subject, Supplier<Fit> fit, Items items, Streams streams) {
        try {
            return streams.timed(fit);
        } catch (NoDrawException e) {
            int[] named = e.reason() == NoDrawException.Reason.CONDITIONS ? e.witness() : new int[0];
            String key = Arrays.stream(named)
                    .filter(index -> !describe(index, items).equals(items.noun() + " " + index))
                    .mapToObj(index -> "\n  item " + index + " is " + describe(index, items))
                    .collect(Collectors.joining());
            throw new InputException(subject + ": " + e.getMessage() + key);
        }
    }

    private static String describe(int index, Items items) {
        int[] number = {index};
        items.toNumbers(number, 1);
        String label = Source.printable(items.label(number[0]));
        return items.noun() + " " + number[0] + (label.isEmpty() ? "" : " (" + label + ")");
    }

    private static double[] read(Source source, Items items) {
        double[] targets = NumberFile.perItem(source, "--target", items.count(), items.noun());
        int kept = 0;
        for (int number = 0; number < targets.length; number++) {
            if (items.index(number) >= 0) {
                targets[kept++] = targets[number];
            } else if (targets[number] != 0) {
                throw source.fault(items.noun() + " " + number + " was left out, so its target must be 0");
            }
        }
        return Arrays.copyOf(targets, kept);
    }
}
