package dev.karakuri.animation.internal.ik;

import dev.karakuri.animation.internal.math.Transforms;
import org.joml.Vector3fc;

/**
 * Holds an IK link's rotation within limits on its Euler angles. An angle is handled as the sine and cosine of its
 * half, which is what a quaternion holds, so that no trigonometry runs in the solver's loop.
 */
final class LinkLimits {
    static final int NO_HINGE = -1;

    private static final float SINE_OF_88_DEGREES = 0.9993908f;

    /** Whether it cannot turn at all. */
    final boolean locked;

    /** The only axis about which it can turn, or {@link #NO_HINGE}. */
    final int hinge;

    /** The axes of the Euler product, from left to right. */
    private final int first;

    private final int middle;
    private final int last;

    /** 1 where the product's axes run in the cyclic order X, Y, Z, else -1. */
    private final float parity;

    private final Range[] ranges = new Range[3];

    LinkLimits(Vector3fc lower, Vector3fc upper) {
        int free = 0;
        int freeAxis = NO_HINGE;
        for (int axis = 0; axis < 3; axis++) {
            ranges[axis] = new Range(axis, lower.get(axis), upper.get(axis));
            if (lower.get(axis) != 0 || upper.get(axis) != 0) {
                free++;
                freeAxis = axis;
            }
        }
        locked = free == 0;
        hinge = free == 1 ? freeAxis : NO_HINGE;
        float quarterTurn = (float) (Math.PI / 2);
        if (lower.x() > -quarterTurn && upper.x() < quarterTurn) {
            first = 1;
            middle = 0;
        } else if (lower.y() > -quarterTurn && upper.y() < quarterTurn) {
            first = 2;
            middle = 1;
        } else {
            first = 0;
            middle = 2;
        }
        last = 3 - first - middle;
        parity = middle == (first + 1) % 3 ? 1 : -1;
    }

    /**
     * Limits the rotation of the transform at {@code at}.
     *
     * @param reflect whether an angle past a limit bounces back off it, which is what first bends a straight knee
     * @param scratch room for one transform
     */
    void apply(float[] transforms, int at, boolean reflect, float[] scratch) {
        float a = transforms[at + 3 + first];
        float b = transforms[at + 3 + middle];
        float c = transforms[at + 3 + last];
        float w = transforms[at + 6];
        if (hinge == NO_HINGE) {
            limitFirst(a, b, c, w, reflect, transforms, at);
            limitMiddle(a, b, c, w, reflect, scratch, 0);
            Transforms.multiplyRotations(transforms, at, scratch, 0, transforms, at);
            limitLast(a, b, c, w, reflect, scratch, 0);
            Transforms.multiplyRotations(transforms, at, scratch, 0, transforms, at);
        } else if (hinge == last) {
            limitLast(a, b, c, w, reflect, transforms, at);
        } else if (hinge == middle) {
            limitMiddle(a, b, c, w, reflect, transforms, at);
        } else {
            limitFirst(a, b, c, w, reflect, transforms, at);
        }
    }

    /** Whether it hinges about X, and X is applied first among its Euler angles. */
    boolean hingesAboutLastX() {
        return hinge == 0 && last == 0;
    }

    /** Whether the limits allow the hinge's angle, given by multiples of the sine and cosine of its half. */
    boolean allowsHinge(float sine, float cosine) {
        Range range = ranges[hinge];
        return cosine > 0 && range.lower.comparedWith(sine, cosine) >= 0 && range.upper.comparedWith(sine, cosine) <= 0;
    }

    /** Sets the rotation of {@code dest} to the hinge's limited angle, given as for {@link #allowsHinge}. */
    void limitHinge(float sine, float cosine, boolean reflect, float[] dest) {
        ranges[hinge].limitHalf(cosine < 0 ? -sine : sine, Math.abs(cosine), reflect, dest, 0);
    }

    private void limitFirst(float a, float b, float c, float w, boolean reflect, float[] dest, int at) {
        ranges[first].limit(2 * (a * w - parity * b * c), 1 - 2 * (a * a + b * b), reflect, dest, at);
    }

    private void limitMiddle(float a, float b, float c, float w, boolean reflect, float[] dest, int at) {
        float sine = Math.max(-SINE_OF_88_DEGREES, Math.min(SINE_OF_88_DEGREES, 2 * (b * w + parity * a * c)));
        ranges[middle].limit(sine, (float) Math.sqrt(1 - sine * sine), reflect, dest, at);
    }

    private void limitLast(float a, float b, float c, float w, boolean reflect, float[] dest, int at) {
        ranges[last].limit(2 * (c * w - parity * a * b), 1 - 2 * (b * b + c * c), reflect, dest, at);
    }

    /** An angle within ±180° as the sine and cosine of its half. */
    private record HalfAngle(float sine, float cosine) {
        static HalfAngle of(double radians) {
            double half = Math.max(-Math.PI, Math.min(Math.PI, radians)) / 2;
            return new HalfAngle((float) StrictMath.sin(half), (float) StrictMath.cos(half));
        }

        /** Positive where the given angle is the larger, negative where this is. */
        float comparedWith(float otherSine, float otherCosine) {
            return otherSine * cosine - otherCosine * sine;
        }
    }

    /** The limits on one axis. */
    private static final class Range {
        private final int axis;
        private final HalfAngle lower;
        private final HalfAngle upper;

        /** The furthest angles whose reflections still lie within the limits. */
        private final HalfAngle lowestReflected;

        private final HalfAngle highestReflected;

        Range(int axis, double lower, double upper) {
            this.axis = axis;
            this.lower = HalfAngle.of(lower);
            this.upper = HalfAngle.of(upper);
            lowestReflected = HalfAngle.of(2 * lower - upper);
            highestReflected = HalfAngle.of(2 * upper - lower);
        }

        /** Sets the rotation of {@code dest} to a turn about the axis by the limited atan2(y, x). */
        void limit(float y, float x, boolean reflect, float[] dest, int at) {
            float radius = (float) Math.sqrt(x * x + y * y);
            float sine = x >= 0 ? y : Math.copySign(radius - x, y);
            float cosine = x >= 0 ? radius + x + Float.MIN_NORMAL : Math.abs(y);
            limitHalf(sine, cosine, reflect, dest, at);
        }

        void limitHalf(float sine, float cosine, boolean reflect, float[] dest, int at) {
            if (lower.comparedWith(sine, cosine) < 0) {
                stop(lower, reflect && lowestReflected.comparedWith(sine, cosine) >= 0, sine, cosine, dest, at);
            } else if (upper.comparedWith(sine, cosine) > 0) {
                stop(upper, reflect && highestReflected.comparedWith(sine, cosine) <= 0, sine, cosine, dest, at);
            } else {
                turn(sine, cosine, dest, at);
            }
        }

        private void stop(HalfAngle limit, boolean reflect, float sine, float cosine, float[] dest, int at) {
            if (reflect) {
                float doubledSine = 2 * limit.sine() * limit.cosine();
                float doubledCosine = 1 - 2 * limit.sine() * limit.sine();
                turn(
                        doubledSine * cosine - doubledCosine * sine,
                        doubledCosine * cosine + doubledSine * sine,
                        dest,
                        at);
            } else {
                turn(limit.sine(), limit.cosine(), dest, at);
            }
        }

        private void turn(float sine, float cosine, float[] dest, int at) {
            float length = (float) Math.sqrt(sine * sine + cosine * cosine);
            Transforms.setRotation(0, 0, 0, length > 0 ? cosine / length : 1, dest, at);
            dest[at + 3 + axis] = length > 0 ? sine / length : 0;
        }
    }
}
