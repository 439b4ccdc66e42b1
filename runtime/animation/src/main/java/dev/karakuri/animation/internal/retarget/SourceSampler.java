package dev.karakuri.animation.internal.retarget;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.humanoid.BodyMap;
import dev.karakuri.animation.internal.humanoid.TPose;
import dev.karakuri.animation.internal.ik.SkeletonSolver;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.sampling.MotionSampler;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Plays a motion on the rig that it was made for, appends and IK included, and reads the body off it. */
final class SourceSampler {
    /**
     * @param next the bone at which it points, or -1
     * @param twistShare how much of its twist bone's turn it takes on: a forearm is twisted along its length
     */
    private record Reading(HumanBone part, int bone, int next, Vector3f direction, int twist, float twistShare) {}

    private final HumanoidRig rig;
    private final MotionSampler sampler;
    private final PoseBuffer pose;
    private final PosedSkeleton skeleton;
    private final SkeletonSolver solver;
    private final List<Reading> readings;
    private final Quaternionf turn = new Quaternionf();
    private final Vector3f vector = new Vector3f();
    private final Vector3f other = new Vector3f();

    SourceSampler(HumanoidRig rig, MotionSampler sampler) {
        this.rig = rig;
        this.sampler = sampler;
        pose = rig.newPose();
        skeleton = new PosedSkeleton(rig.skeleton());
        solver = new SkeletonSolver(rig.skeleton(), rig.plan(), skeleton);
        readings = BodyMap.PARTS.stream()
                .filter(rig.body()::has)
                .map(this::reading)
                .toList();
    }

    void sample(double seconds, BodyPose dest) {
        pose.reset();
        sampler.sample(seconds, pose);
        solver.solveBeforePhysics(pose);
        solver.solveAfterPhysics(pose);
        skeleton.finish();
        for (Reading reading : readings) {
            read(reading, dest.rotation(reading.part));
        }
        point(HumanBone.LEFT_UPPER_LEG, dest.hips).sub(point(HumanBone.RIGHT_UPPER_LEG, other), vector);
        dest.hips.lerp(other, 0.5f);
        // Some rigs turn the pelvis by sliding the hip joints.
        Quaternionf pelvis = dest.rotation(HumanBone.HIPS);
        pelvis.premul(Rotations.arc(pelvis.transform(other.set(1, 0, 0)), vector, turn));
        point(HumanBone.LEFT_UPPER_ARM, dest.shoulders)
                .add(point(HumanBone.RIGHT_UPPER_ARM, vector))
                .mul(0.5f);
        point(HumanBone.LEFT_FOOT, dest.ankles[0]);
        point(HumanBone.RIGHT_FOOT, dest.ankles[1]);
    }

    private Reading reading(HumanBone part) {
        HumanBone next = TPose.pointsAt(part);
        return new Reading(
                part,
                rig.body().bone(part),
                next == null ? -1 : rig.body().bone(next),
                TPose.direction(part),
                rig.twistBone(part),
                part.name().contains("LOWER") ? 0.5f : 1);
    }

    private void read(Reading reading, Quaternionf dest) {
        Transforms.rotation(skeleton.world, reading.bone * SIZE, dest);
        if (reading.twist >= 0) {
            dest.nlerp(Transforms.rotation(skeleton.world, reading.twist * SIZE, turn), reading.twistShare);
        }
        dest.mul(rig.tPose().rotation(reading.part).conjugate(turn));
        if (reading.next >= 0) {
            // Joints may be keyed to slide, or have helpers between them. Where they are decides.
            Transforms.position(skeleton.world, reading.next * SIZE, other)
                    .sub(Transforms.position(skeleton.world, reading.bone * SIZE, vector));
            dest.premul(Rotations.arc(dest.transform(reading.direction, vector), other, turn));
        }
        Rotations.normalize(dest.premul(rig.tPose().facing));
    }

    private Vector3f point(HumanBone part, Vector3f dest) {
        TPose tPose = rig.tPose();
        tPose.facing.transform(Transforms.position(skeleton.world, rig.body().bone(part) * SIZE, dest));
        return dest.sub(tPose.hips.x(), tPose.ankleHeight, tPose.hips.z()).div(tPose.legLength);
    }
}
