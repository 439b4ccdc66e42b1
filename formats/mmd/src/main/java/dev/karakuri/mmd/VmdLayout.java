package dev.karakuri.mmd;

import dev.karakuri.mmd.internal.names.VmdNames;
import dev.karakuri.mmd.internal.sections.PackedKeys;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** How one kind of key lies in its record of fixed size. */
abstract class VmdLayout<K> {
    static final VmdLayout<VmdBoneKey> BONE = new VmdLayout<>() {
        @Override
        VmdBoneKey get(ByteBuffer record, VmdNames names) {
            byte[] field = field(record);
            VmdBoneKey key = new VmdBoneKey(names.decode(field).text(), record.getInt());
            key.stored = field;
            read(record, key.offset);
            key.rotation.set(record.getFloat(), record.getFloat(), record.getFloat(), record.getFloat());
            record.get(key.curves);
            return key;
        }

        @Override
        void put(VmdBoneKey key, VmdNames names, ByteBuffer record) {
            write(
                    key.offset,
                    record.put(names.encode(key.name, key.stored, PackedKeys.NAME_BYTES))
                            .putInt(key.frame));
            Quaternionf rotation = key.rotation;
            record.putFloat(rotation.x)
                    .putFloat(rotation.y)
                    .putFloat(rotation.z)
                    .putFloat(rotation.w);
            record.put(key.curves);
        }
    };

    static final VmdLayout<VmdMorphKey> MORPH = new VmdLayout<>() {
        @Override
        VmdMorphKey get(ByteBuffer record, VmdNames names) {
            byte[] field = field(record);
            VmdMorphKey key = new VmdMorphKey(names.decode(field).text(), record.getInt(), record.getFloat());
            key.stored = field;
            return key;
        }

        @Override
        void put(VmdMorphKey key, VmdNames names, ByteBuffer record) {
            record.put(names.encode(key.name, key.stored, PackedKeys.NAME_BYTES))
                    .putInt(key.frame)
                    .putFloat(key.weight);
        }
    };

    static final VmdLayout<VmdCameraKey> CAMERA = new VmdLayout<>() {
        @Override
        VmdCameraKey get(ByteBuffer record, VmdNames names) {
            VmdCameraKey key = new VmdCameraKey(record.getInt());
            key.distance = record.getFloat();
            read(record, key.target);
            read(record, key.angles);
            key.fovDegrees = record.get(key.curves).getInt();
            key.perspective = record.get() == 0;
            return key;
        }

        @Override
        void put(VmdCameraKey key, VmdNames names, ByteBuffer record) {
            write(key.target, record.putInt(key.frame).putFloat(key.distance));
            write(key.angles, record);
            record.put(key.curves).putInt(key.fovDegrees).put((byte) (key.perspective ? 0 : 1));
        }
    };

    static final VmdLayout<VmdLightKey> LIGHT = new VmdLayout<>() {
        @Override
        VmdLightKey get(ByteBuffer record, VmdNames names) {
            VmdLightKey key = new VmdLightKey(record.getInt());
            read(record, key.color);
            read(record, key.direction);
            return key;
        }

        @Override
        void put(VmdLightKey key, VmdNames names, ByteBuffer record) {
            write(key.color, record.putInt(key.frame));
            write(key.direction, record);
        }
    };

    static final VmdLayout<VmdShadowKey> SHADOW = new VmdLayout<>() {
        @Override
        VmdShadowKey get(ByteBuffer record, VmdNames names) {
            VmdShadowKey key = new VmdShadowKey(record.getInt());
            key.mode = record.get() & 0xFF;
            key.distance = record.getFloat();
            return key;
        }

        @Override
        void put(VmdShadowKey key, VmdNames names, ByteBuffer record) {
            record.putInt(key.frame).put((byte) key.mode).putFloat(key.distance);
        }
    };

    abstract K get(ByteBuffer record, VmdNames names);

    abstract void put(K key, VmdNames names, ByteBuffer record);

    static byte[] controlPoints(int a, int b, int c, int d) {
        if (((a | b | c | d) & ~127) != 0) {
            throw new IllegalArgumentException("the control points are " + List.of(a, b, c, d) + "; need 0 to 127");
        }
        return new byte[] {(byte) a, (byte) b, (byte) c, (byte) d};
    }

    private static byte[] field(ByteBuffer record) {
        byte[] field = new byte[PackedKeys.NAME_BYTES];
        record.get(field);
        return field;
    }

    private static void read(ByteBuffer record, Vector3f dest) {
        dest.set(record.getFloat(), record.getFloat(), record.getFloat());
    }

    private static void write(Vector3f value, ByteBuffer record) {
        record.putFloat(value.x).putFloat(value.y).putFloat(value.z);
    }
}
