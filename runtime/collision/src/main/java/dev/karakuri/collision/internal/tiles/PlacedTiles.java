package dev.karakuri.collision.internal.tiles;

/** A map in one world. Several may share a table. */
public final class PlacedTiles {
    public final TileTable table;

    // The least corner of the first cell.
    public double x;
    public double y;

    public PlacedTiles(TileTable table) {
        this.table = table;
    }
}
