package org.tiltwalk.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.jmh.workload.Matrices;

/** The bundled OpenBLAS's product of two square matrices. */
@State(Scope.Thread)
public class GemmBenchmark {
    public static final int SIDE = 2048;

    private final Matrix factor = Matrix.zeros(SIDE, SIDE);
    private final Matrix product = Matrix.zeros(SIDE, SIDE);

    public GemmBenchmark() {
        double[] values = Matrices.fields(2, SIDE);
        for (int line = 0; line < SIDE; line++) {
            for (int place = 0; place < SIDE; place++) {
                factor.set(line, place, values[line + place]);
            }
        }
    }

    @Benchmark
    public Matrix dgemm() {
        Blas.gemm(1, factor, Blas.Form.PLAIN, factor, Blas.Form.PLAIN, 0, product);
        return product;
    }
}
