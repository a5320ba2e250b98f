package org.tiltwalk.cli.table.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.column.Column.Content;
import org.tiltwalk.cli.table.options.TableRequest;

/** The one rule, for every format, of which columns are features, which are categories and which are labels. */
public final class ColumnSelection {
    public final Columns columns;
    public final int[] features;
    /** The features, and then any column set aside: all that must hold numbers. */
    public final int[] numbers;

    public final int[] labels;
    /** Whether the table has columns besides its index and the one set aside, and the user did not choose among them. */
    public final boolean hadChoice;

    /** The columns that are not numbers only because their first rows hold none. */
    public final int[] presumedText;

    /** The chosen columns whose cells are levels or times, if the request reads them. They are the first of the labels. */
    public final int[] categories;
    /** For each of the categories, how many features precede it; -1 for the column set aside. */
    final int[] categoryPositions;

    /** The columns that {@code --factors} names. */
    final List<Integer> factors;

    private final int width;
    private final Source source;
    private final TableRequest request;

    public ColumnSelection(Source source, Columns columns, TableRequest request) {
        this.source = source;
        this.columns = columns;
        this.request = request;
        String listed = request.options.columns;
        List<Integer> aside = findAside();
        String factorNames = request.factors;
        factors = factorNames == null ? List.of() : find("--factors", factorNames);
        List<Integer> others = new ArrayList<>();
        for (int column = 0; column < columns.width(); column++) {
            if (!columns.isIndex(column) && !aside.contains(column)) {
                others.add(column);
            }
        }
        hadChoice = request.needsFeatures && listed == null && !others.isEmpty();
        Set<Integer> chosen = listed == null
                ? new TreeSet<>(request.needsFeatures ? choose(others) : List.of())
                : new LinkedHashSet<>(columns.find(source, "--columns", listed));
        chosen.addAll(factors);
        aside.forEach(chosen::remove);
        List<Integer> used = new ArrayList<>(chosen);
        used.addAll(aside);
        if (used.isEmpty() && request.needsFeatures) {
            throw source.fault("no column holds numbers"
                    + request.options.advice("if its cells are split wrongly, name the separator with --separator"));
        }
        List<Integer> numeric = new ArrayList<>();
        List<Integer> levelled = new ArrayList<>();
        List<Integer> positions = new ArrayList<>();
        int position = 0;
        for (int column : used) {
            if (columns.content(column) == Content.OPAQUE || columns.content(column) == Content.UNREAD) {
                throw source.fault("the type of column " + quoted(column) + " is not a number or a list of numbers");
            } else if (isCategory(column, aside.contains(column))) {
                positions.add(aside.contains(column) ? -1 : position);
                levelled.add(column);
            } else {
                position += aside.contains(column) ? 0 : columns.length(column);
                numeric.add(column);
            }
        }
        width = position;
        categories = toArray(levelled);
        categoryPositions = toArray(positions);
        numbers = toArray(numeric);
        numeric.removeAll(aside);
        features = toArray(numeric);
        boolean besideVector = listed == null && hasVector();
        Set<Integer> taken = Set.copyOf(used);
        List<Integer> shown = new ArrayList<>(levelled);
        List<Integer> presumed = new ArrayList<>();
        for (int column = 0; column < columns.width(); column++) {
            if (!taken.contains(column) && isLabel(column, besideVector)) {
                shown.add(column);
            }
            if ((columns.content(column) == Content.TEXT || columns.content(column) == Content.EMPTY)
                    && (taken.contains(column)
                            ? levelled.contains(column) && !factors.contains(column)
                            : hadChoice && !besideVector)
                    && !columns.isIndex(column)) {
                presumed.add(column);
            }
        }
        labels = toArray(shown);
        presumedText = toArray(presumed);
    }

    /** A vector holds the features. Otherwise a regression takes every column, and any other model the numbers. */
    private List<Integer> choose(List<Integer> candidates) {
        List<Integer> vectors = ofTypes(candidates, Content.VECTOR);
        if (vectors.size() > 1) {
            throw source.fault("has several columns of vectors (" + columns.describe(toArray(vectors)) + ")"
                    + request.options.advice("choose with --columns"));
        } else if (vectors.size() == 1) {
            return vectors;
        }
        List<Integer> readable = new ArrayList<>();
        for (int column : candidates) {
            Content type = columns.content(column);
            if (type == Content.OPAQUE) {
                throw source.fault("column " + quoted(column) + " holds bytes, or numbers inside a struct, a map or"
                        + " nested lists; if they are the features, save them as a list of numbers"
                        + request.options.advice("otherwise name the features with --columns"));
            } else if (type == Content.NUMERAL && !request.readsCategories) {
                throw source.fault("column " + quoted(column) + " holds numbers as text, so it could be a feature or"
                        + " a label" + request.options.advice("name the features with --columns"));
            } else if (type != Content.UNREAD) {
                readable.add(column);
            }
        }
        if (request.readsCategories) {
            return readable;
        }
        List<Integer> found = ofTypes(readable, Content.NUMBER, Content.CODE);
        found = found.isEmpty() ? ofTypes(readable, Content.BOOLEAN) : found;
        return found.isEmpty() ? ofTypes(readable, Content.IDENTIFIER) : found;
    }

