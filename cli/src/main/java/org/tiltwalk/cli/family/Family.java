package org.tiltwalk.cli.family;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.result.Format;

/**
 * A family of distributions, as the command line knows it. Its fields carry picocli's annotations. One that can be
 * conditioned holds {@link Conditions} as a mixin.
 */
public interface Family {
    /**
     * Reads the file, and any other input that the options name, and applies the options.
     *
     * @throws org.tiltwalk.cli.InputException for bad input, or with the reason if the question has no answer here
     */
    Problem load(Request request);

    /** A file and options for the examples in {@code --help}. */
    String example();

    /** The objects whose annotated fields are options of a question. Any other option is refused. */
    default List<Object> options(Question question) {
        return List.of(this);
    }

    /** Values of {@code --method} besides those that serve every family. */
    default List<String> ownMethods() {
        return List.of();
    }

    /**
     * What is asked of which file. Open further inputs, and write notes, through {@code streams}.
     *
     * @param plots whether {@link Problem#plot} will be called
     * @param target the value of {@code --target}, so that a table can set that column aside
     */
    record Request(
            Question question,
            Source file,
            Format format,
            boolean plots,
            Streams streams,
            @Nullable String target) {
        public Request(Question question, Source file, Format format, boolean plots, Streams streams) {
            this(question, file, format, plots, streams, null);
        }
    }
}
