package org.tiltwalk.matching.eliminate;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Workers;
import org.tiltwalk.matching.planar.Adjacency;
import org.tiltwalk.matching.planar.NestedDissection.Region;
import org.tiltwalk.matching.precision.NumberArray;

/**
 * The multifrontal factorization K = L D Lᵀ of a graph that is not bipartite, where D has skew blocks of order 2. Once
 * built it is only read, so threads share it.
 */
final class SkewFactors {
    final SkewLayout layout;
    final NumberArray weights;
    final SkewFront[] fronts;

    /** For each vertex that a region passes on, its index in the parent's front. */
    final int[][] inParent;

    /** For each of a region's edges, the indices of its tail and its head in the front. */
    final int[][] ends;

    /** Each region's Schur complement, until its parent has taken it. */
    private final @Nullable NumberArray[] complements;

    /** Each vertex's index in its current front. Regions of one height share no vertex. */
    private final int[] index;

    SkewFactors(SkewLayout layout, NumberArray weights) {
        this.layout = layout;
        this.weights = weights;
        int regions = layout.edges.length;
        fronts = new SkewFront[regions];
        inParent = new int[regions][0];
        ends = new int[regions][];
        complements = new NumberArray[regions];
        index = new int[layout.mate.length];
        @Nullable SkewBlock[] blocks = new SkewBlock[Workers.lentThreads()];
        int[] start = layout.byHeight.start;
        for (int height = 0; height + 1 < start.length; height++) {
            int first = start[height];
            Workers.runLent(start[height + 1] - first, (worker, task) -> {
                int number = layout.byHeight.members[first + task];
                int[] vertices = arrivals(number);
                SkewBlock block = blocks[worker];
                if (block == null || block.capacity < vertices.length) {
                    block = new SkewBlock(weights, vertices.length, SkewBlock.room(Front.padded(vertices.length)));
                    blocks[worker] = block;
                }
                eliminate(number, vertices, block);
            });
        }
    }

    Region region(int number) {
        return layout.matrix.dissection.regions.get(number);
    }

    private int[] arrivals(int number) {
        Region region = region(number);
        if (region.left() < 0) {
            return Arrays.copyOfRange(layout.matrix.dissection.order, region.from(), region.to());
        }
        SkewFront left = fronts[region.left()];
        SkewFront right = fronts[region.right()];
        int[] both = Arrays.copyOf(left.vertices(), left.kept() + right.kept());
        System.arraycopy(right.vertices(), 0, both, left.kept(), right.kept());
        return both;
    }

    private void eliminate(int number, int[] arrivals, SkewBlock block) {
        int order = arrivals.length;
        int[] vertices = new int[order];
        int boundary = 0;
        int inner = order;
        for (int v : arrivals) {
            vertices[layout.lastRegion[v] > number ? boundary++ : --inner] = v;
        }
        link(number, vertices);
        assemble(number, order, block);
        SkewPivoting pivoting = new SkewPivoting(block, vertices, boundary);
        int kept = layout.bySize ? pivoting.bySize() : pivoting.byMatching(layout.mate);
        link(number, vertices);

        SkewFront front = new SkewFront(vertices, kept, weights.blank((order - kept) * order));
        for (int i = kept; i < order; i++) {
            front.multipliers().copy(front.row(i), block.numbers, block.entry(i, 0), i + 1);
        }
        fronts[number] = front;
        block.mirror(kept);
        NumberArray complement = weights.blank(kept * kept);
        for (int i = 0; i < kept; i++) {
            complement.copy(i * kept, block.numbers, block.entry(i, 0), kept);
        }
        complements[number] = complement;
    }

    /** Finds the places in a front of its edges' ends and of its halves' vertices. */
    private void link(int number, int[] vertices) {
        for (int i = 0; i < vertices.length; i++) {
            index[vertices[i]] = i;
        }
        Adjacency graph = layout.matrix.graph;
        int[] edges = layout.edges[number];
        ends[number] = new int[2 * edges.length];
        for (int i = 0; i < edges.length; i++) {
            ends[number][2 * i] = index[graph.tail[edges[i]]];
            ends[number][2 * i + 1] = index[graph.head[edges[i]]];
        }
        for (int half : halves(number)) {
            inParent[half] = new int[fronts[half].kept()];
            Arrays.setAll(inParent[half], i -> index[fronts[half].vertices()[i]]);
        }
    }

    int[] halves(int number) {
        Region region = region(number);
        return region.left() < 0 ? new int[0] : new int[] {region.left(), region.right()};
    }

    private void assemble(int number, int order, SkewBlock block) {
        block.reset(0, order);
        for (int half : halves(number)) {
            NumberArray complement = Objects.requireNonNull(complements[half]);
            complements[half] = null;
            int[] places = inParent[half];
            for (int i = 0; i < places.length; i++) {
                block.numbers.scatter(block.entry(places[i], 0), places, complement, i * places.length);
            }
        }
        for (int edge = 0; edge < layout.edges[number].length; edge++) {
            int sign = loadWeight(number, edge, block);
            block.numbers.addScaled(lowerEntry(number, edge, block), sign, SkewBlock.WEIGHT, SkewBlock.ONE, 1);
        }
    }

    /** The place of an edge in a front's lower triangle. */
    int lowerEntry(int number, int edge, SkewBlock block) {
        int tail = ends[number][2 * edge];
        int head = ends[number][2 * edge + 1];
        return block.entry(Math.max(tail, head), Math.min(tail, head));
    }

    /** Copies an edge's weight to a block's place for one, and returns its sign in K's lower triangle. */
    int loadWeight(int number, int edge, SkewBlock block) {
        int e = layout.edges[number][edge];
        block.numbers.copy(SkewBlock.WEIGHT, weights, e, 1);
        return ends[number][2 * edge] > ends[number][2 * edge + 1] ? layout.matrix.sign(e) : -layout.matrix.sign(e);
    }
}
