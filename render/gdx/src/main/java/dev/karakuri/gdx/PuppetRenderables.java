package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.character.RenderableModel;
import dev.karakuri.gdx.internal.gl.Gl;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the puppets of one model into {@link RenderableProvider}s, for a game's own {@code ModelBatch}, shaders and {@code
 * Environment}. They are skinned on the CPU, and each surface becomes a plain libGDX material with its base colour and
 * texture; toon ramps, outlines and glTF's other maps are {@link CharacterRenderer}'s. For the GL thread only.
 *
 * <pre>{@code
 * PuppetRenderables knights = new PuppetRenderables(model);
 * // each frame:
 * batch.render(knights.provider(puppet), environment);
 * }</pre>
 */
public final class PuppetRenderables implements Disposable {
    private final CharacterModel model;
    private final RenderableModel pieces;
    private final Map<Puppet, RenderableModel.Instance> instances = new HashMap<>();
    private boolean disposed;

    /**
     * Uploads the model's textures, which its puppets share.
     *
     * @throws IllegalStateException without GL 3
     */
    public PuppetRenderables(Loaded<CharacterModel> model) {
        Gl.require();
        this.model = model.asset();
        pieces = new RenderableModel(model);
    }

    /**
     * The provider of a puppet: always the same one, whose meshes follow the puppet. Each renderable has the puppet as its
     * {@code userData}.
     *
     * @throws IllegalArgumentException if the puppet is of another model
     */
    public RenderableProvider provider(Puppet puppet) {
        return instance(puppet);
    }

    /**
     * A puppet's own materials, one for each of {@link CharacterModel#surfaces()}, to add attributes to. Their diffuse and
     * emissive colours follow the puppet's morphs.
     */
    public List<Material> materials(Puppet puppet) {
        return instance(puppet).materials();
    }

    private RenderableModel.Instance instance(Puppet puppet) {
        if (disposed) {
            throw new IllegalStateException("the renderables are disposed");
        }
        if (!puppet.model().equals(model)) {
            throw new IllegalArgumentException("puppet is of " + puppet.model() + "; need one of " + model);
        }
        RenderableModel.Instance instance = instances.get(puppet);
        if (instance == null) {
            instance = pieces.new Instance(puppet);
            instances.put(puppet, instance);
        }
        return instance;
    }

    /** Frees a puppet's meshes, and returns whether it had any. */
    public boolean remove(Puppet puppet) {
        RenderableModel.Instance removed = instances.remove(puppet);
        Gl.disposeAll(removed);
        return removed != null;
    }

    /** Frees the textures and every puppet's meshes. Disposing again does nothing. */
    @Override
    public void dispose() {
        if (!disposed) {
            disposed = true;
            instances.values().forEach(Disposable::dispose);
            instances.clear();
            pieces.dispose();
        }
    }
}
