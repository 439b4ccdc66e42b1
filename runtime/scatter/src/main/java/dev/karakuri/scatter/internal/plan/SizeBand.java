package dev.karakuri.scatter.internal.plan;

import dev.karakuri.scatter.internal.math.SplitMix;

/**
 * The discs of one range of sizes. All of a band is placed before any of the next.
 *
 * @param rate discs per unit of plain ground
 * @param reach how far outside its tile a disc's centre may end up
 * @param giants how many of the first bands have discs too large for one of this band to get out from under
 * @param giantCoverage the share of plain ground that those cover
 */
public record SizeBand(
        int index,
        long seed,
        SizeRange sizes,
        TileGrid grid,
        double rate,
        double reach,
        int giants,
        double giantCoverage) {
    /** How far outside its tile a disc, with its gap, may extend. */
    public double extent() {
        return reach + sizes.largest + sizes.gap;
    }

    /**
     * From 0 to 3; neighbours never share one. A tile depends on tiles up to three away along one axis and one away
     * along the other, so bands take turns over which axis is which.
     */
    public int phase(long column, long row) {
        return (int) (index % 2 == 0 ? (column & 1) + 2 * (row & 1) : (row & 1) + 2 * (column & 1));
    }

    public long seedOf(long column, long row) {
        return SplitMix.hash(SplitMix.hash(seed, column), row);
    }
}
