package dev.karakuri.animation;

import dev.karakuri.animation.internal.sampling.TimedKeys;

/** What a channel does between two keys, as in glTF. */
public enum KeyInterpolation {
    /** It holds the earlier key. */
    STEP(TimedKeys.Curve.STEP),
    /** It goes at a constant speed; a rotation takes the shorter arc. */
    LINEAR(TimedKeys.Curve.LINEAR),
    /** It follows a Hermite spline. Each key is three values: the tangent in, the value, and the tangent out. */
    CUBIC(TimedKeys.Curve.CUBIC);

    final TimedKeys.Curve curve;

    KeyInterpolation(TimedKeys.Curve curve) {
        this.curve = curve;
    }
}
