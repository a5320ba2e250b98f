package org.tiltwalk.dpp.sample;

import java.util.Arrays;
import java.util.function.Supplier;
import org.tiltwalk.Accuracy;
import org.tiltwalk.Sampler;
import org.tiltwalk.SamplingException;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.random.Rng;

/** Tries exact methods in turn, each on its own random stream, and sets one up only when a draw reaches it. */
public final class ExactSampler extends Sampler {
    private final Rng rng;
    private final int[] pins;
    private final Stage[] stages;

    /** A method, for the draws numbered below {@code draws}. */
    public static final class Stage {
        private final long draws;
        private final Lazy<Attempt> attempt;

        public Stage(long draws, Supplier<Attempt> maker) {
            this.draws = draws;
            attempt = new Lazy<>(maker);
        }

        public Stage(Supplier<Attempt> maker) {
            this(Long.MAX_VALUE, maker);
        }
    }

    public ExactSampler(long seed, int maxSize, int[] pins, Stage... stages) {
        super(maxSize, Accuracy.EXACT);
        rng = new Rng(seed);
        this.pins = pins;
        this.stages = stages;
    }

    @Override
    protected int draw(long index, int[] into) {
        for (int s = 0; s < stages.length; s++) {
            if (index < stages[s].draws || stages[s].draws == Long.MAX_VALUE) {
                int count = stages[s].attempt.get().draw(rng.start(index, s), into);
                if (count != Attempt.GAVE_UP) {
                    System.arraycopy(pins, 0, into, count, pins.length);
                    Arrays.sort(into, 0, count + pins.length);
                    return count + pins.length;
                }
            }
        }
        throw new SamplingException("no exact method produced a draw: the size asked for is too unlikely");
    }
}
