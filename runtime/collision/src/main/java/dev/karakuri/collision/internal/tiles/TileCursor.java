package dev.karakuri.collision.internal.tiles;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;

/**
 * Walks over the tiles that a box may touch along a move: a line of cells at a time, across the move's longer axis and
 * in the order of travel. So a walk costs what the path covers, whatever the size of the map, and can stop at a hit.
 */
public final class TileCursor {
    /** Of a cell, to cover rounding. */
    private static final double SLACK = 1e-6;

    // The current tile, its cell, and its shape in the world.
    public int tile;
    public int column;
    public int row;
    public final PlacedMask shape = PlacedMask.solidPixel();

    private final Axis columns = new Axis();
    private final Axis rows = new Axis();

    /** The box around the whole move, from the map's corner. */
    private final Aabb path = new Aabb();

    private Axis along = columns;
    private Axis across = rows;
    private int line;
    private int linesLeft;
    private int cell;
    private int lastCell;
    private int layer;

    /** The moving box on one axis, counted in cells and widened by the tiles' reach: it touches those from low to high. */
    private static final class Axis {
        double low;
        double high;
        double move;
        int count;

        void set(double least, double greatest, double distance, double cellSize, int cells) {
            low = least / cellSize - SLACK;
            high = greatest / cellSize + SLACK;
            move = distance / cellSize;
            count = cells;
        }

        /** The first cell that it touches between two shares of the move. */
        int first(double from, double to) {
            return (int) Math.max(0, Math.min(Math.ceil(low + Math.min(from * move, to * move)), count));
        }

        int last(double from, double to) {
            return (int) Math.max(-1, Math.min(Math.floor(high + Math.max(from * move, to * move)), count - 1));
        }

        /** When it starts to touch a cell, from 0. */
        double enter(int index) {
            return move == 0 ? 0 : Math.max(0, (index - (move > 0 ? high : low)) / move);
        }

        double exit(int index) {
            return move == 0 ? 1 : Math.min(1, (index - (move > 0 ? low : high)) / move);
        }
    }

    public void start(PlacedTiles map, Aabb box, double moveX, double moveY) {
        TileTable table = map.table;
        Aabb reach = table.reach;
        columns.set(
                box.minX - map.x - reach.maxX, box.maxX - map.x - reach.minX, moveX, table.cellWidth, table.columns);
        rows.set(box.minY - map.y - reach.maxY, box.maxY - map.y - reach.minY, moveY, table.cellHeight, table.rows);
        path.setEdges(
                box.minX - map.x + Math.min(0, moveX) - SLACK * table.cellWidth,
                box.minY - map.y + Math.min(0, moveY) - SLACK * table.cellHeight,
                box.maxX - map.x + Math.max(0, moveX) + SLACK * table.cellWidth,
                box.maxY - map.y + Math.max(0, moveY) + SLACK * table.cellHeight);
        along = Math.abs(columns.move) > Math.abs(rows.move) ? columns : rows;
        across = along == rows ? columns : rows;
        linesLeft = across.first(0, 1) > across.last(0, 1) ? 0 : along.last(0, 1) - along.first(0, 1) + 1;
        line = along.move < 0 ? along.last(0, 1) + 1 : along.first(0, 1) - 1;
        cell = 0;
        lastCell = -1;
        layer = 0;
    }

    /**
     * Goes to the next tile of the map that it started on, and returns whether there is one.
     *
     * @param limit the share of the move after which nothing matters
     */
    public boolean next(PlacedTiles map, double limit) {
        TileTable table = map.table;
        while (cell <= lastCell || nextLine(limit)) {
            column = along == columns ? line : cell;
            row = along == columns ? cell : line;
            tile = table.cell(layer, column, row);
            if (++layer == table.layerCount()) {
                layer = 0;
                cell++;
            }
            if (tile != 0 && reachesPath(table)) {
                PlacedMask own = table.shape(tile);
                shape.set(own)
                        .setPosition(map.x + column * table.cellWidth + own.x, map.y + row * table.cellHeight + own.y);
                return true;
            }
        }
        return false;
    }

    /** One large tile widens the walk for all, so most that it visits may be small and far away. */
    private boolean reachesPath(TileTable table) {
        Aabb frame = table.frameOf(tile);
        double x = column * table.cellWidth;
        double y = row * table.cellHeight;
        return x + frame.minX <= path.maxX
                && x + frame.maxX >= path.minX
                && y + frame.minY <= path.maxY
                && y + frame.maxY >= path.minY;
    }

    private boolean nextLine(double limit) {
        while (cell > lastCell) {
            line += along.move < 0 ? -1 : 1;
            double enter = along.enter(line);
            if (linesLeft-- <= 0 || enter > limit) {
                linesLeft = 0;
                return false;
            }
            cell = across.first(enter, along.exit(line));
            lastCell = across.last(enter, along.exit(line));
        }
        return true;
    }
}
