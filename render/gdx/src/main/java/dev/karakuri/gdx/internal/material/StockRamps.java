package dev.karakuri.gdx.internal.material;

import dev.karakuri.assets.ArgbImage;

/** The ten toon ramps that models expect a viewer to have. The top row is full light, and the bottom row full shade. */
final class StockRamps {
    private static final int ROWS = 32;
    private static final int WHITE = 0xFFFFFF;
    private static final int GOLD = 0xFFED61;

    private StockRamps() {}

    /** Ramp 1 to 10; 0, for no ramp, is white like the last four. */
    static ArgbImage image(int number) {
        int[] rows = new int[ROWS];
        for (int row = 0; row < ROWS; row++) {
            rows[row] = 0xFF000000 | color(number, row);
        }
        return ArgbImage.wrap(1, ROWS, rows);
    }

    private static int color(int number, int row) {
        return switch (number) {
            case 1 -> fade(WHITE, 15, 0xCDCDCD, 16, row);
            case 2 -> fade(WHITE, 15, 0xF5E1E1, 16, row);
            case 3 -> fade(WHITE, 15, 0x9A9A9A, 16, row);
            case 4 -> fade(WHITE, 15, 0xF8EFEB, 16, row);
            case 5 -> fade(WHITE, 19, 0xFFE7DE, 25, row);
            case 6 -> row <= 22 ? fade(0xFFFEF2, 0, GOLD, 2, Math.abs(row - 10)) : fade(GOLD, 22, 0xC3AC03, 26, row);
            default -> WHITE;
        };
    }

    private static int fade(int from, int fromRow, int to, int toRow, int row) {
        float part = Math.max(0, Math.min(1, (row - fromRow) / (float) (toRow - fromRow)));
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= Math.round((from >> shift & 255) * (1 - part) + (to >> shift & 255) * part) << shift;
        }
        return rgb;
    }
}
