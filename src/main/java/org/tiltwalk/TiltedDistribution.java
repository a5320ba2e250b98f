package org.tiltwalk;

import org.tiltwalk.internal.Fields;

/** Tilts any distribution by adding a field to those that its oracle is asked about. */
final class TiltedDistribution implements Distribution {
    private final Distribution base;
    private final double[] tilt;

    TiltedDistribution(Distribution base, double[] tilt) {
        this.base = base;
        this.tilt = tilt;
    }

    @Override
    public int items() {
        return tilt.length;
    }

    @Override
    public Oracle oracle() {
        return new TiltedOracle(base.oracle());
    }

    private final class TiltedOracle implements Oracle {
        private final Oracle oracle;
        private double[][] sums = new double[0][];

        TiltedOracle(Oracle oracle) {
            this.oracle = oracle;
        }

        @Override
        public int items() {
            return tilt.length;
        }

        @Override
        public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
            if (sums.length < count) {
                sums = new double[count][tilt.length];
            }
            for (int f = 0; f < count; f++) {
                Fields.add(tilt, fields[f], sums[f]);
            }
            oracle.evaluate(sums, halfLogOdds, count);
        }

        @Override
        public int batchSize() {
            return oracle.batchSize();
        }
    }
}
