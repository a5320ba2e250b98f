package org.tiltwalk.cli.graph.picture;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltwalk.graph.Graph;

/** Adjacency lists for some of a graph's edges, without their directions. */
final class Neighbours {
    private final int[][] lists;

    Neighbours(Graph graph, int[] edges) {
        int[] degrees = new int[graph.vertices()];
        for (int edge : edges) {
            degrees[graph.from(edge)]++;
            degrees[graph.to(edge)]++;
        }
        lists = IntStream.of(degrees).mapToObj(int[]::new).toArray(int[][]::new);
        for (int edge : edges) {
            lists[graph.from(edge)][--degrees[graph.from(edge)]] = graph.to(edge);
            lists[graph.to(edge)][--degrees[graph.to(edge)]] = graph.from(edge);
        }
    }

    int vertices() {
        return lists.length;
    }

    int[] of(int vertex) {
        return lists[vertex];
    }

    /** The connected components, each in depth-first preorder. */
    List<int[]> components() {
        List<int[]> components = new ArrayList<>();
        BitSet seen = new BitSet();
        Deque<Integer> stack = new ArrayDeque<>();
        for (int start = 0; start < vertices(); start = seen.nextClearBit(start)) {
            IntStream.Builder order = IntStream.builder();
            stack.push(start);
            while (!stack.isEmpty()) {
                int vertex = stack.pop();
                if (!seen.get(vertex)) {
                    seen.set(vertex);
                    order.add(vertex);
                    IntStream.of(lists[vertex]).forEach(stack::push);
                }
            }
            components.add(order.build().toArray());
        }
        return components;
    }

    /** Returns a component in breadth-first order from {@code start}, and sets its vertices' {@code depths}. */
    int[] breadthFirst(int[] component, int start, int[] depths) {
        for (int vertex : component) {
            depths[vertex] = -1;
        }
        depths[start] = 0;
        int[] order = new int[component.length];
        order[0] = start;
        int found = 1;
        for (int at = 0; at < found; at++) {
            for (int next : lists[order[at]]) {
                if (depths[next] < 0) {
                    depths[next] = depths[order[at]] + 1;
                    order[found++] = next;
                }
            }
        }
        return order;
    }
}
