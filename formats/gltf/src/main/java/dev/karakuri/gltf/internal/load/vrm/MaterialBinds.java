package dev.karakuri.gltf.internal.load.vrm;

import dev.karakuri.animation.MaterialChange;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.material.UnityValues;
import dev.karakuri.gltf.internal.load.mesh.MeshAssembler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** What an expression does to materials. A file gives the value at full weight, and a morph adds the way there. */
final class MaterialBinds {
    private static final List<String> COLORS =
            List.of("color", "emissionColor", "shadeColor", "matcapColor", "rimColor", "outlineColor");
    private static final Map<String, String> LEGACY_COLORS = Map.of(
            "_Color", "color",
            "_EmissionColor", "emissionColor",
            "_ShadeColor", "shadeColor",
            "_RimColor", "rimColor",
            "_OutlineColor", "outlineColor");

    private final GltfFile file;
    private final List<MeshAssembler.SurfaceUse> surfaces;
    private final Budget budget;
    private final Map<Integer, List<Integer>> byMaterial = new HashMap<>();
    private final Map<String, List<Integer>> byName = new HashMap<>();

    MaterialBinds(GltfFile file, List<MeshAssembler.SurfaceUse> surfaces, Budget budget) {
        this.file = file;
        this.surfaces = surfaces;
        this.budget = budget;
        for (int i = 0; i < surfaces.size(); i++) {
            byMaterial
                    .computeIfAbsent(surfaces.get(i).material(), unused -> new ArrayList<>())
                    .add(i);
            byName.computeIfAbsent(surfaces.get(i).surface().name(), unused -> new ArrayList<>())
                    .add(i);
        }
    }

    void color(JsonTree bind, List<MaterialChange> dest) throws AssetException {
        String type = bind.get("type").asOneOf(COLORS);
        float[] target = bind.get("targetValue").asFloats(4);
        for (int surface : surfacesOf(bind)) {
            dest.add(color(surface, type, target));
        }
    }

    void transform(JsonTree bind, List<MaterialChange> dest) throws AssetException {
        float[] scale = GltfFile.floatsOr(bind, "scale", 1, 1);
        float[] offset = GltfFile.floatsOr(bind, "offset", 0, 0);
        for (int surface : surfacesOf(bind)) {
            dest.add(transform(surface, new Vector4f(scale[0], scale[1], offset[0], offset[1]), true, true));
        }
    }

    /** VRM 0.x names a material, and a property of its Unity shader. */
    void legacy(JsonTree bind, List<MaterialChange> dest) throws AssetException {
        String property = bind.get("propertyName").asString();
        float[] target = bind.get("targetValue").asFloats(4);
        String color = LEGACY_COLORS.get(property);
        for (int surface : paid(byName.get(bind.get("materialName").asString()))) {
            if (color != null) {
                dest.add(color(surface, color, UnityValues.color(target)));
            } else if (property.startsWith("_MainTex_ST")) {
                Vector4f place =
                        new Vector4f(target[0], target[1], target[2], UnityValues.offsetV(target[3], target[1]));
                dest.add(transform(surface, place, !property.endsWith("_T"), !property.endsWith("_S")));
            }
        }
    }

    private List<Integer> surfacesOf(JsonTree bind) throws AssetException {
        return paid(byMaterial.get(file.index(bind.get("material"), "materials")));
    }

    private List<Integer> paid(@Nullable List<Integer> found) throws AssetException {
        budget.spend(found == null ? 0 : found.size(), Budget.OBJECT_BYTES);
        return found == null ? List.of() : found;
    }

    private MaterialChange color(int index, String type, float[] target) {
        SurfaceMaterial surface = surfaces.get(index).surface();
        Vector4fc base = surface.baseColor();
        Vector3f way = new Vector3f(target)
                .sub(
                        switch (type) {
                            case "emissionColor" -> surface.emissive();
                            case "shadeColor" -> surface.mtoon().shadeColor();
                            case "matcapColor" -> surface.mtoon().matcapColor();
                            case "rimColor" -> surface.mtoon().rimColor();
                            case "outlineColor" -> surface.mtoon().outlineColor();
                            default -> new Vector3f(base.x(), base.y(), base.z());
                        });
        MaterialChange.Builder change = MaterialChange.adding(index);
        return (switch (type) {
                    case "emissionColor" -> change.emissive(way.x, way.y, way.z);
                    case "shadeColor" -> change.shadeColor(way.x, way.y, way.z);
                    case "matcapColor" -> change.matcapColor(way.x, way.y, way.z);
                    case "rimColor" -> change.rimColor(way.x, way.y, way.z);
                    case "outlineColor" -> change.outlineColor(way.x, way.y, way.z);
                    default -> change.baseColor(way.x, way.y, way.z, target[3] - base.w());
                })
                .build();
    }

    /** {@code place} is a scale and then an offset, of which either direction may be left as it is. */
    private MaterialChange transform(int index, Vector4f place, boolean across, boolean down) {
        SurfaceTexture first = Stream.of(SurfaceMaterial.Slot.values())
                .filter(slot -> slot != SurfaceMaterial.Slot.MATCAP)
                .map(surfaces.get(index).surface()::texture)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> SurfaceTexture.builder("").build());
        place.sub(
                first.scale().x(),
                first.scale().y(),
                first.offset().x(),
                first.offset().y());
        return MaterialChange.adding(index)
                .uvScale(across ? place.x : 0, down ? place.y : 0)
                .uvOffset(across ? place.z : 0, down ? place.w : 0)
                .build();
    }
}
