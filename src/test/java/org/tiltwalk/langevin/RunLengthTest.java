package org.tiltwalk.langevin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.tiltwalk.testing.ChildJvm;

class RunLengthTest {
    /** The first 10,000 steps pass as converged, but with an effective sample size that asks for more. */
    static final class SlowChains {
        public static void main(String[] arguments) {
            Langevin.of(Potential.gaussian(12)).scheme("em").step(0.008).thin(1).sample(1);
        }
    }

    @Tag("slow")
    @Test
    void aSmallHeapRefusesARunAndNeverShortensIt() {
        assertThatThrownBy(
                        () -> new ChildJvm(Map.of(), ChildJvm.VECTORS, "-Xmx56m", SlowChains.class.getName()).output())
                .hasMessageContaining("need more than 10000 steps");
    }

    @Tag("slow")
    @Test
    void theWarmUpThatDivergencesAskForWorks() {
        double[] dose = {0, 0, 0, 0, 500, 1000, 1000, 2000};
        double[] response = {0, 1, 0, 1, 1, 1, 1, 1};
        Langevin langevin =
                Langevin.of(Regression.of(dose, response).priorScale(10).logistic());
        assertThatThrownBy(() -> langevin.sample(1)).hasMessageEndingWith("try a longer warm-up, such as 5000 steps");
        // The slope's posterior is nearly the prior's positive half, whose mean is 10·√(2/π) = 7.98.
        assertThat(langevin.warmup(5000).sample(1).summary().get(1).mean()).isBetween(7.3, 8.7);
    }

    @Test
    void heavyTailsRunUntilTheIntervalIsKnown() {
        Potential cauchy = AdjustedTest.line(x -> Math.log1p(x * x), x -> 2 * x / (1 + x * x));
        for (long seed = 1; seed <= 5; seed++) {
            Draws draws = Langevin.of(cauchy).sample(seed);
            Summary row = draws.summary().getFirst();
            assertThat((row.upper() - row.lower()) / 2).isCloseTo(12.706, within(1.5));
            assertThat(draws.tailEss(0)).isBetween(1000.0, row.ess());
        }
    }
}
