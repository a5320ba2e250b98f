package org.tiltwalk.dpp.oracle;

import java.util.Arrays;
import org.tiltwalk.Oracle;
import org.tiltwalk.dpp.kernel.Constraints;
import org.tiltwalk.dpp.kernel.FeatureKernel;
import org.tiltwalk.dpp.kernel.LikelihoodKernel;
import org.tiltwalk.dpp.kernel.PivotedLq;
import org.tiltwalk.dpp.spectrum.EigenvectorSelection;
import org.tiltwalk.dpp.spectrum.Whitening;
import org.tiltwalk.internal.Lazy;
import org.tiltwalk.internal.linalg.VectorOps;

/** Tilted marginals from a kernel's factor, in O(nd²) a field. It is right for singular kernels under any field. */
final class FactoredOracle implements Oracle {
    private final int items;
    private final int size;

    // A dense kernel's oracle seldom falls back on this one, and until then its factor is not needed.
    private final Lazy<Solver> solver;

    FactoredOracle(LikelihoodKernel kernel, int size) {
        items = kernel.items;
        this.size = size;
        solver = new Lazy<>(() -> new Solver(kernel.factor()));
    }

    @Override
    public int items() {
        return items;
    }

    @Override
    public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
        for (int f = 0; f < count; f++) {
            solver.get().marginals(fields[f], halfLogOdds[f]);
            HalfLogOdds.fromProbabilities(fields[f], halfLogOdds[f]);
        }
    }

    private final class Solver {
        private final PivotedLq elimination;
        private final Whitening whitening;
        private final EigenvectorSelection selection;
        private final double[] probabilities;
        private final double[] logOdds;
        private final double[] inclusion;

        Solver(FeatureKernel factor) {
            elimination = new PivotedLq(factor);
            whitening = new Whitening(elimination, factor);
            probabilities = new double[factor.width];
            logOdds = new double[factor.width];
            inclusion = new double[factor.width];
            selection = new EigenvectorSelection(factor.width, size);
        }

        void marginals(double[] field, double[] into) {
            elimination.require(field, size);
            Arrays.fill(into, 0);
            int left = size - elimination.pinned;
            boolean onlyForced = size != Constraints.ANY_SIZE && left == elimination.forced;
            if (onlyForced) {
                // The other columns are then in no draw, and an item that only they hold must get exactly 0.
                elimination.rank = left;
            }
            if (size == Constraints.ANY_SIZE || onlyForced) {
                whitening.run(Constraints.ANY_SIZE);
                for (int t = 0; t < elimination.rank; t++) {
                    VectorOps.addSquares(1, elimination.columns[t], into);
                }
            } else {
                whitening.run(left);
                whitening.decompose(probabilities, logOdds);
                selection.fill(logOdds, elimination.rank, left).inclusion(inclusion);
                for (int j = 0; j < elimination.rank; j++) {
                    VectorOps.addSquares(inclusion[j] / probabilities[j], elimination.columns[j], into);
                }
            }
        }
    }
}
