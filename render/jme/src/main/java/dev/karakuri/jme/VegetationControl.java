package dev.karakuri.jme;

import com.jme3.asset.AssetManager;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.util.clone.Cloner;
import dev.karakuri.jme.internal.mesh.InstanceBatch;
import dev.karakuri.scene.PlantStream;
import dev.karakuri.scene.Vegetation;
import java.util.List;

/**
 * Draws the scattered plants round a camera, with one instanced call for each material of each model. They stand in
 * world metres wherever the node is, and take its lights and its shadow mode. For the thread that owns the node.
 *
 * <pre>{@code
 * Vegetation wood = Vegetation.builder(terrain).layer(trees, 200, PlantModel.of(pine)).build();
 * Node plants = new Node("plants");
 * plants.addControl(new VegetationControl(assetManager, wood, camera));
 * }</pre>
 */
public final class VegetationControl extends ContentControl {
    /** The view is taken from this many metres behind the camera, so that plants beside it cast their shadows. */
    private static final float SET_BACK = 30;

    private final AssetManager assets;
    private final Vegetation vegetation;
    private final Camera camera;
    private PlantStream stream;
    private List<InstanceBatch> batches;
    private org.joml.Matrix4f viewProjection = new org.joml.Matrix4f();
    private org.joml.Matrix4f view = new org.joml.Matrix4f();
    private org.joml.Vector3f eye = new org.joml.Vector3f();

    /** A control to add to a {@code Node}. Its first update makes all the ground in range, so it belongs to loading. */
    public VegetationControl(AssetManager assets, Vegetation vegetation, Camera camera) {
        super("vegetation");
        this.assets = assets;
        this.vegetation = vegetation;
        this.camera = camera;
        stream = new PlantStream(vegetation);
        batches = InstanceBatch.of(assets, stream, content);
    }

    /** The plants, to edit or to cast rays at. A change shows at the next update. */
    public Vegetation vegetation() {
        return vegetation;
    }

    @Override
    protected void controlUpdate(float seconds) {
        Vector3f at = camera.getLocation();
        eye.set(at.x, at.y, at.z);
        toJoml(camera.getViewMatrix(), view).translateLocal(0, 0, camera.isParallelProjection() ? 0 : -SET_BACK);
        toJoml(camera.getProjectionMatrix(), viewProjection);
        if (!camera.isParallelProjection()) {
            float near = camera.getFrustumNear();
            float far = camera.getFrustumFar() + SET_BACK;
            viewProjection.m22((far + near) / (near - far)).m32(2 * far * near / (near - far));
        }
        viewProjection.mul(view);

        stream.advance(at.x, at.z);
        stream.collect(eye, viewProjection, false);
        boolean anyNew = false;
        for (int i = 0; i < batches.size(); i++) {
            anyNew |= batches.get(i).show(stream.instances(i), stream.count(i), stream.stride());
        }
        if (anyNew) {
            stream.collect(eye, viewProjection, true);
            for (int i = 0; i < batches.size(); i++) {
                batches.get(i).learnShadows(stream.count(i) > 0);
            }
        }
    }

    /** Called when its spatial is cloned. The clone shows the same plants to the same camera. */
    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        content.detachAllChildren();
        stream = new PlantStream(vegetation);
        batches = InstanceBatch.of(assets, stream, content);
        viewProjection = new org.joml.Matrix4f();
        view = new org.joml.Matrix4f();
        eye = new org.joml.Vector3f();
    }

    private static org.joml.Matrix4f toJoml(Matrix4f m, org.joml.Matrix4f dest) {
        return dest.set(
                m.m00, m.m10, m.m20, m.m30, m.m01, m.m11, m.m21, m.m31, m.m02, m.m12, m.m22, m.m32, m.m03, m.m13, m.m23,
                m.m33);
    }
}
