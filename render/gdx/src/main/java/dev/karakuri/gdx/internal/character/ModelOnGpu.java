package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.gdx.internal.gl.GpuTexture.Option;
import dev.karakuri.gdx.internal.gl.VertexInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One model's indices and textures, and the buffers through which each of its puppets streams its vertices. */
final class ModelOnGpu implements Disposable {
    /**
     * A material's run of indices and its textures; a missing image is null.
     *
     * @param cutOut whether the texture has parts too clear to cast a shadow
     */
    record Part(
            ToonMaterial material,
            int firstIndex,
            @Nullable GpuTexture texture,
            @Nullable GpuTexture sphere,
            GpuTexture ramp,
            boolean cutOut,
            boolean translucent) {}

    /** An image is stored once for each way that it is read. */
    private record Use(ArgbImage image, List<Option> options) {}

    final Part[] parts;
    private final Map<Use, GpuTexture> textures = new HashMap<>();
    private final GpuBuffer indices;
    private final GpuBuffer geometry = GpuBuffer.streamed();
    private final GpuBuffer surface = GpuBuffer.streamed();
    private final VertexInput input = new VertexInput();
    private @Nullable DeformedMesh held;
    private long heldRevision;
    private long heldSurfaceRevision;

    ModelOnGpu(CharacterModel model, Map<String, ArgbImage> images) {
        indices = GpuBuffer.of(model.mesh().indices());
        input.indices(indices);
        Map<Integer, ArgbImage> stockRamps = new HashMap<>();
        Map<ArgbImage, Integer> leastAlphas = new HashMap<>();
        parts = new Part[model.materials().size()];
        int firstIndex = 0;
        for (int i = 0; i < parts.length; i++) {
            ToonMaterial material = model.materials().get(i);
            ArgbImage texture = find(material.texture(), images);
            ArgbImage sphere = find(material.sphereTexture(), images);
            ArgbImage ramp = find(material.toonTexture(), images);
            parts[i] = new Part(
                    material,
                    firstIndex,
                    texture == null ? null : upload(texture, Option.REPEAT, Option.MIPMAPS),
                    sphere == null ? null : upload(sphere, Option.REPEAT, Option.MIPMAPS),
                    upload(ramp != null ? ramp : stockRamps.computeIfAbsent(material.stockToon(), StockRamps::image)),
                    texture != null && leastAlphas.computeIfAbsent(texture, ModelOnGpu::leastAlpha) < 128,
                    Stream.of(texture, sphere)
                            .anyMatch(image ->
                                    image != null && leastAlphas.computeIfAbsent(image, ModelOnGpu::leastAlpha) < 255));
            firstIndex += 3 * material.triangleCount();
        }
    }

    /** Makes the buffers hold this mesh. The passes of one frame share an upload, unless another puppet comes between. */
    void stream(DeformedMesh mesh) {
        if (held == null) {
            int stride = 4 * mesh.stride();
            int surfaceStride = 4 * mesh.surfaceStride();
            input.floats(0, geometry, 3, stride, 4 * mesh.positionOffset())
                    .floats(1, geometry, 3, stride, 4 * mesh.normalOffset())
                    .floats(2, surface, 2, surfaceStride, 4 * mesh.uvOffset())
                    .floats(3, surface, 2, surfaceStride, 4 * mesh.extraUvOffset())
                    .floats(4, surface, 1, surfaceStride, 4 * mesh.edgeScaleOffset());
        }
        boolean same = mesh.equals(held);
        if (!same || mesh.revision() != heldRevision) {
            geometry.upload(mesh.vertices(), mesh.vertexCount() * mesh.stride());
        }
        if (!same || mesh.surfaceRevision() != heldSurfaceRevision) {
            surface.upload(mesh.surface(), mesh.vertexCount() * mesh.surfaceStride());
        }
        held = mesh;
        heldRevision = mesh.revision();
        heldSurfaceRevision = mesh.surfaceRevision();
    }

    private static @Nullable ArgbImage find(@Nullable String name, Map<String, ArgbImage> images) {
        return name == null ? null : images.get(name);
    }

    private GpuTexture upload(ArgbImage image, Option... options) {
        return textures.computeIfAbsent(new Use(image, List.of(options)), use -> GpuTexture.of(image, options));
    }

    private static int leastAlpha(ArgbImage image) {
        int least = 255;
        for (int pixel : image.pixels()) {
            least = Math.min(least, pixel >>> 24);
        }
        return least;
    }

    void draw(Part part) {
        input.drawIndexed(part.firstIndex(), 3 * part.material().triangleCount());
    }

    @Override
    public void dispose() {
        textures.values().forEach(GpuTexture::dispose);
        input.dispose();
        indices.dispose();
        geometry.dispose();
        surface.dispose();
    }
}
