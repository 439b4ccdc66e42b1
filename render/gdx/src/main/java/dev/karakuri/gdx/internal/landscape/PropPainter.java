package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.gdx.internal.light.LitProgram;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.scene.spi.PropBatches;
import dev.karakuri.scene.spi.PropMesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/** Draws the batches that take the scenery's shading, with one instanced call for each part of each mesh. */
final class PropPainter implements Disposable {
    private final Frame frame;
    /** Finer levels are nearer, and drawn first they hide much of the rest before it is shaded. */
    private final List<PropBatches.Batch> batches = new ArrayList<>();

    private final LitProgram plain;
    private final LitProgram textured;
    private final LitProgram plainDepth = new LitProgram("prop", "LAMPS 0", "DEPTH_ONLY");
    private final LitProgram texturedDepth = new LitProgram("prop", "LAMPS 0", "DEPTH_ONLY", "TEXTURED");
    private final SceneLights unshadowed = new SceneLights();
    private final List<VertexInput> inputs = new ArrayList<>();
    private final List<GpuBuffer> instances = new ArrayList<>();
    private final IdentityHashMap<ArgbImage, GpuTexture> textures = new IdentityHashMap<>();
    private final List<Disposable> owned = new ArrayList<>();

    PropPainter(Frame frame, PropBatches all) {
        this.frame = frame;
        all.all().stream().filter(batch -> batch.model() == null).forEach(batches::add);
        batches.sort(Comparator.comparingInt(PropBatches.Batch::level));
        plain = new LitProgram("prop", frame.lampDefine());
        textured = new LitProgram("prop", frame.lampDefine(), "TEXTURED");
        owned.addAll(List.of(plain, textured, plainDepth, texturedDepth));
        batches.forEach(batch -> upload(batch.mesh()));
    }

    private void upload(PropMesh mesh) {
        GpuBuffer vertices = GpuBuffer.of(mesh.vertices());
        GpuBuffer indices = GpuBuffer.of(mesh.indices());
        GpuBuffer placed = GpuBuffer.streamed();
        int vertex = 4 * PropMesh.STRIDE;
        int instance = 4 * PropBatches.STRIDE;
        VertexInput input = new VertexInput()
                .floats(0, vertices, 3, vertex, 0)
                .floats(1, vertices, 3, vertex, 4 * PropMesh.NORMAL)
                .floats(2, vertices, 3, vertex, 4 * PropMesh.COLOR)
                .floats(3, vertices, 3, vertex, 4 * PropMesh.TINT_GLOW_SWAY)
                .floats(4, vertices, 2, vertex, 4 * PropMesh.UV)
                .instanceFloats(5, placed, 4, instance, 0)
                .instanceFloats(6, placed, 4, instance, 16)
                .instanceFloats(7, placed, 4, instance, 32)
                .instanceFloats(8, placed, 4, instance, 4 * PropBatches.TINT)
                .indices(indices);
        inputs.add(input);
        instances.add(placed);
        owned.addAll(List.of(input, vertices, indices, placed));
        for (PropMesh.Part part : mesh.parts()) {
            ArgbImage image = part.texture();
            if (image != null && !textures.containsKey(image)) {
                GpuTexture texture = GpuTexture.of(image, GpuTexture.Option.REPEAT, GpuTexture.Option.MIPMAPS);
                textures.put(image, texture);
                owned.add(texture);
            }
        }
    }

    void draw(Camera camera, SceneLights lights) {
        draw(camera, lights, plain, textured);
    }

    void drawDepth(Camera camera) {
        draw(camera, unshadowed, plainDepth, texturedDepth);
    }

    private void draw(Camera camera, SceneLights lights, LitProgram forPlain, LitProgram forTextured) {
        LitProgram inUse = null;
        boolean inUseShadowed = false;
        float shadowReach = frame.shadowReach(lights);
        for (int number = 0; number < inputs.size(); number++) {
            PropBatches.Batch batch = batches.get(number);
            if (batch.count() == 0) {
                continue;
            }
            instances.get(number).upload(batch.instances(), batch.count() * PropBatches.STRIDE);
            List<PropMesh.Part> parts = batch.mesh().parts();
            for (int i = 0; i < parts.size(); i++) {
                PropMesh.Part part = parts.get(i);
                GpuTexture texture = textures.get(part.texture());
                LitProgram wanted = texture == null ? forPlain : forTextured;
                boolean shadowed = batch.nearest() < shadowReach;
                if (wanted != inUse || shadowed != inUseShadowed) {
                    frame.use(wanted, camera, lights, shadowed);
                    inUseShadowed = shadowed;
                    inUse = wanted;
                }
                if (texture != null) {
                    texture.bind(0);
                }
                inputs.get(number).drawIndexed(part.firstIndex(), part.indexCount(), batch.count());
            }
        }
    }

    @Override
    public void dispose() {
        owned.forEach(Disposable::dispose);
    }
}
