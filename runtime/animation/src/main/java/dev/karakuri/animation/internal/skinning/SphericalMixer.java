package dev.karakuri.animation.internal.skinning;

import static dev.karakuri.animation.internal.math.Affines.WIDTH;
import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Affines;

/**
 * Makes the matrices of SDEF, which moves v to slerp(q0, q1, w1) · (v - C) + w0 · skin0(C0) + w1 · skin1(C1). Mixes
 * come in runs between the same two bones, whose values are loaded once so that the loop reads only its own data.
 */
final class SphericalMixer {
    private final Rows rowX = new Rows();
    private final Rows rowY = new Rows();
    private final Rows rowZ = new Rows();

    /**
     * Writes the matrices of one hinge's mixes. {@code first} is where the matrix of the plan's first such mix goes.
     */
    void mix(SkinPlan plan, int hinge, float[] fromRest, float[] m, int first) {
        int a = plan.hinges[2 * hinge] * SIZE;
        int b = plan.hinges[2 * hinge + 1] * SIZE;
        float ax = fromRest[a + 3];
        float ay = fromRest[a + 4];
        float az = fromRest[a + 5];
        float aw = fromRest[a + 6];
        float dot = ax * fromRest[b + 3] + ay * fromRest[b + 4] + az * fromRest[b + 5] + aw * fromRest[b + 6];
        float side = dot < 0 ? -1 : 1;
        float bx = side * fromRest[b + 3];
        float by = side * fromRest[b + 4];
        float bz = side * fromRest[b + 5];
        float bw = side * fromRest[b + 6];

        // The slerp's weight sin(tθ) / sin θ as Taylor's polynomial in t, good to 4e-6 up to the largest θ, 90°.
        double cosine = Math.min(1, Math.abs(dot));
        float angle = (float) StrictMath.acos(cosine);
        float linear = cosine == 1 ? 1 : angle / (float) Math.sqrt(1 - cosine * cosine);
        float cubic = -linear * angle * angle / 6;
        float quintic = -cubic * angle * angle / 20;
        float septic = -quintic * angle * angle / 42;
        float nonic = -septic * angle * angle / 72;

        int rowsA = plan.hinges[2 * hinge] * WIDTH;
        int rowsB = plan.hinges[2 * hinge + 1] * WIDTH;
        rowX.load(m, rowsA, rowsB);
        rowY.load(m, rowsA + 4, rowsB + 4);
        rowZ.load(m, rowsA + 8, rowsB + 8);
        float[] data = plan.sphericalData;
        int end = plan.hingeStarts[hinge + 1];
        for (int mix = plan.hingeStarts[hinge]; mix < end; mix++) {
            int at = mix * SkinPlan.SPHERICAL_WIDTH;
            float t = data[at];
            float centerX = data[at + 1];
            float centerY = data[at + 2];
            float centerZ = data[at + 3];
            float pivotX = rowX.pivot(data, at);
            float pivotY = rowY.pivot(data, at);
            float pivotZ = rowZ.pivot(data, at);
            float rest = 1 - t;
            float t2 = t * t;
            float rest2 = rest * rest;
            float shareA = rest * (linear + rest2 * (cubic + rest2 * (quintic + rest2 * (septic + rest2 * nonic))));
            float shareB = t * (linear + t2 * (cubic + t2 * (quintic + t2 * (septic + t2 * nonic))));
            int to = first + mix * WIDTH;
            Affines.setRotation(
                    shareA * ax + shareB * bx,
                    shareA * ay + shareB * by,
                    shareA * az + shareB * bz,
                    shareA * aw + shareB * bw,
                    m,
                    to);
            m[to + 3] = pivotX - (m[to] * centerX + m[to + 1] * centerY + m[to + 2] * centerZ);
            m[to + 7] = pivotY - (m[to + 4] * centerX + m[to + 5] * centerY + m[to + 6] * centerZ);
            m[to + 11] = pivotZ - (m[to + 8] * centerX + m[to + 9] * centerY + m[to + 10] * centerZ);
        }
    }

    /** The same row of both bones' matrices. As fields, the compiler keeps them in registers across the loop. */
    private static final class Rows {
        private float ax;
        private float ay;
        private float az;
        private float bx;
        private float by;
        private float bz;
        private float shift;
        private float shiftChange;

        void load(float[] m, int a, int b) {
            ax = m[a];
            ay = m[a + 1];
            az = m[a + 2];
            shift = m[a + 3];
            bx = m[b];
            by = m[b + 1];
            bz = m[b + 2];
            shiftChange = m[b + 3] - shift;
        }

        /** One coordinate of w0 · skin0(C0) + w1 · skin1(C1). The plan holds the points times their weights. */
        float pivot(float[] data, int at) {
            return (shift + shiftChange * data[at])
                    + (ax * data[at + 4] + ay * data[at + 5] + az * data[at + 6])
                    + (bx * data[at + 7] + by * data[at + 8] + bz * data[at + 9]);
        }
    }
}
