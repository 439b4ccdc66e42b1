package dev.karakuri.animation;

import static dev.karakuri.animation.Transforms.SIZE;

import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Turns neck, head and eyes towards a point, within what a neck can do, before IK and physics run. */
final class Gaze {
    private static final float HEAD_YAW = (float) Math.toRadians(70);
    private static final float HEAD_PITCH = (float) Math.toRadians(40);
    private static final float EYE_YAW = (float) Math.toRadians(18);
    private static final float EYE_PITCH = (float) Math.toRadians(10);
    private static final float NECK_SHARE = 0.35f;

    /** From here to straight behind it loses interest, so that the head does not flip from one side to the other. */
    private static final float LOSES_INTEREST = (float) Math.toRadians(120);

    final Vector3d target = new Vector3d();
    float weight;

    private final Rig rig;
    private final int neck;
    private final int head;
    private final int[] eyes;

    /** From the head bone to between the eyes, at rest. */
    private final Vector3f eyeOffset = new Vector3f();

    private final float[] transform = new float[SIZE];
    private final Vector3f point = new Vector3f();
    private final Vector3f sight = new Vector3f();
    private final Vector3f angles = new Vector3f();
    private final Quaternionf body = new Quaternionf();
    private final Quaternionf wanted = new Quaternionf();
    private final Quaternionf rotation = new Quaternionf();

    Gaze(CharacterModel model) {
        rig = model.rig;
        head = model.requireBone("頭");
        int namedNeck = model.findBoneLoosely("首");
        boolean[] marked = new boolean[rig.boneCount];
        marked[Math.max(namedNeck, 0)] = namedNeck >= 0;
        neck = rig.withDescendants(marked)[head] ? namedNeck : -1;
        int[] pair = IntStream.of(model.findBoneLoosely("左目"), model.findBoneLoosely("右目"))
                .filter(eye -> eye >= 0)
                .toArray();
        for (int eye : pair) {
            eyeOffset.add(rig.bones[eye].position()).sub(rig.bones[head].position());
        }
        eyeOffset.div(Math.max(1, pair.length));
        int both = model.findBoneLoosely("両目");
        boolean bothSteersPair = both >= 0 && IntStream.of(pair).allMatch(eye -> rig.bones[eye].appendSource() == both);
        eyes = bothSteersPair ? new int[] {both} : pair;
    }

    void apply(Stance stance, Pose pose) {
        stance.pointToModel(target.x, target.y, target.z, point);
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
        limit(EYE_PITCH, EYE_YAW);
        for (int eye : eyes) {
            turn(eye, wanted, interest, pose);
        }
    }

    /** Sets {@link #angles} to the pitch and yaw of the line from the eyes to the target, in the given axes. */
    private void measure(Pose pose, Quaternionf axes) {
        pose.inModelSpace(head, transform);
        Transforms.transformPoint(transform, 0, eyeOffset.x, eyeOffset.y, eyeOffset.z, transform, 0);
        axes.transformInverse(point.sub(transform[0], transform[1], transform[2], sight));
        double level = Math.sqrt((double) sight.x * sight.x + (double) sight.z * sight.z);
        angles.set(StrictMath.atan2(sight.y, level), StrictMath.atan2(-sight.x, -sight.z), 0);
    }

    /** Sets {@link #wanted} from {@link #angles}, within limits. */
    private void limit(float pitch, float yaw) {
        angles.set(Math.max(-pitch, Math.min(pitch, angles.x)), Math.max(-yaw, Math.min(yaw, angles.y)), 0);
        Transforms.fromAngles(sight, angles, transform, 0);
        Transforms.rotation(transform, 0, wanted);
    }

    private void turn(int bone, Quaternionf to, float share, Pose pose) {
        Transforms.setRotation(to, transform, 0);
        Transforms.slerp(pose.bones, bone * SIZE, transform, 0, share, pose.bones, bone * SIZE);
    }
}
