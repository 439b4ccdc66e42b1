package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Path2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MaskShapeTest {
    private final Random random = new Random(4);

    @Test
    void countBoundsAndCentroidAgreeWithSummingPixels() {
        for (int round = 0; round < 200; round++) {
            Mask mask = Samples.mask(random);
            List<int[]> solid = solidPixels(mask);
            var xs = solid.stream().mapToInt(pixel -> pixel[0]).summaryStatistics();
            var ys = solid.stream().mapToInt(pixel -> pixel[1]).summaryStatistics();
            Box bounds = solid.isEmpty()
                    ? new Box()
                    : Box.of(xs.getMin(), ys.getMin(), xs.getMax() + 1 - xs.getMin(), ys.getMax() + 1 - ys.getMin());
            assertThat(mask.count()).isEqualTo(solid.size());
            assertThat(mask.bounds(new Box())).hasToString(bounds.toString());
            assertThat(mask.centroidX()).isCloseTo(solid.isEmpty() ? 0 : xs.getAverage() + 0.5, within(1e-9));
            assertThat(mask.centroidY()).isCloseTo(solid.isEmpty() ? 0 : ys.getAverage() + 0.5, within(1e-9));
        }
    }

    @Test
    void componentsAgreeWithFloodFilling() {
        for (int round = 0; round < 150; round++) {
            Mask mask = Samples.mask(random);
            List<Integer> sizes = floodSizes(mask);
            MutableMask rebuilt = new MutableMask(mask.width(), mask.height());
            mask.components(0).forEach(piece -> rebuilt.draw(piece.mask(), (int) piece.x(), (int) piece.y()));
            assertThat(rebuilt.samePixels(mask)).isTrue();
            assertThat(mask.componentCount()).isEqualTo(sizes.size());
            assertThat(mask.components(3).stream().map(piece -> piece.mask().count()))
                    .containsExactlyElementsOf(
                            sizes.stream().filter(size -> size >= 3).toList());
        }
    }

    @Test
    void outlinesEncloseExactlyTheSolidPixels() {
        for (int round = 0; round < 200; round++) {
            Mask mask = Samples.small(random);
            Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO);
            for (float[] polygon : mask.outlines(0)) {
                path.moveTo(polygon[0], polygon[1]);
                for (int at = 2; at < polygon.length; at += 2) {
                    path.lineTo(polygon[at], polygon[at + 1]);
                }
                path.closePath();
            }
            assertThat(Mask.of(mask.width(), mask.height(), (x, y) -> path.contains(x + 0.5, y + 0.5))
                            .samePixels(mask))
                    .isTrue();
        }
        assertThat(Samples.drawing("###", "#.#", "###").outlines(0))
                .containsExactly(new float[] {0, 0, 3, 0, 3, 3, 0, 3}, new float[] {1, 2, 2, 2, 2, 1, 1, 1});
        assertThat(Samples.drawing("#.", ".#").outlines(0)).hasSize(1);
    }

    @Test
    void aLooserOutlineHasFewerCornersAndStaysNear() {
        Mask disc = Mask.circle(100);
        float[] exact = disc.outlines(0).get(0);
        float[] loose = disc.outlines(2).get(0);
        List<double[]> edges = new ArrayList<>();
        for (int at = 0; at < loose.length; at += 2) {
            edges.add(new double[] {
                loose[at], loose[at + 1], loose[(at + 2) % loose.length], loose[(at + 3) % loose.length]
            });
        }
        assertThat(edges).hasSizeBetween(8, 24);
        for (int at = 0; at < exact.length; at += 2) {
            assertThat(Plain.distance(edges, exact[at], exact[at + 1])).isLessThanOrEqualTo(2);
        }
        assertThat(Mask.rectangle(1, 1).outlines(5).get(0)).hasSize(8);
    }

    @Test
    void growingAndShrinkingAgreeWithSearchingEachDisc() {
        for (int round = 0; round < 80; round++) {
            Mask mask = Samples.mask(random);
            int radius = random.nextInt(5);
            Mask grown = Mask.of(
                    mask.width() + 2 * radius,
                    mask.height() + 2 * radius,
                    (x, y) -> near(mask, x - radius, y - radius, radius, true));
            Mask shrunk = Mask.of(mask.width(), mask.height(), (x, y) -> !near(mask, x, y, radius, false));
            assertThat(mask.grow(radius).samePixels(grown)).isTrue();
            assertThat(mask.shrink(radius).samePixels(shrunk)).isTrue();
        }
    }

    @Test
    void invertsResizesConvolvesAndPaints() {
        Mask mask = Samples.drawing("#.", "##");
        assertThat(mask.invert().samePixels(Samples.drawing(".#", ".."))).isTrue();
        assertThat(mask.resize(4, 2).samePixels(Samples.drawing("##..", "####")))
                .isTrue();
        assertThat(mask.convolve(Samples.drawing("#..")).samePixels(Samples.drawing("..#.", "..##")))
                .isTrue();
        assertThat(mask.toArgb(7, 1)).containsExactly(7, 1, 7, 7);
        assertThat(Mask.of(40, 20, (x, y) -> x / 2 == y).axisDegrees()).isCloseTo(26.57, within(0.1));
    }

    private static boolean near(Mask mask, int x, int y, int radius, boolean solid) {
        for (int down = -radius; down <= radius; down++) {
            for (int across = -radius; across <= radius; across++) {
                if (across * across + down * down <= radius * radius && mask.isSolid(x + across, y + down) == solid) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<int[]> solidPixels(Mask mask) {
        List<int[]> solid = new ArrayList<>();
        for (int at = 0; at < mask.width() * mask.height(); at++) {
            if (mask.isSolid(at % mask.width(), at / mask.width())) {
                solid.add(new int[] {at % mask.width(), at / mask.width()});
            }
        }
        return solid;
    }

    private static List<Integer> floodSizes(Mask mask) {
        boolean[][] seen = new boolean[mask.width()][mask.height()];
        List<Integer> sizes = new ArrayList<>();
        for (int[] seed : solidPixels(mask)) {
            ArrayDeque<int[]> open = new ArrayDeque<>(List.of(seed));
            int size = 0;
            while (!open.isEmpty()) {
                int[] pixel = open.pop();
                if (mask.isSolid(pixel[0], pixel[1]) && !seen[pixel[0]][pixel[1]]) {
                    seen[pixel[0]][pixel[1]] = true;
                    size++;
                    for (int around = 0; around < 9; around++) {
                        open.push(new int[] {pixel[0] + around % 3 - 1, pixel[1] + around / 3 - 1});
                    }
                }
            }
            if (size > 0) {
                sizes.add(size);
            }
        }
        sizes.sort(Collections.reverseOrder());
        return sizes;
    }
}
