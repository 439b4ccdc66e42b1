package dev.karakuri.loader;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.ParticleMesh;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Makes mesh particles from a model of any format.
 *
 * <pre>{@code
 * Loaded<ParticleMesh> coin = ModelParticles.mesh("coin", opener.load(Path.of("coin.glb"), CharacterModel.class));
 * Effect shower = Effect.of(EffectEmitter.builder("coins")
 *         .burst(0, 30)
 *         .geometry(ParticleGeometry.of(coin.asset()))
 *         .build());
 * renderer.add(Loaded.of(shower, coin.images(), List.of()));
 * }</pre>
 */
public final class ModelParticles {
    private ModelParticles() {}

    /**
     * The model at rest, in metres and facing +Z, with each material's base colour and texture.
     *
     * @throws IllegalArgumentException if it has nothing to draw
     */
    public static Loaded<ParticleMesh> mesh(String name, Loaded<CharacterModel> loaded) {
        CharacterModel model = loaded.asset();
        ParticleMesh.Builder mesh = ParticleMesh.builder(name);
        Map<String, ArgbImage> images = new LinkedHashMap<>();
        int[] indices = model.mesh().indices();
        int first = 0;
        for (SurfaceMaterial surface : model.surfaces()) {
            int end = first + 3 * surface.triangleCount();
            SurfaceTexture texture = surface.texture(SurfaceMaterial.Slot.BASE_COLOR);
            ArgbImage image = texture == null ? null : loaded.images().get(texture.image());
            if (end > first && surface.baseColor().w() > 0) {
                addPart(
                        model.mesh(),
                        Arrays.copyOfRange(indices, first, end),
                        image == null ? null : texture,
                        colorOf(surface),
                        mesh);
                if (texture != null && image != null) {
                    images.put(texture.image(), image);
                }
            }
            first = end;
        }
        return Loaded.of(mesh.build(), images, loaded.warnings());
    }

    private static void addPart(
            SkinnedMesh source, int[] indices, @Nullable SurfaceTexture texture, int color, ParticleMesh.Builder dest) {
        int[] used = Arrays.stream(indices).sorted().distinct().toArray();
        float[] positions = new float[3 * used.length];
        float[] normals = new float[3 * used.length];
        float[] uvs = new float[2 * used.length];
        Vector3f vector = new Vector3f();
        Vector2f uv = new Vector2f();
        for (int vertex = 0; vertex < used.length; vertex++) {
            put(source.position(used[vertex], vector).mul(CharacterModel.METRES_PER_UNIT), 3 * vertex, positions);
            put(source.normal(used[vertex], vector), 3 * vertex, normals);
            source.uv(used[vertex], uv);
            if (texture != null) {
                transform(texture.uvSet() == 0 ? uv : source.extraUv(used[vertex], uv), texture);
            }
            uvs[2 * vertex] = uv.x;
            uvs[2 * vertex + 1] = uv.y;
        }
        Arrays.setAll(indices, i -> Arrays.binarySearch(used, indices[i]));
        dest.add(positions, normals, uvs, indices, texture == null ? null : texture.image(), color);
    }

    private static void transform(Vector2f uv, SurfaceTexture texture) {
        float cos = (float) StrictMath.cos(texture.rotation());
        float sin = (float) StrictMath.sin(texture.rotation());
        uv.mul(texture.scale());
        uv.set(cos * uv.x + sin * uv.y, cos * uv.y - sin * uv.x).add(texture.offset());
    }

    /** Model space has Z negated. */
    private static void put(Vector3f vector, int at, float[] dest) {
        dest[at] = vector.x;
        dest[at + 1] = vector.y;
        dest[at + 2] = -vector.z;
    }

    /** What its toon likeness shows in MikuMikuDance's usual light, which every kind of material has. */
    private static int colorOf(SurfaceMaterial surface) {
        ToonMaterial toon = surface.toon();
        int color = 0;
        for (int channel = 0; channel < 3; channel++) {
            float level = 0.6f * toon.diffuse().get(channel) + toon.ambient().get(channel);
            color = color << 8 | Math.round(255 * Math.max(0, Math.min(1, level)));
        }
        return color;
    }
}
