package dev.karakuri.gltf.internal.load.material;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** VRM 0.x keeps values as Unity has them. These turn them into glTF's. */
public final class UnityValues {
    private UnityValues() {}

    /** An sRGB colour and its alpha as a linear one. */
    public static float[] color(float[] stored) {
        float[] linear = stored.clone();
        for (int i = 0; i < 3; i++) {
            float value = stored[i];
            linear[i] = value <= 0.04045f ? value / 12.92f : (float) StrictMath.pow((value + 0.055) / 1.055, 2.4);
        }
        return linear;
    }

    /** A texture's offset down the image. Unity counts up it. */
    public static float offsetV(float offset, float scale) {
        return 1 - offset - scale;
    }

    /** A vector of members x, y and z, in which Z runs against that of the file's nodes. */
    public static Vector3f vector(@Nullable JsonTree stored) throws AssetException {
        return stored == null
                ? new Vector3f()
                : new Vector3f(stored.floatOr("x", 0), stored.floatOr("y", 0), -stored.floatOr("z", 0));
    }
}
