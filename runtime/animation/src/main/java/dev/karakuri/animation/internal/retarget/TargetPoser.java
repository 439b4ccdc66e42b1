package dev.karakuri.animation.internal.retarget;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.humanoid.BodyMap;
import dev.karakuri.animation.internal.humanoid.TPose;
import dev.karakuri.animation.internal.ik.SkeletonSolver;
import dev.karakuri.animation.internal.ik.TwoBoneSolver;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.naming.HumanoidNames;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Puts a rig in a {@link BodyPose}. Bones that are no part of the body stay at rest, so helpers follow as they would. */
final class TargetPoser {
    /** Rounds of taking out what appends add between the parts. Each leaves a share of the error that is their ratio. */
    private static final int APPEND_ROUNDS = 4;

    /** The most that the hips sink for a foot that could not reach the ground, in legs. */
    private static final float DEEPEST = 0.1f;

    /** The sine of half of the 22° by which a leg's bone may leave its copied rotation for the sake of its foot. */
    private static final float FURTHEST_TURN = 0.19f;

    private static final List<HumanBone> FEET = List.of(HumanBone.LEFT_FOOT, HumanBone.RIGHT_FOOT);

    /**
     * A bone that is posed for a part.
     *
     * @param anchor the bone that it should hang from and does not, or -1; it is then moved as well as turned
     */
    record Joint(HumanBone part, int bone, int anchor, Quaternionf rotation) {}

    final PoseBuffer pose;
    final List<Joint> joints = new ArrayList<>();

    private final HumanoidRig rig;
    private final PackedSkeleton bones;
    private final Quaternionfc unfacing;
    private final List<TwoBoneSolver> legs;
    private final PosedSkeleton skeleton;
    private final SkeletonSolver solver;
    private final Vector3f centerToHips;
    private final Quaternionf turn = new Quaternionf();
    private final Vector3f vector = new Vector3f();
    private final Vector3f other = new Vector3f();

    /** The parts are those to pose, each after its parent. */
    TargetPoser(HumanoidRig rig, List<HumanBone> parts) {
        this.rig = rig;
        bones = rig.skeleton();
        pose = rig.newPose();
        Arrays.fill(pose.ikWeights, 0);
        skeleton = new PosedSkeleton(bones);
        solver = new SkeletonSolver(bones, rig.plan(), skeleton);
        unfacing = rig.tPose().facing.conjugate(new Quaternionf());
        legs = FEET.stream().map(this::leg).toList();
        centerToHips =
                rest(legs.get(0).upper).add(rest(legs.get(1).upper)).mul(0.5f).sub(rest(rig.center()));
        add(HumanBone.HIPS, rig.center(), -1);
        parts.forEach(this::add);
        // The goals of MikuMikuDance's legs go with the feet, for a cross-fade to a motion that uses them.
        for (HumanBone foot : FEET) {
            int goal = HumanoidNames.legGoal(rig.names(), foot == HumanBone.LEFT_FOOT);
            if (Arrays.stream(rig.plan().chainGoals).anyMatch(bone -> bone == goal)) {
                add(foot, goal, rig.body().bone(foot));
            }
        }
    }

    /** Copies the rotations, and places the hips. */
    void copy(BodyPose body) {
        turnTo(body);
        lean(body);
    }

    /**
     * Equal turns lean two trunks differently, as their joints lie further forwards or back. Half of that is taken out,
     * which keeps the weight over the feet and leaves the model its own posture.
     */
    private void lean(BodyPose body) {
        pose.modelPosition(rig.body().bone(HumanBone.LEFT_UPPER_ARM), vector)
                .lerp(pose.modelPosition(rig.body().bone(HumanBone.RIGHT_UPPER_ARM), other), 0.5f)
                .sub(toModel(other.set(body.hips)));
        Rotations.arc(vector, unfacing.transform(body.shoulders.sub(body.hips, other)), turn);
        Rotations.normalize(turn.set(turn.x, turn.y, turn.z, turn.w + 1));
        for (Joint joint : joints) {
            if (joint.part.compareTo(HumanBone.UPPER_CHEST) <= 0) {
                joint.rotation.premul(turn);
            }
        }
        placeHips(body);
    }

    private void turnTo(BodyPose body) {
        for (Joint joint : joints) {
            Quaternionf rotation = joint.rotation.set(body.rotation(joint.part));
            if (bones.bones[joint.bone].fixedAxis() != null
                    && joint.bone != rig.body().bone(joint.part)) {
                // A forearm's twist bone takes the twist of the hand.
                rotation.conjugate(turn).mul(body.rotation(Objects.requireNonNull(TPose.pointsAt(joint.part))));
                rotation.mul(Rotations.twist(turn, vector.set(1, 0, 0)));
            }
            Rotations.normalize(rotation.premul(unfacing).mul(rig.tPose().rotation(joint.part)));
        }
        placeHips(body);
    }

    private void placeHips(BodyPose body) {
        toModel(other.set(body.hips)).sub(joints.get(0).rotation.transform(centerToHips, vector));
        pose.setModelPosition(rig.center(), other);
        apply();
    }

