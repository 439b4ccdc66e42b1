package dev.karakuri.gltf.internal.load.material;

import dev.karakuri.animation.MToon;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.AlphaMode;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns the properties of VRM 0.x's Unity shaders, MToon and the unlit ones, into the values of VRM 1.0. */
final class LegacyMToonReader {
    private static final String MTOON = "VRM/MToon";
    private static final Map<String, AlphaMode> UNLIT = Map.of(
            "VRM/UnlitTexture", AlphaMode.OPAQUE,
            "VRM/UnlitCutout", AlphaMode.MASK,
            "VRM/UnlitTransparent", AlphaMode.BLEND,
            "VRM/UnlitTransparentZWrite", AlphaMode.BLEND);
    private static final Map<Slot, String> TEXTURES = new EnumMap<>(Map.of(
            Slot.BASE_COLOR, "_MainTex",
            Slot.NORMAL, "_BumpMap",
            Slot.EMISSIVE, "_EmissionMap",
            Slot.SHADE, "_ShadeTexture",
            Slot.MATCAP, "_SphereAdd",
            Slot.RIM, "_RimTexture",
            Slot.OUTLINE_WIDTH, "_OutlineWidthTexture",
            Slot.UV_ANIMATION_MASK, "_UvAnimMaskTexture"));
    private static final float METRES_PER_CENTIMETRE = 0.01f;
    private static final int LARGEST_QUEUE_OFFSET = 9;

    private final TextureReader textures;
    private final List<JsonTree> materials;

    /** The render queues of the blended materials that write depth, and of those that do not, each in order. */
    private final int[] writingQueues;

    private final int[] otherQueues;

    LegacyMToonReader(GltfFile file, TextureReader textures) throws AssetException {
        this.textures = textures;
        materials = GltfFile.listAt(file.vrm0, "materialProperties");
        writingQueues = queues(true);
        otherQueues = queues(false);
    }

    /** Null if the material has neither kind of shader, and so is plain glTF. */
    SurfaceMaterial.@Nullable Builder read(int index, String name, int triangles) throws AssetException {
        if (index >= materials.size() || !isKnown(materials.get(index))) {
            return null;
        }
        JsonTree material = materials.get(index);
        boolean toon = shader(material).equals(MTOON);
        float[] color = color(material, "_Color", 1, 1, 1, 1);
        float[] emission = color(material, "_EmissionColor", 0, 0, 0, 1);
        SurfaceMaterial.Builder surface = SurfaceMaterial.builder(name, triangles, toon ? Shading.MTOON : Shading.UNLIT)
                .baseColor(color[0], color[1], color[2], color[3])
                .emissive(emission[0], emission[1], emission[2])
                .metallic(0)
                .normalScale(number(material, "_BumpScale", 1))
                .alphaMode(alphaMode(material))
                .alphaCutoff(number(material, "_Cutoff", 0.5f))
                .twoSided(number(material, "_CullMode", 2) != 2)
                .mtoon(mtoon(material));
        // Every texture but the matcap is read where the main one is.
        float[] place = GltfFile.floatsOr(material.find("vectorProperties"), "_MainTex", 0, 0, 1, 1);
        for (Map.Entry<Slot, String> slot : TEXTURES.entrySet()) {
            JsonTree texture = GltfFile.reference(material.find("textureProperties"), slot.getValue());
            textures.fill(surface, slot.getKey(), texture, mapped -> {
                if (slot.getKey() != Slot.MATCAP) {
                    mapped.offset(place[0], UnityValues.offsetV(place[1], place[3]))
                            .scale(place[2], place[3]);
                }
            });
        }
        return surface;
    }

