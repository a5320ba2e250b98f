package org.tiltwalk.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltwalk.Vectors;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.dpp.Objective;
import org.tiltwalk.jmh.workload.SubsetRows;

/** From a table of floats to its most representative rows, with a new model and its default bandwidth each time. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class CoverageBenchmark {
    @Param("clusters")
    String kind;

    @Param("2000")
    int rows;

    @Param("64")
    int width;

    @Param("100")
    int size;

    private Vectors points;

    @Setup
    public void setUp() {
        points = Vectors.view(SubsetRows.points(kind, rows, width), width);
    }

    @Benchmark
    public int[] best() {
        return Dpp.fromPoints(points)
                .withObjective(Objective.COVERAGE)
                .ofSize(size)
                .best();
    }
}
