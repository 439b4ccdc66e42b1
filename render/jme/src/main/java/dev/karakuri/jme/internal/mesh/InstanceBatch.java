package dev.karakuri.jme.internal.mesh;

import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingBox;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.jme.internal.material.StockMaterials;
import dev.karakuri.jme.internal.material.SurfaceColors;
import dev.karakuri.jme.internal.material.Textures;
import dev.karakuri.scene.PlantStream;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Quaternionf;

/** The copies of one model at rest, in the layout that the stock materials' {@code UseInstancing} reads. */
public final class InstanceBatch {
    private static final float UNITS_PER_METRE = 1 / CharacterModel.METRES_PER_UNIT;
    private static final int TINT = 12;

    private final Node node = new Node("batch");
    private final List<MovingGeometry> geometries = new ArrayList<>();
    private final VertexBuffer transforms = instanced(VertexBuffer.Type.InstanceData, 16);
    private final VertexBuffer tints = instanced(VertexBuffer.Type.Color, 4);
    private final boolean tinted;
    private final float radius;
    private final BoundingBox bounds = new BoundingBox();
    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();
    private final Vector3f corner = new Vector3f();
    private final Matrix3f axes = new Matrix3f();
    private final Quaternionf rotation = new Quaternionf();
    private boolean shown;
    private boolean shadowsKnown;

    /** A model's vertices, which its batches share. */
    private record AtRest(SharedModel model, PosedVertices vertices, DeformedMesh skin, StockMaterials materials) {}

    /** A batch for each of a stream's, attached to {@code dest}. */
    public static List<InstanceBatch> of(AssetManager assets, PlantStream stream, Node dest) {
        Textures textures = new Textures();
        IdentityHashMap<Loaded<CharacterModel>, AtRest> models = new IdentityHashMap<>();
        List<InstanceBatch> batches = new ArrayList<>();
        for (int i = 0; i < stream.batchCount(); i++) {
            InstanceBatch batch = new InstanceBatch(
                    models.computeIfAbsent(stream.model(i), model -> atRest(assets, model, textures)));
            dest.attachChild(batch.node);
            batches.add(batch);
        }
        return batches;
    }

    private static AtRest atRest(AssetManager assets, Loaded<CharacterModel> loaded, Textures textures) {
        SharedModel model = new SharedModel(loaded);
        PosedVertices vertices = new PosedVertices(model, VertexBuffer.Usage.Static);
        DeformedMesh skin = Puppet.of(loaded.asset()).skin();
        vertices.update(skin);
        return new AtRest(model, vertices, skin, new StockMaterials(assets, loaded, textures));
    }

    private InstanceBatch(AtRest rest) {
        // A stock material has one colour attribute, which a model's own colours take.
        tinted = rest.model.colors == null;
        radius = rest.vertices.bounds.getCenter().length()
                + rest.vertices.bounds.getExtent(null).length();
        for (SharedModel.Part part : rest.model.parts) {
            Mesh mesh = rest.vertices.surfaceMesh(part);
            Material material = rest.materials.surface(part.surface(), part.hasTangents());
            material.setBoolean("UseInstancing", true);
            mesh.setBuffer(transforms);
            mesh.setBound(bounds);
            if (tinted) {
                mesh.setBuffer(tints);
                StockMaterials.useVertexColors(material);
            }
            MovingGeometry geometry = new MovingGeometry(part.surface().partName(), mesh, false);
            geometry.setMaterial(material);
            geometry.setIgnoreTransform(true);
            SurfaceColors colors = new SurfaceColors();
            colors.read(rest.skin.materials().get(part.index()));
            colors.paint(part.surface().shading(), geometry);
            node.attachChild(geometry);
            geometries.add(geometry);
        }
        node.setCullHint(Spatial.CullHint.Always);
    }

    private static VertexBuffer instanced(VertexBuffer.Type type, int components) {
        VertexBuffer buffer = VertexBuffers.floats(type, VertexBuffer.Usage.Stream, components, 1);
        buffer.setInstanced(true);
        return buffer;
    }

    /** Shows a stream's copies. Returns whether it now waits for {@link #learnShadows}. */
    public boolean show(float[] copies, int count, int stride) {
        shown = count > 0;
        node.setCullHint(shown ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        if (!shown) {
            return false;
        }
        FloatBuffer toTransforms = VertexBuffers.begin(transforms, count);
        FloatBuffer toTints = VertexBuffers.begin(tints, tinted ? count : 0);
        min.set(Vector3f.POSITIVE_INFINITY);
        max.set(Vector3f.NEGATIVE_INFINITY);
        for (int at = 0; at < count * stride; at += stride) {
            putTransform(copies, at, toTransforms);
            for (int channel = 0; tinted && channel < 4; channel++) {
                float level = copies[at + TINT + channel];
                toTints.put(channel < 3 ? Textures.linear(level) : level);
            }
        }
        VertexBuffers.finish(toTransforms, transforms);
        VertexBuffers.finish(toTints, tints);
        bounds.setMinMax(min, max);
        for (int i = 0; i < geometries.size(); i++) {
            geometries.get(i).getMesh().updateCounts();
            geometries.get(i).moved();
        }
        return !shadowsKnown;
    }

    /** Is told whether any of the copies that it shows casts a shadow, which its layer decides for all. */
    public void learnShadows(boolean casts) {
        if (shown && !shadowsKnown) {
            shadowsKnown = true;
            node.setShadowMode(casts ? RenderQueue.ShadowMode.Inherit : RenderQueue.ShadowMode.Receive);
        }
    }

    /** Four columns, whose last row holds the inverse of the rotation, for normals. */
    private void putTransform(float[] rows, int at, FloatBuffer dest) {
        axes.set(
                rows[at],
                rows[at + 4],
                rows[at + 8],
                rows[at + 1],
                rows[at + 5],
                rows[at + 9],
                rows[at + 2],
                rows[at + 6],
                rows[at + 10]);
        axes.scale(UNITS_PER_METRE, UNITS_PER_METRE, -UNITS_PER_METRE);
        rotation.setFromUnnormalized(axes).conjugate();
        dest.put(axes.m00).put(axes.m01).put(axes.m02).put(rotation.x);
        dest.put(axes.m10).put(axes.m11).put(axes.m12).put(rotation.y);
        dest.put(axes.m20).put(axes.m21).put(axes.m22).put(rotation.z);
        dest.put(rows[at + 3]).put(rows[at + 7]).put(rows[at + 11]).put(rotation.w);

        float reach = radius * corner.set(axes.m10, axes.m11, axes.m12).length();
        min.minLocal(corner.set(rows[at + 3] - reach, rows[at + 7] - reach, rows[at + 11] - reach));
        max.maxLocal(corner.addLocal(2 * reach, 2 * reach, 2 * reach));
    }
}
