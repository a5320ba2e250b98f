package org.tiltwalk.ising.chain;

import java.util.Arrays;
import org.tiltwalk.Workers;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.ising.system.CouplingList;
import org.tiltwalk.ising.system.SpinSystem;

/**
 * One run of Swendsen-Wang cluster dynamics. A sweep opens a bond on each satisfied coupling with probability 1 -
 * exp(-2|J|), and then redraws the sign of each connected cluster given the fields on it.
 *
 * <p>Whether a bond is open cannot be predicted, so the loops turn conditions into arithmetic and do not branch on them.
 * Each tile of spins finds its own clusters, on the lent workers, and the few bonds between tiles are then joined in turn.
 */
public final class SwendsenWang implements ChainGroup {
    /** Random numbers are made this many at a time, which keeps them in the first-level cache. */
    private static final int CHUNK = 1024;

    /** What all runs on one system share. */
    public static final class Bonds {
        private final SpinSystem system;
        private final CouplingList pairs;
        private final int[] biased;

        /** Each bond's probability if its coupling is satisfied, with the sign of the coupling. */
        private final double[] signedChance;

        public Bonds(SweepPlan plan) {
            system = plan.system;
            pairs = new CouplingList(system);
            biased = plan.biased;
            signedChance = Arrays.stream(pairs.coupling)
                    .map(coupling -> Math.copySign(StrictMath.expm1(-2 * Math.abs(coupling)), coupling))
                    .toArray();
        }

        /** The cost of a sweep, in the units of {@link SweepPlan#work}. */
        public long work() {
            return 24L * system.size + 20L * system.entries() + 1024;
        }
    }

    private final Bonds bonds;
    private final Rng rng;
    private final byte[] spins;

    /** A union-find forest in which no parent has a higher number than its child. */
    private final int[] parent;

    /** Each spin's cluster in the last sweep. */
    private final int[] cluster;

    /** For each cluster, -1 if it flips and 1 if it stays. */
    private final byte[] flip;

    private final double[] clusterField;
    private final Tile[] tiles;

    // Kept, so that a sweep allocates nothing.
    private final Workers.Job bondTiles = this::bondTile;
    private final Workers.Job labelTiles = this::labelTile;
    private final Workers.Job flipTiles = this::flipTile;

    /** The open bonds, less their expected number. */
    private double bondNoise;

    /** Σ p s s over the couplings between clusters, just after their signs were drawn. Without fields its mean is 0. */
    private double signNoise;

    private long sweepKey;

    public SwendsenWang(Bonds bonds, long seed) {
        this.bonds = bonds;
        rng = new Rng(seed);
        int size = bonds.system.size;
        spins = new byte[size];
        parent = new int[size];
        cluster = new int[size];
        flip = new byte[size];
        clusterField = new double[bonds.biased.length == 0 ? 0 : size];
        tiles = new Tile[bonds.pairs.tiles];
        Arrays.setAll(tiles, Tile::new);
    }

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public SwendsenWang start(long first) {
        rng.start(first, Replicas.FIRST_STREAM);
        randomSigns(rng, spins, 0, spins.length);
        Arrays.setAll(cluster, i -> i);
        return this;
    }

    @Override
    public void run(int sweeps) {
        for (int sweep = 0; sweep < sweeps; sweep++) {
            Workers.stopIfInterrupted();
            sweepKey = rng.nextLong();
            Workers.runLent(tiles.length, bondTiles);
            for (Tile tile : tiles) {
                join(tile.leaving, tile.leavingCount);
                bondNoise += tile.bondNoise;
                signNoise += tile.signNoise;
            }
            Workers.runLent(tiles.length, labelTiles);
            if (bonds.biased.length > 0) {
                biasFlips();
                Workers.runLent(tiles.length, flipTiles);
            }
        }
    }

    @Override
    public void read(int lane, boolean[] up) {
        for (int i = 0; i < spins.length; i++) {
            up[i] = (spins[i] >>> 31) == 0;
        }
    }

    @Override
    public void write(int lane, boolean[] up) {
        for (int i = 0; i < spins.length; i++) {
            spins[i] = (byte) (up[i] ? 1 : -1);
        }
    }

    @Override
    public double logWeight(int lane) {
        return bonds.pairs.sum(spins)
                + Arrays.stream(bonds.biased)
                        .mapToDouble(i -> Math.min(0, 2 * bonds.system.field[i] * spins[i]))
                        .sum();
    }

    @Override
    public void addControls(int lane, double[] sums) {
        sums[0] += bondNoise;
        sums[1] += bonds.biased.length == 0 ? signNoise : 0;
        bondNoise = 0;
        signNoise = 0;
    }

