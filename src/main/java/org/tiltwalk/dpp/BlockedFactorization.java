package org.tiltwalk.dpp;

import java.util.ArrayList;
import java.util.List;
import org.tiltwalk.blas.Blas;
import org.tiltwalk.blas.Blas.Form;
import org.tiltwalk.blas.Matrix;
import org.tiltwalk.internal.random.Rng;

/** A {@link Factorization} of a large symmetric kernel, left-looking in panels so that its work is matrix products. */
final class BlockedFactorization implements Attempt {
    private static final int PANEL = 96;

    private final double[] kernel;
    private final int items;

    /** L·D, below the diagonal blocks. */
    private final Matrix factor;

    private final List<Panel> panels = new ArrayList<>();
    private final Factorization leaf = new Factorization(PANEL, true);
    private final double[] inversePivots;
    private final double[] buffer = new double[PANEL * PANEL];
    private final int[] drawn = new int[PANEL];

    /**
     * The views that one panel uses.
     *
     * @param earlier the columns before the panel, from its first row down
     * @param own the panel's rows of the unit triangle L, in those columns
     */
    private record Panel(int first, int width, Matrix earlier, Matrix own, Matrix columns, Matrix unit, Matrix below) {}

    private BlockedFactorization(double[] kernel, int items) {
        this.kernel = kernel;
        this.items = items;
        factor = Matrix.zeros(items, items);
        inversePivots = new double[items];
        Matrix rows = Matrix.zeros(PANEL, items);
        for (int first = 0; first < items; first += PANEL) {
            int width = Math.min(PANEL, items - first);
            panels.add(new Panel(
                    first,
                    width,
                    factor.block(first, 0, items - first, first),
                    rows.block(0, 0, width, first),
                    factor.block(first, first, items - first, width),
                    factor.block(first, first, width, width),
                    factor.block(first + width, first, items - first - width, width)));
        }
    }

    /** Draws from a symmetric marginal kernel, of which it reads the rows from the diagonal on. */
    static Attempt of(double[] kernel, int items) {
        return items <= 2 * PANEL
                ? new Factorization(items, true).of(kernel, items)
                : new BlockedFactorization(kernel, items);
    }

    @Override
    public int draw(Rng rng, int[] into) {
        int count = 0;
        for (int p = 0; p < panels.size(); p++) {
            Panel panel = panels.get(p);
            update(panel);
            int taken = leaf.of(buffer, panel.width).draw(rng, drawn);
            for (int s = 0; s < taken; s++) {
                into[count++] = panel.first + drawn[s];
            }
            for (int t = 0; t < panel.width; t++) {
                inversePivots[panel.first + t] = leaf.unitColumn(t, buffer);
                panel.unit.write(t, t, buffer, t, panel.width - t);
            }
            Blas.trsm(1, Blas.Side.RIGHT, panel.unit, Form.TRANSPOSED, panel.below);
        }
        return count;
    }

    /** Conditions the panel on every item before it, and leaves its diagonal block in the buffer. */
    private void update(Panel panel) {
        int first = panel.first;
        int width = panel.width;
        for (int t = 0; t < width; t++) {
            factor.write(first, first + t, kernel, (first + t) * items + first, items - first);
        }
        for (int u = 0; u < first; u++) {
            factor.read(first, u, buffer, 0, width);
            Vectors.scale(inversePivots[u], buffer, 0, width);
            panel.own.write(0, u, buffer, 0, width);
        }
        Blas.gemm(-1, panel.earlier, Form.PLAIN, panel.own, Form.TRANSPOSED, 1, panel.columns);
        for (int t = 0; t < width; t++) {
            panel.columns.read(0, t, buffer, t * width, width);
        }
    }
}
