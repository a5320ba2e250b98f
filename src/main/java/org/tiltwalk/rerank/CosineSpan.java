package org.tiltwalk.rerank;

import static org.tiltwalk.internal.simd.matrix.FloatDots.AT_ONCE;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.greedy.Span;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.simd.matrix.ByteDots;
import org.tiltwalk.internal.simd.matrix.FloatDots;

/**
 * The span of the picked vectors, as a Cholesky factor of their cosines. A hit gets its row of the factor when it is first
 * asked about. The row is extended for new picks, and downdated for those that left, only as far as later questions need.
 */
final class CosineSpan implements Span {
    /** Products of floats leave about a tenth of this in the residual of a repeat. */
    private static final double NOTHING_NEW = 4e-6;

    /** Building a row afresh costs about one downdate of it for every so many of its coordinates. */
    private static final int DEPTH_PER_DOWNDATE = 3;

    private final Vectors vectors;
    private final @Nullable MemorySegment segment;
    private final boolean asBytes;
    private final @Nullable Hit[] hits;
    private final List<Hit> picks = new ArrayList<>();

    /** The items that were added with nothing new, and so are not among the picks. */
    private final List<Integer> redundant = new ArrayList<>();

    /** Those of the latest departures. */
    private final List<Downdate> downdates = new ArrayList<>();

    private int departures;
    private int opened;

    private final float[] products = new float[AT_ONCE];

    CosineSpan(Vectors vectors) {
        this(vectors, fitsByteDots(vectors));
    }

    private CosineSpan(Vectors vectors, boolean asBytes) {
        this.vectors = vectors;
        segment = vectors.holdsFloats() ? vectors.segment() : null;
        this.asBytes = asBytes;
        hits = new Hit[vectors.rows()];
    }

    private static boolean fitsByteDots(Vectors vectors) {
        return vectors.holdsBytes() && vectors.width() <= ByteDots.LONGEST;
    }

    static double[] cosines(Vectors vectors, Vectors query) {
        if (vectors.rows() > 0 && query.width() != vectors.width()) {
            throw new InvalidInputException(
                    "the query has " + query.width() + " numbers, and a vector has " + vectors.width());
        }
        for (double number : query.toDoubles()) {
            Require.that(Double.isFinite(number), "the query holds a NaN or an infinity");
        }
        boolean asBytes = fitsByteDots(vectors) && fitsByteDots(query);
        CosineSpan ofQuery = new CosineSpan(query, asBytes);
        ofQuery.add(0);
        CosineSpan span = new CosineSpan(vectors, asBytes);
        span.picks.addAll(ofQuery.picks);
        double[] cosines = new double[vectors.rows()];
        if (!span.picks.isEmpty()) {
            span.residuals(_ -> true, cosines);
            Arrays.setAll(cosines, row -> span.known(row).coordinates[0]);
        }
        return cosines;
    }

    @Override
    public int batchSize() {
        return AT_ONCE;
    }

    /**
     * A pass makes four products. A hit that lacks that many gets a pass of its own, and the others share theirs, pick by pick.
     * A hit that was just downdated has a new bound already.
     */
    @Override
    public void bound(int[] items, int count, double[] bounds) {
        // Four sets of four bits. Bit k of set j is on if items[k] lacks j products.
        int lacking = 0;
        for (int k = 0; k < count; k++) {
            Hit hit = open(items[k]);
            if (hit.departures < departures && downdate(hit)) {
                continue;
            }
            int lag = picks.size() - hit.depth;
            if (lag < AT_ONCE) {
                lacking |= 1 << (lag * AT_ONCE + k);
            } else {
                extend(items[k], hit);
            }
        }
        int behind = 0;
        for (int lag = AT_ONCE - 1; lag > 0; lag--) {
            behind |= (lacking >>> (lag * AT_ONCE)) & ((1 << AT_ONCE) - 1);
            if (Integer.bitCount(behind) > 1) {
                advance(items, behind, picks.size() - lag);
            } else if (behind != 0) {
                int alone = items[Integer.numberOfTrailingZeros(behind)];
                extend(alone, known(alone));
                behind = 0;
            }
        }
        for (int k = 0; k < count; k++) {
            bounds[k] = novelty(known(items[k]));
        }
    }

    /** Where most hits have to be read anyway, as at a high diversity, the first pass may as well be full. */
    @Override
    public int favourites() {
        return 2 * opened > hits.length ? AT_ONCE : 1;
    }

