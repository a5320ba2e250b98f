package org.tiltwalk.localize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.tiltwalk.Sampler;
import org.tiltwalk.internal.simd.Kernels;
import org.tiltwalk.solver.DriftPoint;
import org.tiltwalk.solver.Evaluator;
import org.tiltwalk.solver.Solver;

/**
 * Draws by solving a localization path, and then finishing it. When it expects more draws, it starts them early, so that each
 * of the oracle's batches holds the next field of several.
 */
final class PathSampler extends Sampler {
    /** A slow draw holds up the delivery of later ones. This many batches of them may wait, so that rounds stay full. */
    private static final int BATCHES_IN_HAND = 3;

    private final Evaluator evaluator;
    private final Supplier<PathDraw> newDraws;
    private final int together;
    private final DriftPoint origin;
    /** Consecutive draws, from number {@link #oldest} on. */
    private final List<PathDraw> inHand = new ArrayList<>();

    private final List<PathDraw> spare = new ArrayList<>();
    private long oldest;
    private long expectedEnd;
    private long calls;
    private long rounds;
    private long finishCalls;

    /**
     * With {@code evaluatesOrigin}, it evaluates h = 0 once for all its draws, since every path starts there.
     *
     * @param together the most draws in one round
     */
    PathSampler(Evaluator evaluator, Supplier<PathDraw> newDraws, int together, boolean evaluatesOrigin) {
        super(evaluator.drift().dimension());
        this.evaluator = evaluator;
        this.newDraws = newDraws;
        this.together = together;
        origin = new DriftPoint(evaluator.drift());
        if (evaluatesOrigin) {
            evaluator.add(origin);
            evaluator.evaluate();
            calls = 1;
            rounds = 1;
        }
    }

    @Override
    public int batchSize() {
        return together;
    }

    @Override
    public void expect(long from, long to) {
        if (from != oldest) {
            dropDraws(from);
        }
        expectedEnd = to;
    }

    @Override
    protected int draw(long index, int[] into) {
        if (index != oldest) {
            dropDraws(index);
        }
        try {
            while (inHand.isEmpty() || !inHand.getFirst().isDone()) {
                round();
            }
        } catch (RuntimeException | Error e) {
            dropDraws(index);
            throw e;
        }
        PathDraw draw = inHand.removeFirst();
        spare.add(draw);
        oldest++;
        calls += draw.calls;
        rounds += draw.rounds;
        finishCalls += draw.finishCalls;
        return draw.write(into);
    }

    private void round() {
        long wanted = Math.clamp(expectedEnd - oldest, 1, together == 1 ? 1 : BATCHES_IN_HAND * together);
        for (int k = 0; k < inHand.size() || (k < wanted && evaluator.queued() < together); k++) {
            if (k == inHand.size()) {
                begin(Solver.Observer.NONE);
            }
            inHand.get(k).request();
        }
        if (evaluator.queued() > 0) {
            evaluator.evaluate();
        }
    }

    private PathDraw begin(Solver.Observer observer) {
        PathDraw draw = spare.isEmpty() ? newDraws.get() : spare.removeLast();
        draw.begin(oldest + inHand.size(), origin, observer);
        inHand.add(draw);
        return draw;
    }

    private void dropDraws(long next) {
        evaluator.clear();
        while (!inHand.isEmpty()) {
            spare.add(inHand.removeLast());
        }
        oldest = next;
        expectedEnd = next;
    }

    /** Solves a draw's path, and returns the field at its end, which the next call overwrites. */
    double[] solve(long index) {
        dropDraws(index);
        double[] field = begin(Solver.Observer.NONE).solvePath();
        dropDraws(index);
        return field;
    }

    /** A draw with its path. Each point costs one more call, for its means. */
    LocalizationPath trace(long index) {
        List<Double> times = new ArrayList<>(List.of(0.0));
        List<DriftPoint> points = new ArrayList<>(List.of(new DriftPoint(evaluator.drift())));
        dropDraws(index);
        begin((step, after) -> {
            times.add(step.to() * step.to());
            points.add(new DriftPoint(evaluator.drift()));
            inHand.getFirst().scheme.field(after, step.to(), points.getLast().point);
        });
        int[] draw = new int[maxSize()];
        int size = draw(index, draw);
        points.forEach(evaluator::add);
        evaluator.evaluate();
        points.forEach(point -> Kernels.ACTIVE.tanh(point.memo, point.memo, draw.length));
        return new LocalizationPath(
                times,
                points.stream().map(point -> point.point).toList(),
                points.stream().map(point -> point.memo).toList(),
                Arrays.copyOf(draw, size));
    }

    @Override
    public Cost cost() {
        return new Cost(calls, rounds, finishCalls);
    }
}
