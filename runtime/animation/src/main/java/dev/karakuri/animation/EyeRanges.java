package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How a model's eyes follow a target, as VRM's look-at gives it. In each direction, the angle to the target up to a
 * limit maps evenly to a turn of the eye bones, or to the weight of the morph {@code lookLeft}, {@code lookRight},
 * {@code lookUp} or {@code lookDown}. Immutable.
 */
public final class EyeRanges {
    record Range(float inputDegrees, float output) {
        /** The output for an angle in radians, without its sign. */
        float map(float radians) {
            float degrees = Math.abs((float) Math.toDegrees(radians));
            return degrees == 0 ? 0 : output * Math.min(1, degrees / inputDegrees);
        }
    }

    final boolean morphs;
    final Vector3fc origin;
    final Range inner;
    final Range outer;
    final Range up;
    final Range down;

    private EyeRanges(Builder builder) {
        morphs = builder.morphs;
        origin = builder.origin;
        inner = builder.inner;
        outer = builder.outer;
        up = builder.up;
        down = builder.down;
    }

    /** Starts ranges whose output is degrees for the eye bones; by default 90° gives 10°. */
    public static Builder turningBones() {
        return new Builder(false, new Range(90, 10));
    }

    /** Starts ranges whose output is the weight of a morph; by default 90° gives 1. */
    public static Builder weighingMorphs() {
        return new Builder(true, new Range(90, 1));
    }

    /** Collects the ranges. For one thread. */
    public static final class Builder {
        private final boolean morphs;
        private Vector3fc origin = new Vector3f();
        private Range inner;
        private Range outer;
        private Range up;
        private Range down;

        private Builder(boolean morphs, Range usual) {
            this.morphs = morphs;
            inner = outer = up = down = usual;
        }

        /** Sets where the line of sight starts, in metres along the head bone's own axes. */
        public Builder origin(float x, float y, float z) {
            origin = Require.vector("origin", x, y, z);
            return this;
        }

        /** Sets the range of an eye that turns towards the nose. Morphs do not use it. */
        public Builder inner(float inputDegrees, float output) {
            inner = range(inputDegrees, output);
            return this;
        }

        /** Sets the range of an eye that turns away from the nose, and that of the morphs for left and right. */
        public Builder outer(float inputDegrees, float output) {
            outer = range(inputDegrees, output);
            return this;
        }

        /** Sets the range for looking up. */
        public Builder up(float inputDegrees, float output) {
            up = range(inputDegrees, output);
            return this;
        }

        /** Sets the range for looking down. */
        public Builder down(float inputDegrees, float output) {
            down = range(inputDegrees, output);
            return this;
        }

        /** The ranges so far. */
        public EyeRanges build() {
            return new EyeRanges(this);
        }

        private static Range range(float inputDegrees, float output) {
            return new Range(Require.notNegative("inputDegrees", inputDegrees), Require.finite("output", output));
        }
    }
}
