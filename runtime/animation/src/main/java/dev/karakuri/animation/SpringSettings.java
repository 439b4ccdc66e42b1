package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How a joint of a {@link SpringChain} swings. The values are VRM's, and mean what they do there at 60 frames a second.
 * Immutable, and safe to share between threads.
 */
public final class SpringSettings {
    private final float stiffness;
    private final float drag;
    private final float gravity;
    private final Vector3fc gravityDirection;
    private final float radius;
    private final float maxAngle;

    private SpringSettings(Builder builder) {
        stiffness = builder.stiffness;
        drag = builder.drag;
        gravity = builder.gravity;
        gravityDirection = builder.gravityDirection;
        radius = builder.radius;
        maxAngle = builder.maxAngle;
    }

    /** Starts with those of firm hair that has no weight. */
    public static Builder builder() {
        return new Builder();
    }

    /** How hard it returns to the direction that the pose gives it: about 0.2 for cloth, 1 for hair and 4 for ears. */
    public float stiffness() {
        return stiffness;
    }

    /** The share of its speed that it loses in a sixtieth of a second, from 0 to 1. The wind takes hold by it too. */
    public float drag() {
        return drag;
    }

    /** Its weight, on the scale of {@link #stiffness()}; at 0.16 it falls as things do on Earth. */
    public float gravity() {
        return gravity;
    }

    /** Where its weight pulls, in world space. The length multiplies {@link #gravity()}. */
    public Vector3fc gravityDirection() {
        return gravityDirection;
    }

    /** The radius of the ball at its tail that collides, in metres. */
    public float radius() {
        return radius;
    }

    /** How far it may swing from the direction that the pose gives it, in radians; from π on it is free. */
    public float maxAngle() {
        return maxAngle;
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private float stiffness = 1;
        private float drag = 0.4f;
        private float gravity;
        private Vector3fc gravityDirection = new Vector3f(0, -1, 0);
        private float radius = 0.02f;
        private float maxAngle = (float) Math.PI;

        private Builder() {}

        /** Sets the stiffness, 0 or more; the default is 1. */
        public Builder stiffness(float stiffness) {
            this.stiffness = Require.notNegative("stiffness", stiffness);
            return this;
        }

        /** Sets the drag, from 0 to 1; the default is 0.4. */
        public Builder drag(float drag) {
            this.drag = Require.share("drag", drag);
            return this;
        }

        /** Sets the weight; the default is 0. */
        public Builder gravity(float gravity) {
            this.gravity = Require.finite("gravity", gravity);
            return this;
        }

        /** Sets where the weight pulls; the default is down. */
        public Builder gravityDirection(float x, float y, float z) {
            gravityDirection = Require.vector("gravityDirection", x, y, z);
            return this;
        }

        /** Sets the radius, 0 or more; the default is 0.02. */
        public Builder radius(float radius) {
            this.radius = Require.notNegative("radius", radius);
            return this;
        }

        /** Sets the widest swing, 0 or more; by default there is no limit. */
        public Builder maxAngle(float radians) {
            maxAngle = Require.notNegative("radians", radians);
            return this;
        }

        /** The values so far. */
        public SpringSettings build() {
            return new SpringSettings(this);
        }
    }
}
