package dev.karakuri.jme.internal.particle;

import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingBox;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.util.clone.Cloner;
import dev.karakuri.assets.Loaded;
import dev.karakuri.jme.internal.mesh.MovingGeometry;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Extent;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.ParticleMesh;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The geometries of one instance of an effect: one for each texture, or each part of the mesh, of each emitter. */
public final class ParticleBatches {
    private static final int[] QUAD = {0, 1, 2, 2, 1, 3};
    private static final int ALL_TEXTURES = -1;

    private record Batch(
            int emitter,
            int texture,
            ParticleMesh.@Nullable Part part,
            MovingGeometry geometry,
            TriangleStream stream) {}

    private final List<Batch> batches = new ArrayList<>();
    private final ShapeWriter shapes = new ShapeWriter();
    private final Extent extent = new Extent();
    /** One box for every batch, so that the transparent bucket keeps the order of the emitters. */
    private final BoundingBox bounds = new BoundingBox();

    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();

    /** Attaches the geometries to {@code dest}. */
    public ParticleBatches(AssetManager assets, Loaded<Effect> effect, Node dest) {
        ParticleMaterials materials = new ParticleMaterials(assets, effect.images());
        List<EffectEmitter> emitters = effect.asset().emitters();
        for (int i = 0; i < emitters.size(); i++) {
            // Haze bends the picture behind it, which a stock material cannot read.
            if (emitters.get(i).shading().distortion() == 0) {
                addEmitter(i, emitters.get(i), materials);
            }
        }
        batches.forEach(batch -> dest.attachChild(batch.geometry));
        dest.setQueueBucket(RenderQueue.Bucket.Transparent);
        dest.setShadowMode(RenderQueue.ShadowMode.Off);
    }

    private ParticleBatches() {}

    private void addEmitter(int index, EffectEmitter emitter, ParticleMaterials materials) {
        ParticleMesh mesh = emitter.geometry().mesh();
        if (mesh == null) {
            addTextures(index, emitter, null, materials);
            return;
        }
        for (ParticleMesh.Part part : mesh.parts()) {
            if (part.texture() == null) {
                addTextures(index, emitter, part, materials);
            } else {
                add(index, ALL_TEXTURES, part, geometry(emitter, materials.of(emitter, part.texture())));
            }
        }
    }

    private void addTextures(
            int index, EffectEmitter emitter, ParticleMesh.@Nullable Part part, ParticleMaterials materials) {
        if (emitter.textures().isEmpty()) {
            add(index, ALL_TEXTURES, part, geometry(emitter, materials.of(emitter, null)));
        }
        for (int texture = 0; texture < emitter.textures().size(); texture++) {
            add(
                    index,
                    texture,
                    part,
                    geometry(emitter, materials.of(emitter, emitter.textures().get(texture))));
        }
    }

    private static MovingGeometry geometry(EffectEmitter emitter, Material material) {
        MovingGeometry geometry = new MovingGeometry(emitter.name(), new Mesh(), false);
        geometry.setMaterial(material);
        geometry.setIgnoreTransform(true);
        return geometry;
    }

    private void add(int emitter, int texture, ParticleMesh.@Nullable Part part, MovingGeometry geometry) {
        TriangleStream stream = part == null
                ? new TriangleStream(QUAD, 4)
                : new TriangleStream(part.indices(), part.positions().length / 3);
        stream.mesh.setBound(bounds);
        geometry.setMesh(stream.mesh);
        batches.add(new Batch(emitter, texture, part, geometry, stream));
    }

    /** The same for the clones of the geometries, which get meshes of their own. */
    public ParticleBatches copy(Cloner cloner) {
        ParticleBatches copy = new ParticleBatches();
        batches.forEach(batch -> copy.add(batch.emitter, batch.texture, batch.part, cloner.clone(batch.geometry)));
        return copy;
    }

    /** Tells the scene graph where the particles are. It belongs to the update, since bounds may not change later. */
    public void bound(EffectInstance instance) {
        if (instance.bounds(extent).isEmpty()) {
            return;
        }
        min.set(extent.min().x(), extent.min().y(), extent.min().z());
        max.set(extent.max().x(), extent.max().y(), extent.max().z());
        bounds.setMinMax(min, max);
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).geometry.moved();
        }
    }

    /** Fills the meshes for a view. */
    public void fill(EffectInstance instance, Camera camera) {
        shapes.lookFrom(camera);
        int filled = -1;
        for (int i = 0; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            if (batch.emitter != filled) {
                filled = batch.emitter;
                shapes.buffer.fillShapes(instance, filled);
                shapes.buffer.sort(-shapes.back.x, -shapes.back.y, -shapes.back.z);
            }
            fill(instance.effect().emitters().get(filled), batch);
        }
    }

    private void fill(EffectEmitter emitter, Batch batch) {
        ParticleBuffer buffer = shapes.buffer;
        int cells = emitter.columns() * emitter.rows();
        batch.stream.begin(buffer.count());
        for (int record = 0; record < buffer.count(); record++) {
            if (batch.texture != ALL_TEXTURES && batch.texture != buffer.spriteFrame(buffer.sprite(record)) / cells) {
                continue;
            }
            if (batch.part == null) {
                shapes.quad(emitter, record, batch.stream);
            } else {
                shapes.mesh(emitter, batch.part, record, batch.stream);
            }
        }
        batch.stream.finish();
    }
}
