package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.testkit.Allocations;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private final Random random = new Random(2);
    private final Contact contact = new Contact();
    private final Contact swapped = new Contact();
    private final Move move = new Move();

    @Test
    void everyTestOfTwoMasksAgreesWithSamplingEachCentre() {
        int hits = 0;
        MutableMask canvas = new MutableMask(200, 90);
        for (int round = 0; round < 2000; round++) {
            Placement a = Plain.place(Samples.mask(random), random, 25);
            Placement b = Plain.place(Samples.mask(random), random, 25);
            Placement grid = Plain.grid(a, b);
            Mask shared = Plain.shared(grid, grid == a ? b : a);
            double area = shared.count() * Math.abs(grid.scaleX() * grid.scaleY());
            hits += area > 0 ? 1 : 0;
            assertThat(a.overlaps(b)).as("round %d", round).isEqualTo(area > 0).isEqualTo(b.overlaps(a));
            assertThat(a.overlapArea(b)).isEqualTo(area).isEqualTo(b.overlapArea(a));
            assertThat(b.overlapMask(a).mask().samePixels(shared)).isTrue();
            assertThat(a.overlapMask(b, canvas)).isSameAs(grid);
            assertThat(canvas.overlapArea(shared, 0, 0))
                    .isEqualTo(shared.count())
                    .isEqualTo(canvas.count());
            Box bounds = new Box();
            assertThat(a.overlapBounds(b, bounds)).isEqualTo(area > 0);
            if (area > 0) {
                Box tight = shared.bounds(new Box());
                Rectangle2D expected = Plain.toWorld(grid)
                        .createTransformedShape(
                                new Rectangle2D.Double(tight.x(), tight.y(), tight.width(), tight.height()))
                        .getBounds2D();
                assertThat(new double[] {bounds.x(), bounds.y(), bounds.width(), bounds.height()})
                        .containsExactly(
                                new double[] {
                                    expected.getX(), expected.getY(), expected.getWidth(), expected.getHeight()
                                },
                                within(1e-9));
            }
        }
        assertThat(hits).isBetween(300, 1700);
    }

    @Test
    void masksThatApproachMeetExactlyWhenTheirFirstPixelsDo() {
        int meetings = 0;
        for (int round = 0; round < 600; round++) {
            Placement a = evenlyScaled();
            Placement b = evenlyScaled();
            double heading = random.nextDouble(2 * Math.PI);
            for (double distance = 60; distance > 0; distance -= 0.4) {
                b.setPosition(distance * Math.cos(heading), distance * Math.sin(heading));
                Placement grid = Plain.grid(a, b);
                int shared = Plain.shared(grid, grid == a ? b : a).count();
                assertThat(a.overlaps(b)).as("round %d", round).isEqualTo(shared > 0);
                if (shared > 0) {
                    assertThat(b.overlapArea(a)).isEqualTo(shared * Math.abs(grid.scaleX() * grid.scaleY()));
                    meetings++;
                    break;
                }
            }
        }
        assertThat(meetings).isGreaterThan(250);
    }

    /** Mirrored in every way, and turned by any angle or by one that falls on a direction of its hull. */
    private Placement evenlyScaled() {
        Mask mask = Samples.small(random);
        double scale = random.nextBoolean() ? 1 : random.nextDouble(0.3, 3);
        return Placement.of(mask instanceof MutableMask mutable ? mutable.snapshot() : mask)
                .setPivot(mask.width() / 2.0, mask.height() / 2.0)
                .setScale(random.nextBoolean() ? scale : -scale, random.nextBoolean() ? scale : -scale)
                .setFlip(random.nextBoolean(), random.nextBoolean())
                .setDegrees(random.nextBoolean() ? random.nextDouble(360) : 11.25 * random.nextInt(32));
    }

    @Test
    void theContactLiesInBothAndTheSeparationPartsThem() {
        Move opposite = new Move();
        for (int round = 0; round < 1000; round++) {
            Placement a = Plain.place(Samples.small(random), random, 5);
            Placement b = Plain.place(Samples.small(random), random, 5);
            boolean hit = a.overlaps(b);
            assertThat(a.contact(b, contact)).isEqualTo(b.contact(a, swapped)).isEqualTo(hit);
            assertThat(a.separation(b, move))
                    .isEqualTo(b.separation(a, opposite))
                    .isEqualTo(hit);
            assertOpposite();
            assertThat(move.x() + opposite.x()).isZero();
            assertThat(move.y() + opposite.y()).isZero();
            if (hit) {
                assertThat(Plain.contains(a, contact.x(), contact.y())).isTrue();
                assertThat(Plain.contains(b, contact.x(), contact.y())).isTrue();
                assertThat(Math.hypot(contact.normalX(), contact.normalY())).isCloseTo(1, within(1e-12));
                assertThat(a.setPosition(a.x() + move.x(), a.y() + move.y()).overlaps(b))
                        .isFalse();
            }
        }
    }

    @Test
    void roundPositionsGiveOneAnswerInEitherOrderAndAnywhere() {
        double[] scales = {1, 1, 2, 3, 0.5, -1};
        for (int round = 0; round < 3000; round++) {
            Placement[] pair = new Placement[2];
            for (int i = 0; i < 2; i++) {
                pair[i] = Placement.of(Samples.small(random))
                        .setPosition(random.nextInt(-8, 8) / 2.0, random.nextInt(-8, 8) / 2.0)
                        .setScale(scales[random.nextInt(6)], scales[random.nextInt(6)])
                        .setDegrees(random.nextBoolean() ? 0 : 45 * random.nextInt(8))
                        .setFlip(random.nextBoolean(), random.nextBoolean());
            }
            pair[0].contact(pair[1], contact);
            pair[1].contact(pair[0], swapped);
            assertOpposite();
            double shift = round % 2 == 0 ? random.nextDouble() : random.nextDouble(-1e7, 1e7);
            for (Placement one : pair) {
                one.setPosition(one.x() + shift, one.y() - shift / 3);
            }
            assertThat(pair[1].overlapArea(pair[0])).as("round %d", round).isEqualTo(contact.area());
        }
    }

    @Test
    void theNormalPointsOutOfTheOtherAndTheSeparationIsShortest() {
        Placement floor = Placement.of(Mask.rectangle(400, 200)).setPosition(-200, 0);
        Placement ball = Placement.of(Mask.circle(20)).setPivot(10, 10);
        for (int depth : new int[] {1, 7, 60}) {
            ball.setPosition(30, depth - 10).contact(floor, contact);
            ball.separation(floor, move);
            assertThat(new double[] {contact.normalX(), contact.normalY(), move.x(), move.y()})
                    .containsExactly(0, -1, 0, -depth);
        }
        Placement planet = Placement.of(Mask.circle(200))
                .setPivot(100, 100)
                .setScale(0.5, 0.5)
                .setDegrees(33);
        for (int degrees = 0; degrees < 360; degrees += 25) {
            double x = Math.cos(Math.toRadians(degrees));
            double y = Math.sin(Math.toRadians(degrees));
            ball.setPosition(52 * x, 52 * y).setDegrees(degrees).contact(planet, contact);
            ball.separation(planet, move);
            assertThat(contact.normalX() * x + contact.normalY() * y).isGreaterThan(0.99);
            assertThat(Math.hypot(move.x(), move.y())).isCloseTo(8, within(1.0));
        }
    }

    @Test
    void pointsCirclesAndBoxesAgreeWithEachSquare() {
        for (int round = 0; round < 400; round++) {
            Placement sprite = Plain.place(round % 8 == 0 ? Samples.mask(random) : Samples.small(random), random, 5);
            var edges = Plain.edges(sprite);
            for (int i = 0; i < 6; i++) {
                double x = random.nextDouble(-20, 20);
                double y = random.nextDouble(-20, 20);
                double size = Math.pow(random.nextDouble(0.1, 4), 2);
                boolean inside = Plain.contains(sprite, x, y);
                Box box = Box.of(x, y, size, random.nextDouble(0.01, 9));
                assertThat(sprite.contains(x, y)).isEqualTo(inside);
                assertThat(sprite.overlapsCircle(x, y, size)).isEqualTo(inside || Plain.distance(edges, x, y) < size);
                assertThat(sprite.overlapsBox(box)).isEqualTo(Plain.overlapsBox(sprite, box));
                assertThat(sprite.worldX(sprite.localX(x, y), sprite.localY(x, y)))
                        .isCloseTo(x, within(1e-9));
            }
        }
    }

    @Test
    void aBoxThatOnlyTouchesMisses() {
        Placement block =
                Placement.of(Mask.rectangle(7, 7)).setScale(3, 3).setDegrees(90).setPosition(21, 0);
        for (int side = 1; side < 40; side++) {
            assertThat(block.overlapsBox(Box.of(21, 0, side, side))).isFalse();
            assertThat(block.overlapsBox(Box.of(0, -side, side, side))).isFalse();
            assertThat(block.overlapsBox(Box.of(-side, 0, side, side))).isFalse();
            assertThat(block.overlapsBox(Box.of(20.9, 0, side, side))).isTrue();
        }
    }

    @Test
    void withYUpTheFirstRowIsOnTopAndAnglesTurnCounterClockwise() {
        Placement flag = Placement.of(Samples.drawing("##", "#.", "#.")).setFlip(false, true);
        assertThat(flag.contains(1.5, 2.5)).isTrue();
        assertThat(flag.contains(1.5, 0.5)).isFalse();
        assertThat(flag.setDegrees(90).contains(-2.5, 1.5)).isTrue();
    }

    @Test
    void extremePlacesAndSizesGiveAnswers() {
        Placement unit = Placement.of(Mask.rectangle(4, 4));
        Placement other = Placement.of(Mask.rectangle(4, 4));
        for (int degrees : new int[] {0, 30}) {
            for (double far : new double[] {-1e15, -4294967296.0, 2147483648.0, 4294967296.0, 1e15}) {
                assertThat(unit.overlaps(other.setDegrees(degrees).setPosition(far, 0)))
                        .isFalse();
                assertThat(other.setPosition(0, far).overlapArea(unit)).isZero();
            }
        }
        other.setPivot(2, 2).setPosition(0, 0).setScale(1e9, 1e9);
        assertThat(unit.contact(other, contact)).isTrue();
        assertThat(contact.area()).isEqualTo(16);
        assertThat(unit.separation(other, move)).isTrue();
        assertThat(unit.overlapArea(other.setPosition(1.5, 1.5).setScale(1e-4, 1e-4)))
                .isEqualTo(1);
    }

    @Test
    void badArgumentsChangeNothing() {
        Placement sprite = Placement.of(Mask.circle(8)).setPosition(1, 2);
        String before = sprite.toString();
        assertThatThrownBy(() -> sprite.setPosition(5, Double.NaN)).hasMessageContaining("y is NaN");
        assertThatThrownBy(() -> sprite.setScale(2, 0)).hasMessageContaining("scale y is 0");
        assertThatThrownBy(() -> sprite.setDegrees(Double.POSITIVE_INFINITY)).hasMessageContaining("degrees");
        assertThatThrownBy(() -> sprite.overlapMask(sprite, new MutableMask(7, 8)))
                .hasMessageContaining("width of dest");
        assertThat(sprite).hasToString(before);
    }

    @Test
    void noQueryOrEditAllocates() {
        MutableMask ground = Mask.circle(70).mutableCopy();
        MutableMask canvas = new MutableMask(70, 70);
        Placement a = Placement.of(ground);
        Placement b = Placement.of(Mask.circle(20)).setPosition(60, 30);
        Box box = new Box();
        Hit hit = new Hit();
        assertThat(Allocations.whenWarm(6, () -> {
                    b.setDegrees(30 - b.degrees());
                    ground.eraseCircle(35, 35, 4);
                    ground.draw(b.mask(), 0, 0);
                    ground.overlapMask(b.mask(), 5, 5, canvas);
                    a.overlaps(b);
                    a.overlapMask(b, canvas);
                    a.overlapBounds(b, box);
                    a.contact(b, contact);
                    a.separation(b, move);
                    b.overlapsBox(box);
                    b.overlapsCircle(60, 40, 5);
                    a.raycast(-9, 9, 50, 50, hit);
                    b.sweep(-40, 3, a, hit);
                }))
                .isZero();
    }

    private void assertOpposite() {
        assertThat(new double[] {swapped.area(), swapped.x(), swapped.y(), 0 - swapped.normalX(), 0 - swapped.normalY()
                })
                .containsExactly(contact.area(), contact.x(), contact.y(), contact.normalX(), contact.normalY());
    }
}
