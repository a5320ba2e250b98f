package org.tiltwalk.cli.langevin.density;

import org.tiltwalk.cli.table.TableRegression;
import org.tiltwalk.langevin.Potential;

/** Logistic regression. */
public final class LogisticTarget extends RegressionTarget {
    @Override
    Potential posterior(TableRegression regression) {
        return regression.logistic();
    }

    @Override
    public String example() {
        return "examples/exams.csv --response passed --columns hours,sleep ";
    }
}
