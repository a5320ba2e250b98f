package org.tiltwalk.localize;

import java.util.Arrays;
import org.tiltwalk.Oracle;

/** Every item in, with probability 0.8, or every item out: the strongest correlation there is. */
record TwoModes(int items) implements Oracle {
    @Override
    public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
        for (int f = 0; f < count; f++) {
            double sum = Math.log(0.8 / 0.2) / 2;
            for (double field : fields[f]) {
                sum += field;
            }
            Arrays.fill(halfLogOdds[f], sum);
        }
    }
}
