package org.tiltwalk.cli.graph.picture;

import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.plot.ColourScale;
import org.tiltwalk.cli.plot.Svg;
import org.tiltwalk.graph.Lattice;

/** A picture of a lattice's cells, with room below for a key. */
final class LatticeCanvas {
    static final int MOST_SHAPES = 2_000_000;

    private static final int SIDE = 800;
    private static final int MARGIN = 10;
    private static final double TRIANGLE_HEIGHT = Math.sqrt(3) / 2;

    final Svg svg;
    /** A cell's side in pixels. */
    final double unit;

    final int width;
    /** Where the key starts. */
    final int bottom;

    private final Lattice lattice;
    private final double left;

    LatticeCanvas(Lattice lattice, int shapes, int keyHeight) {
        requireFew(shapes, MOST_SHAPES, "cells, tiles or edges");
        this.lattice = lattice;
        double across = lattice.isSquare() ? lattice.columns() : (lattice.columns() + 1) / 2.0;
        double down = lattice.rows() * (lattice.isSquare() ? 1 : TRIANGLE_HEIGHT);
        // Positions are rounded to tenths of a pixel, so cells have a least size.
        unit = Math.clamp(Math.floor(SIDE / Math.max(across, down)), 5, 60);
        width = Math.max((int) (unit * across), keyHeight > 0 ? ColourScale.WIDTH : 0) + 2 * MARGIN;
        left = (width - unit * across) / 2;
        bottom = (int) (unit * down) + 2 * MARGIN;
        svg = new Svg(width, bottom + keyHeight);
    }

    static void requireFew(int count, int most, String what) {
        if (count > most) {
            throw new InputException("--plot draws at most " + most + " " + what + "; here there are " + count);
        }
    }

    /** The horizontal position of a cell's centre. */
    double x(int cell) {
        return left + unit * (lattice.isSquare() ? lattice.column(cell) + 0.5 : (lattice.column(cell) + 1) / 2.0);
    }

    /** The vertical position of a cell's centre, which in a triangle is a third of the way from its base. */
    double y(int cell) {
        int row = lattice.row(cell);
        return MARGIN
                + unit
                        * (lattice.isSquare()
                                ? row + 0.5
                                : (row + (lattice.pointsUp(cell) ? 2 : 1) / 3.0) * TRIANGLE_HEIGHT);
    }

    /** Covers two square cells, less {@code inset} of a cell on every side. */
    void cover(int one, int other, double inset, String colour) {
        double reach = unit * (0.5 - inset);
        svg.rectangle(
                Math.min(x(one), x(other)) - reach,
                Math.min(y(one), y(other)) - reach,
                Math.abs(x(one) - x(other)) + 2 * reach,
                Math.abs(y(one) - y(other)) + 2 * reach,
                colour);
    }

    /**
     * A line between two cells, which stops {@code trim} pixels short of their centres. An edge that wraps round a torus
     * leaves by one side and enters by the other. A loop is left out.
     */
    void join(int one, int other, String colour, double thickness, double trim) {
        if (one == other) {
            return;
        }
        double length = Math.hypot(x(other) - x(one), y(other) - y(one));
        double dx = (x(other) - x(one)) / length;
        double dy = (y(other) - y(one)) / length;
        if (length < 1.5 * unit) {
            ray(one, dx, dy, trim, length - trim, colour, thickness);
        } else {
            ray(one, -dx, -dy, trim, unit / 2, colour, thickness);
            ray(other, dx, dy, trim, unit / 2, colour, thickness);
        }
    }

    private void ray(int cell, double dx, double dy, double from, double to, String colour, double thickness) {
        svg.line(x(cell) + from * dx, y(cell) + from * dy, x(cell) + to * dx, y(cell) + to * dy, colour, thickness);
    }
}