    private MToon mtoon(JsonTree material) throws AssetException {
        float[] shade = color(material, "_ShadeColor", 0.97f, 0.81f, 0.86f, 1);
        float[] rim = color(material, "_RimColor", 0, 0, 0, 1);
        float[] outline = color(material, "_OutlineColor", 0, 0, 0, 1);
        // The old shader lights a surface over this range of the cosine, and the new one has its middle and width.
        float from = number(material, "_ShadeShift", 0);
        float to = 1 + (from - 1) * number(material, "_ShadeToony", 0.9f);
        float widthMode = number(material, "_OutlineWidthMode", 0);
        boolean litOutline = number(material, "_OutlineColorMode", 0) == 1;
        return MToon.builder()
                .shadeColor(shade[0], shade[1], shade[2])
                .shadingShift(-(from + to) / 2)
                .shadingToony(1 - (to - from) / 2)
                .giEqualization(1 - number(material, "_IndirectLightIntensity", 0.1f))
                .rimColor(rim[0], rim[1], rim[2])
                .rimLightingMix(number(material, "_RimLightingMix", 0))
                .rimFresnelPower(number(material, "_RimFresnelPower", 1))
                .rimLift(number(material, "_RimLift", 0))
                .outline(
                        widthMode == 1
                                ? MToon.Outline.WORLD
                                : widthMode == 2 ? MToon.Outline.SCREEN : MToon.Outline.NONE)
                .outlineWidth(METRES_PER_CENTIMETRE * number(material, "_OutlineWidth", 0))
                .outlineColor(outline[0], outline[1], outline[2])
                .outlineLightingMix(litOutline ? number(material, "_OutlineLightingMix", 1) : 0)
                .uvScroll(number(material, "_UvAnimScrollX", 0), -number(material, "_UvAnimScrollY", 0))
                .uvSpin(2 * (float) Math.PI * number(material, "_UvAnimRotation", 0))
                .transparentWithZWrite(writesDepth(material))
                .renderQueueOffset(queueOffset(material))
                .build();
    }

    /** The queues keep their order: from 0 up where depth is written, and from 0 down where it is not. */
    private int queueOffset(JsonTree material) throws AssetException {
        if (alphaMode(material) != AlphaMode.BLEND) {
            return 0;
        }
        int[] queues = writesDepth(material) ? writingQueues : otherQueues;
        int rank = Arrays.binarySearch(queues, material.intOr("renderQueue", 0));
        return writesDepth(material)
                ? Math.min(rank, LARGEST_QUEUE_OFFSET)
                : Math.max(rank + 1 - queues.length, -LARGEST_QUEUE_OFFSET);
    }

    private int[] queues(boolean writing) throws AssetException {
        Set<Integer> queues = new TreeSet<>();
        for (JsonTree material : materials) {
            if (isKnown(material) && alphaMode(material) == AlphaMode.BLEND && writesDepth(material) == writing) {
                queues.add(material.intOr("renderQueue", 0));
            }
        }
        return queues.stream().mapToInt(Integer::intValue).toArray();
    }

    private static boolean isKnown(JsonTree material) throws AssetException {
        return shader(material).equals(MTOON) || UNLIT.containsKey(shader(material));
    }

    private static String shader(JsonTree material) throws AssetException {
        return material.stringOr("shader", "");
    }

    private static AlphaMode alphaMode(JsonTree material) throws AssetException {
        float mode = number(material, "_BlendMode", 0);
        AlphaMode ofToon = mode >= 2 || hasKeyword(material, "_ALPHABLEND_ON")
                ? AlphaMode.BLEND
                : mode == 1 || hasKeyword(material, "_ALPHATEST_ON") ? AlphaMode.MASK : AlphaMode.OPAQUE;
        return UNLIT.getOrDefault(shader(material), ofToon);
    }

    private static boolean writesDepth(JsonTree material) throws AssetException {
        return alphaMode(material) == AlphaMode.BLEND
                && (shader(material).endsWith("ZWrite")
                        || number(material, "_BlendMode", 0) == 3
                        || number(material, "_ZWrite", 0) == 1);
    }

    private static boolean hasKeyword(JsonTree material, String keyword) throws AssetException {
        JsonTree value = GltfFile.find(material, "keywordMap", keyword);
        return value != null && value.asBoolean();
    }

    private static float number(JsonTree material, String name, float fallback) throws AssetException {
        JsonTree value = GltfFile.find(material, "floatProperties", name);
        return value == null ? fallback : value.asFloat();
    }

    private static float[] color(JsonTree material, String name, float... fallback) throws AssetException {
        return UnityValues.color(GltfFile.floatsOr(material.find("vectorProperties"), name, fallback));
    }
}
