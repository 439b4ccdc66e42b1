package dev.karakuri.scene.spi;

import java.util.Arrays;

/** Props that stand near one origin, laid out as {@link PropBatches} wants them. It is emptied and filled again. */
final class PropChunk {
    /** Where the second and third level of detail begin, and where props start to shrink, as shares of the range. */
    private static final float SECOND_LEVEL = 0.27f;

    private static final float THIRD_LEVEL = 0.55f;
    private static final float SHRINK = 0.88f;
    /** A prop takes its levels as if the range were at least this many of its radii, so a large one never looks coarse. */
    private static final float RANGE_IN_RADII = 32;

    private double originX = Double.NaN;
    private double originZ = Double.NaN;
    private float[] instances = new float[0];
    private Prop[] props = new Prop[0];
    private int[] finestBatches = new int[0];
    private int count;

    boolean isAt(double x, double z) {
        return originX == x && originZ == z;
    }

    void reset(double x, double z) {
        originX = x;
        originZ = z;
        count = 0;
    }

    void add(Prop prop, int finestBatch, double x, double y, double z, double scale, double turn, int tint) {
        if (count == props.length) {
            int room = Math.max(8, 2 * count);
            instances = Arrays.copyOf(instances, room * PropBatches.STRIDE);
            props = Arrays.copyOf(props, room);
            finestBatches = Arrays.copyOf(finestBatches, room);
        }
        props[count] = prop;
        finestBatches[count] = finestBatch;
        int at = count++ * PropBatches.STRIDE;
        instances[at] = (float) (x - originX);
        instances[at + 1] = (float) y;
        instances[at + 2] = (float) (z - originZ);
        instances[at + 3] = (float) scale;
        instances[at + PropBatches.TURN] = (float) Math.cos(turn);
        instances[at + PropBatches.TURN + 1] = (float) Math.sin(turn);
        for (int channel = 0; channel < 3; channel++) {
            instances[at + PropBatches.TINT + channel] = (tint >> (16 - 8 * channel) & 255) / 255f;
        }
    }

    /** Adds those that show. Near the end of the range they shrink away, so that none pops up. */
    void collect(View view, float range, PropBatches dest) {
        float fromEyeX = (float) (originX - view.x());
        float fromEyeZ = (float) (originZ - view.z());
        float fromFocusX = (float) (originX - view.focusX());
        float fromFocusZ = (float) (originZ - view.focusZ());
        for (int i = 0; i < count; i++) {
            int at = i * PropBatches.STRIDE;
            float awayX = instances[at] + fromFocusX;
            float awayZ = instances[at + 2] + fromFocusZ;
            float away = (float) Math.sqrt(awayX * awayX + awayZ * awayZ) / range;
            float scale = instances[at + 3] * Math.min(1, (1 - away) / (1 - SHRINK));
            float x = instances[at] + fromEyeX;
            float y = (float) (instances[at + 1] - view.y());
            float z = instances[at + 2] + fromEyeZ;
            if (scale > 0 && view.sees(x, y + props[i].middle() * scale, z, props[i].radius() * scale)) {
                float radius = props[i].radius() * instances[at + 3];
                float coarseness = away * Math.min(1, range / (RANGE_IN_RADII * radius));
                int level = coarseness < SECOND_LEVEL ? 0 : coarseness < THIRD_LEVEL ? 1 : 2;
                dest.add(finestBatches[i] + level, x, y, z, scale, away * range - radius, instances, at);
            }
        }
    }
}
