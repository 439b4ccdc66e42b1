package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoverWalkTest {
    private final Level level = new Level();
    private final CollisionWorld world = level.world;
    private final Hit hit = new Hit();

    @ParameterizedTest
    @CsvSource({
        "MASK, 0, 120",
        "MASK, 2, 120",
        "MASK, 5, 120",
        "TILES, 5, 15",
        "MASK, 14, 400",
        "TILES, 22, 120",
        "MIRRORED_TILES, 30, 120",
        "MASK, 38, 30",
        "TILES, 45, 120",
        "MASK, 45, 600"
    })
    void walksUpAndDownASlopeAtAnEvenSpeedWithoutLeavingIt(Level.Ground ground, double degrees, double speed) {
        long body = level.addGround(ground, x -> 600 - x * Math.tan(Math.toRadians(degrees)));
        level.drop(level.platformer(60.3, 520));
        assertEvenWalk(degrees, speed, 4);
        assertThat(level.hero.floor(hit)).isTrue();
        assertThat(hit.body()).isEqualTo(body);
        assertThat(hit.column())
                .isCloseTo(
                        ground == Level.Ground.MASK ? -1 : (int) ((hit.x() - 1e-9) / 16),
                        within(ground == Level.Ground.MASK ? 0 : 1));
    }

    @ParameterizedTest
    @CsvSource({"5, true", "30, true", "44, true", "12, false", "33, false"})
    void walksOnATurnedMask(double degrees, boolean isRectangle) {
        Mask plank = Mask.of(700, 30, (x, y) -> isRectangle || y < 29 || x > 0);
        world.add(Placement.of(plank).setPosition(0, 600).setDegrees(-degrees));
        level.drop(level.platformer(60, 500));
        assertEvenWalk(degrees, 120, isRectangle ? 1e-6 : 1);
    }

    @ParameterizedTest
    @CsvSource({"10", "35"})
    void aRoundMaskWalksToo(double degrees) {
        level.addGround(Level.Ground.TILES, x -> 600 - x * Math.tan(Math.toRadians(degrees)));
        level.drop(
                Mover.platformer(world, world.add(Placement.of(Mask.circle(20)).setPosition(60, 500))));
        assertEvenWalk(degrees, 120, 7);
    }

    private void assertEvenWalk(double degrees, double speed, double degreesOff) {
        Mover hero = level.hero;
        double along = speed * Level.FRAME * Math.cos(Math.toRadians(degrees));
        for (int way : new int[] {1, -1}) {
            for (int frame = 0; frame < Math.min(120, 200 / along); frame++) {
                double x = hero.x();
                assertThat(level.run(way * speed, 1)).as("in the air at %s", x).isZero();
                assertThat(hero.isOnWall()).as("on a wall at %s", x).isFalse();
                assertThat(hero.x() - x).as("at %s", x).isCloseTo(way * along, within(0.07 * along));
                hero.floor(hit);
                assertThat(Math.toDegrees(Math.atan2(-hit.normalX(), -hit.normalY())))
                        .as("at %s", x)
                        .isCloseTo(degrees, within(degreesOff));
            }
        }
        double x = hero.x();
        assertThat(level.run(0, 30)).isZero();
        assertThat(hero.x()).isCloseTo(x, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"MASK, 52, 120, 0", "TILES, 60, 10, 0", "MASK, 60, 300, 6", "TILES, 75, 120, 8", "MASK, 86, 120, 4"})
    void stopsAtTheFootOfASteepSlopeAndSlidesDownIt(Level.Ground ground, double degrees, double speed, double step) {
        double tangent = Math.tan(Math.toRadians(degrees));
        level.addGround(ground, x -> Math.min(500, 500 - (x - 200) * tangent));
        Mover hero = level.drop(level.platformer(180, 490).stepHeight(step));
        assertThat(level.run(speed, 90)).isZero();
        assertThat(hero.isOnWall()).isTrue();
        assertThat(hero.velocityX()).isZero();
        assertThat(level.feet()).isBetween(497.0, 500.0);
        world.setPosition(hero.body(), 187 + 100 / tangent, 378);
        level.run(speed, 70);
        assertThat(level.feet()).isBetween(497.0, 500.0);
        assertThat(hero.isOnFloor()).isTrue();
        double x = hero.x();
        level.run(speed, 1);
        assertThat(hero.x()).isEqualTo(x);
    }

    @Test
    void theSteepestFloorIsTheGamesChoice() {
        level.addGround(Level.Ground.MASK, x -> Math.min(500, 500 - (x - 200) * Math.tan(Math.toRadians(58))));
        level.drop(level.platformer(180, 490).maxSlopeDegrees(60));
        assertThat(level.run(120, 60)).isZero();
        assertThat(level.feet()).isCloseTo(500 - 112 * Math.sin(Math.toRadians(58)), within(8.0));
    }

    @ParameterizedTest
    @CsvSource({
        "box, 6, 120",
        "box, 6.01, 120",
        "box, 6, 2",
        "mask, 6, 120",
        "mask, 7, 120",
        "mask, 5, 900",
        "tiles, 6, 8",
        "tiles, 7, 900"
    })
    void climbsStairsUpToItsStepHeight(String kind, double rise, double speed) {
        if (kind.equals("box")) {
            IntStream.range(0, 4).forEach(i -> world.add(Box.of(i == 0 ? 0 : 93 + 7 * i, 500 - rise * i, 900, 50)));
        } else {
            level.addGround(
                    kind.equals("mask") ? Level.Ground.MASK : Level.Ground.TILES,
                    x -> 500 - rise * Math.max(0, Math.min(Math.floor((x - 93) / 7), 3)));
        }
        Mover hero = level.drop(level.platformer(87, 490).stepHeight(6));
        int frames = (int) (30 * 60 / speed);
        assertThat(level.run(speed, frames)).isZero();
        assertThat(level.feet()).isEqualTo(rise <= 6 ? 500 - 3 * rise : 500);
        assertThat(hero.x()).isCloseTo(rise <= 6 ? 117 : 88, within(0.01));
        assertThat(level.run(-speed, frames)).isZero();
        assertThat(level.feet()).isEqualTo(500);
    }

    @ParameterizedTest
    @CsvSource({"MASK, 2, 23, true", "TILES, 4, 20, true", "MIRRORED_TILES, 1, 21, true", "TILES, 4, 19, false"})
    void stepsOverASillUnderALintel(Level.Ground ground, int sill, int door, boolean fits) {
        level.add(
                ground,
                Mask.of(320, 160, (x, y) -> y >= 128 || (x >= 64 && (y >= 128 - sill || y < 128 - sill - door))));
        Mover hero = level.drop(level.platformer(20, 120).stepHeight(6));
        assertThat(level.run(120, 40)).isZero();
        // A sill of one pixel is a slope, whose rise takes a little of the way.
        assertThat(hero.x()).isCloseTo(fits ? 100 : 52, within(sill == 1 ? 0.1 : 0.01));
        assertThat(level.feet()).isEqualTo(fits ? 128 - sill : 128);
    }

    @ParameterizedTest
    @CsvSource({"29, 30, 73", "59, 60, 130", "60, 60, 130"})
    void staysOnTheSteepestFloorWhenAStridePassesTwoColumns(double degrees, double steepest, double speed) {
        level.addGround(Level.Ground.MASK, x -> 100 + x * Math.tan(Math.toRadians(degrees)));
        level.drop(level.platformer(20, 90).maxSlopeDegrees(steepest));
        assertThat(level.run(speed, 120)).isZero();
    }

    @Test
    void walksFromTheLevelOntoARampWithoutLosingSpeed() {
        world.add(Box.of(0, 500, 600, 50));
        world.add(Placement.of(Mask.rectangle(300, 20)).setPosition(112, 500).setDegrees(-30));
        level.drop(level.platformer(69, 490));
        assertThat(level.run(120, 60)).isZero();
        assertThat(level.feet()).isCloseTo(500 - (120 - 31) / 2.0, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"8, true", "7, false"})
    void pixelsUpToAChosenSizeAreASlope(double largest, boolean climbs) {
        world.add(Placement.of(Mask.of(40, 20, (x, y) -> y >= 19 - x / 4)).setScale(8, 8));
        level.drop(level.platformer(5, 140).largestPixel(largest));
        level.run(120, 60);
        assertThat(level.feet() < 140).isEqualTo(climbs);
        assertThat(level.hero.isOnWall()).isNotEqualTo(climbs);
    }

    @Test
    void aRoundMaskClimbsAStep() {
        world.add(Box.of(0, 500, 600, 50));
        world.add(Box.of(100, 493, 600, 50));
        level.drop(
                Mover.platformer(world, world.add(Placement.of(Mask.circle(20)).setPosition(60, 470)))
                        .stepHeight(8));
        assertThat(level.run(40, 90)).isZero();
        assertThat(level.feet()).isEqualTo(493);
    }

    @ParameterizedTest
    @EnumSource
    void fitsATunnelAndAShaftOfExactlyItsSize(Level.Ground ground) {
        level.add(
                ground,
                Mask.of(320, 160, (x, y) -> (y >= 64 && (x < 240 || x >= 256)) || (x >= 64 && y < 48) || x >= 256));
        Mover hero = level.drop(Mover.platformer(world, world.add(Box.of(10.1, 20, 16, 16))));
        for (int frame = 0; hero.x() < 240; frame++) {
            assertThat(hero.x()).isCloseTo(10.1 + frame * 130 * Level.FRAME, within(1e-4));
            assertThat(hero.y()).isEqualTo(48);
            level.run(130, 1);
        }
        level.run(130, 20);
        assertThat(hero.x()).isEqualTo(240);
        assertThat(hero.y()).isGreaterThan(90);
    }

    @Test
    void wallsLeaveAJumpAloneAndCeilingsEndIt() {
        world.add(Box.of(0, 500, 600, 50));
        long wall = world.add(Box.of(100, 0, 10, 500));
        long roof = world.add(Box.of(0, 400, 600, 50));
        Mover hero = level.drop(level.platformer(87, 490));
        hero.move(200, -600, Level.FRAME);
        assertThat(List.of(hero.x(), hero.y(), hero.velocityX(), hero.velocityY()))
                .containsExactly(88.0, 470.0, 0.0, -600.0);
        assertThat(List.of(hero.isOnFloor(), hero.isOnWall(), hero.isOnCeiling()))
                .containsExactly(false, true, false);
        assertThat(hero.floor(hit)).isFalse();
        hero.move(200, -600, 1);
        assertThat(List.of(hero.y(), hero.velocityY())).containsExactly(450.0, 0.0);
        assertThat(hero.isOnCeiling()).isTrue();
        assertThat(hero.hitCount()).isEqualTo(2);
        assertThat(List.of(hero.hit(0, hit).body(), hit.normalX(), hit.x())).containsExactly(wall, -1.0, 100.0);
        assertThat(List.of(hero.hit(1, hit).body(), hit.normalY(), hit.y())).containsExactly(roof, 1.0, 450.0);
    }

    @Test
    void runsOffALedgeAndLandsWithoutLosingSpeed() {
        level.addGround(Level.Ground.TILES, x -> x < 100 ? 400 : 450);
        Mover hero = level.drop(level.platformer(60, 390));
        assertThat(level.run(120, 60)).isBetween(18, 21);
        assertThat(hero.x()).isCloseTo(180, within(1e-6));
        assertThat(level.feet()).isEqualTo(450);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void restsInACreviceAndCanJumpOut(boolean ofPixels) {
        if (ofPixels) {
            level.addGround(Level.Ground.MASK, x -> 500 - 2.3 * Math.abs(x - 200));
        } else {
            world.add(
                    Placement.of(Mask.rectangle(300, 20)).setPosition(200, 500).setDegrees(-65));
            world.add(Placement.of(Mask.rectangle(300, 20))
                    .setPivot(300, 0)
                    .setPosition(200, 500)
                    .setDegrees(70));
        }
        Mover hero = level.drop(level.platformer(180, 400));
        double y = hero.y();
        assertThat(level.feet()).isBetween(480.0, 490.0);
        assertThat(level.run(0, 20)).isZero();
        assertThat(hero.y()).isCloseTo(y, within(1e-4));
        hero.move(0, -300, Level.FRAME);
        assertThat(hero.y()).isCloseTo(y - 5, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 0.0625", "1, 0, 1", "-1, 0, 3", "0, -1, 0.1"})
    void anyWayMayBeUpAndAPixelAnySize(int upX, int upY, double pixel) {
        Mask hill = Mask.of(300, 300, (x, y) -> y > 250 - x / 2);
        Placement ground = Placement.of(hill).setScale(pixel, pixel).setDegrees(Math.toDegrees(Math.atan2(upX, -upY)));
        world.add(ground);
        Mover hero = Mover.platformer(
                        world,
                        world.add(Box.of(ground.worldX(50, 180), ground.worldY(50, 180), 14 * pixel, 14 * pixel)))
                .up(upX, upY)
                .build();
        hero.move(-upX * pixel, -upY * pixel, 100);
        double start = ground.localX(hero.x(), hero.y());
        for (int frame = 0; frame < 50; frame++) {
            hero.move(-upY * pixel, upX * pixel, 2);
            assertThat(hero.isOnFloor()).isTrue();
        }
        assertThat(ground.localX(hero.x(), hero.y()) - start).isCloseTo(100 * Math.cos(Math.atan(0.5)), within(2.0));
    }

    @ParameterizedTest
    @CsvSource({"MASK, 5", "TILES, 20", "MASK, 45", "MIRRORED_TILES, 63", "MASK, 78"})
    void fromAboveItSlidesAlongAWallAsIfThatWereSmooth(Level.Ground ground, double degrees) {
        double angle = Math.toRadians(degrees);
        level.addGround(ground, x -> 600 - (x - 100) * Math.tan(angle));
        Mover hero = Mover.topDown(world, world.add(Box.of(60, 570, 12, 12))).build();
        while (!hero.isOnWall()) {
            hero.move(120, 0, Level.FRAME);
        }
        double x = hero.x();
        double y = hero.y();
        for (int frame = 0; frame < 60; frame++) {
            hero.move(120, 0, Level.FRAME);
            assertThat(hero.isOnFloor()).isFalse();
        }
        assertThat(Math.hypot(hero.x() - x, hero.y() - y)).isCloseTo(120 * Math.cos(angle), within(5.0));
    }

    @ParameterizedTest
    @CsvSource({"8, 4", "16, 6", "16, -6", "40, 12"})
    void fromAboveARoundBodySlidesRoundAPillar(int radius, int offCentre) {
        world.add(Placement.of(Mask.circle(2 * radius)).setPosition(100, -radius));
        Mover hero = Mover.topDown(
                        world, world.add(Placement.of(Mask.circle(20)).setPosition(70, offCentre - 10)))
                .build();
        IntStream.range(0, 150).forEach(frame -> hero.move(100, 0, Level.FRAME));
        assertThat(hero.x()).isGreaterThan(100 + 2 * radius);
    }

    @Test
    void fromAboveItStandsStillInACorner() {
        level.addGround(Level.Ground.MASK, x -> 500 - 1.4 * Math.abs(x - 200));
        Mover hero = Mover.topDown(world, world.add(Box.of(150, 380, 12, 12))).build();
        IntStream.range(0, 120).forEach(frame -> hero.move(7, 120, Level.FRAME));
        List<Double> rest = List.of(hero.x(), hero.y());
        assertThat(hero.x()).isCloseTo(194, within(1.5));
        for (int frame = 0; frame < 10; frame++) {
            hero.move(7, 120, Level.FRAME);
            assertThat(List.of(hero.x(), hero.y())).isEqualTo(rest);
        }
    }

    @Test
    void aBadCallIsRefusedByNameAndChangesNothing() {
        Mover.Builder builder = level.platformer(5, 20);
        assertThatThrownBy(() -> builder.up(1, 1)).hasMessageContaining("along one axis");
        assertThatThrownBy(() -> builder.maxSlopeDegrees(90)).hasMessageContaining("maxSlopeDegrees is 90");
        assertThatThrownBy(() -> builder.stepHeight(Double.NaN)).hasMessageContaining("stepHeight is NaN");
        assertThatThrownBy(() -> builder.largestPixel(0)).hasMessageContaining("largestPixel is 0");
        assertThatThrownBy(() -> Mover.topDown(world, world.add(new TileGrid(1, 1, 1, 1))))
                .hasMessageContaining("is a tile map");
        Mover hero = builder.build();
        assertThatThrownBy(() -> hero.move(1, Double.NaN, 1)).hasMessageContaining("velocityY is NaN");
        assertThatThrownBy(() -> hero.move(1, 1, -1)).hasMessageContaining("seconds is -1");
        assertThatThrownBy(() -> hero.move(1e15, 1, 9)).hasMessageContaining("the x that the move leads to");
        assertThatThrownBy(() -> hero.hit(0, hit)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(List.of(hero.x(), hero.y())).containsExactly(5.0, 0.0);
        world.setBox(hero.body(), Box.of(5, 0, 0, 0));
        hero.move(2, 3, 1);
        assertThat(List.of(hero.x(), hero.y())).containsExactly(7.0, 3.0);
        world.remove(hero.body());
        assertThatThrownBy(() -> hero.move(1, 1, 1)).hasMessageContaining("not removed");
    }
}
