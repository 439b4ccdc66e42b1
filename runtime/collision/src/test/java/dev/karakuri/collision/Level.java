package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleUnaryOperator;

/** A world with Y down, a hero in it, and a game's loop. */
final class Level {
    static final double FRAME = 1.0 / 60;

    final CollisionWorld world = new CollisionWorld();
    Mover hero;

    /** The ways in which a game may hold the same pixels. */
    enum Ground {
        MASK,
        TILES,
        MIRRORED_TILES
    }

    /** Adds ground of 640 x 640 pixels whose surface lies at a y for each x. */
    long addGround(Ground ground, DoubleUnaryOperator surface) {
        return add(ground, Mask.of(640, 640, (x, y) -> y + 0.5 > surface.applyAsDouble(x + 0.5)));
    }

    long add(Ground ground, Mask mask) {
        return ground == Ground.MASK
                ? world.add(Placement.of(mask))
                : world.add(cut(mask, ground == Ground.MIRRORED_TILES));
    }

    /** Cuts a mask into tiles of 16 pixels, of which every other may be stored mirrored. */
    static TileGrid cut(Mask mask, boolean mirrors) {
        TileGrid grid = new TileGrid(mask.width() / 16, mask.height() / 16, 16, 16);
        int full = grid.addTile(Mask.rectangle(16, 16));
        Mask cell = Mask.rectangle(16, 16);
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                int left = 16 * column;
                int top = 16 * row;
                int area = mask.overlapArea(cell, left, top);
                int flip = mirrors && (column + row) % 2 == 0 ? 15 : 0;
                if (area == 256 && flip == 0) {
                    grid.setCell(column, row, full);
                } else if (area > 0) {
                    Mask part = area == 256
                            ? cell
                            : Mask.of(16, 16, (x, y) -> mask.isSolid(left + (x ^ flip), top + (y ^ flip)));
                    grid.setCell(column, row, grid.addTile(Placement.of(part).setFlip(flip != 0, flip != 0)));
                }
            }
        }
        return grid;
    }

    /** A box of 12 x 20 with its feet at a point. */
    Mover.Builder platformer(double x, double feet) {
        return Mover.platformer(world, world.add(Box.of(x, feet - 20, 12, 20)));
    }

    /** Builds the hero, and lets it fall until it stands. */
    Mover drop(Mover.Builder builder) {
        hero = builder.build();
        for (int frame = 0; frame < 200 && !hero.isOnFloor(); frame++) {
            run(0, 1);
        }
        assertThat(hero.isOnFloor()).isTrue();
        return hero;
    }

    /** Runs under gravity, and returns how many of the frames ended in the air. */
    int run(double speed, int frames) {
        int airborne = 0;
        for (int frame = 0; frame < frames; frame++) {
            hero.move(speed, hero.velocityY() + 900 * FRAME, FRAME);
            airborne += hero.isOnFloor() ? 0 : 1;
        }
        return airborne;
    }

    double feet() {
        Box bounds = world.bounds(hero.body(), new Box());
        return bounds.y() + bounds.height();
    }
}
