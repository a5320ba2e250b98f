package org.tiltwalk.cli.ising;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import org.tiltwalk.Sampler;
import org.tiltwalk.ising.Ising;

/** The mean energy and magnetization of the draws of any number of threads. */
final class DrawMeans {
    private final Ising model;
    private final LongAdder draws = new LongAdder();
    private final LongAdder spinsUp = new LongAdder();
    private final DoubleAdder energy = new DoubleAdder();

    DrawMeans(Ising model) {
        this.model = model;
    }

    /** Wraps a sampler so that each of its draws is added to these means. */
    Sampler watch(Sampler sampler) {
        return sampler.map((draw, size) -> {
            draws.increment();
            spinsUp.add(size);
            energy.add(model.energy(Arrays.copyOf(draw, size)));
            return size;
        });
    }

    /** Empty if there was no draw. */
    Map<String, Object> means() {
        Map<String, Object> means = new LinkedHashMap<>();
        if (draws.sum() > 0) {
            double spins = draws.doubleValue() * model.items();
            means.put("energy", energy.sum() / draws.doubleValue());
            means.put("energy_per_spin", energy.sum() / spins);
            means.put("magnetization", 2 * spinsUp.doubleValue() / spins - 1);
        }
        return means;
    }
}
