package dev.karakuri.scatter;

import org.jspecify.annotations.Nullable;

/** The discs of one band whose homes lie in one rectangle. Filled once, under its own lock, and then only read. */
final class Tile {
    final int band;
    final long column;
    final long row;
    final Discs discs = new Discs();
    /** The discs that found no room, at their homes and before a size map shrank them. */
    final Discs missed = new Discs();

    /** Of the discs that were its own to place, whether they found room or not. */
    double dealtArea;

    volatile boolean filled;

    // These belong to the cache, under its lock.
    int weight;

    @Nullable
    Tile sameBucket;

    @Nullable
    Tile older;

    @Nullable
    Tile newer;

    Tile(int band, long column, long row) {
        this.band = band;
        this.column = column;
        this.row = row;
    }
}
