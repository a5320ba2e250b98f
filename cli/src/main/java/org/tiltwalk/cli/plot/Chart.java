package org.tiltwalk.cli.plot;

import java.util.List;

/** A titled chart with a horizontal axis: series against a vertical axis, or horizontal bars. */
public abstract sealed class Chart permits SeriesChart, BarChart {
    static final double TEXT_SIZE = 12;
    static final String GRID_COLOUR = "#e4e7eb";
    /** Okabe and Ito's colours, which stay distinct under colour blindness, and two more. */
    static final List<String> PALETTE =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#7f3c8d", "#8c6d31");

    private static final int WIDTH = 640;
    private static final int HEIGHT = 460;

    private final String title;

    Chart(String title) {
        this.title = title;
    }

    public static SeriesChart of(String title, Axis x, Axis y) {
        return new SeriesChart(title, x, y);
    }

    public static BarChart bars(String title, Axis values) {
        return new BarChart(title, values);
    }

    /** One SVG document with the charts side by side. */
    public static String sideBySide(List<? extends Chart> charts) {
        int height = HEIGHT;
        for (Chart chart : charts) {
            height = Math.max(height, chart.leastHeight());
        }
        Svg svg = new Svg(WIDTH * charts.size(), height);
        double left = 0;
        for (Chart chart : charts) {
            svg.text(left + WIDTH / 2.0, 26, Svg.shortened(chart.title, 68), 15, Svg.Anchor.MIDDLE);
            chart.draw(svg, new Box(left + 12, 40, left + WIDTH - 24, height - 52));
            left += WIDTH;
        }
        return svg.toString();
    }

    /** This chart alone, as an SVG document. */
    public String toSvg() {
        return sideBySide(List.of(this));
    }

    /** Draws within {@code area}, which has room below it for the horizontal axis. */
    abstract void draw(Svg svg, Box area);

    int leastHeight() {
        return HEIGHT;
    }

    static void drawHorizontalAxis(Svg svg, Box frame, Axis axis, Scale scale) {
        for (Scale.Tick tick : scale.ticks()) {
            svg.line(tick.pixel(), frame.top(), tick.pixel(), frame.bottom(), GRID_COLOUR, 1);
            svg.text(tick.pixel(), frame.bottom() + 17, tick.label(), TEXT_SIZE, Svg.Anchor.MIDDLE);
        }
        svg.polyline(
                new double[] {frame.left(), frame.left(), frame.right()},
                new double[] {frame.top(), frame.bottom(), frame.bottom()},
                "#555555",
                1);
        svg.text(frame.centreX(), frame.bottom() + 38, Svg.shortened(axis.title(), 64), TEXT_SIZE, Svg.Anchor.MIDDLE);
    }
}
