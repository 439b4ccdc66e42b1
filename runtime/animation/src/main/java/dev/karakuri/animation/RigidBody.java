package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body for physics, as plain data in model space. Immutable, and safe to share between threads. */
public final class RigidBody {

    /** Which of a body and its bone moves the other. */
    public enum Mode {
        /** The bone carries the body, which pushes others aside. */
        FOLLOWS_BONE,
        /** The body is simulated, and carries the bone. */
        DRIVES_BONE,
        /** The body is simulated and turns the bone, which stays where its parent puts it. */
        TURNS_BONE
    }

    /** The shape of a body. */
    public enum Form {
        /** The size's X is the radius. */
        SPHERE,
        /** The size holds the half extents. */
        BOX,
        /** Along Y: the size's X is the radius, and its Y the distance between the centres of the caps. */
        CAPSULE
    }

    private final String name;
    private final int bone;
    private final Mode mode;
    private final Form form;
    private final Vector3fc size;
    private final Vector3fc position;
    private final Vector3fc angles;
    private final float mass;
    private final float linearDamping;
    private final float angularDamping;
    private final float restitution;
    private final float friction;
    private final int group;
    private final int collidesWith;

    private RigidBody(Builder builder) {
        name = builder.name;
        bone = builder.bone;
        mode = builder.mode;
        form = builder.form;
        size = builder.size;
        position = builder.position;
        angles = builder.angles;
        mass = builder.mass;
        linearDamping = builder.linearDamping;
        angularDamping = builder.angularDamping;
        restitution = builder.restitution;
        friction = builder.friction;
        group = builder.group;
        collidesWith = builder.collidesWith;
    }

    /** Starts a unit sphere at the origin. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** A label. */
    public String name() {
        return name;
    }

    /** The bone that it follows or drives, or -1. */
    public int bone() {
        return bone;
    }

    /** Whether it follows its bone or drives it. */
    public Mode mode() {
        return mode;
    }

    /** Whether physics moves it: its mode says so, and it has mass. Otherwise it follows its bone. */
    public boolean isSimulated() {
        return mode != Mode.FOLLOWS_BONE && mass > 0;
    }

    /** Its shape. */
    public Form form() {
        return form;
    }

    /** Its dimensions, as its {@link Form} reads them. An engine raises those that are too small to simulate. */
    public Vector3fc size() {
        return size;
    }

    /** Its centre at rest. */
    public Vector3fc position() {
        return position;
    }

    /** Its rotation at rest, Ry · Rx · Rz, in radians. */
    public Vector3fc angles() {
        return angles;
    }

    /** Its mass, which counts only while it is simulated. */
    public float mass() {
        return mass;
    }

    /** The share of its velocity lost in a second, 0 to 1. */
    public float linearDamping() {
        return linearDamping;
    }

    /** The share of its spin lost in a second, 0 to 1. */
    public float angularDamping() {
        return angularDamping;
    }

    /** How much it bounces. */
    public float restitution() {
        return restitution;
    }

    /** How much it grips. */
    public float friction() {
        return friction;
    }

    /** Its collision group, 0 to 15. */
    public int group() {
        return group;
    }

    /** A bit for each group that it collides with. Two bodies collide only if each names the other's group. */
    public int collidesWith() {
        return collidesWith;
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private final String name;
        private int bone = -1;
        private Mode mode = Mode.FOLLOWS_BONE;
        private Form form = Form.SPHERE;
        private Vector3fc size = new Vector3f(1);
        private Vector3fc position = new Vector3f();
        private Vector3fc angles = new Vector3f();
        private float mass = 1;
        private float linearDamping = 0.5f;
        private float angularDamping = 0.5f;
        private float restitution;
        private float friction = 0.5f;
        private int group;
        private int collidesWith = 0xFFFF;

        private Builder(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        /** Sets the bone; the default is none. */
        public Builder bone(int bone) {
            this.bone = Require.within("bone", bone, -1, Integer.MAX_VALUE);
            return this;
        }

        /** Sets the mode; by default it follows its bone. */
        public Builder mode(Mode mode) {
            this.mode = Objects.requireNonNull(mode, "mode");
            return this;
        }

        /** Sets the shape; the default is a sphere. */
        public Builder form(Form form) {
            this.form = Objects.requireNonNull(form, "form");
            return this;
        }

        /** Sets the dimensions; each is 1 by default. */
        public Builder size(float x, float y, float z) {
            size = Require.vector("size", x, y, z);
            return this;
        }

        /** Sets the centre at rest. */
        public Builder position(float x, float y, float z) {
            position = Require.vector("position", x, y, z);
            return this;
        }

        /** Sets the rotation at rest. */
        public Builder angles(float x, float y, float z) {
            angles = Require.vector("angles", x, y, z);
            return this;
        }

        /** Sets the mass, 0 or more; the default is 1. */
        public Builder mass(float mass) {
            this.mass = Require.notNegative("mass", mass);
            return this;
        }

        /** Sets the damping of movement, clamped to 0 to 1; the default is 0.5. */
        public Builder linearDamping(float linearDamping) {
            this.linearDamping = Math.max(0, Math.min(1, Require.finite("linearDamping", linearDamping)));
            return this;
        }

        /** Sets the damping of spin, clamped to 0 to 1; the default is 0.5. */
        public Builder angularDamping(float angularDamping) {
            this.angularDamping = Math.max(0, Math.min(1, Require.finite("angularDamping", angularDamping)));
            return this;
        }

        /** Sets the bounce; the default is 0. */
        public Builder restitution(float restitution) {
            this.restitution = Require.finite("restitution", restitution);
            return this;
        }

        /** Sets the friction; the default is 0.5. */
        public Builder friction(float friction) {
            this.friction = Require.finite("friction", friction);
            return this;
        }

        /** Sets the group, 0 to 15. */
        public Builder group(int group) {
            this.group = Require.within("group", group, 0, 15);
            return this;
        }

        /** Sets the 16 bits; by default all are set. */
        public Builder collidesWith(int collidesWith) {
            this.collidesWith = Require.within("collidesWith", collidesWith, 0, 0xFFFF);
            return this;
        }

        /** The values so far. */
        public RigidBody build() {
            return new RigidBody(this);
        }
    }
}
