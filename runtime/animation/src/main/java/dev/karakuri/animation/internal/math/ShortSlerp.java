package dev.karakuri.animation.internal.math;

/**
 * The slerp of {@link Transforms} at one share, for the many rotations that have their keys at the same times, or are blended together. Its
 * series is then a polynomial in the distance between the two rotations, which for neighbouring keys ends early.
 */
public final class ShortSlerp {
    /** Up to this 1 - cos θ, a turn of 29°, the terms that are left out come to under 1e-6. */
    private static final float NEAR = 0.032f;

    private float share;
    private float fromFirst;
    private float fromSecond;
    private float fromThird;
    private float toFirst;
    private float toSecond;
    private float toThird;

    public float share() {
        return share;
    }

    public void setShare(float share) {
        this.share = share;
        float rest = 1 - share;
        fromFirst = rest * (rest * rest - 1) * (1f / 3);
        fromSecond = fromFirst * (rest * rest - 4) * (1f / 10);
        fromThird = fromSecond * (rest * rest - 9) * (1f / 21);
        toFirst = share * (share * share - 1) * (1f / 3);
        toSecond = toFirst * (share * share - 4) * (1f / 10);
        toThird = toSecond * (share * share - 9) * (1f / 21);
    }

    /** Sets the rotation of {@code dest} from the two bare quaternions that follow each other at {@code from}. */
    public void mix(float[] keys, int from, float[] dest, int at) {
        mix(keys, from, keys, from + 4, dest, at);
    }

    /** The same from a bare quaternion in each of two arrays. */
    public void mix(float[] first, int from, float[] second, int to, float[] dest, int at) {
        float bw = second[to + 3];
        float aw = first[from + 3];
        float ax = first[from];
        float ay = first[from + 1];
        float az = first[from + 2];
        float bx = second[to];
        float by = second[to + 1];
        float bz = second[to + 2];
        float gap = (ax * bx + ay * by) + (az * bz + aw * bw) - 1;
        if (gap < -NEAR) {
            Transforms.slerp(first, from - Transforms.ROTATION, second, to - Transforms.ROTATION, share, dest, at);
            return;
        }
        float a = (1 - share + gap * fromFirst) + gap * gap * (fromSecond + gap * fromThird);
        float b = (share + gap * toFirst) + gap * gap * (toSecond + gap * toThird);
        Transforms.setRotation(a * ax + b * bx, a * ay + b * by, a * az + b * bz, a * aw + b * bw, dest, at);
    }
}
