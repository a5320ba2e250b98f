package org.tiltwalk.langevin;

import java.util.List;
import org.tiltwalk.langevin.potential.EnergyFunction;
import org.tiltwalk.langevin.potential.ExplicitEnergy;
import org.tiltwalk.langevin.potential.Surface;

/**
 * The energy U of a density exp(-βU). It is immutable and can be shared. {@link Regression} makes those of posteriors.
 *
 * <p>Points come in batches, one in each lane: coordinate {@code i} of point {@code k} is at {@code i * count + k}.
 * The arrays may be longer than the batch. Several threads may call a function at once.
 */
public class Potential {
    final EnergyFunction energy;
    private final boolean unimodal;

    Potential(EnergyFunction energy) {
        this(energy, energy.isUnimodal());
    }

    private Potential(EnergyFunction energy, boolean unimodal) {
        this.energy = energy;
        this.unimodal = unimodal;
    }

    /** The gradient of a function, at each point of a batch. */
    @FunctionalInterface
    public interface Gradient {
        /** Writes the gradients in the layout of the points, which it must not change. */
        void at(double[] points, int count, double[] gradients);
    }

    /** A function's value at each point of a batch. */
    @FunctionalInterface
    public interface Value {
        /** Writes one value for each point. A potential is +∞ where the density is 0. */
        void at(double[] points, int count, double[] values);
    }

    /** A potential known by its gradient alone, which serves every scheme but the Metropolis-adjusted default. */
    public static Potential of(int dimension, Gradient gradient) {
        return new Potential(new ExplicitEnergy(EnergyFunction.numbered(dimension), gradient::at, null, null));
    }

    /** A potential with its value, up to a constant. */
    public static Potential of(int dimension, Gradient gradient, Value value) {
        return new Potential(new ExplicitEnergy(EnergyFunction.numbered(dimension), gradient::at, value::at, null));
    }

    /** A potential on the surface g(x) = 0, which must pass through {@code point}. The density is by surface area. */
    public static Potential onSurface(Gradient gradient, Value value, Gradient gradientOfG, Value g, double[] point) {
        List<String> names = EnergyFunction.numbered(point.length);
        return new Potential(
                new ExplicitEnergy(names, gradient::at, value::at, new Surface(gradientOfG::at, g::at, point)));
    }

    /** U = |x|² / 2. */
    public static Potential gaussian(int dimension) {
        return new Potential(ExplicitEnergy.standardNormal(EnergyFunction.numbered(dimension)));
    }

    /** U = (x² - 1)², in one dimension. */
    public static Potential doubleWell() {
        return new Potential(ExplicitEnergy.quartic());
    }

    /** U = z, on the surface of the ellipsoid with these semi-axes. */
    public static Potential ellipsoid(double a, double b, double c) {
        return new Potential(ExplicitEnergy.heightOnEllipsoid(new double[] {a, b, c}), true);
    }

    /** This potential, declared to have one mode, so that runs skip the search for others. Nothing checks the claim. */
    public Potential unimodal() {
        return new Potential(energy, true);
    }

    /** Whether this is known to have one mode: by {@link #unimodal}, or by its form, as most regressions are. */
    public boolean isUnimodal() {
        return unimodal;
    }

    public int dimension() {
        return energy.dimension();
    }

    /** A name for each coordinate. */
    public List<String> names() {
        return energy.names();
    }
}
