package dev.karakuri.scatter.internal.plan;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.SplitMix;

/**
 * A grid of tiles: endless, or a whole number of them that fill a box.
 *
 * @param columns and {@code rows} are 0 if it is endless
 */
public record TileGrid(double originX, double originY, double width, double height, long columns, long rows) {
    /** Steps of the R2 sequence (the plastic number's inverse powers) in 64 bits: multiples spread evenly in 2D. */
    public static final long ACROSS = 0xC13FA9A902A6328FL;

    public static final long DOWN = 0x91E10DA5C79E7B1DL;

    public static TileGrid endless(double side, long seed) {
        SplitMix random = new SplitMix(seed);
        return new TileGrid(random.next() * side, random.next() * side, side, side, 0, 0);
    }

    /** Tiles are at least {@code side} wide wherever they have a neighbour. */
    public static TileGrid filling(Box box, double side) {
        long columns = Math.max(1, (long) (box.width() / side));
        long rows = Math.max(1, (long) (box.height() / side));
        return new TileGrid(box.minX(), box.minY(), box.width() / columns, box.height() / rows, columns, rows);
    }

    /** The column at {@code x}, or the nearest that there is. */
    public long column(double x) {
        return index((x - originX) / width, columns);
    }

    public long row(double y) {
        return index((y - originY) / height, rows);
    }

    public double left(long column) {
        return originX + column * width;
    }

    public double top(long row) {
        return originY + row * height;
    }

    public Box box(long column, long row) {
        return new Box(left(column), top(row), left(column + 1), top(row + 1));
    }

    private static long index(double position, long count) {
        long index = (long) Math.floor(position);
        return count == 0 ? index : Math.max(0, Math.min(count - 1, index));
    }
}
