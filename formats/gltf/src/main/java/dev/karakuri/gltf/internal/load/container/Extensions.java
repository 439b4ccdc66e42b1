package dev.karakuri.gltf.internal.load.container;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.gltf.internal.load.check.Warnings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Which version and which extensions are read, and what a user can do about the others. */
public final class Extensions {
    public static final List<String> MESHOPT = List.of("EXT_meshopt_compression", "KHR_meshopt_compression");

    private static final Set<String> READ = Set.of(
            "EXT_mesh_gpu_instancing",
            "EXT_meshopt_compression",
            "EXT_texture_webp",
            "KHR_materials_emissive_strength",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_materials_unlit",
            "KHR_mesh_quantization",
            "KHR_meshopt_compression",
            "KHR_texture_transform",
            "VRM",
            "VRMC_materials_hdr_emissiveMultiplier",
            "VRMC_materials_mtoon",
            "VRMC_node_constraint",
            "VRMC_springBone",
            "VRMC_springBone_extended_collider",
            "VRMC_vrm",
            "VRMC_vrm_animation");

    /** Blender marks it as required, though a model is whole without its lamps. */
    private static final String LIGHTS = "KHR_lights_punctual";

    /** The extensions of meshes, materials, textures and lights, none of which a clip needs. */
    private static final Pattern LOOKS =
            Pattern.compile("KHR_draco_mesh_compression|[A-Z]++_(materials|texture|lights)_.*");

    private static final Map<String, String> REMOVED_BY = Map.of(
            "KHR_draco_mesh_compression", "copy IN.glb OUT.glb",
            "KHR_texture_basisu", "ktxdecompress IN.glb OUT.glb",
            "EXT_texture_avif", "png IN.glb OUT.glb --formats avif");

    private static final Map<String, String> KNOWN_AS =
            Map.of("KHR_draco_mesh_compression", " (Draco)", "KHR_texture_basisu", " (Basis Universal)");

    private static final int NAMED = 8;

    private Extensions() {}

    /**
     * Refuses a file that cannot be shown without something that is not read, and warns of the rest. With
     * {@code clipsOnly}, what only changes how meshes look is passed over.
     */
    static void check(JsonTree root, String file, boolean clipsOnly, Warnings warnings) throws AssetException {
        JsonTree asset = root.get("asset");
        JsonTree version = asset.get("version");
        String number = version.isString() ? version.asString() : version.toString();
        if (!number.equals("2") && !number.startsWith("2.")) {
            throw new AssetException(file, "", wrongVersion(number));
        }
        String least = asset.stringOr("minVersion", "2.0");
        if (!least.equals("2.0")) {
            throw new AssetException(file, "", wrongVersion(least));
        }
        Predicate<String> missed = name ->
                !READ.contains(name) && !(clipsOnly && LOOKS.matcher(name).matches());
        Set<String> ignored = new LinkedHashSet<>();
        for (JsonTree required : root.listOrEmpty("extensionsRequired")) {
            String name = required.asString();
            if (missed.test(name) && !name.equals(LIGHTS)) {
                throw new AssetException(file, "", refusal(name));
            }
        }
        for (JsonTree used : root.listOrEmpty("extensionsUsed")) {
            if (missed.test(used.asString())) {
                ignored.add(used.asString());
            }
        }
        ignored.stream()
                .limit(NAMED)
                .forEach(name -> warnings.add(Problem.warning(
                        "unsupported", "the extension " + Text.quote(name) + " is not read; loaded without it")));
        if (ignored.size() > NAMED) {
            warnings.add(Problem.warning("unsupported", (ignored.size() - NAMED) + " more extensions are not read"));
        }
    }

    /** Why a file that needs this extension cannot be loaded, and what to do. */
    public static String refusal(String name) {
        String command = REMOVED_BY.get(name);
        return "needs the extension " + Text.quote(name) + KNOWN_AS.getOrDefault(name, "") + ", which is not read; "
                + (command == null
                        ? "export it again without that"
                        : "remove it with: npx @gltf-transform/cli " + command);
    }

    static String wrongVersion(String version) {
        return "is glTF version " + Text.quote(version) + ", and only 2.0 is read"
                + (version.startsWith("1") ? "; upgrade it with: npx gltf-pipeline -i IN.glb -o OUT.glb" : "");
    }
}
