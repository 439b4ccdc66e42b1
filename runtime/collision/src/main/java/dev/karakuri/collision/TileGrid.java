package dev.karakuri.collision;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.tiles.TileTable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map of tiles that is one body in a {@link CollisionWorld}. A test costs what the cells near it cost, whatever the
 * size of the map. As in a tile set, each <i>tile</i> is a shape with a number, and any number of cells may hold it.
 *
 * <pre>{@code
 * TileGrid level = new TileGrid(200, 30, 16, 16);
 * int rock = level.addTile(Mask.rectangle(16, 16));
 * int ramp = level.addTile(Mask.of(16, 16, (x, y) -> x + y >= 15));
 * level.setCell(4, 29, rock).setCell(4, 28, ramp);
 * long ground = world.add(level);
 * }</pre>
 *
 * <p>Columns and rows count from the least x and y. Worlds that hold it see each change at once. Several threads may read
 * it, but not while one changes it. A method that throws changes nothing.
 */
public final class TileGrid {
    /** In place of a tile, for a cell that holds none. */
    public static final int EMPTY = 0;

    /** The greatest number of columns, and of rows. */
    public static final int MAX_SIDE = 65536;

    private static final int MAX_LAYERS = 256;

    final TileTable table;

    private final PlacedMask filling = PlacedMask.solidPixel();
    private final Aabb frame = new Aabb();

    /** An empty map of one layer. It takes 2 bytes a cell, only where there are tiles. Sizes are in world units. */
    public TileGrid(int columns, int rows, double cellWidth, double cellHeight) {
        Check.range("columns", columns, 0, MAX_SIDE);
        Check.range("rows", rows, 0, MAX_SIDE);
        Check.within("cellWidth", cellWidth, 1e-6, 1e9);
        Check.within("cellHeight", cellHeight, 1e-6, 1e9);
        table = new TileTable(columns, rows, cellWidth, cellHeight);
    }

    /**
     * A map in which each mask fills its cell, for a world with Y down. Tiles are numbered as their masks first appear.
     *
     * @param cells by row and then column; null, or a row that ends early, leaves cells empty
     */
    public static TileGrid of(@Nullable Mask[][] cells, double cellWidth, double cellHeight) {
        int columns = 0;
        for (@Nullable Mask[] row : cells) {
            columns = Math.max(columns, row.length);
        }
        TileGrid grid = new TileGrid(columns, cells.length, cellWidth, cellHeight);
        Map<Mask, Integer> tiles = new HashMap<>();
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells[row].length; column++) {
                Mask mask = cells[row][column];
                if (mask != null) {
                    grid.setCell(column, row, tiles.computeIfAbsent(mask, grid::addTile));
                }
            }
        }
        return grid;
    }

    /** The number of columns. */
    public int columns() {
        return table.columns;
    }

    /** The number of rows. */
    public int rows() {
        return table.rows;
    }

    /** The width of a cell in world units. */
    public double cellWidth() {
        return table.cellWidth;
    }

    /** The height of a cell in world units. */
    public double cellHeight() {
        return table.cellHeight;
    }

    /** Adds a tile whose mask is stretched to fill a cell, and returns its number: 1 for the first, up to 65,535. */
    public int addTile(Mask mask) {
        return add(filling(mask));
    }

    /**
     * Adds a tile that may be flipped, turned, or larger than a cell, and returns its number.
     *
     * @param placement as it would lie in a cell whose least corner is the origin, at most 32 cells past that; it is copied
     */
    public int addTile(Placement placement) {
        return add(Check.present("placement", placement).placed);
    }

    /** Changes a tile's shape in every cell that holds it, as for a frame of an animation. It allocates nothing. */
    public TileGrid setTile(int tile, Mask mask) {
        return set(checked(tile, 1), filling(mask));
    }

    /** Like {@link #setTile(int, Mask)}, with a placement as for {@link #addTile(Placement)}. */
    public TileGrid setTile(int tile, Placement placement) {
        return set(checked(tile, 1), Check.present("placement", placement).placed);
    }

    /** Makes a tile a platform that a {@link Mover} only lands on, as {@link CollisionWorld#setOneWay} does for a body. */
    public TileGrid setOneWay(int tile, boolean isOneWay) {
        table.setOneWay(checked(tile, 1), isOneWay);
        return this;
    }

    /** Adds an empty layer, so that a cell can hold one more tile, and returns its number. The first is 0, of up to 256. */
    public int addLayer() {
        Check.range("the number of layers", table.layerCount() + 1, 1, MAX_LAYERS);
        return table.addLayer();
    }

    /** Puts a tile, or {@link #EMPTY}, in a cell of the first layer. */
    public TileGrid setCell(int column, int row, int tile) {
        return setCell(0, column, row, tile);
    }

    /** Puts a tile, or {@link #EMPTY}, in a cell of any layer. */
    public TileGrid setCell(int layer, int column, int row, int tile) {
        Check.range("layer", layer, 0, table.layerCount() - 1);
        Check.range("column", column, 0, columns() - 1);
        Check.range("row", row, 0, rows() - 1);
        table.setCell(layer, column, row, checked(tile, EMPTY));
        return this;
    }

    /** The tile in a cell of the first layer, or {@link #EMPTY}, as outside the map. */
    public int cell(int column, int row) {
        return cell(0, column, row);
    }

    /** The tile in a cell of any layer, or {@link #EMPTY}, as outside the map. */
    public int cell(int layer, int column, int row) {
        Check.range("layer", layer, 0, table.layerCount() - 1);
        return column >= 0 && column < columns() && row >= 0 && row < rows() ? table.cell(layer, column, row) : EMPTY;
    }

    @Override
    public String toString() {
        return "TileGrid[" + columns() + " x " + rows() + ", " + table.tileCount() + " tiles]";
    }

    private int add(PlacedMask shape) {
        int tile = table.tileCount() + 1;
        Check.range("the number of tiles", tile, 1, TileTable.MOST_TILES);
        set(tile, shape);
        return tile;
    }

    private TileGrid set(int tile, PlacedMask shape) {
        shape.frame(frame);
        double across = Math.max(-frame.minX, frame.maxX - cellWidth()) / cellWidth();
        double down = Math.max(-frame.minY, frame.maxY - cellHeight()) / cellHeight();
        Check.within(
                "the tile's reach past its cell, in cells,",
                Math.max(0, Math.max(across, down)),
                0,
                TileTable.MOST_OVERHANG);
        table.setShape(tile, shape, frame);
        return this;
    }

    private PlacedMask filling(Mask mask) {
        return filling.setMask(Check.present("mask", mask).packed)
                .setScale(cellWidth() / Math.max(1, mask.width()), cellHeight() / Math.max(1, mask.height()));
    }

    private int checked(int tile, int least) {
        Check.range("tile", tile, least, table.tileCount());
        return tile;
    }
}
