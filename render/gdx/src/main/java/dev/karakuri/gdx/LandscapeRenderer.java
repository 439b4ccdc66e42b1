package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.ContextBound;
import dev.karakuri.gdx.internal.landscape.SceneryPainter;
import dev.karakuri.scene.Landscape;

/**
 * Draws a {@link Landscape}: sky, ground, plants, props and lamps. It streams them around a focus, with culling and
 * levels of detail, so a frame costs the same anywhere in the world. The landscape brings its own fog. For the GL thread
 * only.
 */
public final class LandscapeRenderer implements Disposable {
    private final ContextBound<SceneryPainter> painter;
    private final Vector3 focus = new Vector3();
    private double seconds;

    /**
     * Uploads the landscape's meshes. The focus starts at the origin.
     *
     * @throws IllegalStateException without GL 3
     */
    public LandscapeRenderer(Landscape landscape) {
        painter = new ContextBound<>("renderer", () -> new SceneryPainter(landscape));
    }

    /**
     * Sets what the next passes draw. Call it once a frame.
     *
     * @param focus where detail is finest and ranges are measured from, in world metres: the eye, or a character near it
     * @param seconds the time that moves the breeze, the clouds and the lamps' flicker
     */
    public void prepare(Vector3 focus, double seconds) {
        if (!Double.isFinite(focus.x + focus.z + seconds)) {
            throw new IllegalArgumentException(
                    "focus is " + focus + " and seconds is " + seconds + "; need finite values");
        }
        this.focus.set(focus);
        this.seconds = seconds;
    }

    /** Draws it, opaque, before anything blended. The sky fills every pixel that still has the cleared depth. */
    public void render(Camera camera, Lighting lighting) {
        prepared().draw(camera, lighting.prepare(camera));
    }

    /** Draws what casts shadows, inside a {@link ShadowPass}. */
    public void renderDepth(Camera sun) {
        prepared().drawDepth(sun);
    }

    private SceneryPainter prepared() {
        SceneryPainter current = painter.get();
        current.prepare(focus.x, focus.z, seconds);
        return current;
    }

    /** Frees its meshes and shaders. Disposing again does nothing. */
    @Override
    public void dispose() {
        painter.dispose();
    }
}
