package org.tiltwalk.jmh;

import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.tiltwalk.Workers;
import org.tiltwalk.jmh.workload.LargeJob;

/** One large job, from its input to its answer, on lent workers. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class LargeJobBenchmark {
    @Param
    LargeJob job;

    /** 0 is every core. */
    @Param({"0", "1", "2"})
    int threads;

    private Workers workers;
    private Supplier<Object> call;

    @Setup
    public void setUp() {
        workers = Workers.platformThreads(threads == 0 ? Runtime.getRuntime().availableProcessors() : threads);
        call = job.prepare();
    }

    @TearDown
    public void tearDown() {
        workers.close();
    }

    @Benchmark
    public Object run() {
        return workers.call(call);
    }
}
