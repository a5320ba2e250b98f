package org.tiltwalk.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.jgrapht.alg.planar.BoyerMyrvoldPlanarityInspector;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;

class LeftRightTest {
    /** Random edges are kept while the graph stays planar, so each is tested on the border of planarity. */
    @Test
    void agreesWithBoyerMyrvoldAndItsFacesObeyEuler() {
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 60; trial++) {
            int vertices = 2 + random.nextInt(30);
            SimpleGraph<Integer, Integer> graph = new SimpleGraph<>(null, null, false);
            IntStream.range(0, vertices).forEach(graph::addVertex);
            for (int edge = 0; edge < 5 * vertices; edge++) {
                int u = random.nextInt(vertices);
                int v = random.nextInt(vertices);
                if (u == v || !graph.addEdge(u, v, edge)) {
                    continue;
                }
                int[] tail =
                        graph.edgeSet().stream().mapToInt(graph::getEdgeSource).toArray();
                int[] head =
                        graph.edgeSet().stream().mapToInt(graph::getEdgeTarget).toArray();
                int[] rotation = LeftRight.rotation(vertices, tail, head);
                if (rotation == null) {
                    assertThat(new BoyerMyrvoldPlanarityInspector<>(graph).isPlanar())
                            .isFalse();
                    graph.removeEdge(edge);
                    refused++;
                } else {
                    assertPlanar(vertices, tail, head, rotation);
                }
            }
        }
        assertThat(refused).isGreaterThan(500);
    }

    @Test
    void aLongCycleNeedsNoCallStack() {
        int[] tail = IntStream.range(0, 200_000).toArray();
        int[] head = IntStream.of(tail).map(v -> (v + 1) % tail.length).toArray();
        assertThat(LeftRight.rotation(tail.length, tail, head)).isNotNull();
    }

    private static void assertPlanar(int vertices, int[] tail, int[] head, int[] rotation) {
        DisjointSets components = new DisjointSets(vertices);
        DisjointSets rings = new DisjointSets(rotation.length);
        DisjointSets faces = new DisjointSets(rotation.length);
        int treeEdges = 0;
        int ringCount = rotation.length;
        int faceCount = rotation.length;
        for (int dart = 0; dart < rotation.length; dart++) {
            treeEdges += components.join(tail[dart / 2], head[dart / 2]) ? 1 : 0;
            ringCount -= rings.join(dart, rotation[dart]) ? 1 : 0;
            faceCount -= faces.join(dart, rotation[dart ^ 1]) ? 1 : 0;
        }
        int touched = (int) IntStream.concat(IntStream.of(tail), IntStream.of(head))
                .distinct()
                .count();
        assertThat(ringCount).isEqualTo(touched);
        assertThat(touched - tail.length + faceCount).isEqualTo(2 * (touched - treeEdges));
    }
}
