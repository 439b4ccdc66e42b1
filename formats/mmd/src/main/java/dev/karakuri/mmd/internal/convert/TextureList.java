package dev.karakuri.mmd.internal.convert;

import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.mmd.PmxMaterial;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Fills PMX's list of textures from the paths that PMD and accessories keep in each material. */
final class TextureList {
    private final List<String> paths;
    private final Map<String, Integer> indices = new HashMap<>();

    TextureList(List<String> paths) {
        this.paths = paths;
    }

    /** Takes a texture, a sphere map ending in {@code .sph} or {@code .spa}, or both with {@code *} between. */
    void assign(String field, PmxMaterial material) {
        for (String path : field.split("\\*", -1)) {
            String lower = path.strip().toLowerCase(Locale.ROOT);
            if (lower.endsWith(".sph") || lower.endsWith(".spa") || (material.texture >= 0 && !lower.isEmpty())) {
                material.sphereTexture = indexOf(path);
                material.sphereMode =
                        lower.endsWith(".spa") ? ToonMaterial.SphereMode.ADD : ToonMaterial.SphereMode.MULTIPLY;
            } else if (!lower.isEmpty()) {
                material.texture = indexOf(path);
            }
        }
    }

    int indexOf(String path) {
        return indices.computeIfAbsent(path, unused -> {
            paths.add(path);
            return paths.size() - 1;
        });
    }
}
