package org.tiltwalk.dpp.sample;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tiltwalk.SamplingException;
import org.tiltwalk.Workers;
import org.tiltwalk.dpp.spectrum.EigenvectorSelection;
import org.tiltwalk.dpp.spectrum.Spectrum;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.random.AliasTables;
import org.tiltwalk.internal.random.Rng;

/**
 * Selects eigenvectors, then draws from their projection DPP by rejection (Barthelmé, Tremblay and Amblard 2022). It
 * proposes an item by its leverage score, and accepts it with probability equal to the fraction of its squared length
 * outside the span of the items so far. A draw of k items takes O(k³ log k), whatever n is. Proposals come in batches,
 * so that their cache misses overlap.
 */
public final class SpectralSampler implements Attempt {
    /** A draw needs under k² proposals on average. This many times k² means that the eigenvectors are wrong. */
    private static final int MAX_PROPOSALS_FACTOR = 200;

    private static final int BATCH = ProposalBatch.BATCH;

    private final Tables tables;
    private final Spectrum.Eigenvectors vectors;
    private final int[] chosen;
    private final double[] shares;
    private final int[] items = new int[BATCH];
    private final int[] sources = new int[BATCH];
    private final long[] bits = new long[BATCH];
    private ProposalBatch proposals;
    private AliasTables[] leverage = {};

    /** An alias table of each eigenvector's squared entries. A model's samplers share them. */
    public static final class Tables {
        /** Past this many entries, each alias slot stands for a group of items, to save memory. */
        private static final int SINGLE_LIMIT = 1 << 23;

        private static final int LEAST_GROUP = 4;

        private final Spectrum spectrum;
        private final EigenvectorSelection selection;
        private final Lazy<AliasTables[]> all;

        private final int group;
        private final int slots;
        private final int usualSize;

        public Tables(Spectrum spectrum, int size) {
            this(spectrum, size, (long) spectrum.items * spectrum.logOdds.length > SINGLE_LIMIT);
        }

        public Tables(Spectrum spectrum, int size, boolean grouped) {
            this.spectrum = spectrum;
            int rank = spectrum.logOdds.length;
            selection = spectrum.selection(size);
            int needed = (int) ((long) spectrum.items * rank / SINGLE_LIMIT);
            group = grouped ? Math.max(LEAST_GROUP, 2 * Integer.highestOneBit(needed)) : 1;
            slots = Math.ceilDiv(spectrum.items, group);
            all = new Lazy<>(() -> of(IntStream.range(0, rank).toArray()));
            double[] inclusion = new double[rank];
            selection.inclusion(inclusion);
            double mean = Arrays.stream(inclusion).sum();
            usualSize = size >= 0 ? size : (int) Math.min(rank, mean + 6 * Math.sqrt(mean) + 8);
        }

        /** The tables of every eigenvector. */
        public AliasTables[] complete() {
            return all.get();
        }

        /** The tables of some eigenvectors, in one pass over the items. The others' places are null. */
        private AliasTables[] of(int[] vectors) {
            double[][] weights = new double[vectors.length][slots];
            int shift = Integer.numberOfTrailingZeros(group);
            spectrum.forEachSquare(
                    vectors, 1 << shift, (place, item, square) -> weights[place][item >> shift] += square);
            AliasTables[] made = new AliasTables[spectrum.logOdds.length];
            for (int place = 0; place < vectors.length; place++) {
                made[vectors[place]] = new AliasTables(weights[place]);
                weights[place] = new double[0]; // so that the weights and the tables are never both held whole
            }
            return made;
        }
    }

    public SpectralSampler(Tables tables) {
        this.tables = tables;
        shares = new double[tables.group];
        vectors = tables.spectrum.vectors;
        chosen = new int[tables.spectrum.logOdds.length];
        proposals = new ProposalBatch(tables.usualSize);
    }

    @Override
    public int draw(Rng rng, int[] into) {
        int size = tables.selection.draw(rng, chosen);
        // A caller may want only one draw, which needs the tables of few eigenvectors. Both ways give the same draw.
        boolean mayBeOnlyDraw =
                leverage.length == 0 && !tables.all.isMade() && tables.group > 1 && 2 * size < chosen.length;
        leverage = mayBeOnlyDraw ? tables.of(Arrays.copyOf(chosen, size)) : tables.complete();
        if (size > proposals.capacity()) {
            proposals = new ProposalBatch(size);
        }
        proposals.reset(size);
        int drawn = 0;
        for (long tries = (long) MAX_PROPOSALS_FACTOR * size * size; drawn < size; tries -= BATCH) {
            if (tries < 0) {
                throw new SamplingException("the kernel's eigenvectors have lost their accuracy");
            }
            Workers.stopIfInterrupted();
            proposeBatch(rng, size);
            for (int lane = 0; lane < BATCH && drawn < size; lane++) {
                if (proposals.accept(lane)) {
                    into[drawn++] = items[lane];
                }
            }
        }
        return size;
    }

    private void proposeBatch(Rng rng, int size) {
        for (int lane = 0; lane < BATCH; lane++) {
            sources[lane] = chosen[rng.nextInt(size)];
            bits[lane] = rng.nextLong();
        }

        for (int lane = 0; lane < BATCH; lane++) {
            items[lane] = leverage[sources[lane]].choose(0, tables.slots, bits[lane]);
        }
        for (int lane = 0; lane < BATCH && tables.group > 1; lane++) {
            items[lane] = withinGroup(rng, sources[lane], items[lane] * tables.group);
        }
        double[] rows = proposals.rows;
        for (int t = 0; t < size; t++) {
            int vector = chosen[t];
            for (int lane = 0; lane < BATCH; lane++) {
                rows[t * BATCH + lane] = vectors.at(vector, items[lane]);
            }
        }
        rng.uniforms(proposals.uniforms, BATCH);
        proposals.measure();
    }

    private int withinGroup(Rng rng, int vector, int first) {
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
