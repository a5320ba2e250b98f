package org.tiltwalk.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;

class FloatKernelFileTest {
    private static final String SAMPLE = "sample dpp - --kernel likelihood --seed 1 --format indices --size";

    @Test
    void aFloatArrayHasItsRank() {
        ByteBuffer data = ByteBuffer.allocate(Float.BYTES * 2500);
        data.asFloatBuffer().put(gram());
        assertRankIsEight(Tables.npy(">f4", false, "50, 50", data.array()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "%.18e", "%.15g", "%.9g", "%.7g", "%.8f"})
    void soDoesTextPrintedFromIt(String format) {
        float[] gram = gram();
        StringBuilder text = new StringBuilder();
        for (int e = 0; e < gram.length; e++) {
            text.append(String.format(Locale.ROOT, format, gram[e])).append(e % 50 == 49 ? '\n' : ',');
        }
        assertRankIsEight(text.toString().getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.999999, 0.99999999, 0.9999999999})
    void typedDecimalsKeepTheirDigits(double near) {
        Cli run = Cli.piping("1 " + near + " / " + near + " 1", "count dpp - --kernel likelihood --size 2 --log");
        assertThat(run.number()).isCloseTo(Math.log((1 - near) * (1 + near)), within(1e-4));
    }

    private static void assertRankIsEight(byte[] file) {
        assertThat(Cli.piping(file, SAMPLE, 8).lines().getFirst().split(" ")).hasSize(8);
        Cli.piping(file, SAMPLE, 9).isRefused("rank", "8");
    }

    private static float[] gram() {
        double[] rows = new Random(1).doubles(400, -2, 2).toArray();
        float[] gram = new float[2500];
        for (int e = 0; e < gram.length; e++) {
            for (int c = 0; c < 8; c++) {
                gram[e] += (float) rows[e / 50 * 8 + c] * (float) rows[e % 50 * 8 + c];
            }
        }
        return gram;
    }

    @Test
    void sevenDigitsAreExactInDoublesAndOnRequest() {
        String count = "count dpp - --kernel likelihood --size 2";
        byte[] doubles = Tables.npy("<f8", false, "2, 2", Tables.doubles(1, 0.9999991, 0.9999991, 1));
        assertThat(Cli.piping(doubles, count).number()).isCloseTo(1.8e-6, within(1e-11));
        String text = "1 0.9999991 / 0.9999991 1";
        Cli.piping(text, count).isRefused("float32", "--exact-digits");
        assertThat(Cli.piping(text, count, "--exact-digits").number()).isCloseTo(1.8e-6, within(1e-11));
    }
}
