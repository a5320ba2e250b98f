package org.tiltwalk.internal.simd.wide;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The active kernels against the scalar ones, and against exact arithmetic. */
class WideKernelsTest {
    private static final int COUNT = 19;
    private static final int PLANE = 4 * COUNT;
    private static final int FROM = COUNT;
    private static final int SCALE = 3 * COUNT;
    private static final WideKernels SCALAR = new ScalarWideKernels();

    @Test
    void pairsHaveAHundredBits() {
        Random random = new Random(1);
        double[] x = new double[2 * PLANE];
        for (int i = 0; i < PLANE; i++) {
            x[i] = random.nextGaussian();
            x[PLANE + i] = Math.ulp(x[i]) * (random.nextDouble() - 0.5);
        }
        double[] active = x.clone();
        double[] scalar = x.clone();
        WideKernels.ACTIVE.addPairs(active, PLANE, 0, -1, SCALE, FROM, COUNT, COUNT, 2);
        SCALAR.addPairs(scalar, PLANE, 0, -1, SCALE, FROM, COUNT, COUNT, 2);
        assertThat(active).isEqualTo(scalar);
        for (int i = 0; i < COUNT; i++) {
            BigDecimal exact = pair(x, i)
                    .subtract(pair(x, SCALE).multiply(pair(x, FROM + i)))
                    .subtract(pair(x, SCALE + 1).multiply(pair(x, FROM + COUNT + i)));
            assertThat(exact.subtract(pair(active, i)).abs().doubleValue()).isLessThan(0x1p-100);
        }
    }

    private static BigDecimal pair(double[] x, int at) {
        return new BigDecimal(x[at]).add(new BigDecimal(x[PLANE + at]));
    }

    @ParameterizedTest
    @ValueSource(ints = {212, 424, 848})
    void digitsKeepTheirBitsAtEveryShiftAndCancellation(int bits) {
        Random random = new Random(bits);
        DigitFormat format = new DigitFormat(bits);
        for (int trial = 0; trial < 12; trial++) {
            double[] x = randomDigits(format, random);
            if (trial % 2 == 0) {
                nearlyCancel(format, x, random);
            }
            double[] active = x.clone();
            double[] scalar = x.clone();
            WideKernels.ACTIVE.addDigits(format, active, PLANE, 0, -1, SCALE, FROM, COUNT);
            SCALAR.addDigits(format, scalar, PLANE, 0, -1, SCALE, FROM, COUNT);
            for (int i = 0; i < COUNT; i++) {
                BigDecimal old = value(format, x, i);
                BigDecimal product = value(format, x, SCALE).multiply(value(format, x, FROM + i));
                BigDecimal sum = value(format, active, i);
                assertThat(sum).isEqualByComparingTo(value(format, scalar, i));
                assertThat(active[i] == 0).isEqualTo(sum.signum() == 0);
                assertThat(old.subtract(product).subtract(sum).abs().multiply(BigDecimal.TWO.pow(bits - 4)))
                        .isLessThanOrEqualTo(old.abs().add(product.abs()));
            }
        }
    }

    private static double[] randomDigits(DigitFormat format, Random random) {
        double[] x = new double[(format.digits + 1) * PLANE];
        for (int i = 0; i < PLANE; i++) {
            if (i == SCALE || random.nextInt(6) > 0) {
                x[i] = (random.nextBoolean() ? 1 : -1) * (random.nextBoolean() ? 1 : format.radix / 2);
                for (int k = 1; k < format.digits; k++) {
                    x[k * PLANE + i] = Math.rint(format.radix * (random.nextDouble() - 0.5));
                }
            }
            x[format.digits * PLANE + i] = format.digits + random.nextInt(format.digits) * (i < COUNT ? 3 : 1);
        }
        return x;
    }

    /** Makes each old number the product, with its digits from some place on left out. */
    private static void nearlyCancel(DigitFormat format, double[] x, Random random) {
        for (int k = 0; k < format.digits; k++) {
            Arrays.fill(x, k * PLANE, k * PLANE + COUNT, 0);
        }
        SCALAR.addDigits(format, x, PLANE, 0, 1, SCALE, FROM, COUNT);
        for (int i = 0; i < COUNT; i++) {
            for (int k = 1 + random.nextInt(format.digits); k < format.digits; k++) {
                x[k * PLANE + i] = 0;
            }
        }
    }

    private static BigDecimal value(DigitFormat format, double[] x, int at) {
        BigDecimal radix = new BigDecimal(format.radix);
        BigDecimal sum = BigDecimal.ZERO;
        for (int k = 0; k < format.digits; k++) {
            sum = sum.multiply(radix).add(new BigDecimal(x[k * PLANE + at]));
        }
        if (sum.signum() == 0) {
            return sum;
        }
        int power = (int) x[format.digits * PLANE + at] - format.digits + 1;
        return power < 0 ? sum.divide(radix.pow(-power), MathContext.UNLIMITED) : sum.multiply(radix.pow(power));
    }
}
