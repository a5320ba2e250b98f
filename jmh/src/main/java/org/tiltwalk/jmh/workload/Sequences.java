package org.tiltwalk.jmh.workload;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tiltwalk.internal.random.Rng;

/** Uniformly random DNA. */
public final class Sequences {
    private static final int RECORD = 1_000_000;
    private static final int LINE = 80;

    private Sequences() {}

    public static byte[] dna(int length) {
        Rng random = new Rng(1).start(0, 0);
        byte[] bases = new byte[length];
        for (int i = 0; i < length; i++) {
            bases[i] = (byte) "ACGT".charAt(random.nextInt(4));
        }
        return bases;
    }

    /** Writes records of a million bases each. */
    public static void writeFasta(Path file, int records) throws IOException {
        byte[] bases = dna(RECORD);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            for (int record = 0; record < records; record++) {
                out.write((">record" + record + "\n").getBytes(StandardCharsets.US_ASCII));
                for (int start = 0; start < RECORD; start += LINE) {
                    out.write(bases, start, LINE);
                    out.write('\n');
                }
            }
        }
    }
}
