import java.util.Random;
import org.tiltwalk.Sampler;
import org.tiltwalk.graph.Graph;
import org.tiltwalk.ising.Ising;
import org.tiltwalk.localize.Localization;

/**
 * Draws from a Sherrington-Kirkpatrick spin glass at β = 0.5 in three ways, and anneals it. The mean energy of a spin
 * tends to -β/2 as the model grows. Optional arguments: the number of spins, and of draws.
 */
final class SpinGlass {
    private SpinGlass() {}

    public static void main(String[] args) {
        int spins = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        int draws = args.length > 1 ? Integer.parseInt(args[1]) : 100;
        Ising model = sherringtonKirkpatrick(spins).withBeta(0.5);

        report(
                "localization alone",
                model,
                model.localize((d, seed) -> Localization.of(d).sampler(seed), 1, 0),
                draws);
        report("with its finish", model, model.localize(1), draws);
        report("Glauber dynamics", model, model.glauber().sampler(1), draws);

        Ising.Best best = model.best(1);
        System.out.printf(
                "%-20s %.4f (%s)%n",
                "lowest found", model.energy(best.draw()) / spins, best.isProved() ? "proved" : "annealed");
    }

    private static Ising sherringtonKirkpatrick(int spins) {
        int pairs = spins * (spins - 1) / 2;
        int[] from = new int[pairs];
        int[] to = new int[pairs];
        double[] couplings = new double[pairs];
        Random random = new Random(1);
        int edge = 0;
        for (int u = 0; u < spins; u++) {
            for (int v = 0; v < u; v++) {
                from[edge] = u;
                to[edge] = v;
                couplings[edge++] = random.nextGaussian() / Math.sqrt(spins);
            }
        }
        return Ising.of(Graph.of(spins, from, to), couplings);
    }

    private static void report(String method, Ising model, Sampler sampler, int draws) {
        double sum = 0;
        double squares = 0;
        for (int draw = 0; draw < draws; draw++) {
            double energy = model.energy(sampler.sample()) / model.items();
            sum += energy;
            squares += energy * energy;
        }
        double mean = sum / draws;
        System.out.printf(
                "%-20s %.4f ± %.4f%n", method, mean, Math.sqrt((squares / draws - mean * mean) / (draws - 1)));
    }
}
