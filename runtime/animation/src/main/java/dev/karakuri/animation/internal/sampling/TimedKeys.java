package dev.karakuri.animation.internal.sampling;

/**
 * The keys of one channel at any times, as glTF and motion capture have them.
 *
 * @param times seconds, never falling; channels with equal times share the array
 * @param values {@code width} floats a key, or for a cubic curve the tangent in, the value and the tangent out
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record TimedKeys(float[] times, float[] values, int width, Curve curve) {
    /** What lies between two keys. */
    public enum Curve {
        STEP,
        LINEAR,
        CUBIC
    }

    /** Keys that differ by less than this are an exporter's noise. */
    private static final float STILL = 1e-6f;

    /** Floats from one key to the next. */
    int stride() {
        return curve == Curve.CUBIC ? 3 * width : width;
    }

    /** Whether the vector that starts at a float of {@link #values} is a tangent. */
    boolean isTangent(int at) {
        return curve == Curve.CUBIC && at / width % 3 != 1;
    }

    /** Where a key's value starts. */
    int valueAt(int key) {
        return key * stride() + (curve == Curve.CUBIC ? width : 0);
    }

    /** Whether it holds one value throughout. */
    public boolean isConstant() {
        int first = valueAt(0);
        for (int at = 0; at < values.length; at += width) {
            boolean tangent = isTangent(at);
            for (int i = 0; i < width; i++) {
                if (Math.abs(values[at + i] - (tangent ? 0 : values[first + i])) > STILL) {
                    return false;
                }
            }
        }
        return true;
    }
}
