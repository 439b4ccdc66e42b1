package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.ik.SolvePlan;
import dev.karakuri.animation.internal.ik.TwoBoneSolver;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** An arm or a leg of a humanoid, whose tip an IK chain of the model places, or its own keys, or a mix of the two. */
final class Limb {
    /** The model's chain for it, or -1. */
    final int chain;

    /** Where it starts. */
    final int top;

    /** The chain's goal if there is one, and else the hand or the foot. */
    final int end;

    private final @Nullable TwoBoneSolver joints;

    /** From the middle joint to the tip, as {@link #remember} found it. */
    private final Vector3f lowerBone = new Vector3f();

    private final Vector3f keyed = new Vector3f();
    private final Vector3f moved = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    private Limb(SolvePlan plan, int chain, @Nullable TwoBoneSolver joints) {
        this.chain = chain;
        this.joints = joints;
        int[] links = chain < 0 ? new int[] {Objects.requireNonNull(joints).upper} : plan.chains[chain].links;
        top = links[links.length - 1];
        end = chain < 0 ? Objects.requireNonNull(joints).tip : plan.chains[chain].goal;
    }

    /** The limb that ends in a hand or a foot, or null if the model lacks it. */
    static @Nullable Limb of(CharacterModel model, HumanBone tip) {
        Humanoid humanoid = model.humanoid();
        HumanBone middle = Objects.requireNonNull(tip.parent());
        int upper = humanoid.bone(Objects.requireNonNull(middle.parent()));
        int lower = humanoid.bone(middle);
        int chain = humanoid.ikChain(tip);
        TwoBoneSolver joints = null;
        if (upper >= 0 && lower >= 0 && humanoid.bone(tip) >= 0) {
            boolean leg = tip == HumanBone.LEFT_FOOT || tip == HumanBone.RIGHT_FOOT;
            joints = new TwoBoneSolver(
                    model.rig,
                    upper,
                    lower,
                    humanoid.bone(tip),
                    ModelSpace.mirror(humanoid.facing(new Quaternionf())).transform(new Vector3f(0, 0, leg ? -1 : 1)));
        }
        return joints == null && chain < 0 ? null : new Limb(model.solvePlan, chain, joints);
    }

    /** Any three bones, of which the middle one goes forwards if they are in line. */
    static Limb of(CharacterModel model, int upper, int lower, int tip) {
        return new Limb(model.solvePlan, -1, new TwoBoneSolver(model.rig, upper, lower, tip, new Vector3f(0, 0, -1)));
    }

    /** How much the chain decides where the tip is, from 0 to 1. */
    float chainWeight(PoseBuffer pose) {
        return chain < 0 ? 0 : joints == null ? 1 : pose.ikWeights[chain];
    }

    /** Sets a transform to where the pose has the tip, in model space. */
    void locate(PoseBuffer pose, float[] dest) {
        float share = chainWeight(pose);
        pose.inModelSpace(joints == null || share > 0 ? end : joints.tip, dest);
        if (joints != null && share > 0 && share < 1) {
            Transforms.setPosition(
                    pose.modelPosition(joints.tip, keyed).lerp(Transforms.position(dest, 0, moved), share), dest, 0);
        }
    }

    /** Remembers how the limb lies, before what it hangs from is moved. */
    void remember(PoseBuffer pose) {
        if (joints != null) {
            pose.modelPosition(joints.tip, lowerBone).sub(pose.modelPosition(joints.lower, moved));
        }
    }

    /**
     * Brings the tip to a point, after {@link #remember}. All is in model space.
     *
     * @param turn the tip's rotation, or null to let it turn with the limb
     * @param exactness how far, from 0 to 1, a chain is to be finished exactly and its tip held to {@code turn}
     */
    void place(
            PoseBuffer pose,
            Vector3fc point,
            @Nullable Quaternionfc turn,
            float exactness,
            Vector3fc pole,
            float poleWeight) {
        float share = chainWeight(pose);
        // A chain starts from the keys, so it keeps the side to which they have swivelled the limb.
        if (joints != null && (share < 1 || poleWeight > 0)) {
            joints.solve(pose, pose.modelPosition(joints.lower, moved).add(lowerBone), point, pole, poleWeight);
            if (turn != null) {
                pose.setModelRotation(joints.tip, turn);
            }
        }
        if (share > 0) {
            pose.setModelPosition(end, point);
            if (turn != null) {
                pose.setModelRotation(end, turn);
            }
            pose.footholds[chain * SIZE] = Math.max(pose.footholds[chain * SIZE], exactness);
            Transforms.setRotation(
                    turn == null ? pose.modelRotation(end, rotation) : turn, pose.footholds, chain * SIZE);
        }
    }
}
