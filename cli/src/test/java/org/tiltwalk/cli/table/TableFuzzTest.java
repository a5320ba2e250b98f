package org.tiltwalk.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.tiltwalk.cli.InputException;

/** Seeded properties of the table readers. -Dtiltwalk.fuzz=N multiplies the trials. */
class TableFuzzTest {
    private static final int TRIALS = 3000 * Integer.getInteger("tiltwalk.fuzz", 1);
    private static final byte[] TELLING = ",,;\t| \n\n\r\"\"#.-+e019aNA()'".getBytes(UTF_8);

    @Test
    void aDamagedFileIsReadOrRefusedByName() {
        List<byte[]> files = List.of(
                "name,x,y\n\"a, b\",1.5,2\nb,-3.25,4e1\nc,0.5,6\n".getBytes(UTF_8),
                "Title\n;x;y\n0;1,5;2\n1;3,5;4\n".getBytes(UTF_8),
                "2 2\nthe 0.1 0.2\n\" 0.3 0.4\n".getBytes(UTF_8),
                "1\n2\n".getBytes(UTF_8),
                Tables.npy("<f8", true, "2, 2", Tables.doubles(1, 2, 3, 4)));
        SplittableRandom random = new SplittableRandom(1);
        int read = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            byte[] file = damage(files.get(trial % files.size()), random);
            try {
                Table table = Tables.read(file);
                assertThat(table.values()).hasSize(table.rows() * table.columns());
                assertThat(Arrays.stream(table.values()).allMatch(Double::isFinite))
                        .isTrue();
                assertThat(table.cells(table.totalRows() - 1)).hasSameSizeAs(table.header());
                read++;
            } catch (InputException e) {
                assertThat(e.getMessage()).matches("t(, line \\d+)?: .+");
            } catch (RuntimeException e) {
                throw new AssertionError(new String(file, UTF_8), e);
            }
        }
        assertThat(read).isBetween(TRIALS / 20, TRIALS - TRIALS / 20);
    }

    @Test
    void whatIsWrittenIsReadBack() {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < TRIALS / 5; trial++) {
            int columns = random.nextInt(2, 6);
            double[] values = random.doubles((long) columns * random.nextInt(2, 30))
                    .map(value -> (value - 0.5) * Math.pow(10, random.nextInt(-9, 9)))
                    .toArray();
            char separator = ",;\t| ".charAt(random.nextInt(5));
            char mark = separator != ',' && random.nextBoolean() ? ',' : '.';
            StringBuilder text = new StringBuilder();
            for (int at = random.nextBoolean() ? -columns : 0; at < values.length; at++) {
                text.append(at < 0 ? "c" + -at : Double.toString(values[at]).replace('.', mark));
                text.append((at + 1) % columns == 0 ? '\n' : separator);
            }
            assertThat(Tables.read(text.toString()).values()).as("%s", text).containsExactly(values);
        }
    }

    private static byte[] damage(byte[] file, SplittableRandom random) {
        ByteArrayOutputStream damaged = new ByteArrayOutputStream();
        int rarity = random.nextInt(3, 3 * file.length);
        for (byte original : file) {
            switch (random.nextInt(2 * rarity)) {
                case 0 -> damaged.write(TELLING[random.nextInt(TELLING.length)]);
                case 1 -> damaged.writeBytes(new byte[] {original, TELLING[random.nextInt(TELLING.length)]});
                case 2 -> damaged.write(random.nextInt(140));
                case 3 -> damaged.writeBytes(new byte[0]);
                default -> damaged.write(original);
            }
        }
        return damaged.toByteArray();
    }
}
