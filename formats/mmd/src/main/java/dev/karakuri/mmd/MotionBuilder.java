package dev.karakuri.mmd;

import dev.karakuri.animation.Easing;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.Loaded;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Turns a motion's or a pose's document into its asset. A key that makes no sense is dropped. */
final class MotionBuilder {
    /** Over three days. A later frame is damage, and would make the motion endless to render. */
    private static final int LAST_FRAME = 10_000_000;

    private static final int FRAME = VmdLayout.NAME_BYTES;
    private static final int OFFSET = FRAME + 4;
    private static final int ROTATION = OFFSET + 12;
    private static final int CURVES = ROTATION + 16;

    private final Motion.Builder out = Motion.builder();
    private final Repairs repairs;
    private final Vector3f offset = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    private MotionBuilder(String name, Repairs repairs) {
        this.repairs = repairs;
        out.name(name);
    }

    static Loaded<Motion> build(VmdDocument motion, String name, Repairs repairs) {
        MotionBuilder builder = new MotionBuilder(name, repairs);
        builder.addBones(motion.boneKeys, motion.names);
        builder.addMorphs(motion.morphKeys, motion.names);
        builder.addCamera(motion.cameraKeys);
        builder.addLight(motion.lightKeys);
        builder.addSwitches(motion);
        return builder.finish();
    }

    static Loaded<Motion> build(VpdDocument pose, String name, Repairs repairs) {
        MotionBuilder builder = new MotionBuilder(name, repairs);
        for (int i = 0; i < pose.bones.size(); i++) {
            VmdBoneKey bone = pose.bones.get(i);
            Quaternionf rotation = new Quaternionf(bone.rotation);
            if (isPose(bone.offset, rotation)) {
                builder.out.bone(bone.name).key(0, bone.offset, rotation);
            } else {
                builder.drop("bone", i, bone.name);
            }
        }
        for (int i = 0; i < pose.morphs.size(); i++) {
            VmdMorphKey morph = pose.morphs.get(i);
            if (Repairs.sane(morph.weight)) {
                builder.out.morph(morph.name).key(0, morph.weight);
            } else {
                builder.drop("morph", i, morph.name);
            }
        }
        return builder.finish();
    }

    private Loaded<Motion> finish() {
        return Loaded.of(out.build(), Map.of(), repairs.warnings());
    }

    private void addBones(VmdKeys<VmdBoneKey> keys, VmdNames names) {
        TrackTable<Motion.BoneKeys> tracks = new TrackTable<>(field -> out.bone(names.decode(field)));
        TrackTable<Motion.SwitchKeys> switched = new TrackTable<>(field -> out.physics(names.decode(field)));
        for (int i = 0; i < keys.size(); i++) {
            int at = keys.offset(i);
            if (!addBoneKey(keys.bytes, at, tracks)) {
                drop("bone key", i, keys.get(i).name);
            } else if (VmdLayout.switchesPhysicsOff(keys.bytes, at + CURVES)) {
                switched.find(keys.bytes, at);
            }
        }
        // Every key has the switch, but only a bone that it is ever off for needs a track of it.
        for (int i = 0; i < keys.size() && switched.size() > 0; i++) {
            int at = keys.offset(i);
            Motion.SwitchKeys track = switched.known(keys.bytes, at);
            int frame = ByteReader.intAt(keys.bytes, at + FRAME);
            if (track != null && isFrame(frame)) {
                track.key(frame, !VmdLayout.switchesPhysicsOff(keys.bytes, at + CURVES));
            }
        }
    }

    private boolean addBoneKey(byte[] bytes, int at, TrackTable<Motion.BoneKeys> tracks) {
        int frame = ByteReader.intAt(bytes, at + FRAME);
        offset.set(
                ByteReader.floatAt(bytes, at + OFFSET),
                ByteReader.floatAt(bytes, at + OFFSET + 4),
                ByteReader.floatAt(bytes, at + OFFSET + 8));
        rotation.set(
                ByteReader.floatAt(bytes, at + ROTATION),
                ByteReader.floatAt(bytes, at + ROTATION + 4),
                ByteReader.floatAt(bytes, at + ROTATION + 8),
                ByteReader.floatAt(bytes, at + ROTATION + 12));
        if (!isFrame(frame) || !isPose(offset, rotation)) {
            return false;
        }
        tracks.find(bytes, at)
                .key(frame, offset, rotation)
                .easing(
                        boneEasing(bytes, at + CURVES),
                        boneEasing(bytes, at + CURVES + 16),
                        boneEasing(bytes, at + CURVES + 32),
                        boneEasing(bytes, at + CURVES + 48));
        return true;
    }

