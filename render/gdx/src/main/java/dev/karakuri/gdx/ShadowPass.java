package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.ContextBound;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.light.ShadowCascades;

/**
 * The optional pass that draws a shadow map. Whatever writes depth between {@link #begin} and {@link #end} casts a
 * shadow, a {@code ModelBatch} included. For the GL thread only.
 *
 * <pre>{@code
 * Camera sun = shadows.begin(lighting, centre, 2);
 * characters.renderDepth(sun, puppet);
 * shadows.end();
 * lighting.setShadows(shadows);
 * }</pre>
 */
public final class ShadowPass implements Disposable {
    private final int size;
    private final OrthographicCamera[] cameras = {new OrthographicCamera(1, 1)};
    private final ContextBound<ShadowCascades> maps;
    private final Vector3 direction = new Vector3();
    private boolean drawing;

    /**
     * A pass with an empty map of {@code size} by {@code size} texels; 1024 or 2048 is usual.
     *
     * @throws IllegalStateException without GL 3
     */
    public ShadowPass(int size) {
        int limit = Gl.integer(GL20.GL_MAX_TEXTURE_SIZE);
        if (size < 16 || size > limit) {
            throw new IllegalArgumentException("size is " + size + "; need 16 to " + limit);
        }
        this.size = size;
        maps = new ContextBound<>("pass", () -> new ShadowCascades(size, cameras));
    }

    /**
     * Clears the map and sends drawing to it. Shadows fall within a sphere, given in world metres; a smaller one gives
     * sharper shadows. Its centre moves in whole texels, so shadows hold still while it follows a character.
     *
     * @return the light's camera, to draw the casters with
     */
    public Camera begin(Lighting lighting, Vector3 centre, float radius) {
        ShadowCascades cascades = cascades();
        if (drawing) {
            throw new IllegalStateException("begin was called twice without end");
        }
        if (!(radius > 0 && Float.isFinite(radius))) {
            throw new IllegalArgumentException("radius is " + radius + "; need finite, > 0");
        }
        if (!Float.isFinite(centre.x + centre.y + centre.z)) {
            throw new IllegalArgumentException("centre is " + centre + "; need finite values");
        }
        cascades.begin();
        drawing = true;
        return cascades.enter(0, lighting.direction(direction), centre, radius);
    }

    /** Sends drawing back to the frame buffer and viewport that {@link #begin} found. */
    public void end() {
        if (!drawing) {
            throw new IllegalStateException("end was called without begin");
        }
        drawing = false;
        cascades().end();
    }

    ShadowCascades cascades() {
        return maps.get();
    }

    /** The light's camera as {@link #begin} last placed it. The pass owns it; do not change it. */
    public Camera camera() {
        return cameras[0];
    }

    /** The side of the map, in texels. */
    public int size() {
        return size;
    }

    /** The GL name of the map, for a shader of your own to read as a {@code sampler2DShadow}. The pass owns it. */
    public int depthTextureHandle() {
        return cascades().atlas.texture;
    }

    /** Frees the map. Disposing again does nothing. */
    @Override
    public void dispose() {
        maps.dispose();
    }
}
