package org.tiltwalk.cli.graph.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltwalk.cli.Cli;
import org.tiltwalk.cli.plot.ColourScale;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.graph.Lattice;
import org.tiltwalk.graph.StandardGraph;

class PicturesTest {

    @Test
    void dominoesTakeFourColoursByDirectionAndParity() {
        // Of a 2 by 3 grid's edges, 0 and 2 lie flat, and 1 and 3 stand upright.
        String svg = GraphPictures.tiling(StandardGraph.GRID.of(2, 3), new int[] {0, 1, 2, 3});
        assertThat(matches(svg, "fill=\"#\\w+\"")).hasSize(4).doesNotHaveDuplicates();
    }

    @Test
    void theSmallestHexagonHasOneLozengeOfEachColour() {
        // Its cells are 0 1 2 over 3 4 5, and its edges 0-1, 0-3, 1-2, 2-5, 3-4 and 4-5.
        String svg = GraphPictures.tiling(StandardGraph.HEXAGON.of(1, 1, 1), new int[] {0, 3, 4});
        assertThat(matches(svg, "fill=\"#\\w+\"")).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void anotherGraphIsDrawnOnACircleWithItsNamesAsText() {
        Graph triangle = Graph.of(3, new int[] {0, 1, 2}, new int[] {1, 2, 0}).withNames(vertex -> "<b>" + vertex);
        assertThat(Lattice.of(triangle)).isNull();
        assertThat(GraphPictures.tree(triangle, new int[] {0, 1}, false))
                .contains("&lt;b&gt;2")
                .doesNotContain("<b>");
    }

    @Test
    void aLargeForestHasNoCrossingsAndNoVerticesOnTopOfEachOther() {
        SplittableRandom random = new SplittableRandom(1);
        // Vertices 0, 500, 1000 and 1500 start trees, from bushy to stringy.
        int[] children = IntStream.range(0, 2000).filter(v -> v % 500 > 0).toArray();
        int[] parents = IntStream.of(children)
                .map(v -> v - 1 - random.nextInt(Math.min(v % 500, 500 >> (v / 500 * 2))))
                .toArray();
        int[] edges = IntStream.range(0, children.length).toArray();
        GraphLayout layout = new GraphLayout(new Neighbours(Graph.of(2000, parents, children), edges), -1);
        double[] x = layout.x;
        double[] y = layout.y;
        int crossings = 0;
        double nearest = Double.POSITIVE_INFINITY;
        for (int e : edges) {
            int a = parents[e];
            int b = children[e];
            for (int f = 0; f < e; f++) {
                int c = parents[f];
                int d = children[f];
                nearest = Math.min(nearest, Math.hypot(x[b] - x[d], y[b] - y[d]));
                if (a != c && a != d && Line2D.linesIntersect(x[a], y[a], x[b], y[b], x[c], y[c], x[d], y[d])) {
                    crossings++;
                }
            }
        }
        assertThat(crossings).isZero();
        assertThat(nearest).isGreaterThan(layout.width / 1000);
    }

    @Test
    void anArborescenceHangsFromItsRoot() {
        int[] edges = IntStream.range(0, 200).toArray();
        Graph path = Graph.of(201, IntStream.rangeClosed(1, 200).toArray(), edges);
        GraphLayout layout = new GraphLayout(new Neighbours(path, edges), RootMark.root(path, edges));
        assertThat(layout.y[200]).isZero();
        assertThat(layout.y[0]).isEqualTo(layout.height);
    }

    @Test
    void aMeshIsLaidOutWithShortEdges() {
        Graph mesh = StandardGraph.GRID.of(20, 20);
        int[] edges = IntStream.range(0, mesh.edges()).toArray();
        GraphLayout layout = new GraphLayout(new Neighbours(mesh, edges), -1);
        for (int edge : edges) {
            int from = mesh.from(edge);
            int to = mesh.to(edge);
            assertThat(Math.hypot(layout.x[from] - layout.x[to], layout.y[from] - layout.y[to]))
                    .isBetween(layout.width / 200, layout.width / 8);
        }
    }

    @Test
    void marginalsOnALatticeColourEachEdgeInPlace() {
        double[] probabilities = {0, 1, 0.5, 0.5};
        String svg = GraphPictures.edgeMarginals(StandardGraph.GRID.of(2, 2), probabilities)
                .orElseThrow();
        // Edge 0 lies flat, and edge 1 stands upright.
        assertThat(svg)
                .containsPattern("\"[\\d.]+,([\\d.]+) [\\d.]+,\\1\" fill=\"none\" stroke=\"#440154")
                .containsPattern("\"([\\d.]+),[\\d.]+ \\1,[\\d.]+\" fill=\"none\" stroke=\"#fde725")
                .contains(">0.0<", ">1.0<", "probability");
    }

    @Test
    void theCommandChoosesAPictureOfMarginalsToSuitTheGraph(@TempDir Path folder) {
        Path plot = folder.resolve("marginals.svg");
        String torus = Cli.run("generate torus 4").out();
        assertThat(Cli.piping(torus, "marginals ising - --plot", plot).lines()).hasSize(17);
        assertThat(plot)
                .content()
                .contains("spin is +1", ColourScale.zeroToOne().colour(0.5));
        assertThat(Cli.piping("a <b> / a c / <b> d / c d", "marginals tree - --plot", plot)
                        .lines())
                .hasSize(5);
        assertThat(plot).content().contains(">a - &lt;b&gt;<", ">0.75<");
        String complete = Cli.run("generate complete 60").out();
        assertThat(Cli.piping(complete, "marginals tree - --plot", plot).lines())
                .hasSize(1771);
        assertThat(plot).content().contains("ranked").doesNotContain("<circle");
    }

    @Test
    void fieldsDoNotHideALattice() {
        Graph square = Graph.of(4, new int[] {0, 0, 1, 2, 3}, new int[] {1, 2, 3, 3, 3});
        assertThat(GraphPictures.spinMarginals(square, new double[4])).isPresent();
    }

    @Test
    void spinsHaveALegendInTheirColours() {
        String svg = GraphPictures.spins(StandardGraph.GRID.of(2, 2), new int[] {0});
        List<String> fills = matches(svg, "<rect.*fill=\"#\\w+\"").stream()
                .map(rectangle -> rectangle.substring(rectangle.indexOf("fill")))
                .toList();
        assertThat(fills.getFirst()).isNotEqualTo(fills.get(1));
        assertThat(svg).containsPattern(fills.getFirst() + "/>\n<text.*>\\+1<");
        assertThat(svg).containsPattern(fills.get(1) + "/>\n<text.*>−1<");
    }

    private static List<String> matches(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
