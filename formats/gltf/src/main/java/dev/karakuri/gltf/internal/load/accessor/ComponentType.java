package dev.karakuri.gltf.internal.load.accessor;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import java.nio.ByteBuffer;

/** How one number of an accessor is stored. */
enum ComponentType {
    BYTE(5120, 1, 127),
    UNSIGNED_BYTE(5121, 1, 255),
    SHORT(5122, 2, 32_767),
    UNSIGNED_SHORT(5123, 2, 65_535),
    UNSIGNED_INT(5125, 4, 1),
    FLOAT(5126, 4, 1);

    private static final ComponentType[] ALL = values();

    final int bytes;

    /** What stands for 1 where the accessor is normalised. */
    final float one;

    private final int code;

    ComponentType(int code, int bytes, float one) {
        this.code = code;
        this.bytes = bytes;
        this.one = one;
    }

    static ComponentType of(JsonTree owner) throws AssetException {
        int code = owner.get("componentType").asInt();
        for (ComponentType type : ALL) {
            if (type.code == code) {
                return type;
            }
        }
        throw owner.get("componentType").mismatch("5120 to 5123, 5125 or 5126");
    }

    int wholeAt(ByteBuffer data, int at) {
        return switch (this) {
            case BYTE -> data.get(at);
            case UNSIGNED_BYTE -> data.get(at) & 0xFF;
            case SHORT -> data.getShort(at);
            case UNSIGNED_SHORT -> data.getShort(at) & 0xFFFF;
            case UNSIGNED_INT -> data.getInt(at);
            case FLOAT -> (int) data.getFloat(at);
        };
    }
}
