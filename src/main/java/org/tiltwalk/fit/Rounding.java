package org.tiltwalk.fit;

import java.math.BigDecimal;
import java.util.Arrays;
import org.tiltwalk.internal.Lazy;

/** How far targets may be from the numbers that they were printed from, judged by their digits. */
final class Rounding {
    /** Numbers such as 0.5 are more likely meant than rounded. */
    private static final double COARSEST = 0.005;

    /** However many digits are printed, the arithmetic behind them may have been in single precision. */
    private static final int MOST_DIGITS = 7;

    private final double[] targets;
    private final Lazy<double[]> radii;

    Rounding(double[] targets) {
        this.targets = targets;
        radii = new Lazy<>(() -> halfUnits(targets));
    }

    /** Half a unit in each last place, whether the file keeps a number of decimals or of significant digits. */
    private static double[] halfUnits(double[] targets) {
        int decimals = 0;
        int digits = 0;
        for (double target : targets) {
            BigDecimal shortest = BigDecimal.valueOf(target).stripTrailingZeros();
            decimals = Math.max(decimals, shortest.scale());
            digits = Math.max(digits, shortest.precision());
            if (digits > 15) {
                break;
            }
        }
        double unit = Math.max(Math.pow(10, -decimals), 1e-14);
        double relative = Math.pow(10, 1 - Math.min(digits, MOST_DIGITS));
        return Arrays.stream(targets)
                .map(t -> Math.min(COARSEST, Math.max(unit, relative * Math.pow(10, Math.floor(Math.log10(t)))) / 2))
                .toArray();
    }

    /**
     * Whether the targets may be these marginals, rounded. Mending a sum shares its errors out, so one item may move by
     * several units, but all together by no more than rounding could have moved them, nor than 3% of their sum.
     */
    boolean explains(double[] marginals) {
        double[] radius = radii.get();
        double total = 0;
        double moved = 0;
        double allowed = 0;
        for (int i = 0; i < targets.length; i++) {
            double move = Math.abs(marginals[i] - targets[i]);
            if (!(move <= Math.min(20 * radius[i], 3 * COARSEST))) {
                return false;
            }
            total += move;
            double variance = targets[i] * (1 - targets[i]);
            if (variance > 0) {
                moved += move * move / variance;
                allowed += radius[i] * radius[i] / Math.max(variance, radius[i]);
            }
        }
        return moved <= 1.1 * allowed && total <= 0.03 * Arrays.stream(targets).sum();
    }
}
