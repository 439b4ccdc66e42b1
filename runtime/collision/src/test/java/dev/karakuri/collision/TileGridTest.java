package dev.karakuri.collision;

import static dev.karakuri.collision.CollisionWorld.ALL_LAYERS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.testkit.Allocations;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TileGridTest {
    private final Random random = new Random(2);
    private final CollisionWorld world = new CollisionWorld();
    private final BodyList found = new BodyList();
    private final Hit hit = new Hit();

    @Test
    void answersAsABodyForEachTileWould() {
        TileGrid grid = new TileGrid(40, 35, 12, 9);
        grid.addLayer();
        CollisionWorld plain = new CollisionWorld();
        List<Placement> tiles = IntStream.range(0, 20)
                .mapToObj(i -> Plain.place(Samples.small(random), random, 6))
                .toList();
        tiles.forEach(grid::addTile);
        for (int at = 0; at < 2 * 1400; at += random.nextInt(1, 25)) {
            int tile = random.nextInt(tiles.size());
            int column = at % 40;
            int row = at % 1400 / 40;
            grid.setCell(at / 1400, column, row, tile + 1);
            Placement placed = Placement.of(Mask.circle(1)).set(tiles.get(tile));
            long body = plain.add(placed.setPosition(-70.5 + 12 * column + placed.x(), 31 + 9 * row + placed.y()));
            plain.setStatic(body, true);
            plain.setUserData(body, List.of(column, row));
        }
        world.setPosition(world.add(grid), -70.5, 31);
        long probe = world.add(new Box());
        long twin = plain.add(new Box());
        Hit expected = new Hit();
        int hits = 0;
        for (int trial = 0; trial < 400; trial++) {
            double x = random.nextDouble(-120, 460);
            double y = random.nextDouble(-20, 400);
            double moveX = trial % 7 == 0 ? 0 : random.nextDouble(-300, 300);
            double moveY = trial % 5 == 0 ? 0 : random.nextDouble(-300, 300);
            Box box = Box.of(x, y, random.nextDouble(20), random.nextDouble(20));
            world.setBox(probe, new Box());
            plain.setBox(twin, new Box());
            assertThat(world.queryBox(box, ALL_LAYERS, found).size())
                    .isEqualTo(
                            Math.min(1, plain.queryBox(box, ALL_LAYERS, found).size()));
            assertThat(world.queryPoint(x, y, ALL_LAYERS, found).size())
                    .isEqualTo(Math.min(
                            1, plain.queryPoint(x, y, ALL_LAYERS, found).size()));
            assertThat(world.raycast(x, y, moveX, moveY, ALL_LAYERS, hit))
                    .isEqualTo(plain.raycast(x, y, moveX, moveY, ALL_LAYERS, expected));
            assertThat(hit.fraction()).isCloseTo(expected.fraction(), within(1e-6));
            if (hit.fraction() > 0 && hit.body() != 0) {
                assertThat(List.of(hit.column(), hit.row())).isEqualTo(plain.userData(expected.body()));
                hits++;
            }
            if (trial % 2 == 0) {
                world.setBox(probe, box);
                plain.setBox(twin, box);
            } else {
                Placement placed = Plain.place(Samples.small(random), random, 1).setPosition(x, y);
                world.setPlacement(probe, placed);
                plain.setPlacement(twin, placed);
            }
            assertThat(world.sweep(probe, moveX, moveY, hit)).isEqualTo(plain.sweep(twin, moveX, moveY, expected));
            assertThat(hit.fraction()).isCloseTo(expected.fraction(), within(1e-6));
            world.step();
            plain.step();
            assertThat(world.began().size() + world.continued().size())
                    .isEqualTo(
                            Math.min(1, plain.began().size() + plain.continued().size()));
        }
        assertThat(hits).isGreaterThan(100);
    }

    @Test
    void nothingSlipsBetweenTilesThatAreFlippedApart() {
        TileGrid grid = new TileGrid(2, 1, 16, 16);
        Mask solid = Mask.rectangle(16, 16);
        grid.setCell(0, 0, grid.addTile(solid))
                .setCell(1, 0, grid.addTile(Placement.of(solid).setFlip(true, false)));
        world.add(grid);
        assertThat(world.queryPoint(16, 8, ALL_LAYERS, found).size()).isOne();
        assertThat(world.raycast(16, -10, 0, 20, ALL_LAYERS, hit)).isTrue();
        assertThat(List.of(hit.x(), hit.y(), hit.column(), hit.row())).containsExactly(16.0, 0.0, 1, 0);
    }

    @Test
    void changesCountAtOnceOnAMapOfFourBillionCells() {
        TileGrid grid = new TileGrid(65_536, 65_536, 16, 16);
        int spike = grid.addTile(Mask.rectangle(0, 0));
        long map = world.add(grid.setCell(60_000, 50_000, spike));
        world.add(Box.of(960_004, 800_004, 2, 2));
        world.add(grid);
        world.step();
        assertThat(world.began().size()).isZero();
        Mask frame = Mask.circle(16);
        assertThat(Allocations.whenWarm(4, () -> grid.setTile(spike, frame))).isZero();
        world.setStatic(map, false);
        world.step();
        assertThat(world.began().size())
                .as("the box with each map, and not the two maps")
                .isEqualTo(2);
        grid.setCell(60_000, 50_000, TileGrid.EMPTY);
        world.step();
        assertThat(world.ended().size()).isEqualTo(2);
        assertThat(world.bounds(map, new Box())).hasToString("Box[0.0, 0.0, 1048576.0 x 1048576.0]");
        world.setBox(map, Box.of(960_000, 800_000, 16, 16));
        world.step();
        assertThat(world.began().size()).isOne();
    }

    @Test
    void isMadeFromRowsOfMasks() {
        Mask rock = Mask.rectangle(4, 4);
        TileGrid grid = TileGrid.of(new Mask[][] {{null, Mask.circle(8)}, {rock, rock, rock}}, 2, 3);
        assertThat(grid).hasToString("TileGrid[3 x 2, 2 tiles]");
        assertThat(List.of(grid.cell(0, 0), grid.cell(1, 0), grid.cell(2, 0), grid.cell(2, 1), grid.cell(-1, 9)))
                .containsExactly(0, 1, 0, 2, 0);
        world.add(grid);
        assertThat(world.raycast(5, -1, 0, 10, ALL_LAYERS, hit)).isTrue();
        assertThat(hit).hasToString("Hit[0.4 at 5.0, 3.0, normal 0.0, -1.0]");
        grid.setTile(2, Placement.of(rock).setScale(0.5, 0.5).setPosition(0, 1));
        assertThat(world.raycast(5, -1, 0, 10, ALL_LAYERS, hit)).isTrue();
        assertThat(hit.y()).isEqualTo(4);
    }

    @Test
    void aBadCallIsRefusedByNameAndChangesNothing() {
        assertThatThrownBy(() -> new TileGrid(-1, 1, 1, 1)).hasMessageContaining("columns is -1");
        assertThatThrownBy(() -> new TileGrid(1, 1, 1, Double.NaN)).hasMessageContaining("cellHeight is NaN");
        TileGrid grid = new TileGrid(2, 2, 1, 1);
        assertThatThrownBy(() -> grid.addTile(Placement.of(Mask.circle(40))))
                .hasMessageContaining("reach past its cell");
        assertThatThrownBy(() -> grid.setCell(0, 0, 1)).hasMessageContaining("tile is 1; need 0 to 0");
        assertThatThrownBy(() -> grid.setCell(2, 0, 0)).hasMessageContaining("column is 2");
        assertThatThrownBy(() -> grid.cell(1, 0, 0)).hasMessageContaining("layer is 1");
        long map = world.add(grid);
        assertThatThrownBy(() -> world.sweep(map, 1, 1, hit)).hasMessageContaining("is a tile map");
        assertThatThrownBy(() -> world.setMask(map, Mask.circle(1))).hasMessageContaining("is a tile map");
    }
}
