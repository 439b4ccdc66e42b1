package dev.karakuri.collision;

import static dev.karakuri.collision.CollisionWorld.ALL_LAYERS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.testkit.Allocations;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoverPlatformTest {
    private final Level level = new Level();
    private final CollisionWorld world = level.world;
    private final Hit hit = new Hit();

    @ParameterizedTest
    @ValueSource(strings = {"box", "mask", "tiles"})
    void jumpsUpThroughAOneWayPlatformAndDropsBack(String kind) {
        world.add(Box.of(-500, 96, 1000, 10));
        TileGrid grid = new TileGrid(8, 8, 16, 16);
        int plank = grid.addTile(Mask.rectangle(16, 16));
        IntStream.range(4, 8).forEach(column -> grid.setOneWay(plank, true).setCell(column, 4, plank));
        long platform = switch (kind) {
            case "box" -> world.add(Box.of(64, 64, 64, 16));
            case "mask" -> world.add(Placement.of(Mask.rectangle(64, 16)).setPosition(64, 64));
            default -> world.add(grid);
        };
        world.setOneWay(platform, !kind.equals("tiles"));
        Mover hero = level.drop(level.platformer(30, 90));
        assertThat(hero.dropThrough()).isFalse();
        level.run(120, 25);
        assertThat(hero.x()).isEqualTo(80);
        hero.move(0, -200, Level.FRAME);
        level.run(0, 40);
        assertThat(level.feet()).as("a jump that falls short").isEqualTo(96);
        hero.move(0, -300, Level.FRAME);
        level.run(0, 40);
        assertThat(level.run(60, 20)).isZero();
        assertThat(level.feet()).isEqualTo(64);
        assertThat(hero.dropThrough()).isTrue();
        level.run(-30, 30);
        assertThat(level.feet()).isEqualTo(96);
        world.setPosition(hero.body(), 80, -9000);
        hero.move(0, 1e6, 1);
        assertThat(level.feet()).isEqualTo(64);
    }

    @ParameterizedTest
    @EnumSource
    void walksUpAOneWaySlopeAndDropsThroughIt(Level.Ground ground) {
        world.add(Box.of(-500, 160, 1000, 10));
        world.setOneWay(
                level.add(ground, Mask.of(320, 160, (x, y) -> x >= 32 && y >= 175 - x / 2 && y < 181 - x / 2)), true);
        Mover hero = level.drop(level.platformer(0, 150));
        assertThat(level.run(120, 70)).isZero();
        assertThat(level.feet()).isCloseTo(175 - (hero.x() + 12) / 2, within(1.0));
        hero.dropThrough();
        level.run(0, 40);
        assertThat(level.feet()).isEqualTo(160);
    }

    @ParameterizedTest
    @CsvSource({"1.3, 0, false", "0, -2.7, false", "0, 9, false", "-4, -30, true", "40, 3, true"})
    void aPlatformCarriesWhatStandsOnIt(double stepX, double stepY, boolean isOneWay) {
        long left = world.add(Box.of(0, 0, 25, 4));
        long right = world.add(Placement.of(Mask.rectangle(60, 4)).setPosition(25, 0));
        world.setOneWay(left, isOneWay);
        world.setOneWay(right, isOneWay);
        Mover hero = level.drop(level.platformer(10, -5));
        for (int frame = 1; frame <= 30; frame++) {
            world.setPosition(left, frame * stepX, frame * stepY);
            world.setPosition(right, 25 + frame * stepX, frame * stepY);
            assertThat(level.run(60, 1)).isZero();
            assertThat(hero.x()).isCloseTo(10 + frame * (stepX + 1), within(1e-4));
            assertThat(level.feet()).isCloseTo(frame * stepY, within(1e-4));
            assertThat(hero.floorVelocityX()).isCloseTo(60 * stepX, within(1e-6));
            assertThat(hero.floorVelocityY()).isCloseTo(60 * stepY, within(1e-6));
        }
        world.remove(left);
        world.remove(right);
        assertThat(level.run(0, 1)).isOne();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSeesawCarriesItToo(boolean isOneWay) {
        Placement plank = Placement.of(Mask.rectangle(200, 6)).setPivot(100, 0);
        long body = world.add(plank);
        world.setOneWay(body, isOneWay);
        Mover hero = level.drop(level.platformer(60, -5));
        for (int frame = 0; frame < 130; frame++) {
            world.setPlacement(body, plank.setDegrees(25 * Math.sin(frame / 20.0)));
            assertThat(level.run(0, 1)).isZero();
        }
        assertThat(hero.x()).isCloseTo(60, within(4.0));
    }

    @ParameterizedTest
    @CsvSource({"2, true", "25, true", "25, false"})
    void aRisingPlatformCatchesWhatFalls(double speed, boolean isOneWay) {
        long lift = world.add(Box.of(0, 100, 60, 1));
        world.setOneWay(lift, isOneWay);
        level.hero = level.platformer(10, 0).build();
        for (int frame = 1; frame <= 40; frame++) {
            world.setPosition(lift, 0, 100 - frame * speed);
            level.run(0, 1);
            assertThat(level.feet()).isLessThanOrEqualTo(100 - frame * speed);
        }
        assertThat(level.hero.isOnFloor()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0.5, 1", "2, 60", "17, 60"})
    void aWallPushesItUntilItIsCrushed(double speed, double thickness) {
        world.add(Box.of(-500, 0, 1000, 10));
        world.add(Box.of(100, -200, 1, 200));
        long piston = world.add(Box.of(-thickness, -200, thickness, 200));
        Mover hero = level.drop(level.platformer(20, -5));
        double front = 0;
        for (; front <= 88; front += speed) {
            world.setPosition(piston, front - thickness, -200);
            level.run(0, 1);
            assertThat(hero.x()).isEqualTo(Math.max(20, front));
            assertThat(hero.isCrushed()).isFalse();
        }
        world.setPosition(piston, Math.min(front, 99) - thickness, -200);
        level.run(0, 3);
        assertThat(hero.isCrushed()).isTrue();
        assertThat(hero.x()).isBetween(80.0, 88.0);
        world.remove(piston);
        level.run(0, 1);
        assertThat(hero.isCrushed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.5", "8, 0.5", "20, 0.5", "20, 1"})
    void aWallPushesItUpASlope(double speed, double rise) {
        level.addGround(Level.Ground.MASK, x -> Math.min(500, 500 - (x - 40) * rise));
        long piston = world.add(Box.of(-20, 0, 20, 500));
        Mover hero = level.drop(level.platformer(0, 490));
        for (double front = 0; front <= 160; front += speed) {
            world.setPosition(piston, front - 20, 0);
            level.run(0, 1);
            assertThat(hero.isCrushed()).isFalse();
            assertThat(hero.x()).isCloseTo(front, within(1.0));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, false", "17, false", "30, false", "1, true", "17, true", "30, true"})
    void aThinSolidNeverPassesThroughItWithoutCrushingIt(double speed, boolean isItsFloor) {
        long floor = world.add(Box.of(-100, 0, 200, 2));
        long roof = world.add(Box.of(-100, -24, 200, 2));
        Mover hero = level.drop(level.platformer(0, -1));
        for (int frame = 1; !hero.isCrushed(); frame++) {
            assertThat(level.feet()).isBetween(-2.0, 0.0);
            assertThat(frame * speed).isLessThanOrEqualTo(Math.max(speed, 3));
            world.setPosition(isItsFloor ? floor : roof, -100, isItsFloor ? -frame * speed : frame * speed - 24);
            level.run(0, 1);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, -1, true", "0, -1, false", "1.5, -7, true", "-9, 2, false"})
    void aPlatformCarriesMoversThatTouchInAnyOrder(double stepX, double stepY, boolean lowestFirst) {
        long lift = world.add(Box.of(-50, 0, 100, 8));
        List<Mover> riders = List.of(
                level.drop(level.platformer(0, 0)),
                level.drop(level.platformer(12, 0)),
                level.drop(level.platformer(-3, -20)),
                level.drop(level.platformer(-3, -40)));
        for (int frame = 1; frame <= 30; frame++) {
            world.setPosition(lift, frame * stepX - 50, frame * stepY);
            for (int i = 0; i < 4; i++) {
                level.hero = riders.get(lowestFirst ? i : 3 - i);
                assertThat(level.run(0, 1)).isZero();
            }
            world.step();
            assertThat(world.began().size()).isZero();
            assertThat(riders.get(0).x()).isCloseTo(frame * stepX, within(1e-3));
            assertThat(riders.get(0).y()).isCloseTo(frame * stepY - 20, within(1e-3));
            assertThat(riders.get(1).x()).isCloseTo(frame * stepX + 12, within(1e-3));
            assertThat(riders.get(1).floorVelocityX()).isCloseTo(60 * stepX, within(1e-3));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 7})
    void aWallPushesARowOfMoversThoughTheyCannotPushEachOther(double speed) {
        world.add(Box.of(-500, 0, 1000, 10));
        world.add(Box.of(108, -200, 10, 200));
        long piston = world.add(Box.of(-30, -200, 30, 200));
        Mover far = level.drop(level.platformer(12, 0));
        Mover near = level.drop(level.platformer(0, 0));
        level.run(120, 5);
        assertThat(List.of(near.x(), far.x())).containsExactly(0.0, 12.0);
        for (double front = 0; front <= 84 + speed; front += speed) {
            world.setPosition(piston, front - 30, -200);
            far.move(0, 15, Level.FRAME);
            level.run(0, 1);
            assertThat(near.isCrushed()).isEqualTo(front > 84);
            assertThat(far.x()).isEqualTo(Math.min(front, 84) + 12);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 1, 5})
    void dropsThroughAPlatformThatRisesOrSinks(double speed) {
        long plank = world.add(Box.of(-50, 0, 100, 4));
        world.setOneWay(plank, true);
        Mover hero = level.drop(level.platformer(0, 0));
        assertThat(hero.dropThrough()).isTrue();
        for (int frame = 1; frame <= 20; frame++) {
            world.setPosition(plank, -50, frame * speed);
            assertThat(level.run(0, 1)).isOne();
        }
        assertThat(level.feet()).isGreaterThan(20 * speed + 40);
    }

    @Test
    void aPositionThatASpriteHasRoundedIsNoTeleport() {
        long lift = world.add(Box.of(950, 0, 100, 8));
        Placement sprite = Placement.of(Mask.rectangle(12, 20)).setPosition(1000, -20);
        Mover hero = level.drop(Mover.platformer(world, world.add(sprite)));
        for (int frame = 1; frame <= 30; frame++) {
            world.setPlacement(hero.body(), sprite.setPosition((float) hero.x(), (float) hero.y()));
            world.setPosition(lift, 950 + frame * 0.7, frame * 0.3);
            assertThat(level.run(0, 1)).isZero();
        }
        assertThat(hero.x()).isCloseTo(1021, within(1e-4));
    }

    @Test
    void standingUpUnderALowRoofDoesNotPutItOnTheRoof() {
        world.add(Box.of(-500, 0, 1000, 50));
        world.add(Box.of(-500, -19, 1000, 4));
        Mover hero = level.drop(Mover.platformer(world, world.add(Box.of(0, -12, 12, 12))));
        world.setBox(hero.body(), Box.of(0, -20, 12, 20));
        level.run(0, 1);
        assertThat(hero.isCrushed()).isTrue();
        assertThat(level.feet()).isZero();
    }

    @Test
    void aWallStopsWhatAPlatformCarries() {
        long belt = world.add(Box.of(-100, 0, 200, 4));
        world.add(Box.of(40, -50, 1, 50));
        Mover hero = level.drop(level.platformer(10, -5));
        world.setPosition(belt, -30, 0);
        assertThat(level.run(0, 1)).isZero();
        assertThat(hero.x()).isEqualTo(28);
    }

    @Test
    void fallsPastACrowdAndWalksOnItsRoof() {
        IntStream.range(0, 200).forEach(i -> world.add(Box.of(5 * i, 1000, 5, 5)));
        Mover hero = level.platformer(0, 0).build();
        hero.move(900, 1200, 1);
        assertThat(List.of(hero.x(), hero.y() + 20)).containsExactly(900.0, 1000.0);
    }

    @Test
    void passesWhatIsNotSolidToItAndMakesContactWithThat() {
        world.add(Box.of(-500, 0, 1000, 10));
        long coin = world.add(Box.of(40, -20, 8, 8));
        world.setLayers(coin, 2, ALL_LAYERS);
        world.setLayers(world.add(Box.of(20, -20, 8, 8)), 1, 0);
        level.drop(level.platformer(0, -5).solidLayers(1));
        level.run(120, 20);
        world.step();
        assertThat(world.began().size()).isOne();
        assertThat(world.began().first(0)).isEqualTo(coin);
    }

    @ParameterizedTest
    @EnumSource
    void leavesAnOverlapByTheShortestWay(Level.Ground ground) {
        Random random = new Random(3);
        MutableMask rock = new MutableMask(128, 128);
        IntStream.range(0, 14)
                .forEach(i -> rock.drawCircle(random.nextInt(20, 108), random.nextInt(20, 108), random.nextInt(4, 20)));
        rock.erase(Mask.rectangle(90, 9), 20, 60);
        level.add(ground, rock);
        Mask shape = ground == Level.Ground.TILES ? Mask.circle(9) : Mask.rectangle(7, 9);
        Mover hero = Mover.topDown(
                        world,
                        ground == Level.Ground.MASK ? world.add(Box.of(0, 0, 7, 9)) : world.add(Placement.of(shape)))
                .build();
        for (int trial = 0; trial < 40; trial++) {
            int x = random.nextInt(10, 110);
            int y = random.nextInt(10, 110);
            double least = Double.POSITIVE_INFINITY;
            for (int at = 0; at < 81 * 81; at++) {
                int dx = at % 81 - 40;
                int dy = at / 81 - 40;
                least = rock.overlaps(shape, x + dx, y + dy) ? least : Math.min(least, Math.hypot(dx, dy));
            }
            world.setPosition(hero.body(), x, y);
            hero.move(0, 0, 0);
            assertThat(Math.hypot(hero.x() - x, hero.y() - y)).isCloseTo(least, within(1e-4));
            assertThat(rock.overlaps(shape, (int) Math.rint(hero.x()), (int) Math.rint(hero.y())))
                    .isFalse();
        }
    }

    @Test
    void leavesATurnedSolidStraightOutOfItsFace() {
        world.add(Placement.of(Mask.rectangle(200, 50)).setPivot(100, 0).setDegrees(30));
        Mover hero = Mover.topDown(world, world.add(Box.of(0, -7, 10, 10))).build();
        hero.move(0, 0, 0);
        double depth = 3 * Math.cos(Math.toRadians(30));
        assertThat(hero.x()).isCloseTo(depth / 2, within(1e-4));
        assertThat(hero.y() + 7).isCloseTo(-depth * Math.cos(Math.toRadians(30)), within(1e-4));
    }

    @Test
    void comesUpFromUnderAMountainOfTiles() {
        TileGrid grid = new TileGrid(300, 300, 16, 16);
        int rock = grid.addTile(Mask.rectangle(16, 16));
        IntStream.range(0, 90_000).forEach(at -> grid.setCell(at % 300, at / 300, rock));
        world.add(grid);
        Mover hero = level.platformer(2400, 1500).build();
        hero.move(0, 0, 0);
        assertThat(List.of(hero.x(), hero.y())).containsExactly(2400.0, -20.0);
        assertThat(hero.isOnFloor()).isTrue();
    }

    @Test
    void aWarmMoveAllocatesNothing() {
        level.addGround(Level.Ground.TILES, x -> 500 + 9 * Math.sin(x / 20));
        long lift = world.add(Box.of(0, 0, 5, 5));
        Mover hero = level.drop(level.platformer(100, 480).stepHeight(3));
        assertThat(Allocations.whenWarm(4, () -> {
                    world.setPosition(hero.body(), 100, 495);
                    for (int frame = 0; frame < 20; frame++) {
                        world.setPosition(lift, hero.x() - 4, hero.y());
                        hero.move(200, frame == 5 ? -100 : hero.velocityY() + 15, Level.FRAME);
                        hero.floor(hit);
                    }
                }))
                .isZero();
    }
}
