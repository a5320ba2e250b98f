import org.tiltwalk.graph.Graph;
import org.tiltwalk.matching.PerfectMatchings;

/** Counts the domino tilings of a chessboard, and prints a random one. */
public final class Dominoes {
    private static final int SIDE = 8;

    private Dominoes() {}

    public static void main(String[] args) {
        int[] from = new int[2 * SIDE * (SIDE - 1)];
        int[] to = new int[from.length];
        int edge = 0;
        for (int square = 0; square < SIDE * SIDE; square++) {
            if (square % SIDE < SIDE - 1) {
                from[edge] = square;
                to[edge++] = square + 1;
            }
            if (square / SIDE < SIDE - 1) {
                from[edge] = square;
                to[edge++] = square + SIDE;
            }
        }
        PerfectMatchings tilings = PerfectMatchings.of(Graph.of(SIDE * SIDE, from, to));
        System.out.println(tilings.exactCount().orElseThrow() + " tilings");
        System.out.printf("The corner's domino lies flat with probability %.3f%n", tilings.marginals()[0]);

        char[] board = new char[SIDE * SIDE];
        for (int domino : tilings.sampler(42).sample()) {
            boolean flat = to[domino] == from[domino] + 1;
            board[from[domino]] = flat ? '<' : '^';
            board[to[domino]] = flat ? '>' : 'v';
        }
        for (int row = 0; row < SIDE; row++) {
            System.out.println(new String(board, row * SIDE, SIDE));
        }
    }
}