    /** Takes a set of items, as bits, from one depth to the next. */
    private void advance(int[] items, int set, int depth) {
        Hit pick = depth == Hit.UNMEASURED ? null : picks.get(depth);
        multiply(pick, member(items, set, 0), member(items, set, 1), member(items, set, 2), member(items, set, 3));
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int k = Integer.numberOfTrailingZeros(rest);
            if (pick == null) {
                known(items[k]).measure(products[k], vectors, items[k]);
            } else {
                known(items[k]).project(pick, products[k]);
            }
        }
    }

    /** The hit of items[k] if that is in the set, and otherwise another member, which will be in cache anyway. */
    private Hit member(int[] items, int set, int k) {
        return known(items[Integer.numberOfTrailingZeros((set & -(1 << k)) | Integer.highestOneBit(set))]);
    }

    @Override
    public double residual(int item, double bound, double tooSmall) {
        Hit hit = known(item);
        while (hit.depth < picks.size() && hit.residual >= tooSmall) {
            extend(item, hit);
        }
        return novelty(hit);
    }

    /** Writes the residual of every wanted item, and 0 for the others. */
    void residuals(IntPredicate wanted, double[] into) {
        int[] batch = new int[AT_ONCE];
        double[] bounds = new double[AT_ONCE];
        Arrays.fill(into, 0);
        for (int item = 0; item < hits.length; ) {
            int count = 0;
            for (; item < hits.length && count < AT_ONCE; item++) {
                if (wanted.test(item)) {
                    batch[count++] = item;
                }
            }
            bound(batch, count, bounds);
            for (int k = 0; k < count; k++) {
                into[batch[k]] = residual(batch[k], bounds[k], 0);
            }
        }
    }

    /** A hit with nothing new leaves the span as it is. */
    @Override
    public void add(int item) {
        if (wouldGrow(item)) {
            Hit hit = known(item);
            hit.inverseDiagonal = 1 / Math.sqrt(hit.residual);
            picks.add(hit);
        } else {
            redundant.add(item);
        }
    }

    /**
     * Takes out the earliest item that is still in. Returns false if a later one that had nothing new now has, and the span
     * must then be built again.
     */
    boolean removeOldest(int item) {
        if (!redundant.remove(Integer.valueOf(item))) {
            picks.removeFirst();
            departures++;
            downdates.add(new Downdate(picks));
            if (downdates.size() * DEPTH_PER_DOWNDATE > picks.size() + 1) {
                downdates.removeFirst();
            }
        }
        return redundant.stream().noneMatch(this::wouldGrow);
    }

    void clear() {
        picks.clear();
        redundant.clear();
        downdates.clear();
        departures++;
    }

    boolean wouldGrow(int item) {
        Hit hit = open(item);
        if (hit.departures < departures) {
            downdate(hit);
        }
        return residual(item, 1, 0) > 0;
    }

    /** The residual as far as it is known, or 0 if nothing about the hit is new. */
    private double novelty(Hit hit) {
        return hit.scale > 0 && hit.residual > NOTHING_NEW && hit.depth < vectors.width() ? hit.residual : 0;
    }

    private Hit known(int item) {
        return Objects.requireNonNull(hits[item]);
    }

    private Hit open(int item) {
        Hit hit = hits[item];
        if (hit == null) {
            hit = new Hit(vectors, item, asBytes, segment != null);
            hit.departures = departures;
            hits[item] = hit;
            opened++;
        }
        return hit;
    }

    /** Applies the downdates that a hit has missed. If a new start is cheaper, it empties the row and returns false. */
    private boolean downdate(Hit hit) {
        int missed = departures - hit.departures;
        if (missed > downdates.size() || missed * DEPTH_PER_DOWNDATE > hit.depth) {
            hit.depth = 0;
            hit.residual = 1;
            hit.departures = departures;
            return false;
        }
        for (int k = downdates.size() - missed; k < downdates.size(); k++) {
            downdates.get(k).apply(hit);
        }
        return true;
    }

    /** Makes a hit's next four products. Those that come with its length count unless it had to be rescaled. */
    private void extend(int item, Hit hit) {
        int depth = hit.depth;
        multiply(hit, partner(hit, depth), partner(hit, depth + 1), partner(hit, depth + 2), partner(hit, depth + 3));
        if (depth == Hit.UNMEASURED && hit.measure(products[0], vectors, item)) {
            depth = 0;
            multiply(hit, partner(hit, 0), partner(hit, 1), partner(hit, 2), partner(hit, 3));
        }
        for (int j = hit.depth - depth; j < AT_ONCE && hit.depth < picks.size(); j++) {
            hit.project(picks.get(hit.depth), products[j]);
        }
    }

    /** The pick at a depth. Before the first and after the last, the hit itself stands in. */
    private Hit partner(Hit hit, int depth) {
        return depth >= 0 && depth < picks.size() ? picks.get(depth) : hit;
    }

    /** Multiplies four hits by a shared one, or else each by itself. */
    private void multiply(@Nullable Hit shared, Hit a, Hit b, Hit c, Hit d) {
        MemorySegment floats = segment;
        if (floats != null) {
            if (a.numbers == null
                    && b.numbers == null
                    && c.numbers == null
                    && d.numbers == null
                    && (shared == null || shared.numbers == null)) {
                long from = shared == null ? -1 : shared.start;
                FloatDots.ACTIVE.four(floats, from, a.start, b.start, c.start, d.start, vectors.width(), products);
                return;
            }
            // One is a query, or was rescaled.
            for (Hit hit : new Hit[] {shared == null ? a : shared, a, b, c, d}) {
                hit.leaveSegment(vectors);
            }
        }
        Object x = shared == null ? null : shared.numbers;
        int from = shared == null ? 0 : (int) shared.start;
        if (asBytes) {
            ByteDots.ACTIVE.four(
                    (byte[]) x,
                    from,
                    (byte[]) Objects.requireNonNull(a.numbers),
                    (int) a.start,
                    (byte[]) Objects.requireNonNull(b.numbers),
                    (int) b.start,
                    (byte[]) Objects.requireNonNull(c.numbers),
                    (int) c.start,
                    (byte[]) Objects.requireNonNull(d.numbers),
                    (int) d.start,
                    vectors.width(),
                    products);
        } else {
            FloatDots.ACTIVE.four(
                    (float[]) x,
                    from,
                    (float[]) Objects.requireNonNull(a.numbers),
                    (int) a.start,
                    (float[]) Objects.requireNonNull(b.numbers),
                    (int) b.start,
                    (float[]) Objects.requireNonNull(c.numbers),
                    (int) c.start,
                    (float[]) Objects.requireNonNull(d.numbers),
                    (int) d.start,
                    vectors.width(),
                    products);
        }
    }
}
