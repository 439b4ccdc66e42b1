package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.hit.BoneCapsule;
import dev.karakuri.animation.internal.hit.CapsuleFitter;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Capsules on a model's bones, by which a ray or a sword finds a part of the body without skinning anything.
 *
 * <pre>{@code
 * HitShapes shapes = HitShapes.fit(model); // once
 * BoneHit hit = new BoneHit();
 * if (shapes.raycast(puppet, eye, aim, hit) && hit.part() == HumanBone.HEAD) {
 *     damage *= 2;
 * }
 * }</pre>
 *
 * <p>Queries take world metres, allocate nothing, and leave the hit as it was if they miss. Immutable: all puppets of a
 * model share one, on any threads.
 */
public final class HitShapes {
    /** A swing is tested in at most this many steps. */
    private static final int MOST_STEPS = 256;

    private final CharacterModel model;
    private final BoneCapsule[] capsules;
    private final @Nullable HumanBone[] parts;

    /** The smallest radius, in model space. */
    private final float thinnest;

    private HitShapes(Builder builder) {
        model = builder.model;
        capsules = builder.capsules.toArray(new BoneCapsule[0]);
        BodyParts body = new BodyParts(model);
        parts = Stream.of(capsules).map(capsule -> body.partOf(capsule.bone())).toArray(HumanBone[]::new);
        thinnest =
                Stream.of(capsules).map(BoneCapsule::radius).min(Float::compare).orElse(1f);
    }

    /**
     * Fits shapes to a model's mesh. A whole humanoid gets one for each part of its trunk, its head and its limbs,
     * without what it holds; any other model gets one for each bone that has flesh. Hair and cloth get none.
     */
    public static HitShapes fit(CharacterModel model) {
        Builder builder = builder(model);
        new BodyParts(model).flesh().forEach((bone, points) -> builder.capsules.add(CapsuleFitter.fit(bone, points)));
        builder.capsules.removeIf(capsule -> !(capsule.radius() > 0));
        return builder.build();
    }

    /** Starts with no shapes. */
    public static Builder builder(CharacterModel model) {
        return new Builder(Objects.requireNonNull(model, "model"));
    }

    /** Starts a changed copy. */
    public Builder toBuilder() {
        Builder builder = new Builder(model);
        builder.capsules.addAll(List.of(capsules));
        return builder;
    }

    /** The number of shapes. */
    public int count() {
        return capsules.length;
    }

    /** The index of the bone that carries a shape. */
    public int bone(int shape) {
        return capsules[Require.index("shape", shape, capsules.length)].bone();
    }

    /** Sets the two ends of a shape as a puppet holds it, and returns its radius: for debug views, and physics engines. */
    public float capsule(Puppet puppet, int shape, Vector3f destFrom, Vector3f destTo) {
        float radius = capsules[Require.index("shape", shape, capsules.length)].place(
                model.rig, skeletonOf(puppet), destFrom, destTo);
        RootPlacement root = puppet.root().current;
        root.pointToWorld(destFrom);
        root.pointToWorld(destTo);
        return radius * root.metresPerUnit();
    }

    /**
     * Finds the first shape that a ray meets. One that it starts in is met at a distance of 0.
     *
     * @param direction of any length but 0
     */
    public boolean raycast(Puppet puppet, Vector3fc origin, Vector3fc direction, BoneHit dest) {
        Require.finite("origin", origin);
        Require.positive("the length of direction", direction.length());
        PosedSkeleton skeleton = skeletonOf(puppet);
        RootPlacement root = puppet.root().current;
        root.pointToModel(origin.x(), origin.y(), origin.z(), dest.start);
        Vector3f along = root.directionToModel(direction.normalize(dest.end));
        int met = -1;
        float nearest = Float.POSITIVE_INFINITY;
        for (int shape = 0; shape < capsules.length; shape++) {
            dest.capsule.place(capsules[shape], model.rig, skeleton);
            float reach = dest.capsule.cast(dest.start, along);
            if (reach < nearest) {
                nearest = reach;
                met = shape;
            }
        }
        dest.touch.set(dest.start).fma(nearest, along);
        return report(met, puppet, dest);
    }

