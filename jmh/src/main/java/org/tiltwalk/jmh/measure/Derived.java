package org.tiltwalk.jmh.measure;

import java.util.Optional;
import java.util.function.Function;

/** A probe that is worked out from another's run. */
record Derived(String name, Optional<Jmh> benchmark, Function<Lab, Reading> reading) implements Probe {
    @Override
    public Reading read(Lab lab) {
        Reading read = reading.apply(lab);
        return new Reading(name, read.unit(), read.samples(), read.mode(), read.tried(), read.problem());
    }
}
