package org.tiltwalk.langevin.potential;

import org.tiltwalk.internal.Require;

/** The surface g(x) = 0, and a point on it. {@code level} is g, and {@code normal} is ∇g. */
public final class Surface {
    public final BatchFunction normal;
    public final BatchFunction level;
    public final double[] point;

    public Surface(BatchFunction normal, BatchFunction level, double[] point) {
        this.normal = normal;
        this.level = level;
        this.point = point.clone();
        requireOn(point);
    }

    public void requireOn(double[] start) {
        double[] height = new double[1];
        double[] slope = new double[start.length];
        level.at(start, 1, height);
        normal.at(start, 1, slope);
        double scale = Math.sqrt(Lanes.dot(slope, slope)) * (1 + Math.sqrt(Lanes.dot(start, start)));
        Require.that(
                Math.abs(height[0]) < 1e-12 * scale,
                "the starting point must lie on the surface, where the gradient of g is not 0");
    }
}
