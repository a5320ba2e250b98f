package org.tiltwalk.method;

import org.tiltwalk.ising.Observables;

/** An Ising model's averages at one inverse temperature, with the method whose states they are of. */
public record ThermalPoint(double beta, SamplingMethod method, Observables averages) {}
