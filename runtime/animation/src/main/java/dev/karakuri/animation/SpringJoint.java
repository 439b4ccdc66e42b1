package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A link between two rigid bodies with a limit and a spring on each of six axes, as plain data in model space. Equal
 * limits lock an axis, and a lower limit above the upper one frees it. Immutable, and safe to share between threads.
 */
public final class SpringJoint {

    private final String name;
    private final int bodyA;
    private final int bodyB;
    private final Vector3fc position;
    private final Vector3fc angles;
    private final Vector3fc linearLower;
    private final Vector3fc linearUpper;
    private final Vector3fc angularLower;
    private final Vector3fc angularUpper;
    private final Vector3fc linearStiffness;
    private final Vector3fc angularStiffness;

    private SpringJoint(Builder builder) {
        name = builder.name;
        bodyA = builder.bodyA;
        bodyB = builder.bodyB;
        position = builder.position;
        angles = builder.angles;
        linearLower = builder.linearLower;
        linearUpper = builder.linearUpper;
        angularLower = builder.angularLower;
        angularUpper = builder.angularUpper;
        linearStiffness = builder.linearStiffness;
        angularStiffness = builder.angularStiffness;
    }

    /** Starts a locked joint between two different bodies. */
    public static Builder builder(String name, int bodyA, int bodyB) {
        return new Builder(name, bodyA, bodyB);
    }

    /** A label. */
    public String name() {
        return name;
    }

    /** The index of the body in whose frame movement is measured. */
    public int bodyA() {
        return bodyA;
    }

    /** The index of the other body. */
    public int bodyB() {
        return bodyB;
    }

    /** Where it lies at rest. */
    public Vector3fc position() {
        return position;
    }

    /** Its rotation at rest, Ry · Rx · Rz, in radians. */
    public Vector3fc angles() {
        return angles;
    }

    /** The lower limits of movement. */
    public Vector3fc linearLower() {
        return linearLower;
    }

    /** The upper limits of movement. */
    public Vector3fc linearUpper() {
        return linearUpper;
    }

    /** The lower limits of rotation, in radians. */
    public Vector3fc angularLower() {
        return angularLower;
    }

    /** The upper limits of rotation, in radians. */
    public Vector3fc angularUpper() {
        return angularUpper;
    }

    /** The springs against movement; 0 is no spring. */
    public Vector3fc linearStiffness() {
        return linearStiffness;
    }

    /** The springs against rotation; 0 is no spring. */
    public Vector3fc angularStiffness() {
        return angularStiffness;
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private final String name;
        private final int bodyA;
        private final int bodyB;
        private Vector3fc position = new Vector3f();
        private Vector3fc angles = new Vector3f();
        private Vector3fc linearLower = new Vector3f();
        private Vector3fc linearUpper = new Vector3f();
        private Vector3fc angularLower = new Vector3f();
        private Vector3fc angularUpper = new Vector3f();
        private Vector3fc linearStiffness = new Vector3f();
        private Vector3fc angularStiffness = new Vector3f();

        private Builder(String name, int bodyA, int bodyB) {
            this.name = Objects.requireNonNull(name, "name");
            this.bodyA = Require.notNegative("bodyA", bodyA);
            this.bodyB = Require.notNegative("bodyB", bodyB);
            if (bodyA == bodyB) {
                throw Require.broken("bodyB", bodyB, "a body other than bodyA");
            }
        }

        /** Sets where it lies at rest. */
        public Builder position(float x, float y, float z) {
            position = Require.vector("position", x, y, z);
            return this;
        }

        /** Sets its rotation at rest. */
        public Builder angles(float x, float y, float z) {
            angles = Require.vector("angles", x, y, z);
            return this;
        }

        /** Sets the lower limits of movement. */
        public Builder linearLower(float x, float y, float z) {
            linearLower = Require.vector("linearLower", x, y, z);
            return this;
        }

        /** Sets the upper limits of movement. */
        public Builder linearUpper(float x, float y, float z) {
            linearUpper = Require.vector("linearUpper", x, y, z);
            return this;
        }

        /** Sets the lower limits of rotation. */
        public Builder angularLower(float x, float y, float z) {
            angularLower = Require.vector("angularLower", x, y, z);
            return this;
        }

        /** Sets the upper limits of rotation. */
        public Builder angularUpper(float x, float y, float z) {
            angularUpper = Require.vector("angularUpper", x, y, z);
            return this;
        }

        /** Sets the springs against movement. */
        public Builder linearStiffness(float x, float y, float z) {
            linearStiffness = Require.vector("linearStiffness", x, y, z);
            return this;
        }

        /** Sets the springs against rotation. */
        public Builder angularStiffness(float x, float y, float z) {
            angularStiffness = Require.vector("angularStiffness", x, y, z);
            return this;
        }

        /** The values so far. */
        public SpringJoint build() {
            return new SpringJoint(this);
        }
    }
}
