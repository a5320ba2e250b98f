package org.tiltwalk.cli.plot;

/** A chart's axis: its title, and whether it is logarithmic. Its range follows the data. */
public record Axis(String title, boolean logarithmic) {
    public static Axis linear(String title) {
        return new Axis(title, false);
    }

    /** Values that are not positive are left out of the chart. */
    public static Axis log(String title) {
        return new Axis(title, true);
    }

    boolean shows(double value) {
        return Double.isFinite(value) && (!logarithmic || value > 0);
    }
}