    private List<Integer> ofTypes(List<Integer> candidates, Content... types) {
        return candidates.stream()
                .filter(column -> List.of(types).contains(columns.content(column)))
                .toList();
    }

    private boolean isCategory(int column, boolean isAside) {
        return request.readsCategories
                && (factors.contains(column)
                        || switch (columns.content(column)) {
                            case NUMBER, VECTOR, OPAQUE, UNREAD -> false;
                            case CODE -> !isAside;
                            case IDENTIFIER, EMPTY -> !isAside && request.options.columns == null;
                            case BOOLEAN, TEXT, LEVEL, NUMERAL -> true;
                        });
    }

    private boolean isLabel(int column, boolean besideVector) {
        return switch (columns.content(column)) {
            case VECTOR, EMPTY, OPAQUE, UNREAD -> false;
            case NUMBER, CODE -> besideVector || columns.isIndex(column);
            case IDENTIFIER, BOOLEAN, TEXT, LEVEL, NUMERAL -> true;
        };
    }

    /** As {@code other}, with one of its features made a label. */
    private ColumnSelection(ColumnSelection other, int column) {
        source = other.source;
        columns = other.columns;
        request = other.request;
        features = IntStream.of(other.features).filter(kept -> kept != column).toArray();
        numbers = IntStream.of(other.numbers).filter(kept -> kept != column).toArray();
        width = other.width - 1;
        presumedText = other.presumedText;
        hadChoice = other.hadChoice;
        factors = other.factors;
        categories = other.categories;
        categoryPositions = other.categoryPositions;
        labels = Arrays.copyOf(other.labels, other.labels.length + 1);
        labels[other.labels.length] = column;
        Arrays.sort(labels, categories.length, labels.length);
    }

    ColumnSelection labelling(int feature) {
        return new ColumnSelection(this, features[feature]);
    }

    /** Where a column stands among the labels. */
    int labelPlace(int column) {
        return Arrays.binarySearch(labels, categories.length, labels.length, column);
    }

    public boolean isFeature(int column) {
        return IntStream.of(features).anyMatch(feature -> feature == column);
    }

    public boolean hasVector() {
        return width() > features.length;
    }

    /** How many numbers the features of one row hold. */
    public int width() {
        return width;
    }

    public List<String> featureNames() {
        List<String> names = new ArrayList<>();
        for (int column : features) {
            for (int i = 0; i < columns.length(column); i++) {
                names.add(columns.name(column) + (columns.isVector(column) ? "[" + i + "]" : ""));
            }
        }
        return names;
    }

    public boolean hasAside() {
        return numbers.length > features.length;
    }

    /** What the user should know of how the columns were read. */
    public String describe() {
        String note = features.length == 0
                ? "using no " + (categories.length == 0 ? "feature" : "numeric") + " columns"
                : "using " + features.length + (features.length == 1 ? " column (" : " columns (")
                        + columns.describe(features) + ")" + (hasVector() ? " of " + width + " numbers" : "");
        if (hasAside()) {
            note += "; " + request.asideOption + " is " + Source.printable(columns.name(numbers[features.length]));
        }
        int[] unused = Arrays.copyOfRange(labels, categories.length, labels.length);
        return unused.length == 0 ? note : note + "; labels: " + columns.describe(unused);
    }

    /** The cause for a row that lacks a number. */
    public String missingCause(int row, int column) {
        return "row " + row + " has no number in column " + quoted(column)
                + request.options.advice(request.options.missingCellAdvice);
    }

    private List<Integer> findAside() {
        String name = request.asideColumn;
        if (name == null) {
            return List.of();
        }
        List<Integer> found = find(request.asideOption, name);
        if (found.size() != 1) {
            throw source.fault(request.asideOption + " takes one column, not " + Source.quote(name));
        }
        return found;
    }

    private List<Integer> find(String option, String names) {
        List<Integer> found = columns.find(source, option, names);
        for (int column : found) {
            if (columns.isVector(column)) {
                throw source.fault(option + " takes single values, but " + quoted(column) + " holds vectors");
            }
        }
        return found;
    }

    private String quoted(int column) {
        return Source.quote(columns.name(column));
    }

    private static int[] toArray(List<Integer> list) {
        return list.stream().mapToInt(Integer::intValue).toArray();
    }
}
