package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.BoneSpec;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Bakes what a puppet does, with its blending, IK and physics, into a plain motion that needs none of them: for a
 * replay, or for a crowd that shares one simulation. Appends and bone morphs are taken out of the keys, since playing
 * applies them again. The root's movement is not recorded. For the puppet's thread.
 */
public final class MotionRecorder {
    private final Puppet puppet;
    private final CharacterModel model;
    private final Motion.Builder motion = Motion.builder();
    private final PosedSkeleton skeleton;
    private final float[] morphed;

    /** The scales at each keyed frame; empty where all were 1. */
    private final TreeMap<Integer, float[]> scales = new TreeMap<>();

    private final float[] part = new float[SIZE];
    private final Vector3f offset = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    private MotionRecorder(Puppet puppet) {
        this.puppet = puppet;
        model = puppet.model();
        skeleton = new PosedSkeleton(model.rig);
        morphed = model.rig.restPose.clone();
        for (IkChain chain : model.ikChains()) {
            motion.ik(model.bones().get(chain.goal()).name()).key(0, false);
        }
    }

    /** Starts an empty recording. */
    public static MotionRecorder of(Puppet puppet) {
        return new MotionRecorder(puppet);
    }

    /** Keys the puppet's present pose at a frame. Of namesakes, the first bone and the last morph are kept. */
    public MotionRecorder key(int frame) {
        Require.notNegative("frame", frame);
        PoseEvaluator poser = puppet.posed();
        skeleton.start(poser.skeleton.local);
        removeAppends();
        System.arraycopy(model.rig.restPose, 0, morphed, 0, morphed.length);
        model.morphGraph.moveBones(poser.expandedMorphs, morphed, part);
        for (int bone = 0; bone < model.rig.boneCount; bone++) {
            String name = model.bones().get(bone).name();
            if (model.findBone(name) != bone) {
                continue;
            }
            int at = bone * SIZE;
            Transforms.position(skeleton.local, at, offset).sub(morphed[at], morphed[at + 1], morphed[at + 2]);
            Transforms.invert(morphed, at, part, 0);
            Transforms.multiplyRotations(part, 0, skeleton.local, at, part, 0);
            motion.bone(name).key(frame, offset, Transforms.rotation(part, 0, rotation));
        }
        for (int morph = 0; morph < poser.pose.morphs.length; morph++) {
            motion.morph(model.morphs().get(morph).name()).key(frame, poser.pose.morphs[morph]);
        }
        float[] factors = poser.skeleton.scales;
        scales.put(frame, factors == null ? new float[0] : factors.clone());
        motion.visibility().key(frame, puppet.isVisible());
        return this;
    }

    /** The recording so far, marked as made for this model's legs. */
    public Motion build() {
        for (int bone = 0; bone < model.rig.boneCount; bone++) {
            keyScales(bone);
        }
        float legLength = model.legLength();
        if (model.rig.hasNodes) {
            return motion.build().madeOn(model, legLength);
        }
        return legLength > 0 ? motion.build().withLegLength(legLength) : motion.build();
    }

    /** Gives a bone a channel of scale, if it needs one. */
    private void keyScales(int bone) {
        Bone data = model.bones().get(bone);
        BoneSpec.Node node = data.spec.node();
        boolean hiddenAtRest =
                node != null && !node.scale().equals(model.rig.frames().unitScale(bone));
        if (scales.values().stream().allMatch(all -> isUnscaled(all, bone) && !hiddenAtRest)
                || model.findBone(data.name()) != bone) {
            return;
        }
        float[] seconds = new float[scales.size()];
        float[] values = new float[3 * seconds.length];
        int key = 0;
        for (Map.Entry<Integer, float[]> entry : scales.entrySet()) {
            seconds[key] = (float) entry.getKey() / Motion.FRAMES_PER_SECOND;
            Vector3f factors = entry.getValue().length == 0
                    ? offset.set(1)
                    : Transforms.position(entry.getValue(), 3 * bone, offset);
            Transforms.setPosition(factors.mul(model.rig.frames().unitScale(bone)), values, 3 * key++);
        }
        motion.node(data.name()).scale(KeyInterpolation.LINEAR, seconds, values);
    }

    private static boolean isUnscaled(float[] all, int bone) {
        return all.length == 0 || (all[3 * bone] == 1 && all[3 * bone + 1] == 1 && all[3 * bone + 2] == 1);
    }

    /** Undoes them last first, so that each sees its source as it will be when the motion is played. */
    private void removeAppends() {
        int[] steps = model.solvePlan.steps;
        for (int i = steps.length - 1; i >= 0; i--) {
            int bone = steps[i];
            if (bone >= 0) {
                skeleton.appended(bone, part);
                for (int axis = 0; axis < 3; axis++) {
                    skeleton.local[bone * SIZE + axis] -= part[axis];
                }
                Transforms.invert(part, 0, part, 0);
                Transforms.multiplyRotations(skeleton.local, bone * SIZE, part, 0, skeleton.local, bone * SIZE);
                skeleton.changed(bone);
            }
        }
    }
}
