package dev.karakuri.physics.internal.contacts;

import org.joml.Vector3f;

/** Line segments, each given by its middle, its unit direction and half of its length. */
final class Segments {
    private Segments() {}

    /** Moves the middles {@code a} and {@code b} to the points of the two segments that are nearest to each other. */
    static void closest(Vector3f a, Vector3f alongA, float halfA, Vector3f b, Vector3f alongB, float halfB) {
        float cosine = alongA.dot(alongB);
        float toB = alongA.dot(b.x - a.x, b.y - a.y, b.z - a.z);
        float toA = alongB.dot(a.x - b.x, a.y - b.y, a.z - b.z);
        float sineSquared = 1 - cosine * cosine;
        float s = sineSquared > 1e-6f ? clamp((toB + cosine * toA) / sineSquared, halfA) : 0;
        float t = clamp(toA + cosine * s, halfB);
        a.fma(clamp(toB + cosine * t, halfA), alongA);
        b.fma(t, alongB);
    }

    static float clamp(float value, float half) {
        return value < -half ? -half : value > half ? half : value;
    }
}
