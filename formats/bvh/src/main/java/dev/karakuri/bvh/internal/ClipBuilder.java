package dev.karakuri.bvh.internal;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Humanoid;
import dev.karakuri.animation.KeyInterpolation;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Pose;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes a clip and its skeleton of a file. BVH states no unit, up axis or floor, so for a human body they are found from
 * the body itself, and the skeleton is stood on that floor. Any other rig keeps the file's numbers.
 */
public final class ClipBuilder {
    /** From hip to ankle, in metres: the length that a body is given, unless its own could be metres already. */
    private static final float USUAL_LEG = 0.85f;

    /** An ankle that stays higher than this share of a leg is in the air, and says nothing of the floor. */
    private static final float AIRBORNE = 0.35f;

    private static final float USUAL_ANKLE = 0.1f;

    /** The floor is judged from about this many frames. */
    private static final int PROBES = 200;

    private static final Vector3fc UNSCALED = new Vector3f(1);

    private final BvhDocument file;
    private final List<BvhDocument.Joint> joints;

    /** For each joint, whether its position channels hold its offset already: writers differ. */
    private final boolean[] absolute;

    private final Quaternionf upright = new Quaternionf();
    private float scale = 1;
    private float lift;

    /** Whether the first frame stands in for the rest pose, as all-zero channels are no pose in some files. */
    private boolean restsOnFirstFrame;

    private ClipBuilder(BvhDocument file) {
        this.file = file;
        joints = file.joints();
        absolute = new boolean[joints.size()];
        for (int i = 0; i < absolute.length; i++) {
            BvhDocument.Joint joint = joints.get(i);
            float along = joint.position(file.frames().get(0), new Vector3f()).dot(joint.offset());
            absolute[i] = along > joint.offset().lengthSquared() / 2;
        }
    }

    public static Motion build(BvhDocument file, String name) {
        ClipBuilder builder = new ClipBuilder(file);
        CharacterModel raw = builder.skeleton().build();
        if (!stands(raw)) {
            builder.restsOnFirstFrame = true;
            raw = builder.skeleton().build();
            builder.restsOnFirstFrame = raw.humanoid().isComplete();
        }
        if (raw.humanoid().isComplete() && leg(raw) > 1e-6f) {
            builder.standUp(raw);
        }
        return builder.skeleton()
                .name(name)
                .clip(builder.clip(name))
                .build()
                .clips()
                .get(0);
    }

    private static boolean stands(CharacterModel model) {
        return model.humanoid().isComplete() && upwards(Pose.of(model)).length() > 1.2f * leg(model);
    }

    private void standUp(CharacterModel raw) {
        Pose pose = Pose.of(raw);
        Vector3f up = upwards(pose);
        int step = Math.max(1, file.frames().size() / PROBES);
        Vector3f moving = new Vector3f();
        for (int frame = 0; frame < file.frames().size(); frame += step) {
            moving.add(upwards(pose(frame, pose)));
        }
        // A skeleton that lies along Z at rest may still be stood up by its keys.
        if (up.maxComponent() == 2 && moving.maxComponent() == 2) {
            float half = (float) Math.sqrt(0.5);
            upright.set(up.z > 0 ? -half : half, 0, 0, half);
        }
        float leg = leg(raw);
        scale = leg > 0.1f && leg < 2 ? 1 : USUAL_LEG / leg;

        CharacterModel turned = skeleton().build();
        if (turned.humanoid().isComplete()) {
            pose = Pose.of(turned);
            float resting = lowerAnkle(pose);
            float[] heights = new float[(file.frames().size() + step - 1) / step];
            for (int i = 0; i < heights.length; i++) {
                heights[i] = lowerAnkle(pose(i * step, pose));
            }
            Arrays.sort(heights);
            float standing = heights[heights.length / 5];
            lift = (standing > AIRBORNE * leg * scale ? USUAL_ANKLE * leg * scale : standing) - resting;
        }
    }

