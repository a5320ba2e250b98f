package org.tiltwalk.cli.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class ChartTest {
    @Test
    void labelsStayText() throws Exception {
        String label = "<b a=\"1\">&</b>";
        Element svg =
                parse(ScatterPlot.of("t\0", new double[] {0, 0, 1, 1}, List.of("x", "y"), new int[] {0}, _ -> label)
                        .toSvg());
        assertThat(svg.getTextContent()).contains(label);
        assertThat(svg.getElementsByTagName("b").getLength()).isZero();
    }

    @Test
    void awkwardRangesStayInsideThePicture() throws Exception {
        for (double[] values :
                new double[][] {{0, 0}, {1, 1 + 1e-15}, {-1e308, 1e308}, {5e-324, 1e-320}, {Double.NaN, 2}}) {
            for (Axis axis : List.of(Axis.linear("v"), Axis.log("v"))) {
                var circles = parse(Chart.of("t", axis, axis)
                                .add(Series.points("", values, values))
                                .toSvg())
                        .getElementsByTagName("circle");
                assertThat(circles.getLength())
                        .isEqualTo((axis.shows(values[0]) ? 1 : 0) + (axis.shows(values[1]) ? 1 : 0));
                for (int i = 0; i < circles.getLength(); i++) {
                    assertThat(Double.parseDouble(((Element) circles.item(i)).getAttribute("cx")))
                            .isBetween(30.0, 640.0);
                }
            }
        }
    }

    @Test
    void thePrincipalPlaneHoldsTheLargestVariances() {
        double[] points = {3, 0, 0, -3, 0, 0, 0, 0, 2, 0, 0, -2, 0, 1, 0, 0, -1, 0};
        PrincipalPlane plane = new PrincipalPlane(points, 3, new int[] {0, 1, 2, 3, 4, 5});
        assertThat(plane.varianceShare(0)).isCloseTo(9.0 / 14, within(1e-6));
        assertThat(plane.varianceShare(1)).isCloseTo(4.0 / 14, within(1e-6));
    }

    private static Element parse(String svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement();
    }
}
