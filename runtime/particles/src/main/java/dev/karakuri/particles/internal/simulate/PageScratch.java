package dev.karakuri.particles.internal.simulate;

import org.joml.Vector3f;

/** One page's worth of results, by the page's own indices. */
public final class PageScratch {
    /** Seconds since birth. */
    public final float[] age;

    /** Age as a share of life. */
    public final float[] progress;

    public final float[][] position;
    public final float[][] velocity;
    public final float[] first;
    public final float[] second;
    public final Vector3f vector = new Vector3f();

    public PageScratch(int size) {
        age = new float[size];
        progress = new float[size];
        position = new float[3][size];
        velocity = new float[3][size];
        first = new float[size];
        second = new float[size];
    }
}
