import java.util.Arrays;
import org.tiltwalk.tree.DependencyTrees;

/** Turns a parser's scores for "dogs chase cats" into arc probabilities, the best parse and random parses. */
public final class Parse {
    private Parse() {}

    public static void main(String[] args) {
        double[][] scores = { // [head][dependent], and 0 is the root
            {0, 1, 4, 0}, {0, 0, 1, 0}, {0, 3, 0, 2}, {0, 0, 1, 0}
        };
        DependencyTrees parses = DependencyTrees.of(new double[][][] {scores}).singleRoot();
        System.out.printf("P(chase heads cats) = %.3f%n", parses.marginals()[0][2][3]);
        System.out.printf("entropy %.3f nats%n", parses.entropies()[0]);
        System.out.println("best heads " + Arrays.toString(parses.best()[0]));
        System.out.println("three draws " + Arrays.deepToString(parses.sample(42, 3)[0]));
    }
}
