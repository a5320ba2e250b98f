package org.tiltwalk.cli.langevin;

import org.tiltwalk.cli.io.Progress;
import org.tiltwalk.cli.io.Streams;
import org.tiltwalk.langevin.Langevin;

/** A progress bar that starts again whenever a run is lengthened. */
final class StepProgress implements Langevin.Listener, AutoCloseable {
    private final Streams streams;
    private Progress bar;
    private long taken;
    private long planned;

    StepProgress(Streams streams) {
        this.streams = streams;
        bar = streams.progress("steps", 0);
    }

    @Override
    public void at(long stepsTaken, long stepsPlanned) {
        if (stepsPlanned != planned) {
            bar.close();
            bar = streams.progress(planned == 0 ? "steps" : "further steps", stepsPlanned - taken);
            planned = stepsPlanned;
        }
        bar.advance(stepsTaken - taken);
        taken = stepsTaken;
    }

    @Override
    public void close() {
        bar.close();
    }
}
