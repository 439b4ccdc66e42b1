package dev.karakuri.animation;

import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A joint of the skeleton. At rest no bone is rotated, so a position says all. Immutable, and safe to share between
 * threads.
 */
public final class Bone {

    private final String name;
    private final String englishName;
    private final int parent;
    private final Vector3fc position;
    private final int layer;
    private final boolean afterPhysics;
    private final @Nullable Vector3fc fixedAxis;
    private final int appendSource;
    private final float appendRatio;
    private final boolean appendsRotation;
    private final boolean appendsTranslation;
    private final boolean appendsLocally;

    private Bone(Builder builder) {
        name = builder.name;
        englishName = builder.englishName;
        parent = builder.parent;
        position = builder.position;
        layer = builder.layer;
        afterPhysics = builder.afterPhysics;
        fixedAxis = builder.fixedAxis;
        appendSource = builder.appendSource;
        appendRatio = builder.appendRatio;
        appendsRotation = builder.appendsRotation;
        appendsTranslation = builder.appendsTranslation;
        appendsLocally = builder.appendsLocally;
    }

    /** Starts a root bone at the origin. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** The name that tracks bind to. Names may repeat; a track drives the first bone of its name. */
    public String name() {
        return name;
    }

    /** A second name, used by loose binding; may be empty. */
    public String englishName() {
        return englishName;
    }

    /** The parent's index, which may be higher than this bone's own, or -1. */
    public int parent() {
        return parent;
    }

    /** The rest position in model space. */
    public Vector3fc position() {
        return position;
    }

    /** Bones are posed in rising order of layer, then of index. */
    public int layer() {
        return layer;
    }

    /** Whether it is posed after the simulated bones, and so can react to them. */
    public boolean afterPhysics() {
        return afterPhysics;
    }

    /** The unit axis that its keys turn it about, or null if it turns freely. */
    public @Nullable Vector3fc fixedAxis() {
        return fixedAxis;
    }

    /** The bone whose movement it adds to its own, or -1. */
    public int appendSource() {
        return appendSource;
    }

    /** The share of the source's movement that it adds; may be negative. */
    public float appendRatio() {
        return appendRatio;
    }

    /** Whether it adds the source's rotation. */
    public boolean appendsRotation() {
        return appendsRotation;
    }

    /** Whether it adds the source's translation. */
    public boolean appendsTranslation() {
        return appendsTranslation;
    }

    /** Whether it takes the source's whole movement in model space, not just that relative to the source's parent. */
    public boolean appendsLocally() {
        return appendsLocally;
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private final String name;
        private String englishName = "";
        private int parent = -1;
        private Vector3fc position = new Vector3f();
        private int layer;
        private boolean afterPhysics;
        private @Nullable Vector3fc fixedAxis;
        private int appendSource = -1;
        private float appendRatio;
        private boolean appendsRotation;
        private boolean appendsTranslation;
        private boolean appendsLocally;

        private Builder(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        /** Sets the second name. */
        public Builder englishName(String englishName) {
            this.englishName = Objects.requireNonNull(englishName, "englishName");
            return this;
        }

        /** Sets the parent; the default is none. */
        public Builder parent(int parent) {
            this.parent = Require.within("parent", parent, -1, Integer.MAX_VALUE);
            return this;
        }

        /** Sets the rest position. */
        public Builder position(float x, float y, float z) {
            position = Require.vector("position", x, y, z);
            return this;
        }

        /** Sets the layer; the default is 0. */
        public Builder layer(int layer) {
            this.layer = layer;
            return this;
        }

        /** Sets whether it is posed after physics. */
        public Builder afterPhysics(boolean afterPhysics) {
            this.afterPhysics = afterPhysics;
            return this;
        }

        /** Sets the flag that PMX calls local append. */
        public Builder appendsLocally(boolean appendsLocally) {
            this.appendsLocally = appendsLocally;
            return this;
        }

        /** Makes its keys turn it about this axis only, which is normalised. */
        public Builder fixedAxis(float x, float y, float z) {
            Vector3f axis = Require.vector("fixedAxis", x, y, z);
            double length = Math.sqrt((double) x * x + (double) y * y + (double) z * z);
            if (length == 0) {
                throw Require.broken("fixedAxis", "(0, 0, 0)", "a direction");
            }
            fixedAxis = axis.set(x / length, y / length, z / length);
            return this;
        }

        /** Adds {@code ratio} of another bone's rotation, translation or both to its own. */
        public Builder append(int source, float ratio, boolean rotation, boolean translation) {
            Require.notNegative("source", source);
            appendRatio = Require.finite("ratio", ratio);
            appendSource = source;
            appendsRotation = rotation;
            appendsTranslation = translation;
            return this;
        }

        /** The values so far. */
        public Bone build() {
            return new Bone(this);
        }
    }
}