    /** Where an ankle is, as a {@link BodyPose} measures it. */
    Vector3f ankle(int side, Vector3f dest) {
        TPose tPose = rig.tPose();
        tPose.facing.transform(pose.modelPosition(legs.get(side).tip, dest));
        return dest.sub(tPose.hips.x(), tPose.ankleHeight, tPose.hips.z()).div(tPose.legLength);
    }

    /** Bends the legs to two ankles, which it uses up. For a foot that is {@code down}, the hips give way. */
    void reach(Vector3f[] ankles, float[] down) {
        float sink = 0;
        for (int side = 0; side < 2; side++) {
            TwoBoneSolver leg = legs.get(side);
            float length =
                    rest(leg.lower).distance(rest(leg.upper)) + rest(leg.lower).distance(rest(leg.tip));
            pose.modelPosition(leg.upper, vector).sub(toModel(ankles[side]));
            float height = (float) Math.sqrt(Math.max(0, length * length - vector.x * vector.x - vector.z * vector.z));
            sink = Math.max(sink, down[side] * Math.min(vector.y - height, DEEPEST * length));
        }
        pose.setModelPosition(
                rig.center(), pose.modelPosition(rig.center(), vector).sub(0, sink, 0));
        apply();
        for (int side = 0; side < 2; side++) {
            TwoBoneSolver leg = legs.get(side);
            leg.solve(pose, pose.modelPosition(leg.tip, vector), ankles[side], vector, 0);
            keepSome(rotationOf(leg.upper), leg.upper, rotationOf(leg.lower), leg.lower);
        }
        apply();
        for (int round = 0; !rig.plan().isEmpty() && round < APPEND_ROUNDS; round++) {
            cancelAppends();
        }
    }

    /** Takes a leg's solved rotations for its copied ones, as far as they stay like them. */
    private void keepSome(Quaternionf thigh, int upper, Quaternionf shin, int lower) {
        float cosine = Math.min(
                Math.abs(pose.modelRotation(upper, turn).dot(thigh)),
                Math.abs(pose.modelRotation(lower, turn).dot(shin)));
        float share = FURTHEST_TURN / Math.max(FURTHEST_TURN, (float) Math.sqrt(Math.max(0, 1 - cosine * cosine)));
        thigh.nlerp(pose.modelRotation(upper, turn), share);
        shin.nlerp(pose.modelRotation(lower, turn), share);
    }

    private Quaternionf rotationOf(int bone) {
        return joints.stream().filter(joint -> joint.bone == bone).findFirst().orElseThrow().rotation;
    }

    private void apply() {
        for (Joint joint : joints) {
            pose.setModelRotation(joint.bone, joint.rotation);
            if (joint.anchor >= 0) {
                pose.modelRotation(joint.anchor, turn)
                        .transform(rest(joint.bone).sub(rest(joint.anchor)), other);
                pose.setModelPosition(joint.bone, other.add(pose.modelPosition(joint.anchor, new Vector3f())));
            }
        }
    }

    private void cancelAppends() {
        solver.solveBeforePhysics(pose);
        for (Joint joint : joints) {
            Transforms.rotation(skeleton.world, skeleton.refreshParent(joint.bone), turn);
            Rotations.normalize(turn.conjugate().mul(joint.rotation));
            Transforms.setRotation(turn, pose.bones, joint.bone * SIZE);
            Transforms.setRotation(turn, skeleton.local, joint.bone * SIZE);
            skeleton.changed(joint.bone);
        }
    }

    private void add(HumanBone part) {
        BodyMap body = rig.body();
        int bone = body.bone(part);
        HumanBone above = body.above(part);
        // What hangs from the centre beside the hips goes with them. MikuMikuDance's toes hang from a copy of the foot.
        int anchor = above == null || above == HumanBone.HIPS ? rig.center() : body.bone(above);
        boolean hangs = bones.isAtOrBelow(bone, anchor) || !rig.plan().isEmpty();
        if (bone != rig.center()) {
            add(part, bone, hangs ? -1 : anchor);
        }
        if (part.name().endsWith("LOWER_ARM") && rig.twistBone(part) >= 0) {
            add(part, rig.twistBone(part), -1);
        }
    }

    private void add(HumanBone part, int bone, int anchor) {
        joints.add(new Joint(part, bone, anchor, new Quaternionf()));
    }

    private TwoBoneSolver leg(HumanBone foot) {
        HumanBone shin = Objects.requireNonNull(foot.parent());
        HumanBone thigh = Objects.requireNonNull(shin.parent());
        Vector3fc forwards = rig.tPose().rotation(thigh).transformInverse(new Vector3f(0, 0, -1));
        BodyMap body = rig.body();
        return new TwoBoneSolver(bones, body.bone(thigh), body.bone(shin), body.bone(foot), forwards);
    }

    private Vector3f toModel(Vector3f point) {
        TPose tPose = rig.tPose();
        return unfacing.transform(point.mul(tPose.legLength).add(tPose.hips.x(), tPose.ankleHeight, tPose.hips.z()));
    }

    private Vector3f rest(int bone) {
        return Transforms.position(bones.restPositions, 3 * bone, new Vector3f());
    }
}
