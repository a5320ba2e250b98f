package org.tiltwalk.ising;

/**
 * Thermal averages of an Ising model, where m is the mean of all the spins.
 *
 * @param energy the mean of {@link Ising#energy}, divided by the number of spins
 * @param absoluteMagnetization the mean of |m|
 * @param binderCumulant 1 - ⟨m⁴⟩ / 3⟨m²⟩², which tends to 0 in the disordered phase and to 2/3 in the ordered one. It is
 *     given as 0 if m was 0 in every state
 * @param energyVariance the variance over the states of the energy a spin
 * @param specificHeat that variance times β² and the number of spins
 * @param overlapSquared the mean of q², where the overlap q of two independent replicas is the mean of their spins'
 *     products
 * @param states how many states were averaged
 */
public record Observables(
        Mean energy,
        Mean absoluteMagnetization,
        Mean binderCumulant,
        Mean energyVariance,
        Mean specificHeat,
        Mean overlapSquared,
        long states) {
    /** An estimate and its standard error. */
    public record Mean(double value, double standardError) {}
}
