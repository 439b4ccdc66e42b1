package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MaskTest {
    private final Random random = new Random(1);

    @Test
    void solidMeansAlphaAboveTheThreshold() {
        int[] argb = {0x00FFFFFF, 0x01000000, 0x7F000000, 0x80000000, 0xFF000000};
        byte[] alpha = {0, 1, 127, (byte) 128, (byte) 255};
        int[][] thresholdsAndCounts = {{0, 4}, {127, 2}, {254, 1}, {255, 0}};
        for (int[] row : thresholdsAndCounts) {
            assertThat(Mask.ofArgb(argb, 5, 1, row[0]).count()).isEqualTo(row[1]);
            assertThat(Mask.ofAlpha(alpha, 5, 1, row[0]).count()).isEqualTo(row[1]);
        }
        assertThat(Mask.ofColorKey(argb, 5, 1, 0).samePixels(Samples.drawing("#....")))
                .isTrue();
    }

    @Test
    void refusesBadArguments() {
        assertThatThrownBy(() -> Mask.ofArgb(new int[5], 2, 3, 0)).hasMessageContaining("length is 5");
        assertThatThrownBy(() -> Mask.ofArgb(new int[1], 1, 1, 256)).hasMessageContaining("threshold is 256");
        assertThatThrownBy(() -> Mask.rectangle(-1, 1)).hasMessageContaining("width is -1");
        assertThatThrownBy(() -> new MutableMask(2, 2).drawCircle(0, 0, Double.NaN))
                .hasMessageContaining("radius");
        assertThatThrownBy(() -> new MutableMask(2, 2).setSolid(2, 0, true)).hasMessageContaining("x is 2");
    }

    @Test
    void overlapAgreesWithComparingPixelByPixel() {
        for (int pair = 0; pair < 400; pair++) {
            Mask a = Samples.mask(random);
            Mask b = Samples.mask(random);
            for (int i = 0; i < 12; i++) {
                int dx = random.nextInt(-b.width() - 1, a.width() + 2);
                int dy = random.nextInt(-b.height() - 1, a.height() + 2);
                assertOverlap(
                        a,
                        b,
                        dx,
                        dy,
                        Mask.of(a.width(), a.height(), (x, y) -> a.isSolid(x, y) && b.isSolid(x - dx, y - dy)));
            }
        }
    }

    /** On both sides of the size up to which masks have a silhouette. */
    @Test
    void nearMissesAreExactUpToTheLastPixel() {
        int[] sides = {3, 17, 64, 65, 300, 1024, 1025};
        Mask[] masks = new Mask[24];
        for (int i = 0; i < masks.length; i++) {
            masks[i] = Samples.blobs(random, sides[random.nextInt(sides.length)], sides[i % sides.length])
                    .snapshot();
        }
        int hits = 0;
        for (int i = 0; i < 1500; i++) {
            Mask a = masks[random.nextInt(masks.length)];
            Mask b = masks[random.nextInt(masks.length)];
            int dy = random.nextInt(-b.height(), a.height());
            int step = random.nextBoolean() ? 1 : -1;
            int dx = step > 0 ? -b.width() : a.width();
            while (dx >= -b.width() && dx <= a.width() && !a.overlaps(b, dx, dy)) {
                dx += step;
            }
            assertThat(a.overlapArea(b, dx - step, dy)).isZero();
            assertThat(a.overlapArea(b, dx, dy) > 0).isEqualTo(a.overlaps(b, dx, dy));
            hits += a.overlaps(b, dx, dy) ? 1 : 0;
        }
        assertThat(hits).isGreaterThan(1000);
    }

    @Test
    void overlapAgreesWithCompositingSourceIn() {
        for (int pair = 0; pair < 60; pair++) {
            int threshold = new int[] {0, 127, 254}[pair % 3];
            int[] first = random.ints(70 * 20).toArray();
            int[] second = random.ints(66 * 9).toArray();
            int dx = random.nextInt(-66, 70);
            int dy = random.nextInt(-9, 20);
            BufferedImage canvas = thresholded(first, 70, 20, threshold);
            BufferedImage layer = new BufferedImage(70, 20, BufferedImage.TYPE_INT_ARGB);
            composite(layer, thresholded(second, 66, 9, threshold), dx, dy, AlphaComposite.Src);
            composite(canvas, layer, 0, 0, AlphaComposite.SrcIn);
            Mask expected = Mask.of(70, 20, (x, y) -> canvas.getRGB(x, y) >>> 24 != 0);
            assertOverlap(
                    Mask.ofArgb(first, 70, 20, threshold), Mask.ofArgb(second, 66, 9, threshold), dx, dy, expected);
        }
    }

    @Test
    void extremeOffsetsMiss() {
        Mask solid = Mask.rectangle(70, 70);
        int[] offsets = {Integer.MIN_VALUE, Integer.MIN_VALUE + 30, -70, 70, Integer.MAX_VALUE - 30, Integer.MAX_VALUE};
        for (int far : offsets) {
            assertOverlap(solid, solid, far, 0, new MutableMask(70, 70));
            assertOverlap(solid, solid, 0, far, new MutableMask(70, 70));
            MutableMask ground = solid.mutableCopy();
            ground.erase(solid, far, 0);
            ground.erase(solid, 0, far);
            assertThat(ground.samePixels(solid)).isTrue();
        }
    }

    @Test
    void editsAgreeWithSettingPixelByPixel() {
        for (int round = 0; round < 200; round++) {
            MutableMask ground = Samples.mask(random).mutableCopy();
            for (int edit = 0; edit < 4; edit++) {
                Mask before = ground.snapshot();
                Mask brush = Samples.mask(random);
                int dx = random.nextInt(-70, 130);
                int dy = random.nextInt(-30, 60);
                double radius = random.nextInt(80) / 2.0;
                PixelTest stamp = (x, y) -> brush.isSolid(x - dx, y - dy);
                PixelTest disc = (x, y) -> Math.pow(x - dx, 2) + Math.pow(y - dy, 2) <= radius * radius;
                int kind = random.nextInt(4);
                switch (kind) {
                    case 0 -> ground.draw(brush, dx, dy);
                    case 1 -> ground.erase(brush, dx, dy);
                    case 2 -> ground.drawCircle(dx + 0.5, dy + 0.5, radius);
                    default -> ground.eraseCircle(dx + 0.5, dy + 0.5, radius);
                }
                PixelTest touched = kind < 2 ? stamp : disc;
                Mask expected = Mask.of(
                        ground.width(),
                        ground.height(),
                        (x, y) -> touched.isSolid(x, y) ? kind % 2 == 0 : before.isSolid(x, y));
                assertThat(ground.samePixels(expected)).isTrue();
                assertThat(ground.count()).isEqualTo(expected.count());
                assertThat(ground.bounds(new Box()))
                        .hasToString(expected.bounds(new Box()).toString());
                assertOverlap(ground, brush, 3, -2, expected.overlapMask(brush, 3, -2));
            }
        }
    }

    @Test
    void fillsClearsAndSetsSinglePixels() {
        MutableMask mask = new MutableMask(65, 3);
        mask.fill();
        assertThat(mask.count()).isEqualTo(195);
        mask.clear();
        mask.setSolid(64, 1, true);
        assertThat(mask.bounds(new Box())).hasToString("Box[64.0, 1.0, 1.0 x 1.0]");
    }

    @Test
    void aCircleHitsSquaresButNotByTouching() {
        Mask dot = Samples.drawing("...", ".#.", "...");
        assertThat(dot.overlapsCircle(1.1, 1.1, 0.01)).isTrue();
        assertThat(dot.overlapsCircle(5, 6, 5)).isFalse();
        assertThat(dot.overlapsCircle(5, 6, 5.001)).isTrue();
        assertThat(dot.overlapsCircle(-1e12, 1.5, 3)).isFalse();
    }

    private static void assertOverlap(Mask a, Mask b, int dx, int dy, Mask expected) {
        assertThat(a.overlaps(b, dx, dy)).isEqualTo(expected.count() > 0);
        assertThat(a.overlapArea(b, dx, dy)).isEqualTo(expected.count());
        assertThat(a.overlapMask(b, dx, dy).samePixels(expected)).isTrue();
    }

    private static BufferedImage thresholded(int[] argb, int width, int height, int threshold) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < argb.length; i++) {
            image.setRGB(i % width, i / width, argb[i] >>> 24 > threshold ? argb[i] | 0xFF000000 : 0);
        }
        return image;
    }

    private static void composite(BufferedImage canvas, BufferedImage image, int x, int y, AlphaComposite rule) {
        Graphics2D graphics = canvas.createGraphics();
        graphics.setComposite(rule);
        graphics.drawImage(image, x, y, null);
        graphics.dispose();
    }
}
