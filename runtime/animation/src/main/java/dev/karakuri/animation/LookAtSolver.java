package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.naming.HumanoidNames;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns neck, head and eyes towards a point, within what a neck can do, before IK and physics run. */
final class LookAtSolver implements PoseModifier {
    private static final float HEAD_YAW = (float) Math.toRadians(70);
    private static final float HEAD_PITCH = (float) Math.toRadians(40);
    private static final float EYE_YAW = (float) Math.toRadians(18);
    private static final float EYE_PITCH = (float) Math.toRadians(10);
    private static final float NECK_SHARE = 0.35f;

    /** From here to straight behind it loses interest, so that the head does not flip from one side to the other. */
    private static final float LOSES_INTEREST = (float) Math.toRadians(120);

    private final PackedSkeleton rig;
    private final int neck;
    private final int head;
    private final int leftEye;
    private final int[] eyes;
    private final @Nullable EyeRanges ranges;

    /** The morphs that look left, right, up and down, each or -1. */
    private final int[] lookMorphs;

    /** From the head bone to between the eyes, at rest. */
    private final Vector3f eyeOffset = new Vector3f();

    /** From the way that a model usually faces to the way that this one does. */
    private final Quaternionf facing = new Quaternionf();

    private final float[] transform = new float[SIZE];
    private final Vector3f point = new Vector3f();
    private final Vector3f sight = new Vector3f();
    private final Vector3f angles = new Vector3f();
    private final Quaternionf body = new Quaternionf();
    private final Quaternionf wanted = new Quaternionf();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3d target = new Vector3d();
    private float weight;

    LookAtSolver(CharacterModel model) {
        rig = model.rig;
        ranges = model.eyeRanges;
        Humanoid humanoid = model.humanoid();
        ModelSpace.mirror(humanoid.facing(facing));
        head = humanoid.require(HumanBone.HEAD);
        neck = rig.isAtOrBelow(head, humanoid.bone(HumanBone.NECK)) ? humanoid.bone(HumanBone.NECK) : -1;
        leftEye = humanoid.bone(HumanBone.LEFT_EYE);
        int[] pair = IntStream.of(leftEye, humanoid.bone(HumanBone.RIGHT_EYE))
                .filter(eye -> eye >= 0)
                .toArray();
        for (int eye : pair) {
            eyeOffset
                    .add(model.bones().get(eye).position())
                    .sub(model.bones().get(head).position());
        }
        eyeOffset.div(Math.max(1, pair.length));
        if (ranges != null && ranges.origin.lengthSquared() > 0) {
            rig.frames().axes(head).transform(ModelSpace.fromMetres(eyeOffset.set(ranges.origin)));
        }
        int both = HumanoidNames.bothEyes(model.names);
        boolean bothSteersPair = both >= 0
                && IntStream.of(pair).allMatch(eye -> model.bones().get(eye).appendSource() == both);
        eyes = bothSteersPair ? new int[] {both} : pair;
        lookMorphs = Stream.of("lookLeft", "lookRight", "lookUp", "lookDown")
                .mapToInt(model::findMorph)
                .toArray();
    }

    /** Sets the point, in world metres, and how much it counts. */
    void aim(double x, double y, double z, float weight) {
        target.set(x, y, z);
        this.weight = weight;
    }

    @Override
    public void modify(double seconds, Pose view) {
        if (weight == 0) {
            return;
        }
        PoseBuffer pose = view.buffer;
        view.toModel(target.x, target.y, target.z, point);
        pose.inModelSpace(rig.parents[neck >= 0 ? neck : head], transform);
        Transforms.rotation(transform, 0, body);
        if (!point.isFinite()) {
            return;
        }
        measure(pose, body);
        float behind = (Math.abs(angles.y) - LOSES_INTEREST) / ((float) Math.PI - LOSES_INTEREST);
        float interest = weight * Math.max(0, Math.min(1, 1 - behind));
        limit(HEAD_PITCH, HEAD_YAW);
        if (neck >= 0) {
            turn(neck, rotation.identity().slerp(wanted, NECK_SHARE), interest, pose);
        }
        // Turning moves the eyes, so a second pass aims from where they then are.
        for (int pass = 0; pass < 2; pass++) {
            measure(pose, body);
            limit(HEAD_PITCH, HEAD_YAW);
            pose.inModelSpace(rig.parents[head], transform);
            Transforms.rotation(transform, 0, rotation).conjugate().mul(body).mul(wanted);
            turn(head, rotation, 1 - (float) Math.sqrt(1 - interest), pose);
        }
        pose.inModelSpace(head, transform);
        measure(pose, Transforms.rotation(transform, 0, body));
        if (ranges == null) {
            limit(EYE_PITCH, EYE_YAW);
            for (int eye : eyes) {
                turn(eye, wanted, interest, pose);
            }
        } else {
            followRanges(ranges, interest, pose);
        }
    }

    /** A target to the character's left has a negative yaw. */
    private void followRanges(EyeRanges by, float interest, PoseBuffer pose) {
        float pitch = angles.x;
        float yaw = angles.y;
        float vertical = (pitch > 0 ? by.up : by.down).map(pitch);
        if (by.morphs) {
            weigh(0, yaw < 0 ? by.outer.map(yaw) : 0, interest, pose);
            weigh(1, yaw > 0 ? by.outer.map(yaw) : 0, interest, pose);
            weigh(2, pitch > 0 ? vertical : 0, interest, pose);
            weigh(3, pitch < 0 ? vertical : 0, interest, pose);
            return;
        }
        for (int eye : eyes) {
            float sideways = ((eye == leftEye) == (yaw < 0) ? by.outer : by.inner).map(yaw);
            angles.set(Math.signum(pitch) * Math.toRadians(vertical), Math.signum(yaw) * Math.toRadians(sideways), 0);
            limit((float) Math.PI, (float) Math.PI);
            turn(eye, wanted, interest, pose);
        }
    }

    private void weigh(int direction, float to, float share, PoseBuffer pose) {
        int morph = lookMorphs[direction];
        if (morph >= 0) {
            pose.morphs[morph] += share * (to - pose.morphs[morph]);
        }
    }

    /** Sets {@link #angles} to the pitch and yaw of the line from the eyes to the target, in the given axes. */
    private void measure(PoseBuffer pose, Quaternionf axes) {
        pose.inModelSpace(head, transform);
        Transforms.transformPoint(transform, 0, eyeOffset.x, eyeOffset.y, eyeOffset.z, transform, 0);
        axes.transformInverse(point.sub(transform[0], transform[1], transform[2], sight));
        if (facing.w < 1) {
            facing.transformInverse(sight);
        }
        double level = Math.sqrt((double) sight.x * sight.x + (double) sight.z * sight.z);
        angles.set(StrictMath.atan2(sight.y, level), StrictMath.atan2(-sight.x, -sight.z), 0);
    }

    /** Sets {@link #wanted} from {@link #angles}, within limits. */
    private void limit(float pitch, float yaw) {
        angles.set(Math.max(-pitch, Math.min(pitch, angles.x)), Math.max(-yaw, Math.min(yaw, angles.y)), 0);
        Transforms.fromAngles(sight, angles, transform, 0);
        Transforms.rotation(transform, 0, wanted);
        if (facing.w < 1) {
            wanted.premul(facing).mul(-facing.x, -facing.y, -facing.z, facing.w);
        }
    }

    private void turn(int bone, Quaternionf to, float share, PoseBuffer pose) {
        Transforms.setRotation(to, transform, 0);
        Transforms.slerp(pose.bones, bone * SIZE, transform, 0, share, pose.bones, bone * SIZE);
    }
}
