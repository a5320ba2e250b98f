package org.tiltwalk.dpp.greedy;

import java.util.ArrayList;
import java.util.List;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.internal.linalg.VectorOps;
import org.tiltwalk.internal.simd.Kernels;

/** An orthonormal basis of the picked rows of features, by Gram-Schmidt. */
final class PickBasis {
    final List<double[]> directions = new ArrayList<>();
    private final FeatureKernel kernel;

    PickBasis(FeatureKernel kernel) {
        this.kernel = kernel;
    }

    /** Returns the row's new direction. */
    double[] add(int item) {
        int width = kernel.width;
        double[] direction = new double[width];
        kernel.normalizedRow(item, direction);
        for (double[] earlier : directions) {
            Kernels.ACTIVE.addScaled(-VectorOps.dot(earlier, direction, width), earlier, direction, direction, width);
        }
        VectorOps.scale(1 / Math.sqrt(VectorOps.dot(direction, direction, width)), direction, 0, width);
        directions.add(direction);
        return direction;
    }
}