    private void bondTile(int worker, int number) {
        Tile tile = tiles[number];
        int[] start = bonds.pairs.start;
        tile.rng.start(sweepKey, number);
        tile.bondNoise = 0;
        tile.signNoise = 0;
        for (int i = tile.from; i < tile.to; i++) {
            parent[i] = i;
        }
        for (int from = start[2 * number]; from < start[2 * number + 1]; from += CHUNK) {
            join(tile.inner, openBonds(tile, from, Math.min(CHUNK, start[2 * number + 1] - from), tile.inner, 0));
        }
        tile.leavingCount = 0;
        for (int from = start[2 * number + 1]; from < start[2 * number + 2]; from += CHUNK) {
            tile.leavingCount += openBonds(
                    tile, from, Math.min(CHUNK, start[2 * number + 2] - from), tile.leaving, tile.leavingCount);
        }
        randomSigns(tile.rng, flip, tile.from, tile.to);
    }

    /** Lists the open bonds among {@code count} couplings from {@code opened[first]} on, and returns how many there are. */
    private int openBonds(Tile tile, int from, int count, int[] opened, int first) {
        double[] uniforms = tile.uniforms;
        int[] low = bonds.pairs.low;
        int[] high = bonds.pairs.high;
        double[] signedChance = bonds.signedChance;
        tile.rng.uniforms(uniforms, count);
        int open = 0;
        double twiceExpected = 0;
        double between = 0;
        for (int k = 0; k < count; k++) {
            int u = low[from + k];
            int v = high[from + k];
            long disagree = (long) (spins[u] ^ spins[v]) & Long.MIN_VALUE;
            // Negative if the coupling is not satisfied.
            long chanceBits = Double.doubleToRawLongBits(signedChance[from + k]) ^ disagree;
            double chance = Double.longBitsToDouble(chanceBits);
            opened[first + open] = from + k;
            open += (int) (Double.doubleToRawLongBits(uniforms[k] - chance) >>> 63);
            twiceExpected += chance + Math.abs(chance);
            between += Double.longBitsToDouble(chanceBits & (-(long) (cluster[u] ^ cluster[v]) >> 63));
        }
        tile.bondNoise += open - twiceExpected / 2;
        tile.signNoise += between;
        return open;
    }

    private void join(int[] opened, int open) {
        int[] low = bonds.pairs.low;
        int[] high = bonds.pairs.high;
        for (int k = 0; k < open; k++) {
            int u = low[opened[k]];
            int v = high[opened[k]];
            // Two unconditional steps nearly always reach the roots, so the loop below is rarely entered.
            int first = parent[parent[u]];
            int second = parent[parent[v]];
            while (((parent[first] ^ first) | (parent[second] ^ second)) != 0) {
                parent[first] = parent[parent[first]];
                parent[second] = parent[parent[second]];
                first = parent[first];
                second = parent[second];
            }
            int root = Math.min(first, second);
            parent[first + second - root] = root;
            parent[u] = root;
            parent[v] = root;
        }
    }

    private void labelTile(int worker, int number) {
        int from = tiles[number].from;
        int to = tiles[number].to;
        // A parent comes before its children, so within a tile its cluster is known by the time they ask for it.
        for (int i = from; i < to; i++) {
            int above = parent[i];
            cluster[i] = i;
            cluster[i] = above >= from ? cluster[above] : root(above);
        }
        if (bonds.biased.length == 0) {
            flipTile(worker, number);
        }
    }

    private int root(int spin) {
        int root = spin;
        while (parent[root] != root) {
            root = parent[root];
        }
        return root;
    }

    private void biasFlips() {
        for (int i : bonds.biased) {
            clusterField[cluster[i]] += bonds.system.field[i] * spins[i];
        }
        for (int i : bonds.biased) {
            if (clusterField[cluster[i]] != 0) {
                flip[cluster[i]] = (byte) (rng.nextDouble() < LogSpace.probability(clusterField[cluster[i]]) ? 1 : -1);
                clusterField[cluster[i]] = 0;
            }
        }
    }

    private void flipTile(int worker, int number) {
        int to = tiles[number].to;
        for (int i = tiles[number].from; i < to; i++) {
            spins[i] *= flip[cluster[i]];
        }
    }

    private static void randomSigns(Rng rng, byte[] signs, int first, int last) {
        for (int from = first; from < last; from += Long.SIZE) {
            long bits = rng.nextLong();
            int end = Math.min(last, from + Long.SIZE);
            for (int i = from; i < end; i++) {
                signs[i] = (byte) (bits >> 63 | 1);
                bits <<= 1;
            }
        }
    }

    /** The random numbers and scratch memory of a tile of spins, and its share of the sweep's results. */
    private final class Tile {
        final int from;
        final int to;
        final Rng rng = new Rng(0);
        final double[] uniforms = new double[CHUNK];
        final int[] inner = new int[CHUNK];
        /** The open bonds to earlier tiles. */
        final int[] leaving;

        int leavingCount;
        double bondNoise;
        double signNoise;

        Tile(int number) {
            from = number * CouplingList.TILE;
            to = Math.min(spins.length, from + CouplingList.TILE);
            leaving = new int[bonds.pairs.start[2 * number + 2] - bonds.pairs.start[2 * number + 1]];
        }
    }
}
