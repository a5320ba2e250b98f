package org.tiltwalk.localize.oracle;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.tiltwalk.Oracle;
import org.tiltwalk.internal.Locks;

/** Lets threads take turns at an oracle that was made for one. */
public final class SharedOracle implements Oracle {
    private final Oracle oracle;
    private final Lock turn = new ReentrantLock();

    public SharedOracle(Oracle oracle) {
        this.oracle = oracle;
    }

    @Override
    public int items() {
        return oracle.items();
    }

    @Override
    public int batchSize() {
        return oracle.batchSize();
    }

    @Override
    public double seconds(int fields, int threads) {
        return oracle.seconds(fields, 1);
    }

    @Override
    public void evaluate(double[][] fields, double[][] halfLogOdds, int count) {
        Locks.acquire(turn);
        try {
            oracle.evaluate(fields, halfLogOdds, count);
        } finally {
            turn.unlock();
        }
    }

    /** Errors name the user's oracle. */
    @Override
    public String toString() {
        return oracle.toString();
    }
}
