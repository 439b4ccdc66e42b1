package dev.karakuri.mmd.internal.build;

import dev.karakuri.animation.Easing;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.Loaded;
import dev.karakuri.mmd.VmdBoneKey;
import dev.karakuri.mmd.VmdCameraKey;
import dev.karakuri.mmd.VmdLightKey;
import dev.karakuri.mmd.VmdMorphKey;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.names.VmdNames;
import dev.karakuri.mmd.internal.sections.PackedKeys;
import dev.karakuri.mmd.internal.sections.TrackTable;
import dev.karakuri.mmd.internal.sections.VmdSections;
import dev.karakuri.mmd.internal.sections.VpdSections;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Turns a motion's or a pose's document into its asset. A key that makes no sense is dropped. */
public final class MotionBuilder {
    /** Over three days. A later frame is damage, and would make the motion endless to render. */
    private static final int LAST_FRAME = 10_000_000;

    private static final int FRAME = PackedKeys.NAME_BYTES;
    private static final int OFFSET = FRAME + 4;
    private static final int ROTATION = OFFSET + 12;
    private static final int CURVES = ROTATION + 16;

    private final Motion.Builder out = Motion.builder();
    private final RepairLog repairs;
    private final Vector3f offset = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    private MotionBuilder(String name, RepairLog repairs) {
        this.repairs = repairs;
        out.name(name);
    }

    /** The few keys of the camera and the light come unpacked. */
    public static Loaded<Motion> build(
            VmdSections motion,
            Iterable<VmdCameraKey> camera,
            Iterable<VmdLightKey> light,
            String name,
            RepairLog repairs) {
        MotionBuilder builder = new MotionBuilder(name, repairs);
        builder.addBones(motion.bones, motion.names);
        builder.addMorphs(motion.morphs, motion.names);
        builder.addCamera(camera);
        builder.addLight(light);
        builder.addSwitches(motion);
        return builder.finish();
    }

    public static Loaded<Motion> build(VpdSections pose, String name, RepairLog repairs) {
        MotionBuilder builder = new MotionBuilder(name, repairs);
        for (int i = 0; i < pose.bones().size(); i++) {
            VmdBoneKey bone = pose.bones().get(i);
            Quaternionf rotation = new Quaternionf(bone.rotation);
            if (isPose(bone.offset, rotation)) {
                builder.out.bone(bone.name).key(0, bone.offset, rotation);
            } else {
                builder.drop("bone", i, bone.name);
            }
        }
        for (int i = 0; i < pose.morphs().size(); i++) {
            VmdMorphKey morph = pose.morphs().get(i);
            if (RepairLog.sane(morph.weight)) {
                builder.out.morph(morph.name).key(0, morph.weight);
            } else {
                builder.drop("morph", i, morph.name);
            }
        }
        return builder.finish();
    }

    private Loaded<Motion> finish() {
        return repairs.with(out.build());
    }

    private void addBones(PackedKeys keys, VmdNames names) {
        TrackTable<Motion.BoneKeys> tracks = new TrackTable<>(field -> out.bone(names.decode(field)));
        TrackTable<Motion.SwitchKeys> switched = new TrackTable<>(field -> out.physics(names.decode(field)));
        for (int i = 0; i < keys.size(); i++) {
            int at = keys.offset(i);
            if (!addBoneKey(keys, at, tracks)) {
                drop("bone key", i, names.decode(keys.nameAt(at)).text());
            } else if (switchesPhysicsOff(keys, at)) {
                switched.find(keys, at);
            }
        }
        // Every key has the switch, but only a bone that it is ever off for needs a track of it.
        for (int i = 0; i < keys.size() && switched.size() > 0; i++) {
            int at = keys.offset(i);
            Motion.SwitchKeys track = switched.known(keys, at);
            int frame = keys.bytes().getInt(at + FRAME);
            if (track != null && isFrame(frame)) {
                track.key(frame, !switchesPhysicsOff(keys, at));
            }
        }
    }

