package dev.karakuri.particles.internal.math;

/**
 * A flow without sources or sinks: the curl of three smooth noises (Bridson, Hourihan and Nordenstam, "Curl-noise for
 * procedural fluid flow", 2007). One hash at each lattice corner gives all three, and the derivatives are exact.
 */
public final class CurlNoise {
    /** Brings the root mean square speed to about 1. */
    private static final float GAIN = 0.61f / 512;

    private static final int STEP_X = 0x8da6b343;
    private static final int STEP_Y = 0xd8163841;
    private static final int STEP_Z = 0xcb1ab31f;

    private CurlNoise() {}

    /** Adds the flow at a point measured in eddies, times a strength, to the three floats from {@code at}. */
    public static void add(int seed, float x, float y, float z, float strength, int at, float[] dest) {
        float floorX = (float) Math.floor(x);
        float floorY = (float) Math.floor(y);
        float floorZ = (float) Math.floor(z);
        float u = x - floorX;
        float v = y - floorY;
        float w = z - floorZ;
        float easeX = u * u * (3 - 2 * u);
        float easeY = v * v * (3 - 2 * v);
        float easeZ = w * w * (3 - 2 * w);
        float slopeX = 6 * u * (1 - u);
        float slopeY = 6 * v * (1 - v);
        float slopeZ = 6 * w * (1 - w);
        float curlX = 0;
        float curlY = 0;
        float curlZ = 0;
        int origin = seed + STEP_X * (int) floorX + STEP_Y * (int) floorY + STEP_Z * (int) floorZ;
        // The cell's four edges along X, whose two corners share most of their weights.
        for (int edge = 0; edge < 4; edge++) {
            boolean high = (edge & 1) != 0;
            boolean far = edge > 1;
            float weightY = high ? easeY : 1 - easeY;
            float weightZ = far ? easeZ : 1 - easeZ;
            float riseY = high ? slopeY : -slopeY;
            float riseZ = far ? slopeZ : -slopeZ;
            int corner = origin + (high ? STEP_Y : 0) + (far ? STEP_Z : 0);
            int left = hash(corner);
            int right = hash(corner + STEP_X);
            float alongX = slopeX * weightY * weightZ;
            float leftY = riseY * (1 - easeX) * weightZ;
            float leftZ = riseZ * (1 - easeX) * weightY;
            float rightY = riseY * easeX * weightZ;
            float rightZ = riseZ * easeX * weightY;
            curlX += leftY * potential(left, 2) - leftZ * potential(left, 1);
            curlY += leftZ * potential(left, 0) + alongX * potential(left, 2);
            curlZ += -alongX * potential(left, 1) - leftY * potential(left, 0);
            curlX += rightY * potential(right, 2) - rightZ * potential(right, 1);
            curlY += rightZ * potential(right, 0) - alongX * potential(right, 2);
            curlZ += alongX * potential(right, 1) - rightY * potential(right, 0);
        }
        dest[at] += curlX * GAIN * strength;
        dest[at + 1] += curlY * GAIN * strength;
        dest[at + 2] += curlZ * GAIN * strength;
    }

    /** One of three numbers of ten bits. */
    private static float potential(int bits, int axis) {
        return (float) ((bits << (10 * axis)) >> 22);
    }

    private static int hash(int corner) {
        int bits = corner;
        bits = (bits ^ (bits >>> 16)) * 0x7feb352d;
        bits = (bits ^ (bits >>> 15)) * 0x846ca68b;
        return bits ^ (bits >>> 16);
    }
}
