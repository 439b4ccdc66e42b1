package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.testkit.Allocations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DestructibleGroundTest {
    private final Random random = new Random(4);

    @Test
    void looseAreThePartsThatLabellingEveryPixelGives() {
        int fallen = 0;
        for (int trial = 0; trial < 40; trial++) {
            double density = random.nextDouble(0.35, 0.9);
            MutableMask mask =
                    Mask.of(140, 30, (x, y) -> random.nextDouble() < density).mutableCopy();
            int kind = trial % 3;
            Mask anchors = Mask.of(
                    140,
                    30,
                    (x, y) -> kind == 0 ? x == 0 || x == 139 || y == 29 : kind == 1 && random.nextInt(900) == 0);
            DestructibleGround ground =
                    kind == 0 ? new DestructibleGround(mask) : new DestructibleGround(mask, anchors);
            for (int dig = 0; dig < 10; dig++) {
                Mask before = mask.snapshot();
                MutableMask after = mask.mutableCopy();
                int x = random.nextInt(-9, 140);
                int y = random.nextInt(-20, 30);
                Mask tool = Samples.mask(random, random.nextInt(12), 40);
                List<Placement> pieces = dig % 2 == 0 ? ground.dig(tool, x, y) : ground.digCircle(x, y, 14);
                if (dig % 2 == 0) {
                    after.erase(tool, x, y);
                } else {
                    after.eraseCircle(x, y, 14);
                }
                assertThat(pieces.stream().map(piece -> piece.mask().count()).toList())
                        .as("trial %s, dig %s", trial, dig)
                        .isEqualTo(looseSizes(before, after, anchors));
                for (Placement piece : pieces) {
                    assertThat(after.overlapArea(piece.mask(), (int) piece.x(), (int) piece.y()))
                            .isEqualTo(piece.mask().count());
                    after.erase(piece.mask(), (int) piece.x(), (int) piece.y());
                }
                assertThat(mask.samePixels(after)).isTrue();
                fallen += pieces.size();
            }
        }
        assertThat(fallen).isGreaterThan(300);
    }

    private static List<Integer> looseSizes(Mask before, Mask after, Mask anchors) {
        List<Integer> sizes = new ArrayList<>();
        Placement anchored = Placement.of(anchors);
        for (Placement piece : before.components(1)) {
            Placement left = Placement.of(piece.mask().overlapMask(after, (int) -piece.x(), (int) -piece.y()));
            left.mask().components(1).stream()
                    .map(part -> part.setPosition(part.x() + piece.x(), part.y() + piece.y()))
                    .filter(part -> !part.overlaps(anchored))
                    .skip(piece.overlaps(anchored) ? 0 : 1)
                    .forEach(part -> sizes.add(part.mask().count()));
        }
        sizes.sort(Comparator.reverseOrder());
        return sizes;
    }

    @Test
    void aCraterAndATwigReadNoMoreOfLargeGroundThanOfSmall() {
        long[] bytes = new long[2];
        for (int size = 0; size < 2; size++) {
            int side = 512 << (3 * size);
            MutableMask mask = new MutableMask(side, side);
            mask.draw(Mask.rectangle(side, side), 0, 100);
            DestructibleGround ground = new DestructibleGround(mask);
            Mask twig = Mask.rectangle(3, 60);
            bytes[size] = Allocations.whenWarm(2, () -> {
                mask.drawCircle(256, 125, 25);
                mask.draw(twig, 255, 50);
                assertThat(ground.digCircle(256, 100, 20)).hasSize(1);
            });
        }
        assertThat((double) bytes[1]).isLessThan(1.5 * bytes[0]);
    }

    @Test
    void anEditedMaskAnswersAsANewOneWithItsPixels() {
        MutableMask mask = new MutableMask(300, 150);
        Placement probe = Placement.of(Mask.circle(9)).setDegrees(20);
        for (int edit = 0; edit < 300; edit++) {
            int x = random.nextInt(-20, 300);
            int y = random.nextInt(-20, 150);
            switch (random.nextInt(5)) {
                case 0 -> mask.draw(Samples.small(random), x, y);
                case 1 -> mask.erase(Samples.mask(random), x, y);
                case 2 -> mask.drawCircle(x, y, random.nextDouble(25));
                case 3 -> mask.eraseCircle(x, y, random.nextDouble(120));
                default -> mask.setSolid(Math.max(0, x), Math.max(0, y), random.nextBoolean());
            }
            Mask fresh = mask.snapshot();
            assertThat(mask.count()).isEqualTo(fresh.count());
            assertThat(mask.bounds(new Box()))
                    .hasToString(fresh.bounds(new Box()).toString());
            assertThat(mask.packed.spans.tallBands).isEqualTo(fresh.packed.spans.tallBands);
            assertThat(mask.packed.spans.rows).isEqualTo(fresh.packed.spans.rows);
            for (int trial = 0; trial < 20; trial++) {
                probe.setPosition(x + random.nextInt(-40, 40), y + random.nextInt(-40, 40));
                assertThat(probe.overlapArea(Placement.of(mask))).isEqualTo(probe.overlapArea(Placement.of(fresh)));
            }
        }
    }

    @Test
    void eachWatcherKeepsACopyUpToDateAtItsOwnPace() {
        MutableMask mask = new MutableMask(300, 200);
        List<MaskWatcher> watchers = List.of(mask.watch(), mask.watch());
        int[][] copies = new int[2][300 * 200];
        Box cell = new Box();
        for (int edit = 1; edit <= 60; edit++) {
            mask.drawCircle(random.nextInt(300), random.nextInt(200), random.nextInt(30));
            mask.eraseCircle(random.nextInt(300), random.nextInt(200), random.nextInt(30));
            for (int i = 0; i < 2; i++) {
                int most = i == 0 || edit % 10 == 0 ? 20 : 1;
                for (int told = 0; told < most && watchers.get(i).next(cell); told++) {
                    for (int at = 0; at < cell.width() * cell.height(); at++) {
                        int x = (int) cell.x() + at % (int) cell.width();
                        int y = (int) cell.y() + at / (int) cell.width();
                        copies[i][y * 300 + x] = mask.isSolid(x, y) ? 1 : 0;
                    }
                }
                if (most > 1) {
                    assertThat(copies[i]).isEqualTo(mask.toArgb(1, 0));
                }
            }
        }
        mask.setSolid(299, 70, !mask.isSolid(299, 70));
        mask.setSolid(0, 0, mask.isSolid(0, 0));
        assertThat(watchers.get(0).next(cell)).isTrue();
        assertThat(watchers.get(0).next(cell)).isFalse();
        assertThat(cell).hasToString("Box[256.0, 64.0, 44.0 x 64.0]");
    }

    @Test
    void aBadCallIsRefusedByNameAndChangesNothing() {
        MutableMask mask = Mask.rectangle(9, 9).mutableCopy();
        assertThatThrownBy(() -> new DestructibleGround(mask, Mask.circle(8)))
                .hasMessageContaining("the width of anchors is 8");
        assertThatThrownBy(() -> new DestructibleGround(mask).digCircle(4, 4, Double.NaN))
                .hasMessageContaining("radius is NaN");
        assertThatThrownBy(() -> new DestructibleGround(mask).dig(mask, 0, 0)).hasMessageContaining("on itself");
        assertThatThrownBy(() -> mask.overlapMask(Mask.circle(3), 0, 0, mask)).hasMessageContaining("need a third");
        assertThat(new DestructibleGround(mask).mask().count()).isEqualTo(81);
    }
}
