package org.tiltwalk.dpp.walk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.Accuracy;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.dpp.greedy.KernelPoint;
import org.tiltwalk.dpp.greedy.RowSpan;
import org.tiltwalk.dpp.greedy.SchurBlock;
import org.tiltwalk.dpp.kernel.RowKernel;
import org.tiltwalk.internal.LogSpace;
import org.tiltwalk.internal.Tiles;
import org.tiltwalk.internal.random.Rng;
import org.tiltwalk.internal.simd.SplitMix;

/**
 * The down-up walk of a k-DPP. A step empties one of k slots at random, and refills it with an item in proportion to its
 * weight times its residual given the rest. The first k steps fill the slots in turn.
 *
 * <p>That start is within a factor k! of the k-DPP (Deshpande and Vempala 2006), so its relative entropy is at most k ln k.
 * Each step shrinks that by 1 - 1/k (Cryan, Guo and Mousa 2021), and Pinsker's inequality turns it into total variation.
 *
 * <p>Which slots are emptied does not depend on the state, so the steps are taken in blocks. The items that stay through a
 * block are factored once, and screen its proposals in batches. The few <i>open</i> slots have a small factor of their own.
 */
public final class DownUpWalk extends Sampler {
    private static final int EMPTY = -1;

    /** A block has about this many times fewer steps than there are items in the draw. */
    private static final int BLOCK_SHARE = 4;

    /** The points whose Schur complement is computed together. */
    private static final int PREPARED = 64;

    /** With fewer open slots, that would cost more than the projections that it shortens. */
    private static final int LEAST_OPEN = 24;

    private final RowKernel kernel;
    private final double[] logWeights;
    private final int[] pins;
    private final Envelope unitEnvelope;
    private final long steps;
    private final Rng rng;

    private final ProposalStream stream;

    private final int[] slots;
    private final BitSet drawn = new BitSet();
    private final List<KernelPoint> open = new ArrayList<>();
    private final int[] staging;
    private final SchurBlock schur;

    private RowSpan span;
    /** The span of the items that stay through both this block and the next, which another thread can factor meanwhile. */
    private RowSpan ahead;
    /** The slots that {@link #span} holds. */
    private BitSet factored = new BitSet();

    private long step;
    private long scheduleKey;

    private Envelope envelope;
    private List<KernelPoint> heavy = List.of();

    /**
     * Draws {@code size} items beside the pins.
     *
     * @param logWeights ln L_ii with the qualities, and -∞ for an item that is pinned either way
     * @param envelope of those weights
     */
    public DownUpWalk(
            RowKernel kernel,
            double[] logWeights,
            Envelope envelope,
            int[] pins,
            int size,
            double tolerance,
            long seed) {
        super(pins.length + size, Accuracy.BOUNDED);
        this.kernel = kernel;
        this.logWeights = logWeights;
        this.pins = pins;
        this.envelope = envelope;
        unitEnvelope = envelope;
        steps = size + steps(size, tolerance);
        rng = new Rng(seed);
        span = new RowSpan(kernel);
        stream = new ProposalStream(span, envelope);
        ahead = new RowSpan(kernel);
        schur = new SchurBlock(kernel);
        slots = new int[size];
        staging = new int[pins.length + size];
    }

    /** k ln(k ln k / 2ε²) steps bring the total variation under ε. */
    public static long steps(int size, double tolerance) {
        double entropy = size * Math.log(size);
        return size < 2 ? 0 : (long) Math.ceil(size * Math.max(0, Math.log(entropy / 2) - 2 * Math.log(tolerance)));
    }

    @Override
    protected int draw(long index, int[] into) {
        scheduleKey = rng.start(index, 0).nextLong();
        Arrays.fill(slots, EMPTY);
        drawn.clear();
        boolean tight = false;
        int longest = slots.length;
        forgetSpan();
        for (step = 0; step < steps; ) {
            long length = blockLength(step, longest);
            long end = Math.min(steps, step + length);
            startBlock(end, tight);
            runBlock(end, Math.min(steps, end + blockLength(end, longest)), tight && length == 1);
            if (step < end) {
                // Proposals cost more than measuring every item would. Past that, only shorter blocks help.
                longest = tight ? (int) Math.max(1, length / 2) : longest;
                tight = true;
                forgetSpan();
            }
        }
        System.arraycopy(slots, 0, into, 0, slots.length);
        System.arraycopy(pins, 0, into, slots.length, pins.length);
        Arrays.sort(into, 0, maxSize());
        return maxSize();
    }

    private long blockLength(long first, int longest) {
        return Math.clamp(Math.min(first, slots.length) / BLOCK_SHARE, Math.min(2, longest), longest);
    }

    private void forgetSpan() {
        span.clear();
        span.addAll(pins, pins.length);
        factored.clear();
    }

    /** Takes the steps up to {@code end}, unless one gives up, and begins the span of the block that follows. */
    private void runBlock(long end, long nextEnd, boolean lastResort) {
        BitSet lasting = staying(nextEnd);
        int count = stage(lasting, pins.length);
        System.arraycopy(pins, 0, staging, 0, pins.length);
        Tiles.forEach(end < steps ? 2 : 1, Tiles.lengthFor(count * span.work(count) / 8), (from, to) -> {
            while (from == 0 && step < end && refill(slotOf(step), lastResort)) {
                step++;
            }
            if (to == 2) {
                ahead.clear();
                ahead.addAll(staging, count);
            }
        });
        RowSpan used = span;
        span = ahead;
        ahead = used;
        factored = lasting;
    }

