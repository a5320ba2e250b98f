package org.tiltwalk.jmh.workload;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.tiltwalk.cli.io.Source;
import org.tiltwalk.cli.table.TableReader;
import org.tiltwalk.cli.table.options.TableOptions;

/** The tables that subsets are picked from. */
public final class SubsetRows {
    /** The real embeddings, in place of generated rows. */
    public static final String REAL = "minilm";

    public static final int FINGERPRINTS = 5000;
    public static final int BITS = 2048;

    private static final int CLUSTERS = 300;

    private SubsetRows() {}

    /** {@link #REAL}, which has 4,400 rows of 384, or else normal clusters of uneven sizes. */
    public static float[] points(String kind, int rows, int width) {
        float[] points = new float[rows * width];
        if (kind.equals(REAL)) {
            double[] values = new TableReader(new TableOptions())
                    .read(Source.of(DataFolder.file(Hits.file(REAL)).toString()))
                    .values();
            for (int e = 0; e < points.length; e++) {
                points[e] = (float) values[e];
            }
            return points;
        }
        SplittableRandom random = new SplittableRandom(1);
        double[] centres = new double[CLUSTERS * width];
        Arrays.setAll(centres, _ -> random.nextGaussian());
        for (int i = 0; i < rows; i++) {
            int cluster = longTailed(CLUSTERS, random);
            for (int c = 0; c < width; c++) {
                points[i * width + c] = (float) (centres[cluster * width + c] + random.nextGaussian());
            }
        }
        return points;
    }

    /** Sparse bits of which a few are common, as in the Morgan fingerprints of small molecules. */
    public static long[][] fingerprints() {
        SplittableRandom random = new SplittableRandom(1);
        long[][] words = new long[FINGERPRINTS][BITS / Long.SIZE];
        for (long[] row : words) {
            for (int left = random.nextInt(8, 56); left > 0; left--) {
                int bit = longTailed(BITS, random);
                row[bit / Long.SIZE] |= 1L << (bit % Long.SIZE);
            }
        }
        return words;
    }

    /** The same, as zeros and ones in row-major order. */
    public static double[] fingerprintBits() {
        long[][] words = fingerprints();
        double[] bits = new double[FINGERPRINTS * BITS];
        Arrays.setAll(bits, e -> (words[e / BITS][e % BITS / Long.SIZE] >>> (e % Long.SIZE)) & 1);
        return bits;
    }

    /** Zipf's law, nearly. */
    private static int longTailed(int count, SplittableRandom random) {
        return (int) Math.pow(count + 1.0, random.nextDouble()) - 1;
    }
}
