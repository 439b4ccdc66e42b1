package dev.karakuri.gdx.internal.landscape;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.scene.spi.Noise;

/** Repeating noise for ground and sky: one lookup is far cheaper than noise worked out in a shader. */
final class NoiseImage {
    private static final int SIDE = 256;

    private NoiseImage() {}

    /** Red and blue hold broad features with detail on them, green only fine grain. */
    static ArgbImage make(long seed) {
        int[] pixels = new int[SIDE * SIDE];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = 0xFF000000
                    | octaves(seed, i, 8, 4) << 16
                    | octaves(seed + 8, i, 64, 2) << 8
                    | octaves(seed + 16, i, 8, 4);
        }
        return ArgbImage.wrap(SIDE, SIDE, pixels);
    }

    private static int octaves(long seed, int pixel, int firstCells, int count) {
        int column = pixel % SIDE;
        int row = pixel / SIDE;
        double sum = 0;
        double total = 0;
        for (int octave = 0; octave < count; octave++) {
            int cells = firstCells << octave;
            double weight = 1.0 / cells;
            sum += weight
                    * Noise.tiled(seed + octave, (column + 0.5) * cells / SIDE, (row + 0.5) * cells / SIDE, cells - 1);
            total += weight;
        }
        return (int) (256 * sum / total);
    }
}