    /** The full slots that no step from this one up to {@code end} empties. */
    private BitSet staying(long end) {
        BitSet staying = new BitSet();
        staying.set(0, (int) Math.min(step, slots.length));
        for (long later = step; later < end; later++) {
            staying.clear(slotOf(later));
        }
        return staying;
    }

    /** Writes some slots' items to {@link #staging} from {@code first} on, and returns where they end. */
    private int stage(BitSet chosen, int first) {
        int count = first;
        for (int slot = chosen.nextSetBit(0); slot >= 0; slot = chosen.nextSetBit(slot + 1)) {
            staging[count++] = slots[slot];
        }
        return count;
    }

    private int slotOf(long step) {
        return (int)
                (step < slots.length ? step : Math.unsignedMultiplyHigh(SplitMix.at(scheduleKey, step), slots.length));
    }

    /** With {@code tight}, it measures every item's residual, and proposes by those and not by the weights alone. */
    private void startBlock(long end, boolean tight) {
        BitSet staying = staying(end);
        int[] opened = IntStream.range(0, slots.length)
                .filter(slot -> !staying.get(slot))
                .map(slot -> slots[slot])
                .filter(item -> item != EMPTY)
                .toArray();
        staying.andNot(factored);
        span.addAll(staging, stage(staying, 0));
        open.clear();
        List<KernelPoint> points = span.points(opened);
        if (points.size() >= LEAST_OPEN) {
            schur.prepare(points, 0, span.size());
        }
        for (KernelPoint point : points) {
            span.project(point, open, 0);
            point.becomePick(kernel.tolerance());
            open.add(point);
        }
        envelope = tight ? new Envelope(logWeights, allResiduals(), slots.length) : unitEnvelope;
        heavy = span.points(envelope.heavy);
        stream.restart(span, envelope, (int) (end - step));
    }

    private double[] allResiduals() {
        double[] residuals = new double[logWeights.length];
        span.solve(
                IntStream.range(0, residuals.length).toArray(), residuals.length, span.size(), (panel, from, count) -> {
                    for (int lane = 0; lane < count; lane++) {
                        residuals[from + lane] = panel.residual(lane);
                    }
                });
        return residuals;
    }

    /**
     * Takes a step, or gives up with the slot empty. Giving up after some rejections biases nothing.
     *
     * @param lastResort whether the envelope is as tight as it can be
     */
    private boolean refill(int slot, boolean lastResort) {
        if (slots[slot] != EMPTY) {
            int position = 0;
            while (open.get(position).item != slots[slot]) {
                position++;
            }
            KernelPoint.remove(open, position);
            drawn.clear(slots[slot]);
            slots[slot] = EMPTY;
        }
        KernelPoint point = drawItem();
        if (point == null && lastResort) {
            throw new SamplingException(
                    "the size is so near the kernel's numerical rank that rounding stopped the walk: "
                            + "ask for fewer items, or a narrower bandwidth");
        } else if (point == null) {
            return false;
        }
        point.becomePick(kernel.tolerance());
        open.add(point);
        slots[slot] = point.item;
        drawn.set(point.item);
        return true;
    }

    /** Rejection sampling in which the heavy items and the stream of light ones race as Poisson processes. */
    private @Nullable KernelPoint drawItem() {
        double[] bounds = new double[heavy.size()];
        double[] logs = new double[bounds.length];
        double[] weights = new double[bounds.length];
        for (int h = 0; h < bounds.length; h++) {
            bounds[h] = drawn.get(heavy.get(h).item) ? 0 : heavy.get(h).residual();
            logs[h] = logWeights[heavy.get(h).item] + Math.log(bounds[h]);
        }
        double logHeavyMass = Envelope.exponentiate(logs, weights);
        // A small model may spend a little more than measuring every item would, since a new block costs something too.
        double mostWork = (logWeights.length + 64.0 * slots.length) * span.work(span.size());
        while (LogSpace.add(logHeavyMass, envelope.logLightMass) > Double.NEGATIVE_INFINITY) {
            double wait = -Math.log(1 - rng.nextDouble()) * Math.exp(envelope.logLightMass - logHeavyMass);
            ProposalStream.Survivor survivor =
                    stream.next(Double.isNaN(wait) ? Double.POSITIVE_INFINITY : wait, mostWork, rng);
            if (survivor != null) {
                if (passes(survivor.point(), survivor.threshold())) {
                    return survivor.point();
                }
            } else if (stream.isSpent()) {
                return null;
            } else {
                int h = rng.nextIndex(
                        weights, weights.length, Arrays.stream(weights).sum());
                KernelPoint point = heavy.get(h).copy();
                span.project(point, open, 0);
                double residual = point.residual() > kernel.tolerance() ? point.residual() : 0;
                if (rng.nextDouble() * bounds[h] < residual) {
                    return point;
                }
                bounds[h] = residual;
                logs[h] = logWeights[point.item] + Math.log(residual);
                logHeavyMass = Envelope.exponentiate(logs, weights);
            }
        }
        return null;
    }

    private boolean passes(KernelPoint point, double threshold) {
        if (drawn.get(point.item)) {
            return false;
        }
        if (open.size() >= LEAST_OPEN && !point.isPrepared()) {
            List<KernelPoint> points = new ArrayList<>(open);
            points.add(point);
            points.addAll(stream.upcoming(PREPARED - 1));
            schur.prepare(points, open.size(), span.size());
        }
        double least = Math.max(threshold, kernel.tolerance());
        span.project(point, open, least);
        return point.residual() > least;
    }
}
