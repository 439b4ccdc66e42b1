package dev.karakuri.jme;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.control.Control;
import java.nio.FloatBuffer;
import java.util.List;

/** Drives and reads a scene graph with no window. */
final class Graphs {
    /** Mesh.updateCounts makes one, unless the JVM optimises it away. */
    private static final long ITERATOR_BYTES = 32;

    private Graphs() {}

    static AssetManager assets() {
        AssetManager assets = new DesktopAssetManager();
        assets.registerLocator("/", ClasspathLocator.class);
        assets.registerLoader(J3MLoader.class, "j3md");
        KarakuriLoader.register(assets);
        return assets;
    }

    static Node with(Control control) {
        Node node = new Node();
        node.addControl(control);
        return node;
    }

    static void update(Spatial root, float seconds) {
        root.updateLogicalState(seconds);
        root.updateGeometricState();
    }

    static List<Geometry> geometries(Spatial root) {
        return ((Node) root).descendantMatches(Geometry.class);
    }

    /** What the engine itself allocates when the meshes are told their new counts, this many times. */
    static long costOfCounting(Spatial root, int repeats) {
        return ITERATOR_BYTES * repeats * geometries(root).size();
    }

    static Vector3f vertex(Geometry geometry, int index) {
        FloatBuffer data = geometry.getMesh().getFloatBuffer(VertexBuffer.Type.Position);
        return new Vector3f(data.get(3 * index), data.get(3 * index + 1), data.get(3 * index + 2));
    }

    static Camera camera(Vector3f eye, Vector3f target) {
        Camera camera = new Camera(64, 64);
        camera.setFrustumPerspective(45, 1, 0.1f, 100);
        camera.setLocation(eye);
        camera.lookAt(target, Vector3f.UNIT_Y);
        return camera;
    }
}
