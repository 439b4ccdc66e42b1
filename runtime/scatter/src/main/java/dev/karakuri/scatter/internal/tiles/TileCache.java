package dev.karakuri.scatter.internal.tiles;

import dev.karakuri.scatter.internal.math.SplitMix;
import org.jspecify.annotations.Nullable;

/**
 * The tiles used last, up to a number of discs. Tiles link to each other, since a {@code LinkedHashMap} would need a
 * key object for each look-up, and queries must not allocate.
 */
public final class TileCache {
    /** An empty tile takes as much memory as this many discs. */
    private static final int OVERHEAD = 8;

    private final long capacity;
    private @Nullable CachedTile[] buckets = new CachedTile[256];
    private @Nullable CachedTile oldest;
    private @Nullable CachedTile newest;
    private int tiles;
    private long weight;
    private long placed;

    TileCache(long capacity) {
        this.capacity = capacity;
    }

    /** The tile at a place; a new one, not yet filled, if there is none. */
    synchronized CachedTile at(int band, long column, long row) {
        CachedTile tile = buckets[bucket(band, column, row)];
        while (tile != null && !(tile.column == column && tile.row == row && tile.band == band)) {
            tile = tile.sameBucket;
        }
        if (tile == null) {
            tile = new CachedTile(band, column, row);
            tile.weight = OVERHEAD;
            weight += OVERHEAD;
            if (++tiles > buckets.length) {
                grow();
            }
            chain(tile);
        } else {
            unlink(tile);
        }
        tile.older = newest;
        if (newest == null) {
            oldest = tile;
        } else {
            newest.newer = tile;
        }
        newest = tile;
        return tile;
    }

    /** Counts a tile's discs, now that it has them. Another thread may have dropped it meanwhile. */
    synchronized void filled(CachedTile tile) {
        placed += tile.discs.size();
        if (tile.weight > 0) {
            int discs = tile.discs.size() + tile.missed.size();
            tile.weight += discs;
            weight += discs;
        }
    }

    synchronized void trim() {
        for (CachedTile tile = oldest; tile != null && weight > capacity; tile = oldest) {
            unlink(tile);
            unchain(tile);
            weight -= tile.weight;
            tile.weight = 0;
            tiles--;
        }
    }

    public synchronized long weight() {
        return weight;
    }

    /** All discs ever placed, those placed again after they were dropped included. */
    public synchronized long placed() {
        return placed;
    }

    private int bucket(int band, long column, long row) {
        return (int) SplitMix.mix((column * 1_000_003 + row) * 67 + band) & (buckets.length - 1);
    }

    private void grow() {
        buckets = new CachedTile[2 * buckets.length];
        for (CachedTile tile = oldest; tile != null; tile = tile.newer) {
            chain(tile);
        }
    }

    private void chain(CachedTile tile) {
        int bucket = bucket(tile.band, tile.column, tile.row);
        tile.sameBucket = buckets[bucket];
        buckets[bucket] = tile;
    }

    private void unchain(CachedTile tile) {
        int bucket = bucket(tile.band, tile.column, tile.row);
        if (buckets[bucket] == tile) {
            buckets[bucket] = tile.sameBucket;
        }
        for (CachedTile before = buckets[bucket]; before != null; before = before.sameBucket) {
            if (before.sameBucket == tile) {
                before.sameBucket = tile.sameBucket;
            }
        }
        tile.sameBucket = null;
    }

    private void unlink(CachedTile tile) {
        if (tile.older == null) {
            oldest = tile.newer;
        } else {
            tile.older.newer = tile.newer;
        }
        if (tile.newer == null) {
            newest = tile.older;
        } else {
            tile.newer.older = tile.older;
        }
        tile.older = null;
        tile.newer = null;
    }
}
