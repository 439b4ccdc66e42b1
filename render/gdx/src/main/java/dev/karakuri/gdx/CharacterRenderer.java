package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.character.CharacterPass;
import dev.karakuri.gdx.internal.character.FigureState;
import dev.karakuri.gdx.internal.character.ModelTransform;
import dev.karakuri.gdx.internal.gl.ContextBound;
import dev.karakuri.gdx.internal.material.Coverage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Draws characters of any format: MMD's toon look, glTF's physically based and unlit ones, and VRM's MToon. What the camera
 * cannot see is neither skinned nor drawn. Give it a whole crowd in one call, and it sorts the figures and draws the copies
 * of a model instanced.
 *
 * <pre>{@code
 * CharacterRenderer characters = new CharacterRenderer().add(model);
 * // each frame:
 * characters.render(camera, lighting, puppet);
 * }</pre>
 *
 * <p>It draws at once into the current frame buffer and viewport, tests and writes depth, and blends with premultiplied
 * alpha. It leaves GL's state as it found it, and a warm frame allocates nothing. For the GL thread only. Every method that
 * draws throws an {@link IllegalArgumentException} for a puppet whose model was not added.
 */
public final class CharacterRenderer implements Disposable {
    private final Map<CharacterModel, Loaded<CharacterModel>> models = new LinkedHashMap<>();
    private final ModelTransform transform = new ModelTransform();
    private final ContextBound<CharacterPass> pass =
            new ContextBound<>("renderer", () -> new CharacterPass(models.values(), transform));
    private final List<FigureState> figures = new ArrayList<>();
    private @Nullable FigureState plain;
    private Skinning skinning = Skinning.AUTO;
    private float edgeScale = 1;

    /**
     * A renderer with no models.
     *
     * @throws IllegalStateException without GL 3
     */
    public CharacterRenderer() {}

    /**
     * Uploads a model's triangles and images, for any number of its puppets. Adding it again does nothing. The renderer
     * keeps the images, to upload them again after a lost context.
     */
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
        plain = null;
        figures.clear();
        return models.remove(model) != null;
    }

    /**
     * Multiplies the width of every outline; 0 leaves them out. At 1, the default, an MMD edge of size 1 is 1.4 pixels wide
     * in a picture 768 high, at any distance.
     */
    public CharacterRenderer setEdgeScale(float scale) {
        edgeScale = Arguments.notNegative("scale", scale);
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

    /** Sets where vertices are skinned; the default is {@link Skinning#AUTO}. It may change between any two draws. */
    public CharacterRenderer setSkinning(Skinning skinning) {
        this.skinning = Objects.requireNonNull(skinning, "skinning");
        return this;
    }

    /** Where vertices are skinned: {@link Skinning#CPU} or {@link Skinning#GPU}, whichever {@code AUTO} came to. */
    public Skinning skinning() {
        if (skinning != Skinning.AUTO) {
            return skinning;
        }
        return pass.get().hasSoftwareDriver() ? Skinning.CPU : Skinning.GPU;
    }

    /** Draws a puppet as its model looks, unless its motion hides it. */
    public void render(Camera camera, Lighting lighting, Puppet puppet) {
        pass().draw(camera, lighting.prepare(camera), list(puppet), Coverage.ALL);
    }

    /** Draws one figure. */
    public void render(Camera camera, Lighting lighting, Figure figure) {
        figures.clear();
        figures.add(figure.state);
        pass().draw(camera, lighting.prepare(camera), figures, Coverage.ALL);
    }

    /**
     * Draws figures of any models: what is opaque first, then what blends from far to near. An MMD model keeps the order of
     * its materials.
     */
    public void render(Camera camera, Lighting lighting, Iterable<Figure> crowd) {
        pass().draw(camera, lighting.prepare(camera), list(crowd), Coverage.ALL);
    }

    /** Draws only what is opaque of the figures, so that other things can come before {@link #renderTranslucent}. */
    public void renderOpaque(Camera camera, Lighting lighting, Iterable<Figure> crowd) {
        pass().draw(camera, lighting.prepare(camera), list(crowd), Coverage.OPAQUE);
    }

    /**
     * Draws what {@link #renderOpaque} left: glass, veils, the soft edges of textures, and faded figures. Into a frame
     * buffer without colour it draws the depth of it all.
     */
    public void renderTranslucent(Camera camera, Lighting lighting, Iterable<Figure> crowd) {
        pass().draw(camera, lighting.prepare(camera), list(crowd), Coverage.TRANSLUCENT);
    }

    /** Draws the depth of the materials that cast shadows, with the camera that a {@link ShadowPass} gave. */
    public void renderDepth(Camera camera, Puppet puppet) {
        pass().drawDepth(camera, list(puppet));
    }

    /** The same for many figures. Those whose shadows cannot fall in the map are passed over. */
    public void renderDepth(Camera camera, Iterable<Figure> crowd) {
        pass().drawDepth(camera, list(crowd));
    }

    /**
     * Draws the puppet flattened along the light onto level ground: a sharp shadow that needs no {@link ShadowPass} and
     * no stencil. Draw the ground first. A light at or below the horizon gives none.
     *
     * @param height the ground's y, in the camera's space
     * @param color with straight alpha; black at 0.4 is usual
     */
    public void renderGroundShadow(Camera camera, Lighting lighting, Puppet puppet, float height, Color color) {
        drawGroundShadow(camera, lighting, list(puppet), height, color);
    }

    /** The same for many figures. */
    public void renderGroundShadow(
            Camera camera, Lighting lighting, Iterable<Figure> crowd, float height, Color color) {
        drawGroundShadow(camera, lighting, list(crowd), height, color);
    }

    private void drawGroundShadow(
            Camera camera, Lighting lighting, List<FigureState> casters, float height, Color color) {
        if (!Float.isFinite(height)) {
            throw new IllegalArgumentException("height is " + height + "; need a finite value");
        }
        pass().drawGroundShadow(camera, lighting.prepare(camera), casters, height, color);
    }

    /** The draw calls of the last pass. */
    public int drawCalls() {
        return pass.get().drawCalls();
    }

    /** How many figures the last pass kept after culling. */
    public int figuresDrawn() {
        return pass.get().figuresDrawn();
    }

    boolean isTranslucent(Puppet puppet) {
        return pass.get().isTranslucent(puppet);
    }

    /** The matrix from a puppet's model space to the camera's, valid until the next draw. */
    Matrix4f toCameraSpace(Puppet puppet) {
        return transform.of(puppet);
    }

    private CharacterPass pass() {
        return pass.get().with(skinning() == Skinning.GPU, edgeScale);
    }

    private List<FigureState> list(Puppet puppet) {
        if (plain == null) {
            plain = new FigureState(puppet);
        }
        plain.puppet = puppet;
        figures.clear();
        figures.add(plain);
        return figures;
    }

    private List<FigureState> list(Iterable<Figure> crowd) {
        figures.clear();
        // An iterator is garbage, except that of libGDX's own collections.
        if (crowd instanceof List<Figure> list && crowd instanceof RandomAccess) {
            for (int i = 0; i < list.size(); i++) {
                figures.add(list.get(i).state);
            }
        } else {
            for (Figure figure : crowd) {
                figures.add(figure.state);
            }
        }
        return figures;
    }

    /** Frees every model and shader. Disposing again does nothing. */
    @Override
    public void dispose() {
        pass.dispose();
        models.clear();
    }
}
