package dev.karakuri.gltf.internal.load.clip;

import dev.karakuri.animation.KeyInterpolation;

/** One channel's keys, as the file has them. The arrays are shared. */
final class Channel {
    final int node;
    final String path;
    final KeyInterpolation interpolation;
    final float[] times;
    final float[] values;

    Channel(int node, String path, KeyInterpolation interpolation, float[] times, float[] values) {
        this.node = node;
        this.path = path;
        this.interpolation = interpolation;
        this.times = times;
        this.values = values;
    }

    /** One of the {@code width} numbers of every value and tangent. */
    float[] column(int index, int width) {
        float[] column = new float[values.length / width];
        for (int i = 0; i < column.length; i++) {
            column[i] = values[i * width + index];
        }
        return column;
    }
}
