package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.character.CharacterPass;
import dev.karakuri.gdx.internal.character.Coverage;
import dev.karakuri.gdx.internal.character.ModelTransform;
import dev.karakuri.gdx.internal.gl.ContextBound;
import java.util.LinkedHashMap;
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
    private final Map<CharacterModel, Loaded<CharacterModel>> models = new LinkedHashMap<>();
    private final ModelTransform transform = new ModelTransform();
    private final ContextBound<CharacterPass> pass =
            new ContextBound<>("renderer", () -> new CharacterPass(models.values(), transform));
    private float edgeScale = 1;

    /**
     * A renderer with no models.
     *
     * @throws IllegalStateException without GL 3
     */
    public CharacterRenderer() {}

    /** Uploads a model's triangles and images, for any number of its puppets. Adding it again does nothing. */
    public CharacterRenderer add(Loaded<CharacterModel> model) {
        pass.get().add(model);
        models.putIfAbsent(model.asset(), model);
        return this;
    }

    /** Frees what {@link #add} uploaded, and returns whether the model was there. */
    public boolean remove(CharacterModel model) {
        CharacterPass current = pass.peek();
        if (current != null) {
            current.remove(model);
        }
        return models.remove(model) != null;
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
        render(camera, lighting, puppet, Coverage.ALL);
    }

    void render(Camera camera, Lighting lighting, Puppet puppet, Coverage coverage) {
        pass.get().draw(camera, lighting.prepare(camera), puppet, edgeScale, coverage);
    }

    boolean isTranslucent(Puppet puppet) {
        return pass.get().isTranslucent(puppet);
    }

    /** Draws the depth of the materials that cast shadows, with the camera that {@link ShadowPass#begin} returned. */
    public void renderDepth(Camera camera, Puppet puppet) {
        pass.get().drawDepth(camera, puppet);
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
        pass.get().drawGroundShadow(camera, lighting.prepare(camera), puppet, height, color);
    }

    /** Frees every model and shader. Disposing again does nothing. */
    @Override
    public void dispose() {
        pass.dispose();
        models.clear();
    }
}
