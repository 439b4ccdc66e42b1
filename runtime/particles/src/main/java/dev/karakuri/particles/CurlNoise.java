package dev.karakuri.particles;

import org.joml.Vector3f;

/**
 * A flow without sources or sinks: the curl of three smooth noises (Bridson, Hourihan and Nordenstam, "Curl-noise for
 * procedural fluid flow", 2007). One hash at each lattice corner gives all three, and the derivatives are exact.
 */
final class CurlNoise {
    /** Brings the root mean square speed to about 1. */
    private static final float GAIN = 0.61f / 512;

    private CurlNoise() {}

    /** The flow at a point measured in eddies. */
    static Vector3f at(int seed, float x, float y, float z, Vector3f dest) {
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
        for (int corner = 0; corner < 8; corner++) {
            int i = corner & 1;
            int j = (corner >> 1) & 1;
            int k = corner >> 2;
            float weightX = i == 0 ? 1 - easeX : easeX;
            float weightY = j == 0 ? 1 - easeY : easeY;
            float weightZ = k == 0 ? 1 - easeZ : easeZ;
            float alongX = (i == 0 ? -slopeX : slopeX) * weightY * weightZ;
            float alongY = (j == 0 ? -slopeY : slopeY) * weightX * weightZ;
            float alongZ = (k == 0 ? -slopeZ : slopeZ) * weightX * weightY;
            int bits = hash(seed, (int) floorX + i, (int) floorY + j, (int) floorZ + k);
            float potentialX = bits >> 22;
            float potentialY = (bits << 10) >> 22;
            float potentialZ = (bits << 20) >> 22;
            curlX += alongY * potentialZ - alongZ * potentialY;
            curlY += alongZ * potentialX - alongX * potentialZ;
            curlZ += alongX * potentialY - alongY * potentialX;
        }
        return dest.set(curlX * GAIN, curlY * GAIN, curlZ * GAIN);
    }

    private static int hash(int seed, int x, int y, int z) {
        int bits = seed + x * 0x8da6b343 + y * 0xd8163841 + z * 0xcb1ab31f;
        bits = (bits ^ (bits >>> 16)) * 0x7feb352d;
        bits = (bits ^ (bits >>> 15)) * 0x846ca68b;
        return bits ^ (bits >>> 16);
    }
}
