package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import dev.karakuri.animation.internal.skeleton.RestFrames;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * One model's bones, morph weights and switches at one moment. It is what a {@link PoseSource} fills and a {@link
 * PoseModifier} changes, and what gets blended.
 *
 * <pre>{@code
 * Pose pose = Pose.of(model);
 * Pose other = Pose.of(model);
 * puppet.sourceOf(walk).sample(0.5, pose);
 * puppet.sourceOf(run).sample(0.2, other);
 * Vector3f hand = pose.mix(other, 0.3f).position(model.humanoid().bone(HumanBone.LEFT_HAND), new Vector3f());
 * }</pre>
 *
 * <p>A bone can be read and set in four ways, of which the first is what is stored:
 *
 * <ul>
 *   <li>{@code local…}: its departure from rest, relative to its parent, in model space's units and handedness.
 *   <li>{@code model…}: in model space.
 *   <li>{@code position} and {@code rotation}: in world metres. Except in a puppet's own poses, the model stands at the
 *       origin and faces +Z. At rest every bone has the root's rotation.
 *   <li>{@code node…}: as a scene graph has it, relative to its parent's own axes, right-handed and in metres.
 * </ul>
 *
 * <p>Setting a bone carries those below it along. The model and world forms walk up the skeleton on each call. No call
 * allocates, but for the first scale. For one thread.
 */
public final class Pose {
    /** A quaternion whose squared length is this near to 1 is stored as given, so that reading and setting is exact. */
    private static final float UNIT = 1e-5f;

    final PoseBuffer buffer;

    @Nullable
    PhysicsTick tick;

    private final CharacterModel model;
    private final Vector3f vector = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    private Pose(CharacterModel model) {
        this.model = model;
        buffer = new PoseBuffer(model.rig, model.solvePlan.chainGoals, model.restMorphs);
    }

    /** A model at rest. */
    public static Pose of(CharacterModel model) {
        return new Pose(Objects.requireNonNull(model, "model"));
    }

    /** The model that it is of. */
    public CharacterModel model() {
        return model;
    }

    /** Returns it to rest, with IK and physics on. */
    public Pose reset() {
        buffer.reset();
        return this;
    }

    /** Copies another pose of the same model. */
    public Pose set(Pose other) {
        buffer.set(other.bufferFor(model));
        return this;
    }

    /** Moves {@code share} of the way, from 0 to 1, to another pose of the same model. */
    public Pose mix(Pose other, float share) {
        buffer.mixQuickly(other.bufferFor(model), Require.share("share", share), null, 1);
        return this;
    }

    /** As {@link #mix(Pose, float)}, as far as a mask lets it. */
    public Pose mix(Pose other, float share, BoneMask mask) {
        buffer.mixQuickly(other.bufferFor(model), Require.share("share", share), mask.bonesFor(model), mask.morphs);
        return this;
    }

    /** Adds another pose's departure from rest, as an additive layer does. */
    public Pose add(Pose other) {
        buffer.add(other.bufferFor(model));
        return this;
    }

    /** How far a bone is from its rest position. */
    public Vector3f localOffset(int bone, Vector3f dest) {
        return Transforms.position(buffer.bones, checked(bone) * SIZE, dest);
    }

    /** Sets how far a bone is from its rest position. */
    public Pose setLocalOffset(int bone, Vector3fc offset) {
        Require.finite("offset", offset);
        Transforms.setPosition(offset, buffer.bones, checked(bone) * SIZE);
        return this;
    }

    /** How far a bone is turned from rest. */
    public Quaternionf localRotation(int bone, Quaternionf dest) {
        return Transforms.rotation(buffer.bones, checked(bone) * SIZE, dest);
    }

    /** Sets how far a bone is turned from rest. Every rotation that is set is normalised. */
    public Pose setLocalRotation(int bone, Quaternionfc rotation) {
        Transforms.setRotation(unit(rotation), buffer.bones, checked(bone) * SIZE);
        return this;
    }

    /** Whether any {@link #localScale} may differ from 1. */
    public boolean hasScale() {
        return buffer.scalesIfAny() != null;
    }

    /** The factors on a bone's size, along its own axes. They scale all below it too. */
    public Vector3f localScale(int bone, Vector3f dest) {
        int at = 3 * checked(bone);
        float[] scales = buffer.scalesIfAny();
        return scales == null ? dest.set(1) : Transforms.position(scales, at, dest);
    }

    /** Sets the factors on a bone's size. IK chains and rigid bodies take no account of them. */
    public Pose setLocalScale(int bone, Vector3fc scale) {
        int at = 3 * checked(bone);
        Require.finite("scale", scale);
        if (hasScale() || !scale.equals(1, 1, 1)) {
            Transforms.setPosition(scale, buffer.scales(), at);
        }
        return this;
    }

    /** A bone's position in model space. */
    public Vector3f modelPosition(int bone, Vector3f dest) {
        return buffer.modelPosition(checked(bone), dest);
    }

