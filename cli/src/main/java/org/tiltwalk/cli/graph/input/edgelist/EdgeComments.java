package org.tiltwalk.cli.graph.input.edgelist;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;
import org.tiltwalk.cli.io.Source;

/** Refuses an edge list's comments that are really data, or that change what its edges mean. */
public final class EdgeComments implements ObjLongConsumer<String> {
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(?:N/A|NAME\\?|(?:DIV/0|REF|VALUE|NUM|NULL)!)");
    private static final Pattern BINARY = Pattern.compile("(?i).\\s*vartype\\s*[=:]\\s*(?:vartype\\.)?binary");
    private static final Pattern SPIN = Pattern.compile("(?i).\\s*vartype\\s*[=:]\\s*(?:vartype\\.)?spin");
    private static final Pattern BIPARTITE = Pattern.compile("% bip ");
    private static final Pattern NETWORKX_ADJACENCY = Pattern.compile("# GMT \\w{3} \\w{3} ");
    private static final Pattern NETWORKX_EDGE = Pattern.compile(".\\S.*[\\s,;|]\\{(?:'.*)?}\\s*");
    private static final Pattern LGL_HEADING = Pattern.compile("# \\S+\\s*");
    private static final Pattern WORD_BREAK = Pattern.compile("[\\s,;|]+");
    private static final int MOST_SUSPECTS = 10_000;

    private final Source source;
    private final WeightMeaning weights;
    private final long firstRowLine;
    /** The first word of each comment, with its line. */
    private final Map<String, Long> suspects = new LinkedHashMap<>();

    private boolean onlyNames = true;
    private long lastLine;

    private String heading = "";

    public EdgeComments(Source source, WeightMeaning weights, long firstRowLine) {
        this.source = source;
        this.weights = weights;
        this.firstRowLine = firstRowLine;
    }

    @Override
    public void accept(String comment, long line) {
        Matcher error = SPREADSHEET_ERROR.matcher(comment);
        if (error.lookingAt()) {
            throw source.faultAt(line, error.group() + " is a spreadsheet's error, not a vertex or a weight");
        }
        if (weights == WeightMeaning.SIGNED && BINARY.matcher(comment).lookingAt()) {
            throw source.faultAt(line, "the variables are BINARY, 0 or 1, but spins are -1 or +1; pass --qubo");
        }
        if (weights == WeightMeaning.QUBO && SPIN.matcher(comment).lookingAt()) {
            throw source.faultAt(line, "the variables are SPIN, -1 or +1; pass --energy in place of --qubo");
        }
        if (BIPARTITE.matcher(comment).lookingAt()) {
            throw source.faultAt(
                    line,
                    "KONECT numbers each side of a bipartite graph from 1; give the two sides different names, and"
                            + " remove this line");
        }
        if (line == 2 && NETWORKX_ADJACENCY.matcher(comment).lookingAt()) {
            throw source.faultAt(line, "this starts an adjacency list of NetworkX; save the graph with write_edgelist");
        }
        if (comment.endsWith("}") && NETWORKX_EDGE.matcher(comment).matches()) {
            throw ambiguous(line);
        }
        onlyNames &= LGL_HEADING.matcher(comment).matches() && !comment.equals(heading);
        lastLine = line;
        if (suspects.size() < MOST_SUSPECTS) {
            suspects.putIfAbsent(WORD_BREAK.split(comment, 2)[0], line);
        }
        heading = line < firstRowLine ? comment : heading;
    }

    /** The words of the last comment above the rows, where NumPy writes a header. */
    public List<String> heading() {
        return heading.isEmpty()
                ? List.of()
                : List.of(WORD_BREAK.split(heading.substring(1).strip()));
    }

    /** Refuses a comment that starts with the name of a vertex, such as a hashtag. */
    public void requireNoVertex(Predicate<String> isVertex) {
        suspects.forEach((word, line) -> {
            if (word.length() > 1 && isVertex.test(word)) {
                throw ambiguous(line);
            }
        });
    }

    /** Whether a comment of one word heads the file and some later rows, and there is no other, as in LGL. */
    boolean headRows() {
        return onlyNames && !heading.isEmpty() && lastLine > firstRowLine;
    }

    private RuntimeException ambiguous(long line) {
        return source.faultAt(
                line, "could be a comment or an edge; put a space after a comment's mark, or a name in double quotes");
    }
}
