import org.tiltwalk.graph.Graph;
import org.tiltwalk.graph.StandardGraph;
import org.tiltwalk.matching.PerfectMatchings;

/** Counts the domino tilings of a chessboard, and prints a random one. */
public final class Dominoes {
    private static final int SIDE = 8;

    private Dominoes() {}

    public static void main(String[] args) {
        Graph grid = StandardGraph.GRID.of(SIDE, SIDE);
        PerfectMatchings tilings = PerfectMatchings.of(grid);
        System.out.println(tilings.exactCount().orElseThrow() + " tilings");
        System.out.printf("The corner's domino lies flat with probability %.3f%n", tilings.marginals()[0]);

        char[] board = new char[SIDE * SIDE];
        for (int domino : tilings.sampler(42).sample()) {
            boolean flat = grid.to(domino) == grid.from(domino) + 1;
            board[grid.from(domino)] = flat ? '<' : '^';
            board[grid.to(domino)] = flat ? '>' : 'v';
        }
        for (int row = 0; row < SIDE; row++) {
            System.out.println(new String(board, row * SIDE, SIDE));
        }
    }
}
