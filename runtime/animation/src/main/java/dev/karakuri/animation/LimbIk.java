package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import java.util.List;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Two-bone IK: brings a hand or a foot to a point of the world, on any rig.
 *
 * <pre>{@code
 * LimbIk arm = LimbIk.on(puppet, HumanBone.RIGHT_HAND);
 * arm.setTarget(handle.x, handle.y, handle.z).setWeight(1);
 * }</pre>
 *
 * <p>A limb never stretches: it points at a target that it cannot reach. It runs after foot planting and look-at, and
 * twist bones, constraints and physics follow it. Where the model has an IK chain for the limb, that is used. For the
 * puppet's thread.
 */
public final class LimbIk {
    private final Puppet puppet;
    private final Limb limb;
    private final PoseModifier reaching = this::reach;
    private final PoseModifier correcting = this::correct;
    private final Vector3d target = new Vector3d();
    private final Vector3d pole = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();

    // These three are in model space, with the weight applied.
    private final Vector3f goal = new Vector3f();
    private final Vector3f modelPole = new Vector3f();
    private final Quaternionf goalRotation = new Quaternionf();

    private final float[] tip = new float[SIZE];
    private final float[] wanted = new float[SIZE];
    private float weight = 1;
    private boolean hasTarget;
    private boolean hasPole;
    private boolean hasRotation;

    private LimbIk(Puppet puppet, Limb limb) {
        this.puppet = puppet;
        this.limb = limb;
        puppet.addModifier(PoseModifier.Stage.BEFORE_IK, reaching);
        if (limb.chain < 0 && movesLater(puppet.model(), limb.end)) {
            puppet.addModifier(PoseModifier.Stage.AFTER_IK, correcting);
        }
    }

    /**
     * Adds IK to the arm or leg that ends in a hand or a foot. It does nothing until it has a target.
     *
     * @throws IllegalArgumentException if the model's humanoid lacks that limb
     */
    public static LimbIk on(Puppet puppet, HumanBone tip) {
        if (!List.of(HumanBone.LEFT_HAND, HumanBone.RIGHT_HAND, HumanBone.LEFT_FOOT, HumanBone.RIGHT_FOOT)
                .contains(Objects.requireNonNull(tip, "tip"))) {
            throw Require.broken("tip", tip, "a hand or a foot");
        }
        Limb limb = Limb.of(puppet.model(), tip);
        if (limb == null) {
            throw Require.broken(
                    "tip",
                    tip,
                    "a limb that the model's humanoid has, which lacks "
                            + puppet.model().humanoid().missingBones());
        }
        return new LimbIk(puppet, limb);
    }

    /** Adds IK to any three bones, such as a spider's leg. Names are matched as {@link Puppet#bone(String)} does. */
    public static LimbIk on(Puppet puppet, String upper, String lower, String tip) {
        CharacterModel model = puppet.model();
        int top = model.names.requireBone(upper);
        int middle = model.names.requireBone(lower);
        if (middle == top || !model.rig.isAtOrBelow(middle, top)) {
            throw Require.broken("lower", lower, "a bone below " + upper);
        }
        return new LimbIk(puppet, Limb.of(model, top, middle, model.names.requireBone(tip)));
    }

    /** Sets where the wrist or the ankle goes, in world metres. */
    public LimbIk setTarget(double x, double y, double z) {
        target.set(Require.finite("x", x), Require.finite("y", y), Require.finite("z", z));
        hasTarget = true;
        return changed();
    }

    /** Sets a point, in world metres, that the elbow or the knee faces. Without one the limb stays in its own plane. */
    public LimbIk setPole(double x, double y, double z) {
        pole.set(Require.finite("x", x), Require.finite("y", y), Require.finite("z", z));
        hasPole = true;
        return changed();
    }

    /** Takes the pole away. */
    public LimbIk clearPole() {
        hasPole = false;
        return changed();
    }

    /**
     * Sets the hand's or the foot's rotation in world space, as {@link PuppetBone#rotation} gives it, or with null leaves
     * that to the motions.
     */
    public LimbIk setRotation(@Nullable Quaternionfc rotation) {
        if (rotation != null) {
            Require.rotation("rotation", rotation);
            Rotations.normalize(this.rotation.set(rotation));
        }
        hasRotation = rotation != null;
        return changed();
    }

    /** How much it counts, from 0 to 1. */
    public float weight() {
        return weight;
    }

    /** Sets how much it counts, from 0 to 1; the default is 1. The tip goes that share of the way to the target. */
    public LimbIk setWeight(float weight) {
        this.weight = Require.share("weight", weight);
        return changed();
    }

    /** Takes it off the puppet for good. */
    public void remove() {
        puppet.removeModifier(reaching);
        puppet.removeModifier(correcting);
    }

    private LimbIk changed() {
        puppet.invalidate();
        return this;
    }

    private boolean isOn() {
        return hasTarget && weight > 0 && puppet.detail().reaches;
    }

    private void reach(double seconds, Pose pose) {
        if (isOn()) {
            pose.toModel(pole.x, pole.y, pole.z, modelPole);
            pose.toModel(target.x, target.y, target.z, goal);
            pose.buffer.placement.rotationToModel(goalRotation.set(rotation));
            approach(pose.buffer, hasPole ? weight : 0);
        }
    }

    /** Makes up for what appends and constraints have since done to the limb. */
    private void correct(double seconds, Pose pose) {
        if (isOn()) {
            approach(pose.buffer, 0);
        }
    }

    /** Moves the tip by the weight towards {@link #goal}, and leaves there how far that was. */
    private void approach(PoseBuffer pose, float poleWeight) {
        limb.remember(pose);
        limb.locate(pose, tip);
        Transforms.setPosition(goal, wanted, 0);
        Transforms.setRotation(goalRotation, wanted, 0);
        Transforms.mix(tip, 0, wanted, 0, weight, wanted, 0);
        Transforms.position(wanted, 0, goal);
        Transforms.rotation(wanted, 0, goalRotation);
        if (Float.isFinite(goal.lengthSquared())) {
            limb.place(pose, goal, hasRotation ? goalRotation : null, weight, modelPole, poleWeight);
        }
    }

    private static boolean movesLater(CharacterModel model, int tip) {
        for (int bone = tip; bone >= 0; bone = model.rig.parents[bone]) {
            if (model.bones().get(bone).appendSource() >= 0
                    || model.bones().get(bone).constraint() != null) {
                return true;
            }
        }
        return false;
    }
}
