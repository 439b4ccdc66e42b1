package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.write.GlbFile.Use;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector4f;

/** Writes models at rest, each as one mesh on a node that lists its copies. */
public final class InstanceWriter {
    /** Copies are measured from a multiple of this near the first, so that floats stay fine far from the origin. */
    private static final double ORIGIN_STEP = 16_384;

    /** One model and its copies. */
    public static final class Group {
        private final String name;
        private final Loaded<CharacterModel> model;
        private final Vector3d origin = new Vector3d();
        private float[] translations = new float[0];
        private float[] rotations = new float[0];
        private float[] scales = new float[0];
        private int count;

        public Group(String name, Loaded<CharacterModel> model) {
            this.name = name;
            this.model = model;
        }

        public void add(Matrix4dc transform) {
            Vector3d translation = transform.getTranslation(new Vector3d());
            if (count == 0) {
                origin.set(translation).div(ORIGIN_STEP).round().mul(ORIGIN_STEP);
            }
            if (3 * count == translations.length) {
                resize(Math.max(16, 2 * count));
            }
            translation.sub(origin);
            Vector3d scale = transform.getScale(new Vector3d());
            for (int axis = 0; axis < 3; axis++) {
                translations[3 * count + axis] = (float) translation.get(axis);
                scales[3 * count + axis] = (float) scale.get(axis);
            }
            Quaternionf rotation =
                    transform.getUnnormalizedRotation(new Quaternionf()).normalize();
            System.arraycopy(
                    new float[] {rotation.x, rotation.y, rotation.z, rotation.w}, 0, rotations, 4 * count++, 4);
        }

        private void resize(int copies) {
            translations = Arrays.copyOf(translations, 3 * copies);
            rotations = Arrays.copyOf(rotations, 4 * copies);
            scales = Arrays.copyOf(scales, 3 * copies);
        }
    }

    private InstanceWriter() {}

    public static void write(List<Group> groups, OutputStream out) throws IOException {
        GlbFile file = new GlbFile();
        JsonObject scene = file.add("scenes");
        Map<Loaded<CharacterModel>, Integer> meshes = new HashMap<>();
        for (Group group : groups) {
            if (group.count > 0 && group.model.asset().mesh().triangleCount() > 0) {
                int mesh = meshes.computeIfAbsent(group.model, model -> writeMesh(file, group.name, model));
                JsonObject node = file.add("nodes").put("name", group.name).put("mesh", mesh);
                scene.array("nodes").add(file.last("nodes"));
                if (group.origin.lengthSquared() > 0) {
                    node.array("translation")
                            .add(group.origin.x)
                            .add(group.origin.y)
                            .add(group.origin.z);
                }
                group.resize(group.count);
                file.extend(node, "EXT_mesh_gpu_instancing")
                        .object("attributes")
                        .put("TRANSLATION", file.floats(group.translations, 3, Use.OTHER))
                        .put("ROTATION", file.floats(group.rotations, 4, Use.OTHER))
                        .put("SCALE", file.floats(group.scales, 3, Use.OTHER));
            }
        }
        file.writeTo(out);
    }

    private static int writeMesh(GlbFile file, String name, Loaded<CharacterModel> model) {
        SkinnedMesh rest = atRest(model.asset());
        MaterialWriter materials = new MaterialWriter(file, model.images(), false);
        SurfaceWriter surfaces = new SurfaceWriter(file, model.images());
        JsonObject mesh = file.add("meshes").put("name", name);
        int[] corners = model.asset().mesh().indices();
        int start = 0;
        for (SurfaceMaterial surface : model.asset().surfaces()) {
            int end = start + 3 * surface.triangleCount();
            if (end > start) {
                Submesh part = new Submesh(rest, Arrays.copyOfRange(corners, start, end));
                boolean toon = surface.shading() == SurfaceMaterial.Shading.TOON;
                JsonObject primitive = mesh.array("primitives").addObject();
                primitive.put(
                        "material",
                        toon ? materials.write(surface.toon(), surface.name(), part) : surfaces.write(surface));
                writeGeometry(file, rest, part, SurfaceWriter.needsExtraUv(surface), primitive);
            }
            start = end;
        }
        return file.last("meshes");
    }

    private static void writeGeometry(
            GlbFile file, SkinnedMesh rest, Submesh part, boolean extraUv, JsonObject primitive) {
        primitive.put("indices", file.integers(part.indices, GlbFile.indexSize(part.vertices.length), 1, Use.INDICES));
        JsonObject attributes = primitive
                .object("attributes")
                .put("POSITION", file.boundedFloats(part.positions, 3, Use.VERTICES))
                .put("NORMAL", file.floats(part.normals(), 3, Use.VERTICES))
                .put("TEXCOORD_0", file.floats(part.uvs, 2, Use.VERTICES));
        float[] uvs = new float[2 * part.vertices.length];
        float[] colors = new float[4 * part.vertices.length];
        Vector2f uv = new Vector2f();
        Vector4f color = new Vector4f();
        for (int i = 0; i < part.vertices.length; i++) {
            uvs[2 * i] = rest.extraUv(part.vertices[i], uv).x;
            uvs[2 * i + 1] = uv.y;
            rest.color(part.vertices[i], color);
            for (int channel = 0; channel < 4; channel++) {
                colors[4 * i + channel] = Math.max(0, Math.min(1, color.get(channel)));
            }
        }
        if (extraUv) {
            attributes.put("TEXCOORD_1", file.floats(uvs, 2, Use.VERTICES));
        }
        if (rest.hasColors()) {
            attributes.put("COLOR_0", file.floats(colors, 4, Use.VERTICES));
        }
    }

    /** The model's vertices where its bones and morphs at rest put them. */
    private static SkinnedMesh atRest(CharacterModel model) {
        SkinnedMesh bound = model.mesh();
        DeformedMesh skinned = Puppet.of(model).skin();
        float[] values = skinned.vertices();
        SkinnedMesh.Builder rest = SkinnedMesh.builder(bound.vertexCount());
        Vector2f uv = new Vector2f();
        Vector4f color = new Vector4f();
        for (int vertex = 0; vertex < bound.vertexCount(); vertex++) {
            int at = vertex * skinned.stride() + skinned.positionOffset();
            int normal = vertex * skinned.stride() + skinned.normalOffset();
            bound.uv(vertex, uv);
            rest.vertex(
                    values[at],
                    values[at + 1],
                    values[at + 2],
                    values[normal],
                    values[normal + 1],
                    values[normal + 2],
                    uv.x,
                    uv.y);
            bound.extraUv(vertex, uv);
            rest.extraUv(uv.x, uv.y);
            if (bound.hasColors()) {
                bound.color(vertex, color);
                rest.color(color.x, color.y, color.z, color.w);
            }
        }
        return rest.build();
    }
}
