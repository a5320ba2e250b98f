package org.tiltwalk.cli.command;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.NumberText;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.method.Options;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Sets one action's options from the arguments, and runs it. */
final class Parser {
    private static final int HELP_WIDTH = 100;

    static {
        // picocli would search for these classes on every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
    }

    private final String path;
    private final Action action;
    private final CommandLine commandLine;
    private final ThreadsOption threads = new ThreadsOption();

    Parser(String path, String summary, Action action) {
        this.path = path;
        this.action = action;
        CommandSpec spec = CommandSpec.forAnnotatedObjectLenient(action).name(path);
        for (Object options : action.options()) {
            spec.addMixin(options.getClass().getName(), CommandSpec.forAnnotatedObjectLenient(options));
        }
        if (action.computes()) {
            threads.addTo(spec);
        }
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        if (spec.usageMessage().description().length == 0) {
            spec.usageMessage().description(summary);
        }
        spec.usageMessage()
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(26);
        ITypeConverter<Double> number = Parser::number;
        ITypeConverter<Long> wide = text -> whole(text, Long.MIN_VALUE, Long.MAX_VALUE);
        ITypeConverter<Integer> narrow = text -> (int) whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
        commandLine = new CommandLine(spec)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(double.class, number)
                .registerConverter(Double.class, number)
                .registerConverter(long.class, wide)
                .registerConverter(Long.class, wide)
                .registerConverter(int.class, narrow)
                .registerConverter(Integer.class, narrow);
    }

    CommandLine commandLine() {
        return commandLine;
    }

    boolean hasOption(String name, int values) {
        OptionSpec option = commandLine.getCommandSpec().optionsMap().get(name);
        return option != null && option.arity().min() == values;
    }

    void run(List<String> arguments, Streams streams) {
        try {
            commandLine.parseArgs(arguments.toArray(new String[0]));
        } catch (ParameterException e) {
            throw new InputException(cause(e) + "; see '" + path + " --help'", e);
        }
        if (commandLine.isUsageHelpRequested()) {
            streams.print(commandLine.getUsageMessage(Ansi.OFF) + "\nExample:\n  "
                    + (path + " " + action.example()).strip() + "\n");
        } else {
            threads.run(() -> action.run(streams));
        }
    }

    private String cause(ParameterException failure) {
        if (failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = Source.quote(unmatched.getUnmatched().getFirst());
            return unmatched.isUnknownOption() ? word + " is not an option of this command" : word + " is not expected";
        }
        if (failure.getArgSpec() instanceof OptionSpec option && option.type().isEnum() && failure.getValue() != null) {
            List<String> choices = new ArrayList<>();
            for (String choice : option.completionCandidates()) {
                choices.add(choice.toLowerCase(Locale.ROOT));
            }
            return Options.notOneOf(option.longestName(), failure.getValue(), choices);
        }
        return String.valueOf(failure.getMessage());
    }

    private static double number(String text) {
        double value = NumberText.parse(text);
        if (!Double.isFinite(value)) {
            throw new TypeConversionException(Source.quote(text) + " is not a finite number");
        }
        return value;
    }

    /** Accepts 1e6 too. */
    private static long whole(String text, long least, long most) {
        try {
            // Plain digits avoid BigDecimal, whose class is slow to load.
            long value = text.chars().allMatch(Character::isDigit)
                    ? Long.parseLong(text)
                    : new BigDecimal(text.strip()).longValueExact();
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException | ArithmeticException _) {
            // Reported below.
        }
        throw new TypeConversionException(Source.quote(text) + " is not a whole number up to " + most);
    }
}
