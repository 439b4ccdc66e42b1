package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SweepTest {
    private final Random random = new Random(3);
    private final Hit hit = new Hit();

    @Test
    void aLargeMaskStopsRaysAndSweepsWhereASmallOneWithTheSamePixelsDoes() {
        Random dice = new Random(9);
        Hit small = new Hit();
        Hit large = new Hit();
        int hits = 0;
        for (int trial = 0; trial < 40; trial++) {
            Mask rock = Samples.mask(dice, 40, 40);
            MutableMask wide = new MutableMask(3000, 40);
            wide.draw(rock, 0, 0);
            wide.setSolid(2999, 20, true);
            double degrees = trial % 2 * dice.nextDouble(360);
            Placement part = Placement.of(rock).setPivot(20, 20).setDegrees(degrees);
            Placement whole = Placement.of(wide).setPivot(20, 20).setDegrees(degrees);
            for (int shot = 0; shot < 30; shot++) {
                double x = dice.nextDouble(-40, 40);
                double y = dice.nextDouble(-40, 40);
                double moveX = shot % 3 * dice.nextDouble(-20, 20);
                double moveY = shot % 5 * dice.nextDouble(-10, 10);
                assertThat(whole.raycast(x, y, moveX, moveY, large)).isEqualTo(part.raycast(x, y, moveX, moveY, small));
                assertThat(large).hasToString(small.toString());
                Placement ball = Placement.of(Mask.circle(5)).setPosition(x, y);
                assertThat(ball.sweep(moveX, moveY, whole, large)).isEqualTo(ball.sweep(moveX, moveY, part, small));
                assertThat(large.fraction()).isCloseTo(small.fraction(), within(1e-9));
                hits += small.fraction() > 0 && small.fraction() < 1 ? 1 : 0;
            }
        }
        assertThat(hits).isGreaterThan(50);
    }

    @Test
    void raysAgreeWithCrossingEveryEdge() {
        int hits = 0;
        for (int round = 0; round < 300; round++) {
            Placement sprite = Plain.place(round % 4 == 0 ? Samples.mask(random) : Samples.small(random), random, 5);
            List<double[]> edges = Plain.edges(sprite);
            for (int ray = 0; ray < 10; ray++) {
                double x = random.nextDouble(-30, 30);
                double y = random.nextDouble(-30, 30);
                double moveX = ray == 0 ? 0 : random.nextDouble(-20, 20) - 2 * x;
                double moveY = ray == 1 ? 0 : random.nextDouble(-20, 20) - 2 * y;
                double expected = Plain.contains(sprite, x, y) ? 0 : Plain.crossing(edges, x, y, moveX, moveY);
                assertThat(sprite.raycast(x, y, moveX, moveY, hit)).isEqualTo(expected <= 1);
                assertThat(hit.fraction()).isCloseTo(Math.min(expected, 1), within(1e-9));
                if (expected <= 1) {
                    hits++;
                    assertThat(hit.normalX() * moveX + hit.normalY() * moveY).isNegative();
                    assertThat(Plain.contains(sprite, hit.x() - 1e-7 * hit.normalX(), hit.y() - 1e-7 * hit.normalY()))
                            .isTrue();
                }
            }
        }
        assertThat(hits).isGreaterThan(500);
    }

    @Test
    void sweepsAgreeWithEveryCornerAgainstEveryEdge() {
        int hits = 0;
        for (int round = 0; round < 400; round++) {
            Placement mover =
                    Plain.place(Samples.mask(random, 1 + random.nextInt(8), 1 + random.nextInt(8)), random, 5);
            Placement still =
                    Plain.place(round % 9 == 0 ? Samples.mask(random, 70, 5) : Samples.small(random), random, 5);
            double angle = random.nextDouble(7);
            mover.setPosition(300 * Math.cos(angle), 300 * Math.sin(angle));
            double moveX = random.nextDouble(-15, 15) - 2 * mover.x();
            double moveY = random.nextDouble(-15, 15) - 2 * mover.y();
            List<double[]> moverEdges = Plain.edges(mover);
            List<double[]> stillEdges = Plain.edges(still);
            double expected = Double.POSITIVE_INFINITY;
            for (double[] edge : moverEdges) {
                expected = Math.min(expected, Plain.crossing(stillEdges, edge[0], edge[1], moveX, moveY));
            }
            for (double[] edge : stillEdges) {
                expected = Math.min(expected, Plain.crossing(moverEdges, edge[0], edge[1], -moveX, -moveY));
            }
            assertThat(still.sweep(-moveX, -moveY, mover, hit)).isEqualTo(expected <= 1);
            assertThat(hit.fraction()).isCloseTo(Math.min(expected, 1), within(1e-6));
            assertThat(mover.sweep(moveX, moveY, still, hit)).isEqualTo(expected <= 1);
            assertThat(hit.fraction()).isCloseTo(Math.min(expected, 1), within(1e-6));
            if (expected <= 1) {
                hits++;
                assertThat(hit.normalX() * moveX + hit.normalY() * moveY).isNegative();
                assertThat(Plain.distance(stillEdges, hit.x(), hit.y())).isLessThan(1e-3);
                assertThat(Plain.distance(moverEdges, hit.x() - expected * moveX, hit.y() - expected * moveY))
                        .isLessThan(1e-3);
                mover.setPosition(mover.x() + hit.fraction() * moveX, mover.y() + hit.fraction() * moveY);
                assertThat(mover.overlaps(still)).isFalse();
                assertThat(mover.sweep(-moveX, -moveY, still, hit)).isFalse();
            }
        }
        assertThat(hits).isGreaterThan(120);
    }

    @Test
    void nothingPassesAWallOnePixelThick() {
        Placement bullet = Placement.of(Mask.rectangle(1, 1)).setPosition(-1000, 20);
        Placement wall = Placement.of(Mask.of(100, 100, (x, y) -> x == 64));
        assertThat(bullet.sweep(1e6, 0, wall, hit)).isTrue();
        assertThat(figures()).containsExactly(new double[] {1063 / 1e6, 64, 20.5, -1, 0}, within(1e-9));
        assertThat(wall.raycast(0, 20, 128, 0, hit)).isTrue();
        assertThat(figures()).containsExactly(0.5, 64, 20, -1, 0);

        Placement diagonal = Placement.of(Mask.of(100, 100, (x, y) -> x == y));
        assertThat(diagonal.raycast(0, 60, 60, -60, hit)).isTrue();
        assertThat(bullet.setPosition(0, 59).sweep(60, -60, diagonal, hit)).isTrue();
    }

    @Test
    void restingOnAFloorLetsItSlideAndRiseButNotSink() {
        Placement floor = Placement.of(Mask.of(300, 20, (x, y) -> y < 3 || (x + y) % 2 == 0))
                .setPosition(0, 100.1);
        Placement crate = Placement.of(Mask.circle(9)).setPosition(10.3, 0.7);
        assertThat(crate.sweep(30, 333, floor, hit)).isTrue();
        assertThat(hit.normalY()).isEqualTo(-1);
        crate.setPosition(crate.x() + 30 * hit.fraction(), crate.y() + 333 * hit.fraction());
        assertThat(crate.sweep(200, 0, floor, hit)).isFalse();
        assertThat(crate.sweep(5, -5, floor, hit)).isFalse();
        assertThat(crate.sweep(200, 1, floor, hit)).isTrue();
        assertThat(hit.fraction()).isCloseTo(0, within(1e-12));
        assertThat(hit.normalY()).isEqualTo(-1);
        assertThat(floor.raycast(20, 100.1, 3, -4, hit)).isFalse();
    }

    @Test
    void aMoveThatStartsInsideStopsAtOnce() {
        Placement block = Placement.of(Mask.rectangle(10, 10));
        assertThat(block.raycast(5, 5, 30, 40, hit)).isTrue();
        assertThat(figures()).containsExactly(0, 5, 5, -0.6, -0.8);
        assertThat(block.raycast(5, 5, 0, 0, hit)).isTrue();
        assertThat(block.raycast(15, 5, 0, 0, hit)).isFalse();
        assertThat(Placement.of(Mask.circle(4)).sweep(0, 0, block, hit)).isTrue();
        assertThat(hit.fraction()).isZero();
    }

    private double[] figures() {
        return new double[] {hit.fraction(), hit.x(), hit.y(), hit.normalX(), hit.normalY()};
    }
}