    private CharacterModel.Builder skeleton() {
        CharacterModel.Builder model = CharacterModel.builder();
        for (int i = 0; i < joints.size(); i++) {
            BvhDocument.Joint joint = joints.get(i);
            Vector3f translation = new Vector3f(joint.offset());
            Quaternionf rotation = new Quaternionf();
            if (restsOnFirstFrame) {
                transform(i, 0, translation, rotation);
            } else {
                convert(joint, translation, rotation);
            }
            if (joint.parent() < 0) {
                translation.y += lift;
            }
            model.bone(Bone.builder(joint.name())
                    .parent(joint.parent())
                    .node(translation, rotation, UNSCALED)
                    .build());
        }
        return model;
    }

    private Motion clip(String name) {
        int count = file.frames().size();
        float[] times = new float[count];
        for (int frame = 1; frame < count; frame++) {
            times[frame] = frame * file.frameSeconds();
        }
        Motion.Builder clip = Motion.builder().name(name);
        Vector3f translation = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        float[] translations = new float[3 * count];
        float[] rotations = new float[4 * count];
        for (int i = 0; i < joints.size(); i++) {
            BvhDocument.Joint joint = joints.get(i);
            for (int frame = 0; frame < count && !joint.channels().isEmpty(); frame++) {
                transform(i, frame, translation, rotation);
                for (int axis = 0; axis < 3; axis++) {
                    translations[3 * frame + axis] = translation.get(axis);
                }
                rotations[4 * frame] = rotation.x;
                rotations[4 * frame + 1] = rotation.y;
                rotations[4 * frame + 2] = rotation.z;
                rotations[4 * frame + 3] = rotation.w;
            }
            if (joint.has(false)) {
                clip.node(joint.name()).translation(KeyInterpolation.LINEAR, times, translations);
            } else if (joint.parent() < 0 && lift != 0) {
                // Only the rest pose is lifted.
                transform(i, 0, translation, rotation);
                clip.node(joint.name()).translation(KeyInterpolation.STEP, new float[1], new float[] {
                    translation.x, translation.y, translation.z
                });
            }
            if (joint.has(true)) {
                clip.node(joint.name()).rotation(KeyInterpolation.LINEAR, times, rotations);
            }
        }
        return clip.build();
    }

    private Pose pose(int frame, Pose dest) {
        Vector3f translation = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        for (int joint = 0; joint < joints.size(); joint++) {
            transform(joint, frame, translation, rotation);
            dest.setNode(joint, translation, rotation, UNSCALED);
        }
        return dest;
    }

    private void transform(int index, int frame, Vector3f translation, Quaternionf rotation) {
        BvhDocument.Joint joint = joints.get(index);
        float[] values = file.frames().get(frame);
        if (absolute[index]) {
            joint.position(values, translation.set(joint.offset()));
        } else {
            joint.position(values, translation.zero()).add(joint.offset());
        }
        convert(joint, translation, joint.rotation(values, rotation));
    }

    private void convert(BvhDocument.Joint joint, Vector3f translation, Quaternionf rotation) {
        translation.mul(scale);
        if (joint.parent() < 0) {
            upright.transform(translation);
            rotation.premul(upright);
        }
    }

    private static float leg(CharacterModel model) {
        return model.legLength() * CharacterModel.METRES_PER_UNIT;
    }

    private static Vector3f upwards(Pose pose) {
        return at(pose, HumanBone.HEAD).sub(at(pose, HumanBone.LEFT_FOOT).lerp(at(pose, HumanBone.RIGHT_FOOT), 0.5f));
    }

    private static float lowerAnkle(Pose pose) {
        return Math.min(at(pose, HumanBone.LEFT_FOOT).y, at(pose, HumanBone.RIGHT_FOOT).y);
    }

    private static Vector3f at(Pose pose, HumanBone part) {
        Humanoid humanoid = pose.model().humanoid();
        return pose.position(humanoid.bone(part), new Vector3f());
    }
}
