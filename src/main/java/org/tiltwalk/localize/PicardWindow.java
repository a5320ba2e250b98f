package org.tiltwalk.localize;

import org.tiltwalk.Oracle;
import org.tiltwalk.localize.scheme.PathScheme;

/** Chooses the window that should give the quickest draw. It uses nominal times, so that a run can be repeated. */
final class PicardWindow {
    /** A window of W divides the rounds by about 1 + this times ln W, as measured for the cavity scheme. */
    private static final double GAIN = 0.7;

    /** Seconds for each item of each node that is replayed, and its field passed to a worker. */
    private static final double REPLAY = 3e-8;

    /** Seconds to share a round out. */
    private static final double HANDOVER = 3e-6;

    private PicardWindow() {}

    static int suiting(PathScheme scheme, Oracle oracle, int threads) {
        double replay = REPLAY * oracle.items();
        int best = 1;
        double least = oracle.seconds(1, threads) + replay / 2;
        for (int window = Math.max(2, scheme.stages()); window <= scheme.widestWindow(); window += scheme.stages()) {
            double round = oracle.seconds(window, threads) + window * replay + (threads > 1 ? HANDOVER : 0);
            double seconds = round / (1 + GAIN * Math.log(window));
            if (seconds < least) {
                best = window;
                least = seconds;
            }
        }
        return best;
    }
}
