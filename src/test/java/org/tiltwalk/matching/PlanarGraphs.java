package org.tiltwalk.matching;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.tiltwalk.graph.Graph;

/** The graphs that the tests of matchings share. */
final class PlanarGraphs {
    private PlanarGraphs() {}

    static Graph of(int vertices, int... ends) {
        return Graph.of(
                vertices,
                IntStream.range(0, ends.length / 2).map(e -> ends[2 * e]).toArray(),
                IntStream.range(0, ends.length / 2).map(e -> ends[2 * e + 1]).toArray());
    }

    static Graph of(int vertices, List<int[]> edges) {
        return of(vertices, edges.stream().flatMapToInt(IntStream::of).toArray());
    }

    static Graph complete(int vertices) {
        List<int[]> edges = new ArrayList<>();
        for (int u = 0; u < vertices; u++) {
            for (int v = 0; v < u; v++) {
                edges.add(new int[] {u, v});
            }
        }
        return of(vertices, edges);
    }

    static Graph cycle(int vertices) {
        return of(
                vertices,
                IntStream.range(0, 2 * vertices)
                        .map(i -> (i + 1) / 2 % vertices)
                        .toArray());
    }

    /** A hub, vertex 0, joined to each vertex of a cycle. */
    static Graph wheel(int spokes) {
        List<int[]> edges = new ArrayList<>();
        for (int v = 1; v <= spokes; v++) {
            edges.add(new int[] {0, v});
            edges.add(new int[] {v, v % spokes + 1});
        }
        return of(spokes + 1, edges);
    }

    static Graph grid(int rows, int columns) {
        return cells(rows, columns, (row, column) -> true);
    }

    /** Its vertices are named "row,column". */
    static Graph aztec(int order) {
        return cells(
                2 * order,
                2 * order,
                (row, column) -> Math.abs(row + 0.5 - order) + Math.abs(column + 0.5 - order) <= order);
    }

    private static Graph cells(int rows, int columns, BiPredicate<Integer, Integer> inside) {
        int[][] number = new int[rows][columns];
        List<String> names = new ArrayList<>();
        List<int[]> edges = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (inside.test(row, column)) {
                    number[row][column] = names.size();
                    names.add(row + "," + column);
                    if (column > 0 && inside.test(row, column - 1)) {
                        edges.add(new int[] {number[row][column - 1], number[row][column]});
                    }
                    if (row > 0 && inside.test(row - 1, column)) {
                        edges.add(new int[] {number[row - 1][column], number[row][column]});
                    }
                }
            }
        }
        return of(names.size(), edges).withNames(names::get);
    }

    /** A triangulation grown by splitting random faces and edges. */
    static Graph triangulation(int vertices, Random random) {
        List<int[]> faces = new ArrayList<>(List.of(new int[] {0, 1, 2}, new int[] {0, 2, 1}));
        for (int v = 3; v < vertices; v++) {
            int[] face = faces.remove(random.nextInt(faces.size()));
            int[] rim = face;
            for (int i = 0; v > 3 && i < faces.size() && rim.length == 3; i++) {
                int[] other = faces.get(i);
                for (int k = 0; k < 3; k++) {
                    if (other[k] == face[1] && other[(k + 1) % 3] == face[0] && random.nextInt(4) > 0) {
                        rim = new int[] {face[0], faces.remove(i)[(k + 2) % 3], face[1], face[2]};
                    }
                }
            }
            for (int k = 0; k < rim.length; k++) {
                faces.add(new int[] {v, rim[k], rim[(k + 1) % rim.length]});
            }
        }
        List<int[]> edges = new ArrayList<>();
        for (int[] face : faces) {
            for (int k = 0; k < 3; k++) {
                if (face[k] < face[(k + 1) % 3]) {
                    edges.add(new int[] {face[k], face[(k + 1) % 3]});
                }
            }
        }
        return of(vertices, edges);
    }

    /** Some of a graph's edges, shuffled and turned at random, with a loop and two parallel edges. */
    static Graph roughened(Graph graph, int kept, Random random) {
        List<int[]> edges = new ArrayList<>();
        for (int e = 0; e < graph.edges(); e++) {
            edges.add(
                    random.nextBoolean()
                            ? new int[] {graph.from(e), graph.to(e)}
                            : new int[] {graph.to(e), graph.from(e)});
        }
        Collections.shuffle(edges, random);
        edges.subList(kept, edges.size()).clear();
        edges.add(new int[] {1, 1});
        edges.add(edges.get(0));
        edges.add(new int[] {edges.get(1)[1], edges.get(1)[0]});
        Collections.shuffle(edges, random);
        return of(graph.vertices(), edges);
    }

    static double[] normals(int count, double deviation, Random random) {
        return IntStream.range(0, count)
                .mapToDouble(i -> deviation * random.nextGaussian())
                .toArray();
    }

    static Graph spread(Graph graph, double deviation, Random random) {
        return graph.withLogWeights(normals(graph.edges(), deviation, random));
    }
}
