package org.tiltwalk.ising;

import java.util.Arrays;
import org.tiltwalk.internal.stats.ControlVariates;
import org.tiltwalk.ising.Observables.Mean;
import org.tiltwalk.ising.chain.ChainGroup;
import org.tiltwalk.ising.system.CouplingList;
import org.tiltwalk.ising.system.SpinSystem;

/** Measures each state of a run, and turns the batch means into {@link Observables}. */
final class ObservableMeans {
    private final SpinSystem energies;
    private final CouplingList pairs;
    private final int[] biased;
    /** The spins of an even lane, and of the next: two independent replicas. */
    private final byte[][] replicas;

    private final int items;
    private final int pinnedSum;

    /** The first state's energy. Others are measured from it, so that their variance keeps its digits. */
    private double origin = Double.NaN;

    // A mean for each batch.
    private final double[] energy;
    private final double[] energySquared;
    private final double[] absolute;
    private final double[] second;
    private final double[] fourth;
    /** A mean for each two batches. */
    private final double[] overlapSquared;

    /** {@code energies} is the system at β = 1, with its pins and no other tilt. */
    static Observables of(SpinSystem energies, double beta, StateBatches batches) {
        ObservableMeans means = new ObservableMeans(energies, batches.batches());
        double[][] controls = new double[batches.batches()][ChainGroup.CONTROLS];
        boolean[] up = new boolean[energies.size];
        for (int first = 0; first < batches.batches(); first += batches.lanes) {
            for (int step = 0; step < batches.length; step++) {
                batches.advance();
                for (int lane = 0; lane < batches.lanes; lane++) {
                    batches.read(lane, up);
                    means.measure(up, first + lane, 1.0 / batches.length);
                    batches.addControls(lane, controls[first + lane]);
                }
            }
        }
        return means.summarize(new ControlVariates(controls), beta, batches.states());
    }

    private ObservableMeans(SpinSystem energies, int batches) {
        this.energies = energies;
        pairs = new CouplingList(energies);
        biased = energies.biasedSpins();
        replicas = new byte[2][energies.size];
        items = Math.max(1, energies.items());
        pinnedSum = (int) Arrays.stream(energies.tilt).map(Math::signum).sum();
        energy = new double[batches];
        energySquared = new double[batches];
        absolute = new double[batches];
        second = new double[batches];
        fourth = new double[batches];
        overlapSquared = new double[batches / 2];
    }

    private void measure(boolean[] up, int batch, double share) {
        byte[] spins = replicas[batch % 2];
        int sum = pinnedSum;
        for (int i = 0; i < spins.length; i++) {
            int spin = 2 * (up[i] ? 1 : 0) - 1;
            spins[i] = (byte) spin;
            sum += spin;
        }
        double logWeight = energies.offset + pairs.sum(spins);
        for (int i : biased) {
            logWeight += energies.field[i] * spins[i];
        }
        origin = Double.isNaN(origin) ? -logWeight / items : origin;
        double e = -logWeight / items - origin;
        double m = (double) sum / items;
        energy[batch] += share * e;
        energySquared[batch] += share * e * e;
        absolute[batch] += share * Math.abs(m);
        second[batch] += share * m * m;
        fourth[batch] += share * m * m * m * m;
        if (batch % 2 == 1) {
            double q = overlap();
            overlapSquared[batch / 2] += share * q * q;
        }
    }

    private double overlap() {
        byte[] first = replicas[0];
        byte[] other = replicas[1];
        int sum = energies.items() - first.length;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * other[i];
        }
        return (double) sum / items;
    }

    private Observables summarize(ControlVariates controls, double beta, long states) {
        // One flip in one state stands for excitations too rare to have been seen, so no mean claims to be exact.
        double unseenFlip = energies.size == 0 ? 0 : 2.0 / items / states;
        double unseenEnergy = energies.size == 0 ? 0 : unseenFlip * energies.largestLocalField();
        double meanEnergy = controls.mean(energy);
        double m2 = controls.mean(second);
        double m4 = controls.mean(fourth);
        // Functions of two means get their errors by the delta method.
        Mean binder = m2 <= 0
                ? new Mean(0, 0)
                : new Mean(
                        Math.min(2.0 / 3, 1 - m4 / (3 * m2 * m2)),
                        controls.standardError(combine(fourth, -2 * m4 / m2, second)) / (3 * m2 * m2));
        Mean variance = new Mean(
                Math.max(0, controls.mean(energySquared) - meanEnergy * meanEnergy),
                controls.standardError(combine(energySquared, -2 * meanEnergy, energy)));
        double heat = beta * beta * items;
        ControlVariates plain = new ControlVariates(new double[overlapSquared.length][0]);
        return new Observables(
                new Mean(origin + meanEnergy, Math.hypot(controls.standardError(energy), unseenEnergy)),
                new Mean(
                        Math.clamp(controls.mean(absolute), 0, 1),
                        Math.hypot(controls.standardError(absolute), unseenFlip)),
                binder,
                variance,
                new Mean(heat * variance.value(), heat * variance.standardError()),
                new Mean(
                        Math.min(1, plain.mean(overlapSquared)),
                        Math.hypot(plain.standardError(overlapSquared), 4 * unseenFlip)),
                states);
    }

    private static double[] combine(double[] first, double factor, double[] second) {
        double[] sum = new double[first.length];
        Arrays.setAll(sum, batch -> first[batch] + factor * second[batch]);
        return sum;
    }
}
