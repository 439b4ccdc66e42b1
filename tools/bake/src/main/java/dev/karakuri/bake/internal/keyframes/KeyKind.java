package dev.karakuri.bake.internal.keyframes;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CameraSample;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.VmdBoneKey;
import dev.karakuri.mmd.VmdCameraKey;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.mmd.VmdLightKey;
import dev.karakuri.mmd.VmdMorphKey;
import dev.karakuri.mmd.VmdShadowKey;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;

/**
 * What cutting needs to know of one section of a VMD file.
 *
 * @param track a key's track
 * @param steady whether nothing moves between two keys
 * @param curve what plays between two keys
 */
record KeyKind<K>(
        Function<K, String> track,
        ToIntFunction<K> frame,
        ObjIntConsumer<K> setFrame,
        BiPredicate<K, K> steady,
        BiFunction<K, K, Curve<K>> curve) {
    private static final String TRACK = "track";

    interface Curve<K> {
        /** Gives {@code dest} the value at a frame, reached at constant speed. */
        void sample(double frame, K dest);
    }

    static final KeyKind<VmdBoneKey> BONE = new KeyKind<>(
            key -> key.name,
            key -> key.frame,
            (key, frame) -> key.frame = frame,
            (a, b) -> a.offset.equals(b.offset) && a.rotation.equals(b.rotation),
            KeyKind::boneCurve);

    static final KeyKind<VmdMorphKey> MORPH = new KeyKind<>(
            key -> key.name,
            key -> key.frame,
            (key, frame) -> key.frame = frame,
            (a, b) -> a.weight == b.weight,
            (a, b) -> (frame, dest) -> dest.weight = a.weight + share(a.frame, b.frame, frame) * (b.weight - a.weight));

    static final KeyKind<VmdCameraKey> CAMERA = new KeyKind<>(
            key -> TRACK,
            key -> key.frame,
            (key, frame) -> key.frame = frame,
            (a, b) -> a.target.equals(b.target)
                    && a.angles.equals(b.angles)
                    && a.distance == b.distance
                    && a.fovDegrees == b.fovDegrees,
            KeyKind::cameraCurve);

    static final KeyKind<VmdLightKey> LIGHT = new KeyKind<>(
            key -> TRACK,
            key -> key.frame,
            (key, frame) -> key.frame = frame,
            (a, b) -> a.color.equals(b.color) && a.direction.equals(b.direction),
            (a, b) -> (frame, dest) -> {
                a.color.lerp(b.color, share(a.frame, b.frame, frame), dest.color);
                a.direction.lerp(b.direction, share(a.frame, b.frame, frame), dest.direction);
            });

    static final KeyKind<VmdShadowKey> SHADOW =
            new KeyKind<>(key -> TRACK, key -> key.frame, (key, frame) -> key.frame = frame, (a, b) -> true, (a, b) ->
                    (frame, dest) -> {});

    private static float share(int from, int to, double frame) {
        return (float) ((frame - from) / (to - from));
    }

    /** The two keys are played on a model of one bone, so that their curve is the one that a puppet gives. */
    private static Curve<VmdBoneKey> boneCurve(VmdBoneKey a, VmdBoneKey b) {
        VmdDocument pair = new VmdDocument();
        for (VmdBoneKey key : List.of(a, b)) {
            VmdBoneKey renamed = new VmdBoneKey(TRACK, key.frame);
            renamed.offset.set(key.offset);
            renamed.rotation.set(key.rotation);
            System.arraycopy(key.curves, 0, renamed.curves, 0, key.curves.length);
            pair.boneKeys.add(renamed);
        }
        Puppet puppet = Puppet.of(
                CharacterModel.builder().bone(Bone.builder(TRACK).build()).build());
        puppet.play(Mmd.build(pair).asset());
        return (frame, dest) -> {
            puppet.seek(frame / Motion.FRAMES_PER_SECOND);
            puppet.bone(0).localOffset(dest.offset);
            puppet.bone(0).localRotation(dest.rotation);
            dest.setCurve(20, 20, 107, 107);
        };
    }

    private static Curve<VmdCameraKey> cameraCurve(VmdCameraKey a, VmdCameraKey b) {
        VmdDocument pair = new VmdDocument();
        pair.cameraKeys.add(a);
        pair.cameraKeys.add(b);
        Motion motion = Mmd.build(pair).asset();
        return (frame, dest) -> {
            if (motion.hasCamera()) {
                CameraSample camera = motion.camera(frame / Motion.FRAMES_PER_SECOND, new CameraSample());
                dest.target.set(camera.modelTarget());
                dest.angles.set(camera.modelAngles());
                dest.distance = camera.modelDistance();
                dest.fovDegrees = Math.round(camera.fovDegrees());
                dest.setCurve(20, 20, 107, 107);
            }
        };
    }
}
