package org.tiltwalk.cli.dpp;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.dpp.identity.IdentityProblem;
import org.tiltwalk.cli.family.Conditions;
import org.tiltwalk.cli.family.Family;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.table.NumberFile;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.cli.table.TableReader;
import org.tiltwalk.cli.table.options.TableOptions;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.method.DppOptions;
import org.tiltwalk.method.DppOptions.ItemOptions;
import org.tiltwalk.method.Options;
import org.tiltwalk.method.SamplingMethod;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code dpp}, and the model that they describe. */
public final class DppFamily implements Family {
    private static final String KEPT_ROWS = " (counting only the rows that were kept)";

    @Option(
            names = "--kernel",
            paramLabel = "NAME",
            description =
                    "gaussian (the default) for points; cosine or linear for features; tanimoto for zeros and ones;"
                            + " likelihood for the matrix L; marginal for the matrix K; identity for no repulsion.")
    private @Nullable String kernel;

    @Option(
            names = "--bandwidth",
            paramLabel = "SIGMA",
            description =
                    "The Gaussian kernel's width. Default: the median distance between rows, or less if the size needs it.")
    private @Nullable Double bandwidth;

    @Option(names = "--size", paramLabel = "K", description = "Draw exactly K rows.")
    private @Nullable Integer size;

    @Option(names = "--expected-size", paramLabel = "K", description = "Rescale L to draw K rows on average.")
    private @Nullable Double expectedSize;

    @Option(
            names = "--quality",
            paramLabel = "COLUMN|FILE",
            description = "A number q for each row; L_ij is multiplied by q_i q_j.")
    private @Nullable String quality;

    @Option(names = "--query", paramLabel = "FILE", description = "Favour the rows that are similar to this vector.")
    private @Nullable String queryFile;

    @Option(
            names = "--scores",
            paramLabel = "COLUMN|FILE",
            description = "Each row's relevance, on any scale, to trade against variety.")
    private @Nullable String scores;

    @Option(
            names = "--diversity",
            paramLabel = "0..1",
            description = "0 ranks by the scores or query alone, and 1 ignores them. Default: 0.5.")
    private @Nullable Double diversity;

    @Option(
            names = "--exact-digits",
            description = "Take a kernel's text as doubles, even if it could be printed float32.")
    private boolean exactDigits;

    private final ObjectiveOption objective = new ObjectiveOption();

    @Mixin
    private final AvoidOption avoid = new AvoidOption();

    @Mixin
    private final Conditions conditions = new Conditions();

    @Mixin
    private final TableOptions tableOptions = new TableOptions();

    @Override
    public String example() {
        return "examples/points.csv --size 5";
    }

    @Override
    public List<Object> options(Question question) {
        return question == Question.BEST ? List.of(this, objective) : List.of(this);
    }

    @Override
    public Problem load(Request request) {
        DppOptions chosen = validated();
        Streams streams = request.streams();
        Table table = read(request, chosen);
        RowItems items = new RowItems(table);
        double[] perRow = perRow(table, streams);
        Optional<double[]> targets = targetColumn(request) == null ? Optional.empty() : Optional.of(table.aside());
        String target = request.target();
        if (target != null && targets.isEmpty()) {
            requireNoColumn("--target", target, table);
        }
        double[] query = queryFile == null
                ? null
                : table.inFeatureUnits(NumberFile.query(streams.source(queryFile), table.columns()));
        double[] field = conditions.field(items, streams);
        ItemOptions byItem = new ItemOptions(
                scores == null ? perRow : null,
                scores == null ? null : perRow,
                query,
                avoid.indices(items, streams),
                model -> field == null ? model : model.tilt(field));
        double[] points = request.plots() ? table.vectors().toDoubles() : new double[0];
        if (chosen.kind().isMatrix() && table.isText() && !exactDigits && PrintedFloats.restore(table.values())) {
            streams.note("the numbers could be printed float32, so the kernel is judged at that precision; pass"
                    + " --exact-digits if they are exact");
        }
        try {
            return chosen.isIdentity()
                    ? new IdentityProblem(chosen.identity(table.rows(), byItem), items, targets)
                    : new DppProblem(
                            chosen.model(table.vectors(), byItem, streams::note), items, points, targets, streams);
        } catch (InvalidInputException e) {
            throw request.file().fault(e.getMessage() + (items.leavesRowsOut() ? KEPT_ROWS : ""));
        }
    }

    @Override
    public List<String> ownMethods() {
        return validated().isIdentity() ? List.of() : SamplingMethod.namesOf(Dpp.class);
    }

    private DppOptions validated() {
        DppOptions chosen = new DppOptions(kernel, bandwidth, size, expectedSize, diversity, objective.name());
        chosen.requireWeighting(quality, scores, queryFile);
        if (chosen.kind().isMatrix()) {
            Options.refuse(
                    "--standardize or --skip-missing", tableOptions.changesRows() ? true : null, DppOptions.WITH_ROWS);
        } else {
            Options.refuse("--exact-digits", exactDigits ? true : null, "to a kernel matrix");
        }
        if (tableOptions.standardize) {
            chosen.requireStandardizable();
        }
        return chosen;
    }

    private Table read(Request request, DppOptions chosen) {
        if (chosen.isIdentity() && request.plots()) {
            throw new InputException(IdentityProblem.NO_PICTURE);
        }
        Source file = request.file();
        String target = targetColumn(request);
        String perRow = isFile(perRowName()) ? null : perRowName();
        if (target != null && perRow != null) {
            throw new InputException("--target settles every row's weight, so " + perRowOption()
                    + " would change nothing; leave it out, and name the features with --columns");
        }
        String asideOption = target == null ? perRowOption() : "--target";
        Table table = new TableReader(tableOptions)
                .keepingCells(request.format().showsCells())
                .takingFloats(!chosen.kind().isMatrix())
                .countingEmptyRows(!chosen.kind().isMatrix())
                .needingFeatures(!chosen.isIdentity())
                .settingAside(asideOption, target == null ? perRow : target)
                .read(file);
        request.streams().note(table.note());
        if (table.columns() == 0 && !chosen.isIdentity()) {
            throw file.fault("has no column of numbers besides " + asideOption);
        }
        try {
            chosen.requireShape(table.rows(), table.columns(), table.hasNamedVectors());
        } catch (InvalidInputException e) {
            throw file.fault(String.valueOf(e.getMessage()));
        }
        return table;
    }

    /** The name of whichever of {@code --scores} and {@code --quality} applies. */
    private String perRowOption() {
        return scores == null ? "--quality" : "--scores";
    }

    private @Nullable String perRowName() {
        return scores == null ? quality : scores;
    }

    private static @Nullable String targetColumn(Request request) {
        return isFile(request.target()) ? null : request.target();
    }

    private static void requireNoColumn(String option, String file, Table table) {
        if (table.header().contains(file)) {
            throw new InputException(option + " " + file + " names both a file and a column; write ./" + file
                    + " for the file, or rename it");
        }
    }

    private static boolean isFile(@Nullable String name) {
        return name != null
                && (name.equals("-")
                        || name.toLowerCase(Locale.ROOT).matches(".*\\.(txt|csv|tsv|npy|parquet|gz)")
                        || (new File(name).exists() && !new File(name).isDirectory()));
    }

    private double @Nullable [] perRow(Table table, Streams streams) {
        String name = perRowName();
        if (name == null) {
            return null;
        }
        if (!isFile(name)) {
            return table.aside();
        }
        requireNoColumn(perRowOption(), name, table);
        return table.forKeptRows(NumberFile.perItem(streams.source(name), perRowOption(), table.totalRows(), "row"));
    }
}
