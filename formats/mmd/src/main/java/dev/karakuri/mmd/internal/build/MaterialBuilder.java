package dev.karakuri.mmd.internal.build;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.Problem;
import dev.karakuri.mmd.PmxMaterial;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.PmxSections;
import dev.karakuri.mmd.internal.sections.StockToons;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Repairs and packs a document's materials. Every material keeps its index. */
final class MaterialBuilder {
    private static final int VERTEX_COLOR = 0x20;
    private static final int POINTS_OR_LINES = 0xC0;

    private MaterialBuilder() {}

    static void addAll(
            PmxSections model,
            int triangles,
            Predicate<String> hasFile,
            RepairLog repairs,
            CharacterModel.Builder dest) {
        int left = triangles;
        for (int i = 0; i < model.materials.size(); i++) {
            PmxMaterial material = model.materials.get(i);
            RepairLog.Numbers part = repairs.numbers("material", i, material.name);
            int count = Math.max(0, Math.min(left, material.indexCount / 3));
            if (3 * count != material.indexCount) {
                part.note("bad-material", "the triangle count does not fit the mesh; gave it the triangles that do");
            }
            if ((material.flags & VERTEX_COLOR) != 0) {
                part.note("unsupported", "PMX 2.1's vertex colours are kept, but not drawn; it shows its own colour");
            }
            if ((material.flags & POINTS_OR_LINES) != 0) {
                part.note("unsupported", "PMX 2.1's points and lines are kept, but drawn as triangles");
            }
            left -= count;
            ToonMaterial.Builder out = ToonMaterial.builder(material.name, count);
            setColors(material, part, out);
            out.texture(texture(model, material.texture, part));
            if (material.sphereMode != ToonMaterial.SphereMode.NONE) {
                out.sphere(texture(model, material.sphereTexture, part), material.sphereMode);
            }
            setToon(model, material, hasFile, part, out);
            dest.material(out.build());
        }
        if (left > 0) {
            repairs.add(Problem.warning(
                    "bad-material", "the last " + left + " triangles have no material, and are not drawn"));
        }
    }

    private static void setColors(PmxMaterial material, RepairLog.Numbers part, ToonMaterial.Builder out) {
        Vector4f diffuse = material.diffuse;
        Vector3f specular = part.sane(material.specular);
        Vector3f ambient = part.sane(material.ambient);
        Vector4f edge = material.edgeColor;
        out.diffuse(part.sane(diffuse.x, 1), part.sane(diffuse.y, 1), part.sane(diffuse.z, 1), part.sane(diffuse.w, 1))
                .specular(specular.x, specular.y, specular.z)
                .shininess(part.sane(material.shininess))
                .ambient(ambient.x, ambient.y, ambient.z)
                .edgeColor(part.sane(edge.x), part.sane(edge.y), part.sane(edge.z), part.sane(edge.w, 1))
                .edgeSize(part.sane(material.edgeSize))
                .twoSided((material.flags & PmxMaterial.TWO_SIDED) != 0)
                .groundShadow((material.flags & PmxMaterial.GROUND_SHADOW) != 0)
                .castsShadow((material.flags & PmxMaterial.CASTS_SHADOW) != 0)
                .receivesShadow((material.flags & PmxMaterial.RECEIVES_SHADOW) != 0)
                .edge((material.flags & PmxMaterial.EDGE) != 0);
    }

    private static void setToon(
            PmxSections model,
            PmxMaterial material,
            Predicate<String> hasFile,
            RepairLog.Numbers part,
            ToonMaterial.Builder out) {
        if (!material.sharedToon) {
            String path = texture(model, material.toon, part);
            int stock = path == null ? 0 : StockToons.numberOf(path);
            out.stockToon(stock).toonTexture(path == null || (stock > 0 && !hasFile.test(path)) ? null : path);
        } else if (material.toon >= -1 && material.toon < StockToons.COUNT) {
            out.stockToon(material.toon + 1);
        } else {
            part.note("bad-material", "the toon ramp does not exist; drawn without one");
        }
    }

    private static @Nullable String texture(PmxSections model, int index, RepairLog.Numbers part) {
        if (index >= 0 && index < model.textures.size()) {
            return model.textures.get(index).isBlank() ? null : model.textures.get(index);
        }
        if (index != -1) {
            part.note("bad-material", "a texture index names nothing; drawn without that texture");
        }
        return null;
    }
}
