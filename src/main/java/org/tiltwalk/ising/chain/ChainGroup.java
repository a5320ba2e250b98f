package org.tiltwalk.ising.chain;

/** Independent runs of one Markov chain that advance together, one in each lane. It belongs to one thread. */
public interface ChainGroup {
    /** How many {@linkplain #addControls control variates} there are. */
    int CONTROLS = 2;

    int EVERY_LANE = -1;

    int lanes();

    /**
     * Asks that later starts run this lane alone, or {@link #EVERY_LANE}. That lane's run does not change. Returns whether the
     * others are in fact left out.
     */
    default boolean narrowTo(int lane) {
        return false;
    }

    /** Starts the run of draw {@code first + l} in lane l, from random spins. */
    ChainGroup start(long first);

    void run(int sweeps);

    void read(int lane, boolean[] up);

    void write(int lane, boolean[] up);

    /** Up to a constant. */
    double logWeight(int lane);

    /**
     * Adds the noise that drove this lane since the last call: sums with an expectation of exactly 0. Regressing an
     * average on them removes the part of its error that they explain. A chain that tracks none adds nothing.
     */
    default void addControls(int lane, double[] sums) {}
}
