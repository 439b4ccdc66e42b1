package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaskPolygonsTest {
    private final Random random = new Random(6);

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.8, 2, 50})
    void outlinesAreSimpleApartAndKeepTheirHoles(double tolerance) {
        for (int trial = 0; trial < 60; trial++) {
            Mask mask = Samples.mask(random, random.nextInt(1, 40), random.nextInt(1, 24));
            List<float[]> loops = MaskPolygons.outlines(Placement.of(mask), tolerance);
            List<float[]> exact = mask.outlines(0);
            assertThat(loops).hasSameSizeAs(exact);
            assertApart(loops);
            for (int i = 0; i < loops.size(); i++) {
                assertThat(Math.signum(area(loops.get(i)))).isEqualTo(Math.signum(area(exact.get(i))));
            }
            assertCovers(mask, loops, tolerance == 0 ? 0 : tolerance + 0.2);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void convexPartsFillTheOutlines(double tolerance) {
        for (int trial = 0; trial < 60; trial++) {
            Placement placement = Placement.of(Samples.mask(random, random.nextInt(1, 50), random.nextInt(1, 40)))
                    .setFlip(false, trial % 2 == 0);
            List<float[]> parts = MaskPolygons.convexParts(placement, tolerance);
            for (float[] part : parts) {
                assertThat(part.length / 2).isBetween(3, 8);
                for (int at = 0; at < part.length; at += 2) {
                    Line2D edge = edge(part, at);
                    Line2D next = edge(part, (at + 2) % part.length);
                    assertThat(edge.getP1().distance(edge.getP2())).isGreaterThan(Math.max(0.5, tolerance) - 1e-4);
                    assertThat(edge.relativeCCW(next.getP2())).isEqualTo(-1);
                }
            }
            double enclosed = MaskPolygons.outlines(placement, tolerance).stream()
                    .mapToDouble(MaskPolygonsTest::area)
                    .sum();
            boolean hasSpecks = placement.mask().outlines(0).size() > 4 || enclosed < 50;
            assertThat(parts.stream().mapToDouble(MaskPolygonsTest::area).sum())
                    .isBetween(hasSpecks ? 0 : 0.97 * enclosed, enclosed + 0.01);
        }
    }

    @Test
    void aDiscNeedsFewCornersAndComesInWorldUnits() {
        Placement disc = Placement.of(Mask.circle(64)).setFlip(false, true).setScale(1 / 32.0, 1 / 32.0);
        assertThat(MaskPolygons.outlines(disc, 1)).singleElement().satisfies(loop -> {
            assertThat(loop.length / 2).isBetween(12, 32);
            assertThat(area(loop)).isCloseTo(Math.PI, within(0.08));
        });
        assertThat(MaskPolygons.convexParts(disc, 1)).hasSizeBetween(2, 10);
        assertThatThrownBy(() -> MaskPolygons.outlines(disc, -1)).hasMessageContaining("tolerance is -1");
    }

    @Test
    void theOutlinesOfCellsFitTogether() {
        Mask hill = Mask.of(128, 64, (x, y) -> y > 30 + 14 * Math.sin(x / 17.0));
        List<float[]> loops = new ArrayList<>();
        List<List<Float>> onSeam = new ArrayList<>();
        for (int left : new int[] {0, 64}) {
            float[] loop = MaskPolygons.outlines(Placement.of(hill), Box.of(left, 0, 64, 64), 1.5)
                    .get(0);
            loops.add(loop);
            onSeam.add(IntStream.range(0, loop.length / 2)
                    .filter(i -> loop[2 * i] == 64)
                    .mapToObj(i -> loop[2 * i + 1])
                    .sorted()
                    .toList());
        }
        assertCovers(hill, loops, 1.5);
        for (int side = 0; side < 2; side++) {
            int column = 63 + side;
            float top = IntStream.range(0, 64)
                    .filter(y -> hill.isSolid(column, y))
                    .min()
                    .orElseThrow();
            assertThat(onSeam.get(side)).containsExactly(top, 64f);
        }
    }

    /** Every pixel's centre is on the right side of the loops, or within a distance of one. */
    private static void assertCovers(Mask mask, List<float[]> loops, double distance) {
        Path2D path = new Path2D.Double();
        List<Line2D> edges = new ArrayList<>();
        for (float[] loop : loops) {
            for (int at = 0; at < loop.length; at += 2) {
                edges.add(edge(loop, at));
                path.append(edge(loop, at), at > 0);
            }
        }
        for (int at = 0; at < mask.width() * mask.height(); at++) {
            int x = at % mask.width();
            int y = at / mask.width();
            if (path.contains(x + 0.5, y + 0.5) != mask.isSolid(x, y)) {
                assertThat(edges.stream().anyMatch(edge -> edge.ptSegDist(x + 0.5, y + 0.5) <= distance))
                        .as("%s, %s", x, y)
                        .isTrue();
            }
        }
    }

    private static void assertApart(List<float[]> loops) {
        List<Line2D> earlier = new ArrayList<>();
        for (float[] loop : loops) {
            assertThat(loop.length).isGreaterThanOrEqualTo(6);
            int first = earlier.size();
            for (int at = 0; at < loop.length; at += 2) {
                Line2D edge = edge(loop, at);
                for (int i = 0; i < earlier.size() - Math.min(at, 1); i++) {
                    if (earlier.get(i).intersectsLine(edge)) {
                        assertThat(i == first && at == loop.length - 2)
                                .as("only the last edge meets the first")
                                .isTrue();
                    }
                }
                assertThat(edge.getP1().distance(edge.getP2())).isGreaterThan(0.7);
                earlier.add(edge);
            }
        }
    }

    private static Line2D edge(float[] polygon, int at) {
        int next = (at + 2) % polygon.length;
        return new Line2D.Float(polygon[at], polygon[at + 1], polygon[next], polygon[next + 1]);
    }

    private static double area(float[] polygon) {
        return IntStream.range(0, polygon.length / 2)
                .mapToObj(i -> edge(polygon, 2 * i))
                .mapToDouble(edge -> (edge.getX1() + edge.getX2()) * (edge.getY2() - edge.getY1()) / 2)
                .sum();
    }
}
