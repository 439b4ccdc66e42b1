package dev.karakuri.gltf.internal.load.vrm;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.EyeRanges;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.material.UnityValues;
import java.util.List;
import org.joml.Vector3f;

/** How an avatar's eyes follow a target. */
public final class VrmLookAt {
    private static final List<String> RANGES =
            List.of("HorizontalInner", "HorizontalOuter", "VerticalUp", "VerticalDown");

    private VrmLookAt() {}

    public static void read(GltfFile file, CharacterModel.Builder model, Warnings warnings) {
        warnings.attempt("bad-look-at", "the look-at could not be read; used the usual ranges", () -> {
            JsonTree current = GltfFile.find(file.vrm1, "lookAt");
            JsonTree legacy = GltfFile.find(file.vrm0, "firstPerson");
            if (current != null) {
                Vector3f origin = new Vector3f(GltfFile.floatsOr(current, "offsetFromHeadBone", 0, 0, 0));
                boolean morphs = current.stringOr("type", "bone").equals("expression");
                model.eyeRanges(ranges(current, morphs, origin, "rangeMap", "inputMaxValue", "outputScale"));
            } else if (legacy != null) {
                Vector3f origin = UnityValues.vector(legacy.find("firstPersonBoneOffset"));
                boolean morphs = legacy.stringOr("lookAtTypeName", "Bone").equals("BlendShape");
                model.eyeRanges(ranges(legacy, morphs, origin, "lookAt", "xRange", "yRange"));
            }
        });
    }

    private static EyeRanges ranges(
            JsonTree owner, boolean morphs, Vector3f origin, String prefix, String inputKey, String outputKey)
            throws AssetException {
        float[] inputs = new float[RANGES.size()];
        float[] outputs = new float[RANGES.size()];
        float usual = morphs ? 1 : 10;
        for (int i = 0; i < inputs.length; i++) {
            JsonTree range = owner.find(prefix + RANGES.get(i));
            inputs[i] = range == null ? 90 : Math.max(0, range.floatOr(inputKey, 90));
            outputs[i] = range == null ? usual : range.floatOr(outputKey, usual);
        }
        return (morphs ? EyeRanges.weighingMorphs() : EyeRanges.turningBones())
                .origin(origin.x, origin.y, origin.z)
                .inner(inputs[0], outputs[0])
                .outer(inputs[1], outputs[1])
                .up(inputs[2], outputs[2])
                .down(inputs[3], outputs[3])
                .build();
    }
}
