package dev.karakuri.jme;

import com.jme3.export.JmeExporter;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.util.clone.Cloner;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A control that keeps what it draws in a node of its own, below the node that it is added to. */
abstract class ContentControl extends AbstractControl {
    Node content;

    ContentControl(String name) {
        content = new Node(name);
    }

    /**
     * Called by {@code addControl} and {@code removeControl}.
     *
     * @throws IllegalArgumentException if the spatial is not a {@link Node}
     */
    @Override
    public void setSpatial(@Nullable Spatial spatial) {
        if (spatial != null && !(spatial instanceof Node)) {
            throw new IllegalArgumentException("spatial is " + spatial + "; need a Node");
        }
        super.setSpatial(spatial);
        content.removeFromParent();
        if (spatial instanceof Node node) {
            node.attachChild(content);
        }
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}

    /** Called when its spatial is cloned. */
    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        content = cloner.clone(content);
    }

    /** Refuses, since a j3o file cannot hold our assets. */
    @Override
    public void write(JmeExporter exporter) throws IOException {
        throw new IOException("a j3o file cannot hold the " + content.getName()
                + " of a Karakuri control; detach its node before saving, and load it from its own file");
    }
}
