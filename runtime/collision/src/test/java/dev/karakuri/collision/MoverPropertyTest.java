package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random moves at any speed, in a room with walls one pixel thick that is full of every kind of solid. */
class MoverPropertyTest {
    private static final int SEEDS = 30;

    @Test
    void neverEndsInsideASolidNorPassesThroughOne() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            Level level = new Level();
            CollisionWorld world = level.world;
            List<Long> solids = furnish(level, random);
            boolean isBox = seed % 3 != 0;
            Placement shape = isBox
                    ? Placement.of(Mask.rectangle(1, 1)).setScale(random.nextDouble(3, 20), random.nextDouble(3, 20))
                    : Placement.of(Mask.circle(random.nextInt(6, 16))).setDegrees(seed % 2 * 25);
            long body = isBox
                    ? world.add(Box.of(40, 12, shape.scaleX(), shape.scaleY()))
                    : world.add(shape.setPosition(40, 12));
            solids.forEach(solid -> world.setStatic(solid, true));
            Mover hero = (seed % 4 == 1 ? Mover.topDown(world, body) : Mover.platformer(world, body))
                    .stepHeight(random.nextInt(3) * 4)
                    .maxSlopeDegrees(random.nextInt(20, 70))
                    .build();
            double travelled = 0;
            for (int move = 0; move < 100; move++) {
                double speed =
                        Math.pow(10, random.nextInt(4) == 0 ? random.nextDouble(-7, 7) : random.nextDouble(0, 2));
                double x = hero.x();
                double y = hero.y();
                hero.move(
                        random.nextInt(6) == 0 ? 0 : speed * random.nextDouble(-1, 1),
                        speed * random.nextDouble(-0.6, 1),
                        1);
                travelled += Math.hypot(hero.x() - x, hero.y() - y);
                String where = "seed " + seed + ", move " + move;
                world.step();
                assertThat(world.began().size() + world.continued().size())
                        .as(where)
                        .isZero();
                assertThat(world.sweep(body, 0, 0, new Hit())).as(where).isFalse();
                assertThat(hero.isCrushed()).as(where).isFalse();
                Box bounds = world.bounds(body, new Box());
                assertThat(bounds.x() + bounds.width() / 2).as(where).isBetween(0.0, 256.0);
                assertThat(bounds.y() + bounds.height() / 2).as(where).isBetween(0.0, 256.0);
            }
            assertThat(travelled).as("seed %s", seed).isGreaterThan(300);
        }
    }

    @Test
    void aCrowdAmongMovingSolidsEndsFreeOrSaysThatItIsCrushed() {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed * 7919L);
            Level level = new Level();
            CollisionWorld world = level.world;
            level.add(
                    List.of(Level.Ground.values()).get(seed % 3),
                    Mask.of(192, 128, (x, y) -> x == 0 || x == 191 || y == 0 || (y >= 127 - Math.max(0, x - 120) / 2)));
            long[] solids = {world.add(Box.of(0, 0, 50, 4)), world.add(Placement.of(Mask.circle(30)))};
            List<Mover> crowd = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                long body = world.add(Box.of(10 + 30 * i, 4, random.nextDouble(8, 14), random.nextDouble(8, 20)));
                crowd.add((seed % 4 == 1 ? Mover.topDown(world, body) : Mover.platformer(world, body)).build());
            }
            double pace = random.nextDouble(0.02, 0.12);
            for (int frame = 0; frame < 150; frame++) {
                world.setPosition(solids[0], 60 + 40 * Math.sin(frame * pace / 2), 95 + 45 * Math.cos(frame * pace));
                world.setPosition(solids[1], 80 + 70 * Math.sin(frame * pace), 100);
                for (Mover mover : crowd) {
                    double fall = random.nextInt(30) == 0 ? -300 : mover.velocityY() + 15;
                    mover.move(random.nextInt(-200, 200), fall, Level.FRAME);
                    String where = "seed " + seed + ", frame " + frame;
                    assertThat(world.sweep(mover.body(), 0, 0, new Hit()) && !mover.isCrushed())
                            .as(where)
                            .isFalse();
                    Box bounds = world.bounds(mover.body(), new Box());
                    assertThat(bounds.x() + bounds.width() / 2).as(where).isBetween(0.0, 192.0);
                    assertThat(bounds.y() + bounds.height() / 2).as(where).isBetween(0.0, 128.0);
                }
            }
        }
    }

    /** The room's top is kept clear for the start. Its walls are thin in a way that changes with the seed. */
    private static List<Long> furnish(Level level, Random random) {
        MutableMask rock = new MutableMask(256, 256);
        for (int i = 0; i < 24; i++) {
            rock.drawCircle(random.nextInt(256), random.nextInt(130, 256), random.nextDouble(i < 12 ? 2 : 30));
            rock.eraseCircle(random.nextInt(256), random.nextInt(256), random.nextInt(20));
        }
        // The floor is a diagonal of pixels that touch only at their corners.
        rock.draw(Mask.of(256, 256, (x, y) -> x == 0 || x == 255 || y == 0 || y == 255 - Math.max(0, x - 180)), 0, 0);
        List<Long> solids = new ArrayList<>();
        solids.add(level.add(List.of(Level.Ground.values()).get(random.nextInt(3)), rock));
        for (int i = 0; i < 3; i++) {
            solids.add(level.world.add(Box.of(
                    random.nextDouble(256), random.nextDouble(60, 256), random.nextDouble(50), random.nextDouble(20))));
            solids.add(level.world.add(Plain.place(Samples.small(random), random, 1)
                    .setPosition(random.nextDouble(256), random.nextDouble(130, 256))));
        }
        solids.add(level.world.add(Placement.of(Mask.rectangle(70, 1))
                .setPosition(random.nextDouble(256), 150)
                .setDegrees(random.nextDouble(360))));
        return solids;
    }

    @ParameterizedTest
    @CsvSource({"16, 0", "0.1, 0", "0.3, 1234.567", "1, -1e7", "48, 0.001"})
    void neverSticksAtASeam(double cell, double origin) {
        Random random = new Random(1);
        for (int kind = 0; kind < 4; kind++) {
            CollisionWorld world = new CollisionWorld();
            TileGrid grid = new TileGrid(40, 40, cell, cell);
            int[] tiles = {
                grid.addTile(Mask.rectangle(16, 16)),
                grid.addTile(Mask.rectangle(1, 1)),
                grid.addTile(Placement.of(Mask.rectangle(8, 8))
                        .setScale(cell / 8, cell / 8)
                        .setDegrees(180)
                        .setPosition(cell, cell))
            };
            for (int at = 0; at < 1600; at++) {
                int column = at % 40;
                int row = at / 40;
                boolean isWall = column % 39 == 0 || row % 39 == 0;
                if (isWall && kind % 2 == 0) {
                    grid.setCell(column, row, tiles[random.nextInt(3)]);
                } else if (isWall) {
                    world.add(Box.of(origin + column * cell, origin + row * cell, cell, cell));
                }
            }
            world.setPosition(world.add(grid), origin, origin);
            long body = world.add(Box.of(origin + cell, origin + cell, cell, cell));
            Mover hero = (kind < 2 ? Mover.platformer(world, body) : Mover.topDown(world, body)).build();
            // Along the ceiling, down a wall, along the floor and up the other wall, pressing into each.
            for (int[] way : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                for (double left = 37 * cell; left > 0; ) {
                    double step = Math.min(left, cell * (random.nextBoolean() ? 1 : random.nextInt(1, 9) / 4.0));
                    double press = cell * Math.pow(10, random.nextDouble(-8, 1));
                    double before = hero.x() * way[0] + hero.y() * way[1];
                    hero.move(step * way[0] + press * way[1], step * way[1] - press * way[0], 1);
                    assertThat(hero.x() * way[0] + hero.y() * way[1] - before)
                            .as("kind %s, way %s, %s", kind, way[0], way[1])
                            .isCloseTo(step, within(cell * 1e-4));
                    left -= step;
                }
            }
        }
    }
}
