package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Bones that swing as VRM's spring bones do: each turns so that its tail lags behind, and keeps out of some colliders.
 * Those in a model play under {@link Puppet#setPhysics}; a game can also give one to a single puppet.
 *
 * <pre>{@code
 * SpringSettings soft = SpringSettings.builder().stiffness(0.5f).gravity(0.16f).build();
 * SpringChain tail = SpringChain.builder("tail").tree(model, model.findBone("tail"), soft).build();
 * puppet.addModifier(PoseModifier.Stage.EACH_TICK, SpringBones.of(model, List.of(tail)));
 * }</pre>
 *
 * <p>Immutable, and safe to share between threads.
 */
public final class SpringChain {
    /** How far a bone with no child reaches, in metres, as in VRM 0.x. */
    private static final float LEAF_LENGTH = 0.07f;

    private final String name;
    private final List<Link> links;
    private final List<SpringCollider> colliders;
    private final int center;

    private SpringChain(Builder builder) {
        name = builder.name;
        links = List.copyOf(builder.links);
        colliders = List.copyOf(builder.colliders);
        center = builder.center;
    }

    /** Starts a chain with no bones. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** A label. */
    public String name() {
        return name;
    }

    /** The bones that swing. A bone that is named twice, also in another chain, plays as it was first named. */
    public List<Link> links() {
        return links;
    }

    /** What its tails keep out of, beside the ground and the puppet's obstacles. */
    public List<SpringCollider> colliders() {
        return colliders;
    }

    /** The bone whose movement it does not feel, such as the hips for hair that walking must not trail; or -1. */
    public int center() {
        return center;
    }

    /** One bone that swings, which VRM and the builder call a joint; a {@link SpringJoint} joins rigid bodies. Immutable. */
    public static final class Link {
        private final int bone;
        private final int tailBone;
        private final Vector3fc tail;
        private final SpringSettings settings;

        private Link(int bone, int tailBone, Vector3fc tail, SpringSettings settings) {
            this.bone = Require.notNegative("bone", bone);
            this.tailBone = tailBone;
            this.tail = Require.vector("tail", tail.x(), tail.y(), tail.z());
            this.settings = Objects.requireNonNull(settings, "settings");
        }

        /** The bone that turns. */
        public int bone() {
            return bone;
        }

        /** The bone in whose space {@link #tail()} is: one that it points at, or itself. */
        public int tailBone() {
            return tailBone;
        }

        /** The point that lags behind, at rest, right-handed and in metres. One at the bone itself does not swing. */
        public Vector3fc tail() {
            return tail;
        }

        /** How it swings. */
        public SpringSettings settings() {
            return settings;
        }
    }

    /** Collects bones, in any order, and colliders. For one thread. */
    public static final class Builder {
        private final String name;
        private final List<Link> links = new ArrayList<>();
        private final List<SpringCollider> colliders = new ArrayList<>();
        private int center = -1;

        private Builder(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        /** Adds a bone whose tail is another, usually its child. */
        public Builder joint(int bone, int tailBone, SpringSettings settings) {
            links.add(new Link(bone, Require.notNegative("tailBone", tailBone), new Vector3f(), settings));
            return this;
        }

        /** Adds a bone whose tail is a point in its own space, right-handed and in metres. */
        public Builder joint(int bone, Vector3fc tail, SpringSettings settings) {
            links.add(new Link(bone, bone, tail, settings));
            return this;
        }

        /**
         * Adds a bone of a model and all below it. Each has its first child as its tail, or else a point 7 cm further
         * in the direction from its parent.
         */
        public Builder tree(CharacterModel model, int root, SpringSettings settings) {
            int[] parents = model.rig.parents;
            boolean[] marked = new boolean[parents.length];
            marked[Require.index("root", root, parents.length)] = true;
            boolean[] below = model.rig.withDescendants(marked);
            int[] firstChild = new int[parents.length];
            Arrays.fill(firstChild, -1);
            for (int bone = parents.length - 1; bone >= 0; bone--) {
                if (parents[bone] >= 0) {
                    firstChild[parents[bone]] = bone;
                }
            }
            for (int bone : model.rig.inOrder(bone -> below[bone])) {
                if (firstChild[bone] >= 0) {
                    joint(bone, firstChild[bone], settings);
                } else {
                    joint(bone, leafTail(model, bone), settings);
                }
            }
            return this;
        }

        /** Adds a collider for all its bones. */
        public Builder collider(SpringCollider collider) {
            colliders.add(Objects.requireNonNull(collider, "collider"));
            return this;
        }

        /** Sets the bone whose movement it does not feel; the default is -1, with which it feels all. */
        public Builder center(int bone) {
            center = Require.within("bone", bone, -1, Integer.MAX_VALUE);
            return this;
        }

        /** The chain so far. */
        public SpringChain build() {
            return new SpringChain(this);
        }

        private static Vector3f leafTail(CharacterModel model, int bone) {
            Matrix4f own = model.restTransform(bone, new Matrix4f());
            int parent = model.rig.parents[bone];
            Vector3f from = parent < 0
                    ? new Vector3f()
                    : model.restTransform(parent, new Matrix4f()).getTranslation(new Vector3f());
            Vector3f onward = own.getTranslation(new Vector3f()).sub(from).normalize(LEAF_LENGTH);
            return own.invertAffine().transformDirection(onward).isFinite() ? onward : onward.zero();
        }
    }
}