    /** Moves a bone to a point of model space. */
    public Pose setModelPosition(int bone, Vector3fc position) {
        Require.finite("position", position);
        buffer.setModelPosition(checked(bone), position);
        return this;
    }

    /** A bone's rotation from rest in model space. */
    public Quaternionf modelRotation(int bone, Quaternionf dest) {
        return buffer.modelRotation(checked(bone), dest);
    }

    /** Sets a bone's rotation from rest in model space. */
    public Pose setModelRotation(int bone, Quaternionfc rotation) {
        buffer.setModelRotation(checked(bone), unit(rotation));
        return this;
    }

    /** A bone's position in world metres. */
    public Vector3f position(int bone, Vector3f dest) {
        return buffer.placement.pointToWorld(modelPosition(bone, dest));
    }

    /** Moves a bone to a point in world metres. */
    public Pose setPosition(int bone, Vector3fc position) {
        Require.finite("position", position);
        return setModelPosition(bone, toModel(position.x(), position.y(), position.z(), vector));
    }

    /** A bone's rotation in world space. */
    public Quaternionf rotation(int bone, Quaternionf dest) {
        return ModelSpace.mirror(modelRotation(bone, dest)).premul(buffer.placement.rotation);
    }

    /** Sets a bone's rotation in world space. */
    public Pose setRotation(int bone, Quaternionfc rotation) {
        buffer.setModelRotation(checked(bone), buffer.placement.rotationToModel(unit(rotation)));
        return this;
    }

    /** A point in world metres as one of model space, which stays precise however far from the origin the model is. */
    public Vector3f toModel(double x, double y, double z, Vector3f dest) {
        return buffer.placement.pointToModel(x, y, z, dest);
    }

    /** A bone's translation as a scene graph has it. */
    public Vector3f nodeTranslation(int bone, Vector3f dest) {
        return ModelSpace.toMetres(model.rig.frames().toNodeTranslation(bone, localOffset(bone, dest)));
    }

    /** A bone's rotation as a scene graph has it. */
    public Quaternionf nodeRotation(int bone, Quaternionf dest) {
        return ModelSpace.mirror(model.rig.frames().toNodeRotation(bone, localRotation(bone, dest)));
    }

    /** A bone's scale as a scene graph has it. */
    public Vector3f nodeScale(int bone, Vector3f dest) {
        return localScale(bone, dest).mul(model.rig.frames().unitScale(bone));
    }

    /** Sets a bone's transform as a scene graph has it. */
    public Pose setNode(int bone, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
        Require.finite("translation", translation);
        Require.finite("scale", scale);
        RestFrames frames = model.rig.frames();
        setLocalRotation(bone, frames.toRotation(checked(bone), ModelSpace.mirror(unit(rotation))));
        setLocalOffset(bone, frames.toOffset(bone, ModelSpace.fromMetres(vector.set(translation))));
        return setLocalScale(bone, scale.div(frames.unitScale(bone), vector));
    }

    /** A morph's weight, before groups pass theirs on. */
    public float morphWeight(int morph) {
        return buffer.morphs[Require.index("morph", morph, buffer.morphs.length)];
    }

    /** Sets a morph's weight. A modifier comes too late to move bones by a bone morph. */
    public Pose setMorphWeight(int morph, float weight) {
        buffer.morphs[Require.index("morph", morph, buffer.morphs.length)] = Require.finite("weight", weight);
        return this;
    }

    /** How much one of the model's IK chains counts, from 0 to 1. */
    public float ikWeight(int chain) {
        return buffer.ikWeights[Require.index("chain", chain, buffer.ikWeights.length)];
    }

    /** Sets how much an IK chain counts, from 0 to 1. */
    public Pose setIkWeight(int chain, float weight) {
        buffer.ikWeights[Require.index("chain", chain, buffer.ikWeights.length)] = Require.share("weight", weight);
        return this;
    }

    /** Whether the character shows. */
    public boolean isVisible() {
        return buffer.visibility >= 0.5f;
    }

    /** Shows or hides the character. */
    public Pose setVisible(boolean visible) {
        buffer.visibility = visible ? 1 : 0;
        return this;
    }

    /**
     * The tick that this pose is of.
     *
     * @throws IllegalStateException unless a modifier of the stage {@link PoseModifier.Stage#EACH_TICK} was given it
     */
    public PhysicsTick tick() {
        if (tick == null) {
            throw new IllegalStateException("the pose is of no tick; add the modifier at the stage EACH_TICK");
        }
        return tick;
    }

    /** Its values, if it is a pose of this model. */
    PoseBuffer bufferFor(CharacterModel wanted) {
        if (model != wanted) {
            throw Require.broken("the pose", "of " + model, "one of " + wanted);
        }
        return buffer;
    }

    private int checked(int bone) {
        return Require.index("bone", bone, model.rig.boneCount);
    }

    private Quaternionf unit(Quaternionfc rotation) {
        if (Math.abs(turn.set(rotation).lengthSquared() - 1) < UNIT) {
            return turn;
        }
        Require.rotation("rotation", rotation);
        return Rotations.normalize(turn);
    }
}
