package org.tiltwalk.cli.graph.input.options;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.text.TextOptions;
import picocli.CommandLine.Option;

/** The options that say how to read a graph: a picocli mixin. A new instance holds the defaults. */
public final class GraphOptions extends TextOptions {
    @Option(
            names = "--input-format",
            paramLabel = "FORMAT",
            description = "The file's format, if not its extension's: edges, csv, tsv, smat, gml, graphml, mtx, metis"
                    + " or matrix.")
    public @Nullable String inputFormat;

    @Option(
            names = "--weight",
            paramLabel = "NAME",
            description = "The column or attribute that holds the weights. Default: weight, or a third column.")
    public @Nullable String weight;

    @Option(names = "--unweighted", description = "Ignore the file's weights.")
    public boolean unweighted;

    @Option(
            names = "--columns",
            paramLabel = "FROM,TO",
            description = "The two columns that hold an edge's ends: names, or numbers from 0.")
    public @Nullable String columns;

    @Option(names = "--merge-reverse", description = "An edge listed as both u v and v u is one edge.")
    public boolean mergeReverse;

    @Option(names = "--multigraph", description = "Every line is an edge of its own, even u v beside v u.")
    public boolean multigraph;

    public void requireConsistent() {
        refuseBoth(header && noHeader, "--header and --no-header");
        refuseBoth(mergeReverse && multigraph, "--merge-reverse and --multigraph");
        refuseBoth(unweighted && weight != null, "--weight and --unweighted");
        if (skipLines < 0) {
            throw new InputException("--skip-lines cannot be negative");
        }
    }
}
