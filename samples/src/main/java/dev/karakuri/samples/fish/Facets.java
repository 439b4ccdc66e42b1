package dev.karakuri.samples.fish;

import java.util.Random;

/** Cells around random points, which tile a square: the pattern of pebbles, and of a fish's patches. */
final class Facets {
    // What find() found: the cell's own value from 0 to 1, and about how far its edge is.
    float shade;
    float fromEdge;

    private final int across;
    private final float spacing;
    private final double[] chance;

    Facets(long seed, int across, int side) {
        this.across = across;
        spacing = (float) side / across;
        chance = new Random(seed).doubles(3L * across * across).toArray();
    }

    void find(float x, float y) {
        float nearest = Float.MAX_VALUE;
        float second = Float.MAX_VALUE;
        int homeColumn = (int) Math.floor(x / spacing);
        int homeRow = (int) Math.floor(y / spacing);
        for (int row = homeRow - 1; row <= homeRow + 1; row++) {
            for (int column = homeColumn - 1; column <= homeColumn + 1; column++) {
                int at = 3 * (Math.floorMod(row, across) * across + Math.floorMod(column, across));
                float pointX = (column + 0.15f + 0.7f * (float) chance[at]) * spacing;
                float pointY = (row + 0.15f + 0.7f * (float) chance[at + 1]) * spacing;
                float squared = (x - pointX) * (x - pointX) + (y - pointY) * (y - pointY);
                second = Math.min(second, Math.max(nearest, squared));
                if (squared < nearest) {
                    nearest = squared;

                    shade = (float) chance[at + 2];
                }
            }
        }
        fromEdge = (float) (Math.sqrt(second) - Math.sqrt(nearest));
    }
}
