package org.tiltwalk.rerank;

import static org.tiltwalk.internal.simd.matrix.FloatDots.AT_ONCE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.InvalidInputException;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.greedy.Span;
import org.tiltwalk.internal.Require;
import org.tiltwalk.internal.simd.matrix.FloatDots;

/**
 * The span of the picked vectors, as a Cholesky factor of their cosines. A hit gets its row of the factor when it is first
 * asked about, and the row is extended only as far as later questions need.
 */
final class CosineSpan implements Span {
    /** Products of floats leave about a tenth of this in the residual of a repeat. */
    private static final double NOTHING_NEW = 4e-6;

    private final Vectors vectors;
    private final @Nullable Hit[] hits;
    private final List<Hit> picks = new ArrayList<>();

    // Place 0 is for a hit that is being read, and the picks follow it. The last pick repeats, to fill a group of four.
    private float[][] pickFloats = new float[4 * AT_ONCE][];
    private int[] pickStarts = new int[pickFloats.length];

    // Hits that lack only the last pick. Four of them share one pass over it.
    private final int[] waiting = new int[AT_ONCE];
    private final float[][] waitingFloats = new float[AT_ONCE][];
    private final int[] waitingStarts = new int[AT_ONCE];

    private final float[] products = new float[AT_ONCE];

    CosineSpan(Vectors vectors) {
        this.vectors = vectors;
        hits = new Hit[vectors.rows()];
    }

    static double[] cosines(Vectors vectors, Vectors query) {
        if (vectors.rows() > 0 && query.width() != vectors.width()) {
            throw new InvalidInputException(
                    "the query has " + query.width() + " numbers, and a vector has " + vectors.width());
        }
        for (double number : query.toDoubles()) {
            Require.that(Double.isFinite(number), "the query holds a NaN or an infinity");
        }
        CosineSpan ofQuery = new CosineSpan(query);
        ofQuery.add(0);
        CosineSpan span = new CosineSpan(vectors);
        ofQuery.picks.forEach(span::append);
        double[] cosines = new double[vectors.rows()];
        for (int row = 0; row < cosines.length && !span.picks.isEmpty(); row++) {
            cosines[row] = span.upToDate(row).coordinates[0];
        }
        return cosines;
    }

    @Override
    public int batchSize() {
        return AT_ONCE;
    }

    @Override
    public void bound(int[] items, int count, double[] bounds) {
        int behind = 0;
        for (int k = 0; k < count; k++) {
            Hit hit = hits[items[k]];
            if (hit != null && hit.depth == picks.size() - 1) {
                waitingFloats[behind] = hit.floats;
                waitingStarts[behind] = hit.start;
                waiting[behind++] = items[k];
            } else if (hit == null) {
                read(items[k]);
            } else if (hit.depth < picks.size()) {
                extend(hit);
            }
        }
        if (behind > 0) {
            Hit last = picks.getLast();
            for (int j = behind; j < AT_ONCE; j++) {
                waitingFloats[j] = last.floats;
                waitingStarts[j] = last.start;
            }
            multiply(last, waitingFloats, waitingStarts, 0);
            for (int j = 0; j < behind; j++) {
                Objects.requireNonNull(hits[waiting[j]]).project(last, products[j]);
            }
        }
        for (int k = 0; k < count; k++) {
            Hit hit = Objects.requireNonNull(hits[items[k]]);
            bounds[k] = isNew(hit) ? hit.residual : 0;
        }
    }

    @Override
    public double residual(int item, double bound, double tooSmall) {
        Hit hit = Objects.requireNonNull(hits[item]);
        while (hit.depth < picks.size() && hit.residual >= tooSmall) {
            extend(hit);
        }
        return isNew(hit) ? hit.residual : 0;
    }

    /** A hit with nothing new leaves the span as it is. */
    @Override
    public void add(int item) {
        Hit hit = upToDate(item);
        if (isNew(hit)) {
            hit.inverseDiagonal = 1 / Math.sqrt(hit.residual);
            append(hit);
        }
    }

    private void append(Hit pick) {
        picks.add(pick);
        if (picks.size() + AT_ONCE > pickFloats.length) {
            pickFloats = Arrays.copyOf(pickFloats, 2 * pickFloats.length);
            pickStarts = Arrays.copyOf(pickStarts, pickFloats.length);
        }
        place(pick, picks.size(), AT_ONCE);
    }

    private void place(Hit hit, int first, int copies) {
        for (int j = first; j < first + copies; j++) {
            pickFloats[j] = hit.floats;
            pickStarts[j] = hit.start;
        }
    }

    void clear() {
        picks.clear();
        for (Hit hit : hits) {
            if (hit != null) {
                hit.depth = 0;
                hit.residual = 1;
            }
        }
    }

    boolean wouldGrow(int item) {
        return isNew(upToDate(item));
    }

    private boolean isNew(Hit hit) {
        return hit.scale > 0 && hit.residual > NOTHING_NEW && hit.depth < vectors.width();
    }

    private Hit upToDate(int item) {
        Hit known = hits[item];
        Hit hit = known != null ? known : read(item);
        while (hit.depth < picks.size()) {
            extend(hit);
        }
        return hit;
    }

    /** A hit's length comes with its products with the first three picks, which count unless it had to be rescaled. */
    private Hit read(int item) {
        Hit hit = new Hit(vectors, item);
        place(hit, 0, picks.isEmpty() ? AT_ONCE : 1);
        multiply(hit, pickFloats, pickStarts, 0);
        boolean rescaled = hit.measure(products[0], vectors, item);
        hits[item] = hit;
        projectOnPicks(hit, rescaled ? AT_ONCE : 1);
        return hit;
    }

    /** Projects a hit on the next four picks. */
    private void extend(Hit hit) {
        multiply(hit, pickFloats, pickStarts, 1 + hit.depth);
        projectOnPicks(hit, 0);
    }

    private void multiply(Hit shared, float[][] others, int[] starts, int first) {
        FloatDots.ACTIVE.four(shared.floats, shared.start, others, starts, first, vectors.width(), products);
    }

    private void projectOnPicks(Hit hit, int firstProduct) {
        for (int j = firstProduct; j < AT_ONCE && hit.depth < picks.size(); j++) {
            hit.project(picks.get(hit.depth), products[j]);
        }
    }
}