    private void addMorphs(VmdKeys<VmdMorphKey> keys, VmdNames names) {
        TrackTable<Motion.MorphKeys> tracks = new TrackTable<>(field -> out.morph(names.decode(field)));
        for (int i = 0; i < keys.size(); i++) {
            int at = keys.offset(i);
            int frame = ByteReader.intAt(keys.bytes, at + FRAME);
            float weight = ByteReader.floatAt(keys.bytes, at + FRAME + 4);
            if (isFrame(frame) && Repairs.sane(weight)) {
                tracks.find(keys.bytes, at).key(frame, weight);
            } else {
                drop("morph key", i, keys.get(i).name);
            }
        }
    }

    private void addCamera(VmdKeys<VmdCameraKey> keys) {
        Motion.CameraKeys camera = out.camera();
        for (int i = 0; i < keys.size(); i++) {
            VmdCameraKey key = keys.get(i);
            if (!(isFrame(key.frame)
                    && Repairs.sane(key.target)
                    && Repairs.sane(key.angles)
                    && Repairs.sane(key.distance))) {
                drop("camera key", i, "");
                continue;
            }
            float fov = key.fovDegrees > 0 && key.fovDegrees < 180
                    ? key.fovDegrees
                    : repairs.numbers("camera key", i, "").replaced(new VmdCameraKey(0).fovDegrees);
            camera.key(key.frame, key.target, key.angles, key.distance, fov, key.perspective)
                    .easing(
                            cameraEasing(key.curves, 0),
                            cameraEasing(key.curves, 4),
                            cameraEasing(key.curves, 8),
                            cameraEasing(key.curves, 12),
                            cameraEasing(key.curves, 16),
                            cameraEasing(key.curves, 20));
        }
    }

    private void addLight(VmdKeys<VmdLightKey> keys) {
        for (int i = 0; i < keys.size(); i++) {
            VmdLightKey key = keys.get(i);
            if (isFrame(key.frame) && Repairs.sane(key.color) && Repairs.sane(key.direction)) {
                out.light(key.frame, key.color, key.direction);
            } else {
                drop("light key", i, "");
            }
        }
    }

    private void addSwitches(VmdDocument motion) {
        Map<ByteBuffer, Motion.SwitchKeys> tracks = new HashMap<>();
        for (int i = 0; i < motion.switchKeys.size(); i++) {
            VmdSwitchKey key = motion.switchKeys.get(i);
            if (!isFrame(key.frame)) {
                drop("IK and visibility key", i, "");
                continue;
            }
            out.visibility().key(key.frame, key.visible);
            for (VmdSwitchKey.Ik ik : key.ik) {
                byte[] field = motion.fieldOf(ik);
                tracks.computeIfAbsent(ByteBuffer.wrap(field), unused -> out.ik(motion.names.decode(field)))
                        .key(key.frame, ik.isOn());
            }
        }
    }

    private void drop(String kind, int index, String name) {
        repairs.note(
                "bad-key",
                Repairs.subject(kind, index, name),
                "a frame or a value is NaN, infinite or absurd; dropped it");
    }

    private static boolean isFrame(int frame) {
        return frame >= 0 && frame <= LAST_FRAME;
    }

    /** Exporters write four zeros for no rotation, so that becomes the identity. */
    private static boolean isPose(Vector3f offset, Quaternionf rotation) {
        if (rotation.lengthSquared() == 0) {
            rotation.identity();
        }
        return Repairs.sane(offset) && Repairs.isRotation(rotation);
    }

    private static Easing boneEasing(byte[] bytes, int at) {
        return easing(bytes[at], bytes[at + 4], bytes[at + 8], bytes[at + 12]);
    }

    private static Easing cameraEasing(byte[] curves, int at) {
        return easing(curves[at], curves[at + 2], curves[at + 1], curves[at + 3]);
    }

    /** Some exporters write 128 for the far end, so bytes are taken as unsigned and capped. */
    private static Easing easing(byte x1, byte y1, byte x2, byte y2) {
        return Easing.of(x1 < 0 ? 127 : x1, y1 < 0 ? 127 : y1, x2 < 0 ? 127 : x2, y2 < 0 ? 127 : y2);
    }
}
