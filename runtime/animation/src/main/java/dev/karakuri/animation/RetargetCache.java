package dev.karakuri.animation;

import dev.karakuri.animation.internal.retarget.Retargeter;
import dev.karakuri.animation.internal.sampling.BoundMotion;
import dev.karakuri.animation.internal.sampling.MotionSampler;
import dev.karakuri.animation.internal.sampling.MotionTracks;
import dev.karakuri.animation.internal.skeleton.BoneSpec;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Decides which motions must be retargeted for one model, and keeps each result for as long as its motion lives. Safe to
 * share between threads.
 */
final class RetargetCache {
    /** Two rigs are one if their bones lie within this share of a leg of each other. */
    private static final float SAME = 0.01f;

    /** The source is held weakly, since it holds its clips. Null tracks mean that the motion's own will do. */
    private record Result(
            WeakReference<CharacterModel> source,
            float stretch,
            @Nullable MotionTracks tracks) {}

    private final CharacterModel target;
    private final Map<MotionTracks, Result> results = Collections.synchronizedMap(new WeakHashMap<>());

    RetargetCache(CharacterModel target) {
        this.target = target;
    }

    /** The tracks that play a motion on the model: its own, unless it was made for another humanoid. */
    MotionTracks tracksFor(Motion motion, boolean looseNames) {
        CharacterModel source = source(motion, looseNames);
        if (source == null || source == target) {
            return motion.tracks;
        }
        float stretch = motion.sourceModel() == null ? source.legLength() / motion.legLength() : 1;
        Result result = results.get(motion.tracks);
        if (result == null || result.source.get() != source || result.stretch != stretch) {
            // Outside the lock, so that other threads can play on. A race only bakes twice.
            result = new Result(new WeakReference<>(source), stretch, bake(motion, source, stretch));
            results.put(motion.tracks, result);
        }
        return result.tracks == null ? motion.tracks : result.tracks;
    }

    /** Which parts keep a motion from being retargeted, or nothing. */
    String problem(Motion motion, boolean looseNames) {
        CharacterModel source = source(motion, looseNames);
        // Two rigs that are no bodies, such as two doors, bind by name.
        if (source == null
                || source.humanoid().isComplete() == target.humanoid().isComplete()) {
            return "";
        }
        boolean ours = source.humanoid().isComplete();
        return (ours ? target : source)
                .humanoid().missingBones().stream()
                        .map(HumanBone::vrmName)
                        .collect(Collectors.joining(
                                ", ",
                                (ours ? "the model" : "the motion's rig") + " is no humanoid: no bone was found for ",
                                ""));
    }

    /** The rig that a motion was made on, or null if it should bind by name, as between two of MikuMikuDance's. */
    private @Nullable CharacterModel source(Motion motion, boolean looseNames) {
        CharacterModel named = motion.sourceModel();
        if (named != null) {
            return named.rig.hasNodes || target.rig.hasNodes ? named : null;
        }
        if (!target.rig.hasNodes || !motion.tracks.nodes.isEmpty()) {
            return null;
        }
        CharacterModel standard = StandardMmdRig.MODEL;
        boolean forAnotherRig = boneCount(target, motion) > 0 || (!looseNames && !motion.tracks.bones.isEmpty());
        return boneCount(standard, motion) > 0 || !forAnotherRig ? standard : null;
    }

    private @Nullable MotionTracks bake(Motion motion, CharacterModel source, float stretch) {
        if (!source.humanoid().canRetarget() || !target.humanoid().canRetarget() || isSameRig(source, motion)) {
            return null;
        }
        BoundMotion bound = source.binder.bind(motion.tracks, motion.sourceModel() == null);
        return Retargeter.bake(
                motion.tracks,
                source.humanoid().rig(),
                new MotionSampler(bound, stretch),
                target.humanoid().rig());
    }

    /** Whether the clip's own keys fit, as do those of an asset pack's animation files on its characters. */
    private boolean isSameRig(CharacterModel source, Motion motion) {
        if (motion.sourceModel() == null) {
            return false;
        }
        int center = source.humanoid().center();
        for (HumanBone part : HumanBone.values()) {
            if (part.isRequired()) {
                for (int bone = source.humanoid().bone(part);
                        bone >= 0 && bone != center;
                        bone = source.rig.parents[bone]) {
                    if (!hasTheSameOffset(source, bone)) {
                        return false;
                    }
                }
            }
        }
        int twin = target.findBone(source.bones().get(center).name());
        Matrix3f axes = parentAxes(source, center);
        return twin >= 0
                && axes.equals(
                        parentAxes(target, twin),
                        SAME * axes.getColumn(0, new Vector3f()).length());
    }

    private boolean hasTheSameOffset(CharacterModel source, int bone) {
        int twin = target.findBone(source.bones().get(bone).name());
        BoneSpec.Node theirs = source.rig.bones[bone].node();
        BoneSpec.Node ours = twin < 0 ? null : target.rig.bones[twin].node();
        if (theirs == null || ours == null) {
            return false;
        }
        float scale =
                source.rig.frames().axes(bone).getColumn(0, new Vector3f()).length();
        return scale * theirs.translation().distance(ours.translation()) <= SAME * source.legLength();
    }

    private static Matrix3f parentAxes(CharacterModel model, int bone) {
        int parent = model.rig.parents[bone];
        return parent < 0 ? new Matrix3f() : new Matrix3f(model.rig.frames().axes(parent));
    }

    private static int boneCount(CharacterModel model, Motion motion) {
        return model.binder.bind(motion.tracks, false).bones.parts.length;
    }
}
