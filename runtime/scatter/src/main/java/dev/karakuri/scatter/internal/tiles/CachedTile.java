package dev.karakuri.scatter.internal.tiles;

import dev.karakuri.scatter.internal.place.Tile;
import org.jspecify.annotations.Nullable;

/** A tile with its place in the cache. It is filled under its own lock. */
final class CachedTile extends Tile {
    volatile boolean filled;

    // These belong to the cache, under its lock.
    int weight;

    @Nullable
    CachedTile sameBucket;

    @Nullable
    CachedTile older;

    @Nullable
    CachedTile newer;

    CachedTile(int band, long column, long row) {
        super(band, column, row);
    }
}
