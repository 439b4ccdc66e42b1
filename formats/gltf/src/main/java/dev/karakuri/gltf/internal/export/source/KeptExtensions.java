package dev.karakuri.gltf.internal.export.source;

import java.util.List;

/** The extensions that a copy keeps: those known to name no accessor or view, whose indices change. */
final class KeptExtensions {
    private static final List<String> FAMILIES = List.of(
            "EXT_mesh_gpu_instancing",
            "EXT_texture_webp",
            "KHR_animation_pointer",
            "KHR_lights_",
            "KHR_materials_",
            "KHR_mesh_quantization",
            "KHR_node_",
            "KHR_texture_",
            "KHR_xmp",
            "VRM");

    private KeptExtensions() {}

    static boolean keeps(String name) {
        return FAMILIES.stream().anyMatch(name::startsWith);
    }
}
