package org.tiltwalk.jmh.catalogue;

import org.tiltwalk.jmh.measure.Jmh;

/** Names the runs of {@link org.tiltwalk.jmh.DrawBenchmark}, which most families share. */
final class Draw {
    private Draw() {}

    static Jmh exact(String model) {
        return of(model, "exact", 1);
    }

    static Jmh of(String model, String method, int threads) {
        return named("draw", model, method, threads);
    }

    static Jmh many(String model, int threads) {
        return named("manyDraws", model, "sequential", threads);
    }

    static Jmh together(String model) {
        return named("drawsTogether", model, "sequential", 1);
    }

    private static Jmh named(String benchmark, String model, String method, int threads) {
        return Jmh.of("DrawBenchmark." + benchmark)
                .param("model", model)
                .param("method", method)
                .param("threads", threads);
    }
}
