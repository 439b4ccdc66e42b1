package dev.karakuri.scatter;

/**
 * A grid of tiles: endless, or a whole number of them that fill a box.
 *
 * @param columns and {@code rows} are 0 if it is endless
 */
record Lattice(double originX, double originY, double width, double height, long columns, long rows) {
    /** Steps of the R2 sequence (the plastic number's inverse powers) in 64 bits: multiples spread evenly in 2D. */
    static final long ACROSS = 0xC13FA9A902A6328FL;

    static final long DOWN = 0x91E10DA5C79E7B1DL;

    static Lattice endless(double side, long seed) {
        Dice dice = new Dice(seed);
        return new Lattice(dice.next() * side, dice.next() * side, side, side, 0, 0);
    }

    /** Tiles are at least {@code side} wide wherever they have a neighbour. */
    static Lattice filling(Box box, double side) {
        long columns = Math.max(1, (long) (box.width() / side));
        long rows = Math.max(1, (long) (box.height() / side));
        return new Lattice(box.minX(), box.minY(), box.width() / columns, box.height() / rows, columns, rows);
    }

    /** The column at {@code x}, or the nearest that there is. */
    long column(double x) {
        return index((x - originX) / width, columns);
    }

    long row(double y) {
        return index((y - originY) / height, rows);
    }

    Box box(long column, long row) {
        return new Box(
                originX + column * width,
                originY + row * height,
                originX + (column + 1) * width,
                originY + (row + 1) * height);
    }

    private static long index(double position, long count) {
        long index = (long) Math.floor(position);
        return count == 0 ? index : Math.max(0, Math.min(count - 1, index));
    }
}
