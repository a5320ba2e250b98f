package org.tiltwalk.cli.dpp;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tiltwalk.cli.family.Problem;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.cli.plot.ScatterPlot;
import org.tiltwalk.cli.table.Table;
import org.tiltwalk.dpp.Dpp;
import org.tiltwalk.method.DppOptions;
import org.tiltwalk.method.Sampling;
import org.tiltwalk.method.SamplingMethod;

/**
 * A DPP over a table.
 *
 * @param points a copy of the features if a picture is wanted, since the model may change the table's own
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record DppProblem(Dpp model, RowItems items, double[] points, Optional<double[]> targetColumn, Streams streams)
        implements Problem {
    @Override
    public Problem tilt(double[] field) {
        return new DppProblem(model.tilt(field), items, points, targetColumn, streams);
    }

    @Override
    public Map<String, Object> afterSampling(Sampling sampling) {
        Map<String, Object> entries = new HashMap<>();
        model.bandwidth().ifPresent(bandwidth -> entries.put("bandwidth", bandwidth));
        if (method(sampling) == SamplingMethod.WALK) {
            streams.note("the draws are from the down-up walk, proved within " + sampling.tolerance()
                    + " of the DPP in total variation; --tolerance sets that");
            entries.put("tolerance", sampling.tolerance());
        }
        return entries;
    }

    @Override
    public int[] best() {
        return DppOptions.best(model);
    }

    @Override
    public String plot(int[] draw) {
        Table table = items.table();
        return ScatterPlot.of(
                        draw.length + " of " + table.rows() + " rows", points, table.columnNames(), draw, index -> {
                            String label = table.label(table.rowNumber(index));
                            return label.isEmpty() ? Integer.toString(table.rowNumber(index)) : label;
                        })
                .toSvg();
    }

    @Override
    public double oracleWork() {
        return Math.pow(model().items(), 3);
    }
}
