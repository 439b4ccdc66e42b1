package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.Gl;
import dev.karakuri.gdx.internal.GlState;
import dev.karakuri.gdx.internal.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws puppets as MMD does: textures, sphere maps, toon ramps and outlines, with materials in the model's own order.
 *
 * <pre>{@code
 * CharacterRenderer characters = new CharacterRenderer().add(model);
 * // each frame:
 * characters.render(camera, lighting, puppet);
 * }</pre>
 *
 * <p>It draws at once into the current frame buffer and viewport, tests and writes depth, and blends with premultiplied
 * alpha. It leaves GL's state as it found it, and a warm frame allocates nothing. For the GL thread only.
 */
public final class CharacterRenderer implements Disposable {
    private final Map<CharacterModel, ModelOnGpu> models = new HashMap<>();
    private final GlState state = new GlState();
    private final ModelTransform transform = new ModelTransform();
    private final ToonShading toon = new ToonShading();
    private final ShadowShading shadows = new ShadowShading();
    private float edgeScale = 1;
    private boolean disposed;

    /**
     * A renderer with no models.
     *
     * @throws IllegalStateException without GL 3
     */
    public CharacterRenderer() {
        Gl.require();
    }

    /** Uploads a model's triangles and images, for any number of its puppets. Adding it again does nothing. */
    public CharacterRenderer add(Loaded<CharacterModel> model) {
        requireUndisposed();
        models.computeIfAbsent(model.asset(), asset -> new ModelOnGpu(asset, model.images()));
        return this;
    }

    /** Frees what {@link #add} uploaded, and returns whether the model was there. */
    public boolean remove(CharacterModel model) {
        ModelOnGpu removed = models.remove(model);
        if (removed != null) {
            removed.dispose();
        }
        return removed != null;
    }

    /**
     * Multiplies the width of every outline; 0 leaves them out. At 1, the default, an edge of size 1 is 1.4 pixels wide
     * in a picture 768 high, at any distance.
     */
    public CharacterRenderer setEdgeScale(float scale) {
        if (!(scale >= 0 && Float.isFinite(scale))) {
            throw new IllegalArgumentException("scale is " + scale + "; need finite, >= 0");
        }
        edgeScale = scale;
        return this;
    }

    /**
     * Sets the point of the world, in metres, from which cameras' positions are measured. A game in an endless world
     * keeps it near the camera, so that floats stay precise. The default is zero.
     */
    public CharacterRenderer setOrigin(double x, double y, double z) {
        transform.setOrigin(x, y, z);
        return this;
    }

    /**
     * Draws a puppet, unless its motion hides it.
     *
     * @throws IllegalArgumentException if its model was not added
     */
    public void render(Camera camera, Lighting lighting, Puppet puppet) {
        ModelOnGpu model = modelOf(puppet);
        if (!puppet.isVisible()) {
            return;
        }
        List<MaterialState> materials = prepare(model, puppet);
        GL30 gl = state.begin();
        try {
            gl.glFrontFace(ModelTransform.frontFace(camera));
            for (int i = 0; i < model.parts.length; i++) {
                ModelOnGpu.Part part = model.parts[i];
                MaterialState material = materials.get(i);
                if (!shows(material)) {
                    continue;
                }
                GlState.setEnabled(gl, GL20.GL_CULL_FACE, !part.material().twoSided());
                gl.glCullFace(GL20.GL_BACK);
                transform.applyTo(toon.useSurface(camera, lighting, part, material));
                model.draw(part);
                if (hasEdge(material)) {
                    gl.glEnable(GL20.GL_CULL_FACE);
                    gl.glCullFace(GL20.GL_FRONT);
                    transform.applyTo(toon.useEdge(camera, lighting, material, edgeScale));
                    model.draw(part);
                }
            }
        } finally {
            state.end();
        }
    }

    /** Draws the depth of the materials that cast shadows, with the camera that {@link ShadowPass#begin} returned. */
    public void renderDepth(Camera camera, Puppet puppet) {
        ModelOnGpu model = modelOf(puppet);
        if (!puppet.isVisible()) {
            return;
        }
        List<MaterialState> materials = prepare(model, puppet);
        state.begin();
        try {
            for (int i = 0; i < model.parts.length; i++) {
                ModelOnGpu.Part part = model.parts[i];
                if (part.material().castsShadow() && shows(materials.get(i))) {
                    transform.applyTo(shadows.useDepth(camera, part));
                    model.draw(part);
                }
            }
        } finally {
            state.end();
        }
    }

    /**
     * Draws the puppet flattened along the light onto level ground: a sharp shadow that needs no {@link ShadowPass} and
     * no stencil. Draw the ground first. A light at or below the horizon gives none.
     *
     * @param height the ground's y, in the camera's space
     * @param color with straight alpha; black at 0.4 is usual
     */
    public void renderGroundShadow(Camera camera, Lighting lighting, Puppet puppet, float height, Color color) {
        if (!Float.isFinite(height)) {
            throw new IllegalArgumentException("height is " + height + "; need a finite value");
        }
        ModelOnGpu model = modelOf(puppet);
        if (!puppet.isVisible()) {
            return;
        }
        List<MaterialState> materials = prepare(model, puppet);
        GL30 gl = state.begin();
        try {
            Program program = shadows.useFlat(camera, lighting, height, color, state);
            if (program == null) {
                return;
            }
            transform.applyTo(program);
            gl.glDepthFunc(GL20.GL_LESS);
            for (int i = 0; i < model.parts.length; i++) {
                if (model.parts[i].material().groundShadow() && shows(materials.get(i))) {
                    model.draw(model.parts[i]);
                }
            }
        } finally {
            state.end();
        }
    }

    private ModelOnGpu modelOf(Puppet puppet) {
        requireUndisposed();
        ModelOnGpu model = models.get(puppet.model());
        if (model == null) {
            throw new IllegalArgumentException("puppet is of " + puppet.model() + "; need a model that was added");
        }
        return model;
    }

    private List<MaterialState> prepare(ModelOnGpu model, Puppet puppet) {
        transform.set(puppet);
        model.stream(puppet.skin());
        return puppet.skin().materials();
    }

    private static boolean shows(MaterialState material) {
        return material.diffuse().w() > 0 && material.material().triangleCount() > 0;
    }

    private boolean hasEdge(MaterialState material) {
        return material.material().edge()
                && edgeScale * material.edgeSize() > 0
                && material.edgeColor().w() > 0;
    }

    private void requireUndisposed() {
        if (disposed) {
            throw new IllegalStateException("the renderer is disposed");
        }
    }

    /** Frees every model and shader. Disposing again does nothing. */
    @Override
    public void dispose() {
        if (!disposed) {
            disposed = true;
            models.values().forEach(ModelOnGpu::dispose);
            models.clear();
            toon.dispose();
            shadows.dispose();
        }
    }
}
