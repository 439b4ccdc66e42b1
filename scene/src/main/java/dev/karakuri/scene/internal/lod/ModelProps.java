package dev.karakuri.scene.internal.lod;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scene.spi.Prop;
import dev.karakuri.scene.spi.PropMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Turns a user's model, at rest, into a prop that can be scattered. */
public final class ModelProps {
    /** The cells across the model, within which vertices merge, for the second and third level of detail. */
    private static final int MEDIUM_CELLS = 48;

    private static final int COARSE_CELLS = 16;
    private static final float LIGHT = 154 / 255f;

    private ModelProps() {}

    /** Whether all its materials are MMD's. */
    public static boolean isToon(CharacterModel model) {
        return model.surfaces().stream().allMatch(surface -> surface.shading() == SurfaceMaterial.Shading.TOON);
    }

    /** With {@code ownMaterials} it is drawn as a character would be, and else with the scenery's shading. */
    public static Prop of(Loaded<CharacterModel> model, boolean ownMaterials) {
        RestMesh rest = new RestMesh(model.asset());
        PropMesh full = mesh(model, rest, ownMaterials);
        float footprint = 1e-3f;
        float size = 1e-3f;
        float[] vertices = full.vertices();
        for (int at = 0; at < vertices.length; at += PropMesh.STRIDE) {
            footprint = Math.max(footprint, Vector2f.length(vertices[at], vertices[at + 2]));
            size = Math.max(size, Math.max(2 * footprint, Math.abs(vertices[at + 1])));
        }
        List<PropMesh> levels = new ArrayList<>(List.of(ownMaterials ? full.drawnAs(model) : full));
        for (float cell : new float[] {size / MEDIUM_CELLS, size / COARSE_CELLS}) {
            levels.add(
                    ownMaterials
                            ? full.drawnAs(VertexClustering.simplify(model, rest, cell))
                            : VertexClustering.simplify(full, cell));
        }
        return new Prop(List.of(levels), footprint);
    }

    /**
     * A prop with the caller's own choice of what is drawn far away.
     *
     * @param simpler by the metres from which each is drawn; if there are none, the prop keeps its own levels
     * @param impostorDistance infinite for no impostor
     */
    public static Prop withLevels(Prop prop, SortedMap<Float, Prop> simpler, float impostorDistance) {
        if (simpler.isEmpty() && Float.isInfinite(impostorDistance)) {
            return prop;
        }
        List<List<PropMesh>> variants = new ArrayList<>();
        for (int variant = 0; variant < prop.variantCount(); variant++) {
            List<PropMesh> meshes = new ArrayList<>();
            for (int level = 0; level < (simpler.isEmpty() ? Prop.LEVELS : 1); level++) {
                meshes.add(prop.mesh(variant, level));
            }
            for (Prop other : simpler.values()) {
                meshes.add(other.mesh(variant % other.variantCount(), 0));
            }
            if (Float.isFinite(impostorDistance)) {
                meshes.addAll(ImpostorBaker.cards(prop.mesh(variant, 0)));
            }
            variants.add(meshes);
        }
        float[] distances = new float[simpler.size()];
        int at = 0;
        for (float distance : simpler.keySet()) {
            distances[at++] = distance;
        }
        return new Prop(variants, prop.footprint(), simpler.isEmpty() ? null : distances, impostorDistance);
    }

