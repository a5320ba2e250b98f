package org.tiltwalk.dpp;

import java.util.Arrays;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.random.AliasTables;
import org.tiltwalk.internal.random.Rng;

/**
 * Chooses eigenvectors, then draws from their projection by rejection (Barthelmé, Tremblay and Amblard 2023): propose
 * an item by its leverage, and accept it by the part of that which the items so far leave. A draw of k items takes
 * O(k³), whatever n is.
 */
final class SpectralSampler implements Attempt {
    /** Under this part of its leverage, what is left of an item is rounding error. */
    private static final double ROUNDING = 1e-20;

    /** A step takes k proposals at most on average, so that this many times k means broken eigenvectors. */
    private static final int PATIENCE = 200;

    private final Tables tables;
    private final Spectrum.Eigenvectors vectors;
    private final int[] chosen;
    private final double[] shares = new double[Tables.LARGE_GROUP];
    private Complement complement;

    /** What a model's samplers share. */
    static final class Tables {
        /** Past this many numbers, a slot stands for a group of items, so that the tables stay small beside them. */
        private static final int SINGLE_LIMIT = 1 << 23;

        private static final int LARGE_GROUP = 4;

        private final Spectrum spectrum;
        private final Selection selection;
        private final AliasTables[] leverage;
        private final int group;
        private final int slots;
        private final int usualSize;

        Tables(Spectrum spectrum, int size) {
            this(spectrum, size, (long) spectrum.items * spectrum.logOdds.length > SINGLE_LIMIT);
        }

        Tables(Spectrum spectrum, int size, boolean grouped) {
            this.spectrum = spectrum;
            int rank = spectrum.logOdds.length;
            selection = spectrum.selection(size);
            group = grouped ? LARGE_GROUP : 1;
            slots = Math.ceilDiv(spectrum.items, group);
            double[][] weights = new double[rank][slots];
            int shift = Integer.numberOfTrailingZeros(group);
            spectrum.forEachSquare((vector, item, square) -> weights[vector][item >> shift] += square);
            leverage = Arrays.stream(weights).map(AliasTables::new).toArray(AliasTables[]::new);
            double[] inclusion = new double[rank];
            selection.inclusion(inclusion);
            double mean = Arrays.stream(inclusion).sum();
            usualSize = size >= 0 ? size : (int) Math.min(rank, mean + 6 * Math.sqrt(mean) + 8);
        }
    }

    SpectralSampler(Tables tables) {
        this.tables = tables;
        vectors = tables.spectrum.vectors;
        chosen = new int[tables.leverage.length];
        complement = new Complement(tables.usualSize);
    }

    @Override
    public int draw(Rng rng, int[] into) {
        int size = tables.selection.draw(rng, chosen);
        if (size > complement.capacity()) {
            complement = new Complement(size);
        }
        complement.reset(size);
        for (int t = 0; t < size; t++) {
            Workers.stopIfInterrupted();
            into[t] = nextItem(rng, size);
        }
        return size;
    }

    private int nextItem(Rng rng, int size) {
        double[] row = complement.row;
        for (int tries = PATIENCE * size; tries > 0; tries--) {
            int item = propose(rng, chosen[rng.nextInt(size)]);
            double leverage = 0;
            for (int t = 0; t < size; t++) {
                row[t] = vectors.at(chosen[t], item);
                leverage += row[t] * row[t];
            }
            if (complement.project() > (rng.nextDouble() + ROUNDING) * leverage) {
                complement.remove();
                return item;
            }
        }
        throw new SamplingException("the kernel's eigenvectors have lost their accuracy");
    }

    private int propose(Rng rng, int vector) {
        int first = tables.leverage[vector].choose(0, tables.slots, rng.nextLong()) * tables.group;
        if (tables.group == 1) {
            return first;
        }
        int count = Math.min(tables.group, tables.spectrum.items - first);
        double total = 0;
        for (int g = 0; g < count; g++) {
            double value = vectors.at(vector, first + g);
            shares[g] = value * value;
            total += shares[g];
        }
        return first + rng.nextIndex(shares, count, total);
    }
}
