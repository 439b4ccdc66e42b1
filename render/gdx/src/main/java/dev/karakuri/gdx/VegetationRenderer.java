package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.gl.ContextBound;
import dev.karakuri.gdx.internal.landscape.ModelBatches;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.scene.PlantStream;
import dev.karakuri.scene.Vegetation;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Draws a {@link Vegetation} among a game's own terrain and things: instanced, culled, with levels of detail, and with its
 * models' own materials. It follows edits and hidden plants, and leaves GL's state as it found it. For the GL thread only.
 */
public final class VegetationRenderer implements Disposable {
    private final PlantStream stream;
    private final ContextBound<ModelBatches> painter;
    private final Vector3f eye = new Vector3f();
    private final Matrix4f viewProjection = new Matrix4f();

    /**
     * Uploads the plants' models. The focus starts at the origin.
     *
     * @throws IllegalStateException without GL 3
     */
    public VegetationRenderer(Vegetation vegetation) {
        stream = new PlantStream(vegetation);
        List<Loaded<CharacterModel>> models = new ArrayList<>();
        for (int batch = 0; batch < stream.batchCount(); batch++) {
            models.add(stream.model(batch));
        }
        painter = new ContextBound<>("renderer", () -> new ModelBatches(models));
    }

    /**
     * Sets what the next passes draw, and makes a little of the ground ahead. Call it once a frame; the first call makes
     * all the ground in range.
     *
     * @param focus where detail is finest and ranges are measured from, in world metres: the eye, or a character near it
     */
    public void prepare(Vector3 focus) {
        stream.advance(focus.x, focus.z);
    }

    /** Draws the plants. It belongs with a game's opaque things. */
    public void render(Camera camera, Lighting lighting) {
        draw(camera, lighting.prepare(camera));
    }

    /** Draws the layers that cast shadows, inside a {@link ShadowPass}. */
    public void renderDepth(Camera sun) {
        draw(sun, null);
    }

    private void draw(Camera camera, @Nullable SceneLights lights) {
        ModelBatches models = painter.get();
        eye.set(camera.position.x, camera.position.y, camera.position.z);
        stream.collect(eye, viewProjection.set(camera.combined.val), lights == null);
        for (int batch = 0; batch < stream.batchCount(); batch++) {
            models.draw(stream.model(batch), stream.instances(batch), stream.count(batch), camera, lights);
        }
    }

    /** Frees its meshes, textures and shaders. Disposing again does nothing. */
    @Override
    public void dispose() {
        painter.dispose();
    }
}
