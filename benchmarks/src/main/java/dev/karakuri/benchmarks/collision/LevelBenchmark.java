package dev.karakuri.benchmarks.collision;

import dev.karakuri.collision.Box;
import dev.karakuri.collision.CollisionWorld;
import dev.karakuri.collision.DestructibleGround;
import dev.karakuri.collision.Hit;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Mover;
import dev.karakuri.collision.MutableMask;
import dev.karakuri.collision.Placement;
import dev.karakuri.collision.TileGrid;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The same walk over hills of tiles, the same crater and the same shot, in square levels of two sizes. */
@State(Scope.Thread)
public class LevelBenchmark {
    private static final int FRAMES = 200;
    private static final int TILE = 16;

    /** In pixels. */
    @Param({"1024", "10240"})
    public int side = 1024;

    private final CollisionWorld world = new CollisionWorld();
    private final Mover hero = Mover.platformer(world, world.add(Box.of(0, 0, 12, 22)))
            .stepHeight(4)
            .build();
    private DestructibleGround ground = new DestructibleGround(new MutableMask(0, 0));
    private Placement placed = Placement.of(ground.mask());
    private final Hit hit = new Hit();

    @Setup
    public void build() {
        TileGrid level = new TileGrid(side / TILE, side / TILE, TILE, TILE);
        int rock = level.addTile(Mask.rectangle(TILE, TILE));
        int[] surface = {
            TileGrid.EMPTY,
            level.addTile(Mask.of(TILE, TILE, (x, y) -> y >= TILE - 1 - x)),
            rock,
            level.addTile(Mask.of(TILE, TILE, (x, y) -> y >= x / 2)),
            level.addTile(Mask.of(TILE, TILE, (x, y) -> y >= (TILE + x) / 2))
        };
        for (int column = 0; column < level.columns(); column++) {
            for (int row = 4; row < level.rows(); row++) {
                level.setCell(column, row, row == 4 ? surface[column % surface.length] : rock);
            }
        }
        world.add(level);
        ground = new DestructibleGround(new MutableMask(side, side));
        ground.mask().fill();
        placed = Placement.of(ground.mask());
    }

    /** Moves and steps for one frame. */
    @Benchmark
    @OperationsPerInvocation(FRAMES)
    public int walk() {
        world.setPosition(hero.body(), 80, 58);
        for (int frame = 0; frame < FRAMES; frame++) {
            hero.move(150, hero.velocityY() + 15, 1 / 60.0);
            world.step();
        }
        return (int) hero.x();
    }

    /** Digs a crater, looks for loose pieces, and fills it again. */
    @Benchmark
    public int dig() {
        int loose = ground.digCircle(500, 10, 30).size();
        int dug = side * side - ground.mask().count();
        ground.mask().drawCircle(500, 10, 30);
        return dug + loose;
    }

    /** Casts a short ray into the ground. */
    @Benchmark
    public int shoot() {
        return placed.raycast(500, -4, 3, 12, hit) ? (int) hit.x() : -1;
    }
}
