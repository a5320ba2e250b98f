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
    private final double[] row;
    private final double[] along;
    private final double[] mirror;
    private final double[] shares = new double[Tables.LARGE_GROUP];

    /** An orthonormal basis of what the drawn items leave, one vector a row. */
    private double[][] complement;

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
        int rank = tables.leverage.length;
        chosen = new int[rank];
        row = new double[rank];
        along = new double[rank];
        mirror = new double[rank];
        complement = new double[tables.usualSize][tables.usualSize];
    }

    @Override
    public int draw(Rng rng, int[] into) {
        int size = tables.selection.draw(rng, chosen);
        if (size > complement.length) {
            complement = new double[size][size];
        }
        for (int t = 0; t < size; t++) {
            Arrays.fill(complement[t], 0, size, 0);
            complement[t][t] = 1;
        }
        for (int left = size; left > 0; left--) {
            Workers.stopIfInterrupted();
            into[size - left] = nextItem(rng, size, left);
        }
        return size;
    }

    private int nextItem(Rng rng, int size, int left) {
        for (int tries = PATIENCE * size; tries > 0; tries--) {
            int item = propose(rng, chosen[rng.nextInt(size)]);
            double leverage = 0;
            for (int t = 0; t < size; t++) {
                row[t] = vectors.at(chosen[t], item);
                leverage += row[t] * row[t];
            }
            double residual = 0;
            for (int t = 0; t < left; t++) {
                along[t] = Vectors.dot(complement[t], row, size);
                residual += along[t] * along[t];
            }
            if (residual > (rng.nextDouble() + ROUNDING) * leverage) {
                remove(size, left - 1, Math.sqrt(residual));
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

    /** Reflects the basis so that the new item lies along its last vector, which then drops out. */
    private void remove(int size, int last, double length) {
        double signed = Math.copySign(length, along[last]);
        along[last] += signed;
        double step = -1 / (signed * along[last]);
        Arrays.fill(mirror, 0, size, 0);
        Vectors.addCombination(complement, along, 0, last + 1, mirror, 0, size);
        for (int t = 0; t < last; t++) {
            Vectors.addScaled(step * along[t], mirror, complement[t], 0, size);
        }
    }
}
