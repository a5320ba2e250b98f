package org.tiltwalk.cli.graph;

import java.util.List;
import java.util.function.DoubleSupplier;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.command.Action;
import org.tiltwalk.cli.command.Menu;
import org.tiltwalk.cli.command.OutputOption;
import org.tiltwalk.cli.command.SeedOption;
import org.tiltwalk.cli.io.NumberText;
import org.tiltwalk.cli.io.Output;
import org.tiltwalk.cli.io.OutputBlock;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.graph.StandardGraph;
import org.tiltwalk.method.Options;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes the edge list of a standard graph, whose vertices are numbered from 0. */
public final class GenerateCommand implements Action {
    private static final int EDGES_A_BLOCK = 4096;

    private final StandardGraph graph;
    private final String usage;
    private final boolean spinGlass;
    private final SeedOption run = new SeedOption();
    private final OutputBlock block = new OutputBlock();
    private final int[] ends = new int[2];
    private int written;

    @Parameters(arity = "1..*", paramLabel = "SIZE", description = "The sizes, as above.")
    private int[] sizes = {};

    @Mixin
    private final OutputOption destination = new OutputOption();

    private GenerateCommand(StandardGraph graph, String usage, boolean spinGlass) {
        this.graph = graph;
        this.usage = usage;
        this.spinGlass = spinGlass;
    }

    /** A choice for each kind of graph. */
    public static List<Menu> kinds() {
        return List.of(
                kind(StandardGraph.GRID, "ROWS [COLUMNS]", "a square grid"),
                kind(StandardGraph.TORUS, "ROWS [COLUMNS]", "a square grid whose opposite sides are joined"),
                kind(StandardGraph.COMPLETE, "N", "every pair of N vertices"),
                kind(StandardGraph.AZTEC, "N", "the Aztec diamond of order N"),
                kind(StandardGraph.HEXAGON, "A [B C]", "the triangles of a hexagon with these sides"),
                kind(
                        StandardGraph.DE_BRUIJN,
                        "N [LETTERS]",
                        "a directed edge for each word of N letters, from an alphabet of 2 by default"),
                Menu.action(
                        "sk",
                        "N: a Sherrington-Kirkpatrick spin glass, with normal couplings of variance 1/N.",
                        () -> new GenerateCommand(StandardGraph.COMPLETE, "N", true)));
    }

    private static Menu kind(StandardGraph graph, String usage, String summary) {
        return Menu.action(
                Options.word(graph).replace('_', '-'),
                usage + ": " + summary + ".",
                () -> new GenerateCommand(graph, usage, false));
    }

    @Override
    public List<Object> options() {
        return spinGlass ? List.of(run) : List.of();
    }

    @Override
    public String example() {
        return spinGlass ? "10 --seed 1" : "10";
    }

    @Override
    public void run(Streams streams) {
        try (Output output = destination.open(streams)) {
            StandardGraph.EdgeSink sink = (from, to) -> write(from, to, output);
            if (spinGlass) {
                DoubleSupplier couplings = StandardGraph.spinGlassCouplings(sizes[0], run.seed(streams));
                sink = (from, to) -> output.line(from + " " + to + " " + NumberText.format(couplings.getAsDouble()));
            }
            graph.edges(sizes, sink);
            block.moveTo(output);
            output.commit();
        } catch (InvalidInputException e) {
            throw new InputException(e.getMessage() + "; the sizes are " + usage, e);
        }
    }

    private void write(int from, int to, Output output) {
        ends[0] = from;
        ends[1] = to;
        block.indices(ends, 2);
        if (++written % EDGES_A_BLOCK == 0) {
            block.moveTo(output);
        }
    }
}
