package dev.karakuri.scatter.internal.place;

import dev.karakuri.scatter.internal.math.DiscArray;

/** The discs of one band whose homes lie in one rectangle. Filled once, and then only read. */
public class Tile {
    public final int band;
    public final long column;
    public final long row;
    public final DiscArray discs = new DiscArray();
    /** The discs that found no room, at their homes and before a size map shrank them. */
    public final DiscArray missed = new DiscArray();

    /** Of the discs that were its own to place, whether they found room or not. */
    public double dealtArea;

    protected Tile(int band, long column, long row) {
        this.band = band;
        this.column = column;
        this.row = row;
    }
}