    /**
     * A vertex carries its material's colour, so one that two materials share is written for each. The mesh is opaque, so
     * it has no triangles for glass, unless the model is all glass. Glass that is drawn still counts for its size.
     */
    private static PropMesh mesh(Loaded<CharacterModel> model, RestMesh rest, boolean drawsGlass) {
        boolean allGlass =
                model.asset().surfaces().stream().allMatch(surface -> surface.triangleCount() == 0 || isGlass(surface));
        SkinnedMesh mesh = model.asset().mesh();
        int[] source = mesh.indices();
        float[] vertices = new float[Math.max(1, mesh.vertexCount()) * PropMesh.STRIDE];
        int[] indices = new int[2 * source.length];
        int[] copies = new int[mesh.vertexCount()];
        Arrays.fill(copies, -1);
        List<PropMesh.Part> parts = new ArrayList<>();
        Map<ArgbImage, ArgbImage> opaque = new HashMap<>();
        int vertexCount = 0;
        int indexCount = 0;
        int end = 0;
        for (SurfaceMaterial surface : model.asset().surfaces()) {
            ToonMaterial material = surface.toon();
            int start = end;
            end += 3 * material.triangleCount();
            boolean solid = allGlass || !isGlass(surface);
            if (material.diffuse().w() <= 0 || !(solid || drawsGlass)) {
                continue;
            }
            int firstVertex = vertexCount;
            int firstIndex = indexCount;
            for (int i = start; i < end; i++) {
                if (copies[source[i]] < firstVertex) {
                    if (vertexCount * PropMesh.STRIDE == vertices.length) {
                        vertices = Arrays.copyOf(vertices, 2 * vertices.length);
                    }
                    write(mesh, rest, source[i], surface, vertices, vertexCount * PropMesh.STRIDE);
                    copies[source[i]] = vertexCount++;
                }
            }
            for (int i = start; solid && i < end; i += 3) {
                // The model's front faces are clockwise.
                for (int side = material.twoSided() ? 0 : 1; side < 2; side++) {
                    indices[indexCount++] = copies[source[i]];
                    indices[indexCount++] = copies[source[i + 1 + side]];
                    indices[indexCount++] = copies[source[i + 2 - side]];
                }
            }
            parts.add(new PropMesh.Part(firstIndex, indexCount - firstIndex, texture(model, surface, opaque)));
        }
        return new PropMesh(
                Arrays.copyOf(vertices, vertexCount * PropMesh.STRIDE), Arrays.copyOf(indices, indexCount), parts);
    }

    private static boolean isGlass(SurfaceMaterial surface) {
        return surface.toon().diffuse().w() < 0.5f;
    }

    /** A prop is cut away by its texture's alpha, so an opaque material gets its image without any. */
    private static @Nullable ArgbImage texture(
            Loaded<CharacterModel> model, SurfaceMaterial surface, Map<ArgbImage, ArgbImage> opaque) {
        String name = surface.toon().texture();
        ArgbImage image = name == null ? null : model.images().get(name);
        if (image == null
                || surface.alphaMode() != SurfaceMaterial.AlphaMode.OPAQUE
                || Arrays.stream(image.pixels()).allMatch(pixel -> pixel >>> 24 == 255)) {
            return image;
        }
        return opaque.computeIfAbsent(
                image,
                unused -> ArgbImage.wrap(
                        image.width(),
                        image.height(),
                        Arrays.stream(image.pixels())
                                .map(pixel -> pixel | 0xFF000000)
                                .toArray()));
    }

    private static void write(
            SkinnedMesh mesh, RestMesh rest, int vertex, SurfaceMaterial surface, float[] dest, int at) {
        ToonMaterial material = surface.toon();
        Vector4f color = mesh.color(vertex, new Vector4f());
        Vector3f position = rest.position(vertex, new Vector3f()).mul(1, 1, -1).mul(CharacterModel.METRES_PER_UNIT);
        Vector3f normal = rest.normal(vertex, new Vector3f()).mul(1, 1, -1);
        for (int axis = 0; axis < 3; axis++) {
            dest[at + axis] = position.get(axis);
            dest[at + PropMesh.NORMAL + axis] = normal.get(axis);
            dest[at + PropMesh.COLOR + axis] = Math.min(
                            1,
                            LIGHT * material.diffuse().get(axis)
                                    + material.ambient().get(axis))
                    * (float) Math.pow(Math.max(0, color.get(axis)), 1 / 2.2);
        }
        dest[at + PropMesh.TINT_GLOW_SWAY] = 1;
        Vector2f uv = mesh.uv(vertex, new Vector2f());
        SurfaceTexture texture = surface.texture(SurfaceMaterial.Slot.BASE_COLOR);
        if (texture != null) {
            (texture.uvSet() == 0 ? uv : mesh.extraUv(vertex, uv)).mul(texture.scale());
            float cos = (float) Math.cos(texture.rotation());
            float sin = (float) Math.sin(texture.rotation());
            uv.set(cos * uv.x + sin * uv.y, cos * uv.y - sin * uv.x).add(texture.offset());
        }
        dest[at + PropMesh.UV] = uv.x;
        dest[at + PropMesh.UV + 1] = uv.y;
    }
}
