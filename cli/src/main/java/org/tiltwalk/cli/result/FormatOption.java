package org.tiltwalk.cli.result;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.tiltwalk.method.Options;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** The {@code --format} option: a picocli mixin. It is built in code because its choices depend on the command. */
@Command
public final class FormatOption {
    private final OptionSpec option;

    private FormatOption(Format byDefault, Format... formats) {
        List<String> choices = Stream.of(formats).map(Format::toString).toList();
        ITypeConverter<Format> converter =
                word -> Format.valueOf(Options.oneOf("--format", word, choices).toUpperCase(Locale.ROOT));
        option = OptionSpec.builder("--format")
                .paramLabel("FORMAT")
                .type(Format.class)
                .converters(converter)
                .completionCandidates(choices)
                .initialValue(byDefault)
                .description("One of " + String.join(", ", choices) + ". Default: " + byDefault + ".")
                .build();
        option.setValue(byDefault);
    }

    /** For a command that prints a {@link ResultTable}. */
    public static FormatOption forTables() {
        return new FormatOption(Format.TEXT, Format.TEXT, Format.CSV, Format.JSONL);
    }

    /** For a command that prints draws. */
    public static FormatOption forDraws(Format byDefault) {
        return new FormatOption(byDefault, Format.values());
    }

    @Spec
    void addTo(CommandSpec mixin) {
        mixin.addOption(option);
    }

    public Format get() {
        return option.getValue();
    }
}