    /**
     * Finds the shape that a blade lies deepest in. With equal ends it is a ball, such as a fist.
     *
     * @param radius half the blade's thickness; may be 0
     */
    public boolean overlap(Puppet puppet, Vector3fc hilt, Vector3fc tip, float radius, BoneHit dest) {
        Require.finite("hilt", hilt);
        Require.finite("tip", tip);
        PosedSkeleton skeleton = skeletonOf(puppet);
        RootPlacement root = puppet.root().current;
        float deepest = -Require.notNegative("radius", radius) / root.metresPerUnit();
        root.pointToModel(hilt.x(), hilt.y(), hilt.z(), dest.start);
        root.pointToModel(tip.x(), tip.y(), tip.z(), dest.end);
        int met = -1;
        for (int shape = 0; shape < capsules.length; shape++) {
            dest.capsule.place(capsules[shape], model.rig, skeleton);
            float depth = dest.capsule.depth(dest.start, dest.end, dest.touch);
            if (depth > deepest && dest.capsule.radius > 0) {
                deepest = depth;
                met = shape;
            }
        }
        if (met >= 0) {
            dest.capsule.place(capsules[met], model.rig, skeleton);
            dest.capsule.depth(dest.start, dest.end, dest.touch);
        }
        return report(met, puppet, dest);
    }

    /**
     * As {@link #overlap}, for the first shape that a blade meets on its way from where it was in the last frame, so
     * that a fast swing does not pass through an arm.
     */
    public boolean sweep(
            Puppet puppet,
            Vector3fc lastHilt,
            Vector3fc lastTip,
            Vector3fc hilt,
            Vector3fc tip,
            float radius,
            BoneHit dest) {
        Require.finite("lastHilt", lastHilt);
        Require.finite("lastTip", lastTip);
        Require.finite("hilt", hilt);
        Require.finite("tip", tip);
        float stride = thinnest * puppet.root().current.metresPerUnit() + Require.notNegative("radius", radius);
        int steps =
                1 + (int) Math.min(MOST_STEPS - 1, Math.max(hilt.distance(lastHilt), tip.distance(lastTip)) / stride);
        for (int step = 0; step <= steps; step++) {
            float share = (float) step / steps;
            if (overlap(
                    puppet, lastHilt.lerp(hilt, share, dest.hilt), lastTip.lerp(tip, share, dest.tip), radius, dest)) {
                return true;
            }
        }
        return false;
    }

    private boolean report(int shape, Puppet puppet, BoneHit dest) {
        if (shape >= 0) {
            dest.capsule.place(capsules[shape], model.rig, skeletonOf(puppet));
            dest.fill(puppet.root().current, capsules[shape].bone(), parts[shape]);
        }
        return shape >= 0;
    }

    private PosedSkeleton skeletonOf(Puppet puppet) {
        if (puppet.model() != model) {
            throw Require.broken("puppet", "of " + puppet.model(), "one of " + model);
        }
        return puppet.posed().skeleton;
    }

    /** Collects shapes. Bones' names are matched as {@link Puppet#bone(String)} does. For one thread. */
    public static final class Builder {
        private final CharacterModel model;
        private final List<BoneCapsule> capsules = new ArrayList<>();

        private Builder(CharacterModel model) {
            this.model = model;
        }

        /**
         * Adds a capsule to a bone; equal ends make a ball. They are in metres from the bone, along the axes of the
         * world while the model rests and faces +Z.
         */
        public Builder capsule(String bone, Vector3fc from, Vector3fc to, float radius) {
            int index = model.names.requireBone(bone);
            Require.finite("from", from);
            Require.finite("to", to);
            Vector3fc origin = model.bones().get(index).position();
            capsules.add(new BoneCapsule(
                    index,
                    ModelSpace.fromMetres(new Vector3f(from)).add(origin),
                    ModelSpace.fromMetres(new Vector3f(to)).add(origin),
                    Require.positive("radius", radius) / ModelSpace.METRES_PER_UNIT));
            return this;
        }

        /** Takes away the shapes that a bone has so far. */
        public Builder remove(String bone) {
            int index = model.names.requireBone(bone);
            capsules.removeIf(capsule -> capsule.bone() == index);
            return this;
        }

        /** The shapes so far. */
        public HitShapes build() {
            return new HitShapes(this);
        }
    }
}
