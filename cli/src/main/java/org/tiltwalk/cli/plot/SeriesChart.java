package org.tiltwalk.cli.plot;

import java.util.ArrayList;
import java.util.List;

/** Lines and points against two axes, under a legend. */
public final class SeriesChart extends Chart {
    private static final double LEGEND_LINE = 17;

    private final Axis x;
    private final Axis y;
    private final List<Series> series = new ArrayList<>();

    SeriesChart(String title, Axis x, Axis y) {
        super(title);
        this.x = x;
        this.y = y;
    }

    public SeriesChart add(Series added) {
        series.add(added);
        return this;
    }

    @Override
    void draw(Svg svg, Box area) {
        List<double[]> xValues = new ArrayList<>();
        List<double[]> yValues = new ArrayList<>();
        for (Series each : series) {
            xValues.add(each.xValues());
            yValues.addAll(each.yValues());
        }
        double top = drawLegend(svg, area);
        Scale up = new Scale(y, yValues, area.bottom(), top);
        List<Scale.Tick> ticks = up.ticks();
        double labelWidth = 0;
        for (Scale.Tick tick : ticks) {
            labelWidth = Math.max(labelWidth, Svg.textWidth(tick.label(), TEXT_SIZE));
        }
        Box frame = new Box(area.left() + 32 + labelWidth, top, area.right(), area.bottom());
        for (Scale.Tick tick : ticks) {
            svg.line(frame.left(), tick.pixel(), frame.right(), tick.pixel(), GRID_COLOUR, 1);
            svg.text(frame.left() - 6, tick.pixel() + 4, tick.label(), TEXT_SIZE, Svg.Anchor.END);
        }
        svg.verticalText(area.left() + 10, frame.centreY(), Svg.shortened(y.title(), 52), TEXT_SIZE);
        Scale across = new Scale(x, xValues, frame.left(), frame.right());
        drawHorizontalAxis(svg, frame, x, across);
        PointLabels labels = new PointLabels();
        for (int i = 0; i < series.size(); i++) {
            series.get(i).draw(svg, across, up, colour(i), labels);
        }
        labels.draw(svg, frame);
    }

    /** Above the frame, where it hides no data. Returns where the frame may start. */
    private double drawLegend(Svg svg, Box area) {
        double margin = area.left() + 60;
        double left = margin;
        double top = area.top();
        for (int i = 0; i < series.size(); i++) {
            String name = Svg.shortened(series.get(i).name(), 60);
            if (name.isEmpty()) {
                continue;
            }
            double width = 30 + Svg.textWidth(name, TEXT_SIZE);
            if (left + width > area.right()) {
                left = margin;
                top += LEGEND_LINE;
            }
            svg.rectangle(left, top, 10, 10, colour(i));
            svg.text(left + 15, top + 9.5, name, TEXT_SIZE, Svg.Anchor.START);
            left += width;
        }
        return left == margin ? top : top + LEGEND_LINE + 4;
    }

    private String colour(int index) {
        return series.get(index).colour(PALETTE.get(index % PALETTE.size()));
    }
}
