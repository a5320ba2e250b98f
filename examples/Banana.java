import org.tiltwalk.langevin.Draws;
import org.tiltwalk.langevin.Langevin;
import org.tiltwalk.langevin.Potential;
import org.tiltwalk.langevin.Summary;

/** Draws from a curved density of one's own: x is standard normal, and y is normal around x² / 2. */
public final class Banana {
    private Banana() {}

    public static void main(String[] arguments) {
        Draws draws =
                Langevin.of(Potential.of(2, Banana::gradient, Banana::energy)).sample(42);
        for (Summary row : draws.summary()) {
            System.out.printf("%s: mean %.3f, sd %.3f, ESS %.0f%n", row.name(), row.mean(), row.sd(), row.ess());
        }
    }

    /** A batch holds every point's x, and then every point's y. */
    private static void energy(double[] points, int count, double[] values) {
        for (int k = 0; k < count; k++) {
            double x = points[k];
            double offset = points[count + k] - x * x / 2;
            values[k] = (x * x + offset * offset) / 2;
        }
    }

    private static void gradient(double[] points, int count, double[] gradients) {
        for (int k = 0; k < count; k++) {
            double x = points[k];
            double offset = points[count + k] - x * x / 2;
            gradients[k] = x - x * offset;
            gradients[count + k] = offset;
        }
    }
}
