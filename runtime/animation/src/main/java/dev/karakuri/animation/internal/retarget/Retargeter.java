package dev.karakuri.animation.internal.retarget;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.humanoid.BodyMap;
import dev.karakuri.animation.internal.ik.PackedChain;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.naming.StoredName;
import dev.karakuri.animation.internal.sampling.FrameKeys;
import dev.karakuri.animation.internal.sampling.MotionSampler;
import dev.karakuri.animation.internal.sampling.MotionTracks;
import dev.karakuri.animation.internal.sampling.TimedKeys;
import dev.karakuri.animation.internal.skeleton.RestFrames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Bakes a motion into tracks for another humanoid. Baking, rather than converting each frame, lets the feet be fitted
 * with the whole clip in view, and makes the result as cheap to play, blend and export as one of the target's own.
 */
public final class Retargeter {
    private final HumanoidRig target;
    private final SourceSampler source;
    private final SpineResampler spine;
    private final TargetPoser poser;
    private final float[] times;
    private final List<FootLock> feet;
    private final BodyPose body = new BodyPose();
    private final Vector3f[] ankles = {new Vector3f(), new Vector3f()};

    private Retargeter(HumanoidRig from, MotionSampler motion, HumanoidRig target, float[] times) {
        this.target = target;
        this.times = times;
        source = new SourceSampler(from, motion);
        spine = new SpineResampler(from, target);
        poser = new TargetPoser(
                target,
                BodyMap.PARTS.stream()
                        .filter(part -> target.body().has(part)
                                && (from.body().has(part) || part.compareTo(HumanBone.NECK) <= 0))
                        .toList());
        feet = List.of(new FootLock(times), new FootLock(times));
    }

    /** The {@code motion} reads the {@code tracks} for the {@code source}. */
    public static MotionTracks bake(MotionTracks tracks, HumanoidRig source, MotionSampler motion, HumanoidRig target) {
        Set<HumanBone> driven = DrivenParts.of(source, motion.motion);
        Retargeter retargeter =
                new Retargeter(source, motion, target, driven.isEmpty() ? new float[1] : SampleTimes.of(tracks));
        List<TargetPoser.Joint> joints = retargeter.poser.joints.stream()
                .filter(joint -> driven.contains(joint.part()))
                .toList();
        retargeter.fitFeet();
        return new MotionTracks(
                List.of(),
                FaceTracks.renamed(tracks.morphs, target.names(), keys -> moves(keys.values)),
                ikSwitches(target, joints),
                List.of(),
                tracks.visibility,
                retargeter.record(joints),
                FaceTracks.renamed(tracks.weights, target.names(), keys -> moves(keys.values())));
    }

    private void fitFeet() {
        for (int sample = 0; sample < times.length; sample++) {
            copy(sample);
            feet.get(0).observe(sample, body.ankles[0], body.rotation(HumanBone.LEFT_FOOT), ankles[0]);
            feet.get(1).observe(sample, body.ankles[1], body.rotation(HumanBone.RIGHT_FOOT), ankles[1]);
        }
        feet.forEach(FootLock::solve);
    }

    private void copy(int sample) {
        source.sample(times[sample], body);
        spine.apply(body);
        poser.copy(body);
        poser.ankle(0, ankles[0]);
        poser.ankle(1, ankles[1]);
    }

    private List<MotionTracks.Track<MotionTracks.NodeKeys>> record(List<TargetPoser.Joint> joints) {
        RestFrames frames = target.skeleton().frames();
        float[][] rotations = new float[joints.size()][4 * times.length];
        float[][] translations = joints.stream()
                .map(joint -> new float[joint.anchor() >= 0 || joint.bone() == target.center() ? 3 * times.length : 0])
                .toArray(float[][]::new);
        float[] down = new float[2];
        Quaternionf rotation = new Quaternionf();
        Vector3f offset = new Vector3f();
        for (int sample = 0; sample < times.length; sample++) {
            copy(sample);
            for (int side = 0; side < 2; side++) {
                feet.get(side).place(sample, body.ankles[side], ankles[side]);
                down[side] = feet.get(side).down(sample);
            }
            poser.reach(ankles, down);
            for (int i = 0; i < joints.size(); i++) {
                int bone = joints.get(i).bone();
                frames.toNodeRotation(bone, Transforms.rotation(poser.pose.bones, bone * SIZE, rotation));
                Transforms.setRotation(ModelSpace.mirror(rotation), rotations[i], 4 * sample - Transforms.ROTATION);
                if (translations[i].length > 0) {
                    frames.toNodeTranslation(bone, Transforms.position(poser.pose.bones, bone * SIZE, offset));
                    Transforms.setPosition(ModelSpace.toMetres(offset), translations[i], 3 * sample);
                }
            }
        }
        List<MotionTracks.Track<MotionTracks.NodeKeys>> tracks = new ArrayList<>();
        for (int i = 0; i < joints.size(); i++) {
            TimedKeys moving = translations[i].length > 0
                    ? new TimedKeys(times, translations[i], 3, TimedKeys.Curve.LINEAR)
                    : null;
            TimedKeys turning = new TimedKeys(times, rotations[i], 4, TimedKeys.Curve.LINEAR);
            tracks.add(new MotionTracks.Track<>(
                    name(target, joints.get(i).bone()), new MotionTracks.NodeKeys(moving, turning, null)));
        }
        return tracks;
    }

    /** Switches off each chain that would bend a keyed bone again. */
    private static List<MotionTracks.Track<FrameKeys>> ikSwitches(HumanoidRig target, List<TargetPoser.Joint> joints) {
        FrameKeys.Collector off = new FrameKeys.Collector(1, 0);
        off.add(0);
        off.set(0, 0);
        FrameKeys keys = off.build();
        return Arrays.stream(target.plan().chains)
                .filter(chain -> joints.stream().anyMatch(joint -> bends(chain, joint.bone())))
                .map(chain -> chain.goal)
                .distinct()
                .map(goal -> new MotionTracks.Track<>(name(target, goal), keys))
                .toList();
    }

    private static boolean bends(PackedChain chain, int bone) {
        return Arrays.stream(chain.links).anyMatch(link -> link == bone);
    }

    private static StoredName name(HumanoidRig rig, int bone) {
        return StoredName.whole(rig.names().bones.get(bone));
    }

    private static boolean moves(float[] weights) {
        return IntStream.range(0, weights.length).anyMatch(at -> weights[at] != 0);
    }
}