    private boolean addBoneKey(PackedKeys keys, int at, TrackTable<Motion.BoneKeys> tracks) {
        ByteBuffer bytes = keys.bytes();
        int frame = bytes.getInt(at + FRAME);
        offset.set(bytes.getFloat(at + OFFSET), bytes.getFloat(at + OFFSET + 4), bytes.getFloat(at + OFFSET + 8));
        rotation.set(
                bytes.getFloat(at + ROTATION),
                bytes.getFloat(at + ROTATION + 4),
                bytes.getFloat(at + ROTATION + 8),
                bytes.getFloat(at + ROTATION + 12));
        if (!isFrame(frame) || !isPose(offset, rotation)) {
            return false;
        }
        tracks.find(keys, at)
                .key(frame, offset, rotation)
                .easing(
                        boneEasing(keys.array(), at + CURVES),
                        boneEasing(keys.array(), at + CURVES + 16),
                        boneEasing(keys.array(), at + CURVES + 32),
                        boneEasing(keys.array(), at + CURVES + 48));
        return true;
    }

    private void addMorphs(PackedKeys keys, VmdNames names) {
        TrackTable<Motion.MorphKeys> tracks = new TrackTable<>(field -> out.morph(names.decode(field)));
        for (int i = 0; i < keys.size(); i++) {
            int at = keys.offset(i);
            int frame = keys.bytes().getInt(at + FRAME);
            float weight = keys.bytes().getFloat(at + FRAME + 4);
            if (isFrame(frame) && RepairLog.sane(weight)) {
                tracks.find(keys, at).key(frame, weight);
            } else {
                drop("morph key", i, names.decode(keys.nameAt(at)).text());
            }
        }
    }

    private void addCamera(Iterable<VmdCameraKey> keys) {
        Motion.CameraKeys camera = out.camera();
        int i = -1;
        for (VmdCameraKey key : keys) {
            i++;
            if (!(isFrame(key.frame)
                    && RepairLog.sane(key.target)
                    && RepairLog.sane(key.angles)
                    && RepairLog.sane(key.distance))) {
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

    private void addLight(Iterable<VmdLightKey> keys) {
        int i = -1;
        for (VmdLightKey key : keys) {
            i++;
            if (isFrame(key.frame) && RepairLog.sane(key.color) && RepairLog.sane(key.direction)) {
                out.light(key.frame, key.color, key.direction);
            } else {
                drop("light key", i, "");
            }
        }
    }

    private void addSwitches(VmdSections motion) {
        Map<ByteBuffer, Motion.SwitchKeys> tracks = new HashMap<>();
        for (int i = 0; i < motion.switches.size(); i++) {
            VmdSections.SwitchKey key = motion.switches.get(i);
            if (!isFrame(key.frame())) {
                drop("IK and visibility key", i, "");
                continue;
            }
            out.visibility().key(key.frame(), key.visible());
            for (VmdSections.IkSwitch ik : key.ik()) {
                byte[] field = ik.field();
                tracks.computeIfAbsent(ByteBuffer.wrap(field), unused -> out.ik(motion.names.decode(field)))
                        .key(key.frame(), ik.on());
            }
        }
    }

    private void drop(String kind, int index, String name) {
        repairs.note(
                "bad-key",
                RepairLog.subject(kind, index, name),
                "a frame or a value is NaN, infinite or absurd; dropped it");
    }

    private static boolean switchesPhysicsOff(PackedKeys keys, int at) {
        return keys.bytes().getShort(at + CURVES + 2) == VmdSections.PHYSICS_OFF;
    }

    private static boolean isFrame(int frame) {
        return frame >= 0 && frame <= LAST_FRAME;
    }

    /** Exporters write four zeros for no rotation, so that becomes the identity. */
    private static boolean isPose(Vector3f offset, Quaternionf rotation) {
        if (rotation.lengthSquared() == 0) {
            rotation.identity();
        }
        return RepairLog.sane(offset) && RepairLog.isRotation(rotation);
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
