package org.tiltwalk.jmh;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.tiltwalk.Distribution;
import org.tiltwalk.Model;
import org.tiltwalk.Sampler;
import org.tiltwalk.Workers;
import org.tiltwalk.jmh.workload.Models;
import org.tiltwalk.localize.Integrator;
import org.tiltwalk.localize.Localization;
import org.tiltwalk.localize.RevealSampler;

/** Draws into the caller's buffer, from a model that is already set up. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class DrawBenchmark {
    private static final int MANY = 64;

    @Param({"dpp:16", "k-dpp:500", "features:10000", "tree:100", "weighted-tree:100", "aztec:30"})
    String model = "";

    @Param({"picard", "sequential", "exact"})
    String method = "";

    @Param({"2", "1"})
    int threads;

    private Workers workers;
    private Sampler[] samplers;
    private int[] offsets;
    private int[] items;
    private int[][] buffers;
    private final Workers.Job oneDraw = this::drawOn;

    @Setup
    public void setUp() {
        Distribution shared = Models.distribution(model);
        workers = Workers.platformThreads(threads);
        samplers = new Sampler[threads];
        Arrays.setAll(samplers, _ -> sampler(shared).seek(Models.LATER_DRAW));
        buffers = new int[threads][samplers[0].maxSize()];
        offsets = new int[MANY + 1];
        items = new int[0];
    }

    /** Few localized draws fit in an iteration, so each iteration takes the same ones. */
    @Setup(Level.Iteration)
    public void rewind() {
        if (!method.equals("exact")) {
            samplers[0].seek(0);
        }
    }

    @TearDown
    public void tearDown() {
        workers.close();
    }

    @Benchmark
    public int draw() {
        return samplers[0].sample(buffers[0]);
    }

    @Benchmark
    @OperationsPerInvocation(MANY)
    public int[][] manyDraws() {
        workers.run(MANY, oneDraw);
        return buffers;
    }

    /** Draws in one call, in which they may share the oracle's batches. */
    @Benchmark
    @OperationsPerInvocation(MANY)
    public int drawsTogether() {
        if (items.length == 0) {
            items = new int[MANY * samplers[0].maxSize()];
        }
        return samplers[0].sample(MANY, offsets, items);
    }

    private void drawOn(int worker, int draw) {
        samplers[worker].seek(Models.LATER_DRAW + draw).sample(buffers[worker]);
    }

    private Sampler sampler(Distribution shared) {
        return switch (method) {
            case "exact" -> ((Model) shared).sampler(1);
            case "reveal" -> RevealSampler.of(shared, 1);
            case "flow" -> Localization.of(shared).scheme(Integrator.FLOW).sampler(1);
            case "sequential" -> Localization.of(shared).sampler(1);
            case "window-12" ->
                Localization.of(shared).picard(workers).window(12).sampler(1);
            case "picard" -> Localization.of(shared).picard(workers).sampler(1);
            default -> throw new IllegalArgumentException("no method is named " + method);
        };
    }
}
