package dev.karakuri.particles;

import org.joml.Vector3f;

/** One page's worth of results, by the page's own indices. */
final class Scratch {
    /** Seconds since birth. */
    final float[] age;

    /** Age as a share of life. */
    final float[] progress;

    final float[][] position;
    final float[][] velocity;
    final float[] first;
    final float[] second;
    final Vector3f vector = new Vector3f();

    Scratch(int size) {
        age = new float[size];
        progress = new float[size];
        position = new float[3][size];
        velocity = new float[3][size];
        first = new float[size];
        second = new float[size];
    }
}
