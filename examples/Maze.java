import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.tree.SpanningTrees;

/** Prints a uniformly random maze: a spanning tree of a grid of rooms, whose edges are the doors. */
public final class Maze {
    private static final int SIDE = 10;

    private Maze() {}

    public static void main(String[] args) {
        int doors = SIDE * (SIDE - 1);
        int[] from = IntStream.range(0, 2 * doors)
                .map(e -> e < doors ? e : (e - doors) + (e - doors) / (SIDE - 1))
                .toArray();
        int[] to = IntStream.range(0, 2 * doors)
                .map(e -> from[e] + (e < doors ? SIDE : 1))
                .toArray();
        SpanningTrees mazes = SpanningTrees.of(Graph.of(SIDE * SIDE, from, to));
        System.out.println(mazes.exactCount().orElseThrow() + " mazes");

        char[][] picture = new char[2 * SIDE + 1][2 * SIDE + 1];
        Arrays.stream(picture).forEach(row -> Arrays.fill(row, '#'));
        for (int door : mazes.sampler(42).sample()) {
            for (int[] ends : new int[][] {{from[door], from[door]}, {from[door], to[door]}, {to[door], to[door]}}) {
                picture[1 + ends[0] / SIDE + ends[1] / SIDE][1 + ends[0] % SIDE + ends[1] % SIDE] = ' ';
            }
        }
        Arrays.stream(picture).forEach(System.out::println);
    }
}
