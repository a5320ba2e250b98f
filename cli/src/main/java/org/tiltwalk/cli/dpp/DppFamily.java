package org.tiltwalk.cli.dpp;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Options;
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
import org.tiltwalk.dpp.KernelKind;
import org.tiltwalk.dpp.Objective;
import org.tiltwalk.fit.ConditionalPoisson;
import org.tiltwalk.method.SamplingMethod;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code dpp}, and the model that they describe. */
public final class DppFamily implements Family {
    private static final double DEFAULT_DIVERSITY = 0.5;
    private static final String KEPT_ROWS = " (counting only the rows that were kept)";
    private static final String IDENTITY = "identity";
    private static final String WITH_ROWS = "to points and features, not to a kernel matrix";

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
        validate();
        Streams streams = request.streams();
        Table table = read(request);
        RowItems items = new RowItems(table);
        double[] perRow = perRow(table, streams);
        Optional<double[]> targets = targetColumn(request) == null ? Optional.empty() : Optional.of(table.aside());
        String target = request.target();
        if (target != null && targets.isEmpty()) {
            requireNoColumn("--target", target, table);
        }
        if (isIdentity()) {
            return new IdentityProblem(identity(request, items, perRow), items, targets);
        }
        double[] query = queryFile == null ? null : NumberFile.query(streams.source(queryFile), table.columns());
        double[] field = conditions.field(items, streams);
        int[] avoided = avoid.indices(items, streams);
        double[] points = request.plots() ? table.vectors().toDoubles() : new double[0];
        if (kernel().isMatrix() && table.isText() && !exactDigits && PrintedFloats.restore(table.values())) {
            streams.note("the numbers could be printed float32, so the kernel is judged at that precision; pass"
                    + " --exact-digits if they are exact");
        }
        try {
            Dpp plain = kernel().adopt(table.vectors(), bandwidth).withObjective(objective.get());
            double dial = diversity == null ? DEFAULT_DIVERSITY : diversity;
            Dpp model = plain;
            if (perRow != null) {
                model = scores == null ? plain.withQuality(perRow) : plain.withScores(perRow, dial);
            }
            model = query == null ? model : model.withQuery(table.inFeatureUnits(query), dial);
            model = field == null ? model : model.tilt(field);
            model = model.avoiding(avoided);
            model.requireDefined();
            model = sized(model);
            if (bandwidth == null && model.bandwidth().isPresent()) {
                double used = model.bandwidth().getAsDouble();
                String how = model.bandwidth().equals(plain.bandwidth())
                        ? "the median distance"
                        : "narrowed from the median distance to allow this size";
                streams.note("Gaussian kernel of bandwidth " + (float) used + ", " + how);
            }
            return new DppProblem(model, items, points, targets, streams);
        } catch (InvalidInputException e) {
            throw request.file().fault(e.getMessage() + (items.leavesRowsOut() ? KEPT_ROWS : "") + remedy(e, table));
        }
    }

    private ConditionalPoisson identity(Request request, RowItems items, double @Nullable [] qualities) {
        String withRepulsion = "with a kernel other than identity";
        Options.refuse("--scores", scores, withRepulsion);
        Options.refuse("--query", queryFile, withRepulsion);
        Options.refuse("--avoid", avoid.indices(items, request.streams()).length > 0 ? true : null, withRepulsion);
        Options.refuse("--objective coverage", objective.get() == Objective.COVERAGE ? true : null, withRepulsion);
        if (request.plots()) {
            throw new InputException(IdentityProblem.NO_PICTURE);
        }
        double[] field = conditions.field(items, request.streams());
        try {
            ConditionalPoisson model = ConditionalPoisson.of(items.table().rows());
            model = qualities == null ? model : model.withQuality(qualities);
            model = field == null ? model : model.tilt(field);
            model = size == null ? model : model.ofSize(size);
            return expectedSize == null ? model : model.withExpectedSize(expectedSize);
        } catch (InvalidInputException e) {
            throw request.file().fault(e.getMessage() + (items.leavesRowsOut() ? KEPT_ROWS : ""));
        }
    }

    private String remedy(InvalidInputException refusal, Table table) {
        if (!(refusal instanceof NoDrawException none && none.reason() == NoDrawException.Reason.RANK)
                || kernel().isMatrix()
                || (size != null && size > table.rows())) {
            return "";
        } else if (kernel() != KernelKind.GAUSSIAN) {
            return kernel() == KernelKind.TANIMOTO
                    ? "; equal rows are never drawn together"
                    : "; --kernel gaussian allows as many as there are distinct rows";
        }
        return bandwidth == null
                ? "; equal rows are never drawn together"
                : "; leave out --bandwidth, and one is chosen that allows the size";
    }

    @Override
    public List<String> ownMethods() {
        return isIdentity() ? List.of() : SamplingMethod.namesOf(Dpp.class);
    }

    private KernelKind kernel() {
        return kernel == null || isIdentity() ? KernelKind.DEFAULT : KernelKind.named(kernel);
    }

    private boolean isIdentity() {
        return IDENTITY.equalsIgnoreCase(kernel);
    }

    private void validate() {
        if (kernel != null) {
            Stream<String> kinds = Stream.of(KernelKind.values()).map(Options::word);
            kernel = Options.oneOf(
                    "--kernel",
                    kernel,
                    Stream.concat(kinds, Stream.of(IDENTITY)).toList());
        }
        Options.atLeast("--size", size, 0);
        Options.positive("--expected-size", expectedSize);
        Options.positive("--bandwidth", bandwidth);
        if (size != null) {
            Options.refuse("--expected-size", expectedSize, "without --size");
        } else if (objective.get() == Objective.COVERAGE) {
            throw new InputException(
                    "--objective coverage needs --size K, since every further row adds to the coverage");
        }
        if (kernel() == KernelKind.TANIMOTO && tableOptions.standardize) {
            throw new InputException("--standardize does not apply to fingerprints, which are zeros and ones");
        }
        if (kernel() != KernelKind.GAUSSIAN || isIdentity()) {
            Options.refuse("--bandwidth", bandwidth, "with --kernel gaussian");
        }
        if (scores != null) {
            Options.refuse("--quality", quality, "without --scores");
            Options.refuse("--query", queryFile, "without --scores");
        }
        if (queryFile == null && scores == null) {
            Options.refuse("--diversity", diversity, "with --scores or --query");
        } else if (diversity != null && (diversity < 0 || diversity > 1)) {
            throw new InputException("--diversity must be from 0 to 1, not " + diversity);
        }
        if (kernel().isMatrix()) {
            Options.refuse("--query", queryFile, WITH_ROWS);
            Options.refuse("--standardize or --skip-missing", tableOptions.changesRows() ? true : null, WITH_ROWS);
        } else {
            Options.refuse("--exact-digits", exactDigits ? true : null, "to a kernel matrix");
        }
    }

    private Table read(Request request) {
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
                .takingFloats(!kernel().isMatrix())
                .countingEmptyRows(!kernel().isMatrix())
                .needingFeatures(!isIdentity())
                .settingAside(asideOption, target == null ? perRow : target)
                .read(file);
        request.streams().note(table.note());
        if (table.columns() == 0 && !isIdentity()) {
            throw file.fault("has no column of numbers besides " + asideOption);
        }
        boolean square = table.rows() == table.columns();
        if (square && !table.hasNamedVectors() && kernel == null && bandwidth == null) {
            throw file.fault("is square, so it could hold points or a kernel; pass --kernel gaussian, cosine or linear"
                    + " if its rows are vectors, likelihood if it is L, or marginal if it is K");
        }
        if (!square && kernel().isMatrix()) {
            throw file.fault("has " + table.rows() + " rows of " + table.columns() + " numbers, but --kernel "
                    + Options.word(kernel()) + " needs a square matrix");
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
        return table.forKeptRows(NumberFile.perRow(streams.source(name), perRowOption(), table.totalRows()));
    }

    private Dpp sized(Dpp model) {
        if (size != null) {
            return model.ofSize(size);
        }
        return expectedSize == null ? model : model.withExpectedSize(expectedSize);
    }
}
