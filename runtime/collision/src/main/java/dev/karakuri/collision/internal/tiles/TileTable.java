package dev.karakuri.collision.internal.tiles;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The tiles of a map, numbered from 1, and which one each cell of each layer holds. Arguments are trusted. */
public final class TileTable {
    /** How many cells a tile may reach past its own. A map's bounding box leaves this much room, so it never changes. */
    public static final int MOST_OVERHANG = 32;

    public static final int MOST_TILES = Character.MAX_VALUE;

    /** Cells are stored in squares of 2^5 a side, each made when it is first written. */
    private static final int CHUNK_BITS = 5;

    private static final int IN_CHUNK = (1 << CHUNK_BITS) - 1;
    private static final char[] UNWRITTEN = new char[0];

    public final int columns;
    public final int rows;
    public final double cellWidth;
    public final double cellHeight;

    /** Holds every tile that it ever had, from the least corner of a cell. */
    final Aabb reach;

    private final int chunksAcross;
    private final List<char[][]> layers = new ArrayList<>();
    private final List<PlacedMask> shapes = new ArrayList<>();
    private final List<Aabb> frames = new ArrayList<>();
    private boolean[] oneWay = new boolean[16];

    public TileTable(int columns, int rows, double cellWidth, double cellHeight) {
        this.columns = columns;
        this.rows = rows;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        reach = new Aabb().setEdges(0, 0, cellWidth, cellHeight);
        chunksAcross = (columns + IN_CHUNK) >> CHUNK_BITS;
        addLayer();
    }

    public int layerCount() {
        return layers.size();
    }

    public int addLayer() {
        char[][] chunks = new char[chunksAcross * ((rows + IN_CHUNK) >> CHUNK_BITS)][];
        Arrays.fill(chunks, UNWRITTEN);
        layers.add(chunks);
        return layers.size() - 1;
    }

    public int tileCount() {
        return shapes.size();
    }

    /** Copies a shape, with this frame, to a tile or to the one after the last. */
    public void setShape(int tile, PlacedMask shape, Aabb frame) {
        if (tile > shapes.size()) {
            shapes.add(new PlacedMask(shape.mask));
            frames.add(new Aabb());
            oneWay = tile < oneWay.length ? oneWay : Arrays.copyOf(oneWay, 2 * tile);
        }
        shape(tile).set(shape);
        frameOf(tile).setEdges(frame.minX, frame.minY, frame.maxX, frame.maxY);
        reach.include(frame.minX, frame.minY, frame.maxX, frame.maxY);
    }

    public PlacedMask shape(int tile) {
        return shapes.get(tile - 1);
    }

    /** The box around a tile, from the least corner of its cell. */
    Aabb frameOf(int tile) {
        return frames.get(tile - 1);
    }

    public boolean isOneWay(int tile) {
        return oneWay[tile];
    }

    public void setOneWay(int tile, boolean isOneWay) {
        oneWay[tile] = isOneWay;
    }

    /** 0 for an empty cell. */
    public int cell(int layer, int column, int row) {
        char[] chunk = layers.get(layer)[chunk(column, row)];
        return chunk.length == 0 ? 0 : chunk[place(column, row)];
    }

    public void setCell(int layer, int column, int row, int tile) {
        if (cell(layer, column, row) != tile) {
            char[][] chunks = layers.get(layer);
            int chunk = chunk(column, row);
            if (chunks[chunk].length == 0) {
                chunks[chunk] = new char[1 << (2 * CHUNK_BITS)];
            }
            chunks[chunk][place(column, row)] = (char) tile;
        }
    }

    /** Writes the box around the cells of a map at (x, y), and so many cells more on every side. */
    public Aabb frame(double x, double y, int margin, Aabb dest) {
        return dest.setEdges(
                x - margin * cellWidth,
                y - margin * cellHeight,
                x + (columns + margin) * cellWidth,
                y + (rows + margin) * cellHeight);
    }

    private int chunk(int column, int row) {
        return (row >> CHUNK_BITS) * chunksAcross + (column >> CHUNK_BITS);
    }

    private static int place(int column, int row) {
        return (row & IN_CHUNK) << CHUNK_BITS | (column & IN_CHUNK);
    }
}
