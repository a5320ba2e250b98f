package org.tiltwalk.cli.graph;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.Model;
import org.tiltwalk.NoDrawException;
import org.tiltwalk.cli.family.Family.Request;
import org.tiltwalk.cli.family.Question;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.picture.GraphPictures;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.matching.PerfectMatchings;
import org.tiltwalk.method.GraphModels;
import org.tiltwalk.tree.SpanningTrees;
import picocli.CommandLine.Option;

/** What the edges of an {@link EdgeFamily}'s draws form. Its fields are the options that choose the model. */
public interface EdgeStructure {
    /** The model before any conditions. */
    Model model(Graph graph, GraphFile file, Request request);

    default boolean isDirected() {
        return false;
    }

    default String plot(Graph graph, int[] draw) {
        return GraphPictures.tree(graph, draw, isDirected());
    }

    /** Spanning trees of an undirected graph. */
    final class Tree implements EdgeStructure {
        @Option(names = "--forest", description = "A tree for each component of a graph that is not connected.")
        private boolean forest;

        @Override
        public Model model(Graph graph, GraphFile file, Request request) {
            if (forest) {
                return SpanningTrees.forests(graph);
            }
            SpanningTrees trees = SpanningTrees.of(graph);
            try {
                trees.requireDraw();
            } catch (NoDrawException e) {
                if (e.reason() != NoDrawException.Reason.DISCONNECTED) {
                    throw e;
                }
                // A disconnected graph has the count 0, and no other answer.
                String cause = e.getMessage() + "; --forest gives a tree for each component";
                if (request.question() != Question.COUNT) {
                    throw request.file().fault(cause);
                }
                request.streams().note(cause);
            }
            return trees;
        }
    }

    /** Spanning trees of a directed graph, in which the edge u v makes u the parent of v. */
    final class Arborescence implements EdgeStructure {
        @Option(names = "--root", paramLabel = "NAME", description = "The vertex that has no parent. Default: any.")
        private @Nullable String root;

        @Option(names = "--single-root", description = "The root has one child.")
        private boolean singleChild;

        @Override
        public Model model(Graph graph, GraphFile file, Request request) {
            return GraphModels.arborescences(graph, root == null ? null : file.vertex("--root", root), singleChild);
        }

        @Override
        public boolean isDirected() {
            return true;
        }
    }

    /** Perfect matchings of a planar graph. */
    final class Matching implements EdgeStructure {
        @Override
        public Model model(Graph graph, GraphFile file, Request request) {
            return PerfectMatchings.of(graph);
        }

        @Override
        public String plot(Graph graph, int[] draw) {
            return GraphPictures.tiling(graph, draw);
        }
    }
}
