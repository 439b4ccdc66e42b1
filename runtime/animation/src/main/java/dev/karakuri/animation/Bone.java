package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.skeleton.BoneSpec;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A joint of the skeleton. Whatever axes a file gives a bone, a pose counts its movement from rest and along the
 * model's axes, so that no rotation is the rest pose. Immutable, and safe to share between threads.
 */
public final class Bone {
    final BoneSpec spec;
    private final String name;
    private final String englishName;
    private final Vector3fc position;
    private final Quaternionfc restRotation;
    private final @Nullable BoneConstraint constraint;

    private Bone(Builder builder) {
        spec = new BoneSpec(
                builder.parent,
                builder.position,
                builder.node,
                builder.layer,
                builder.afterPhysics,
                builder.fixedAxis,
                new BoneSpec.Append(
                        builder.appendSource,
                        builder.appendRatio,
                        builder.appendsRotation,
                        builder.appendsTranslation,
                        builder.appendsLocally));
        name = builder.name;
        englishName = builder.englishName;
        position = builder.position;
        restRotation = new Quaternionf();
        constraint = builder.constraint;
    }

    /** A bone as a model has placed it. */
    Bone(Bone other, Vector3fc position, Quaternionfc restRotation) {
        spec = other.spec;
        name = other.name;
        englishName = other.englishName;
        constraint = other.constraint;
        this.position = position;
        this.restRotation = restRotation;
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
        return spec.parent();
    }

    /** The rest position in model space. That of a {@linkplain Builder#node node} is known once it is in a model. */
    public Vector3fc position() {
        return position;
    }

    /** The rotation of its own axes at rest, in model space. Only a {@linkplain Builder#node node} in a model has one. */
    public Quaternionfc restRotation() {
        return restRotation;
    }

    /** The rule by which it follows another bone, or null. */
    public @Nullable BoneConstraint constraint() {
        return constraint;
    }

    /** Bones are posed in rising order of layer, then of index. */
    public int layer() {
        return spec.layer();
    }

    /** Whether it is posed after the simulated bones, and so can react to them. */
    public boolean afterPhysics() {
        return spec.afterPhysics();
    }

    /** The unit axis that its keys turn it about, or null if it turns freely. */
    public @Nullable Vector3fc fixedAxis() {
        return spec.fixedAxis();
    }

    /** The bone whose movement it adds to its own, or -1. */
    public int appendSource() {
        return spec.append().source();
    }

    /** The share of the source's movement that it adds; may be negative. */
    public float appendRatio() {
        return spec.append().ratio();
    }

    /** Whether it adds the source's rotation. */
    public boolean appendsRotation() {
        return spec.append().rotation();
    }

    /** Whether it adds the source's translation. */
    public boolean appendsTranslation() {
        return spec.append().translation();
    }

    /** Whether it takes the source's whole movement in model space, not just that relative to the source's parent. */
    public boolean appendsLocally() {
        return spec.append().local();
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private final String name;
        private String englishName = "";
        private int parent = -1;
        private Vector3fc position = new Vector3f();
        private BoneSpec.@Nullable Node node;
        private @Nullable BoneConstraint constraint;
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
            node = null;
            return this;
        }

        /**
         * Places it as a scene graph does, instead of by a position: relative to its parent, right-handed and in metres.
         * The scale may be uneven, negative or 0. The rotation is normalised.
         */
        public Builder node(Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
            Require.finite("translation", translation);
            Require.rotation("rotation", rotation);
            Require.finite("scale", scale);
            node = new BoneSpec.Node(
                    ModelSpace.fromMetres(new Vector3f(translation)),
                    Rotations.normalize(ModelSpace.mirror(new Quaternionf(rotation))),
                    new Vector3f(scale));
            return this;
        }

        /** Makes its rotation follow another bone, in place of its keys. */
        public Builder constraint(BoneConstraint constraint) {
            this.constraint = Objects.requireNonNull(constraint, "constraint");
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
