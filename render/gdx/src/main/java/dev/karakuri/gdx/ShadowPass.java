package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g3d.environment.ShadowMap;
import com.badlogic.gdx.graphics.g3d.shaders.DefaultShader;
import com.badlogic.gdx.graphics.g3d.utils.ShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.TextureDescriptor;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.ContextBound;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.light.BatchShadowMap;
import dev.karakuri.gdx.internal.light.CascadeFit;
import dev.karakuri.gdx.internal.light.CascadeShaderProvider;
import dev.karakuri.gdx.internal.light.ShadowCascades;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The optional pass that draws the sun's shadow maps. Whatever writes depth in it casts a shadow, a {@code ModelBatch}
 * included. One map covers a sphere; several cascades follow a camera, sharp near it and reaching far. For the GL thread
 * only.
 *
 * <pre>{@code
 * ShadowPass shadows = new ShadowPass(2048, 3);
 * lighting.setShadows(shadows);
 * environment.shadowMap = shadows.asShadowMap();
 * // each frame, before the rest:
 * shadows.render(lighting, camera, 60, sun -> characters.renderDepth(sun, crowd));
 * }</pre>
 */
public final class ShadowPass implements Disposable {
    private final int size;
    private final OrthographicCamera[] cameras;
    private final ContextBound<ShadowCascades> maps;
    private final Vector3 direction = new Vector3();
    private final Vector3 centre = new Vector3();
    private @Nullable ForModelBatch forModelBatch;
    private boolean drawing;

    /**
     * A pass with an empty map of {@code size} by {@code size} texels; 1024 or 2048 is usual.
     *
     * @throws IllegalStateException without GL 3
     */
    public ShadowPass(int size) {
        this(size, 1);
    }

    /**
     * A pass with 1 to 4 such maps, for {@link #render}.
     *
     * @throws IllegalStateException without GL 3
     */
    public ShadowPass(int size, int cascades) {
        if (cascades < 1 || cascades > ShadowCascades.MOST) {
            throw new IllegalArgumentException("cascades is " + cascades + "; need 1 to " + ShadowCascades.MOST);
        }
        int limit = Gl.integer(GL20.GL_MAX_TEXTURE_SIZE) / Math.min(2, cascades);
        if (size < 16 || size > limit) {
            throw new IllegalArgumentException("size is " + size + "; need 16 to " + limit);
        }
        this.size = size;
        cameras = new OrthographicCamera[cascades];
        Arrays.setAll(cameras, cascade -> new OrthographicCamera(1, 1));
        maps = new ContextBound<>("pass", () -> new ShadowCascades(size, cameras));
    }

    /**
     * Draws every cascade, so that shadows fall on all that a camera sees within {@code reach} metres. Each cascade
     * reaches 3.5 times as far as the one before. Shadows hold still while the camera moves and turns.
     *
     * @param casters draws what casts shadows with the light's camera that it is given, once for each cascade
     */
    public void render(Lighting lighting, Camera camera, float reach, Consumer<Camera> casters) {
        Arguments.positive("reach", reach);
        open(lighting);
        try {
            drawViewCascades(0, 0, camera, reach, casters);
        } finally {
            end();
        }
    }

    /** After {@link #begin}, draws those of the other cascades that are well larger than its sphere. */
    void extend(Camera camera, float reach, Consumer<Camera> casters) {
        drawViewCascades(1, 0.75f * cameras[0].viewportWidth, camera, reach, casters);
    }

    private void drawViewCascades(int first, float leastRadius, Camera camera, float reach, Consumer<Camera> casters) {
        int next = first;
        for (int cascade = first; cascade < cameras.length; cascade++) {
            float radius = CascadeFit.sphere(camera, reach, cascade, cameras.length, centre);
            if (radius > leastRadius) {
                casters.accept(cascades().enter(next++, direction, centre, radius));
            }
        }
    }

    /**
     * Clears the map and sends drawing to it. Shadows fall within a sphere, given in world metres; a smaller one gives
     * sharper shadows. Its centre moves in whole texels, so shadows hold still while it follows a character.
     *
     * @return the light's camera, to draw the casters with
     */
    public Camera begin(Lighting lighting, Vector3 centre, float radius) {
        Arguments.positive("radius", radius);
        if (!Float.isFinite(centre.x + centre.y + centre.z)) {
            throw new IllegalArgumentException("centre is " + centre + "; need finite values");
        }
        return open(lighting).enter(0, direction, centre, radius);
    }

    private ShadowCascades open(Lighting lighting) {
        ShadowCascades cascades = cascades();
        if (drawing) {
            throw new IllegalStateException("begin was called twice without end");
        }
        lighting.direction(direction);
        cascades.begin();
        drawing = true;
        return cascades;
    }

    /** Sends drawing back to the frame buffer and viewport that {@link #begin} found. */
    public void end() {
        if (!drawing) {
            throw new IllegalStateException("end was called without begin");
        }
        drawing = false;
        cascades().end();
        if (forModelBatch != null) {
            forModelBatch.copy.get().copy(cascades());
        }
    }

    /**
     * The shadows for an {@code Environment}'s {@code shadowMap}, so that they fall on what a {@code ModelBatch} draws.
     * libGDX's shaders read one map, so it is the cascade that reaches furthest. From now on each pass ends by copying it.
     */
    public ShadowMap asShadowMap() {
        ShadowCascades cascades = cascades();
        if (forModelBatch == null) {
            forModelBatch = new ForModelBatch(size);
            forModelBatch.copy.get().copy(cascades);
        }
        return forModelBatch;
    }

    /**
     * For a {@code ModelBatch} whose environment has {@link #asShadowMap}: libGDX's default shader, changed to read every
     * cascade with soft edges, so that shadows on the game's things are as sharp as on characters. The batch owns it. Under
     * GLSL ES 1.00, which has no shadow samplers, it reads the one map.
     *
     * @throws IllegalArgumentException if the configuration has a fragment shader without libGDX's {@code getShadow}
     */
    public ShaderProvider newShaderProvider(DefaultShader.Config config) {
        return new CascadeShaderProvider(config, this::cascades);
    }

    private static final class ForModelBatch implements ShadowMap {
        final ContextBound<BatchShadowMap> copy;

        ForModelBatch(int size) {
            copy = new ContextBound<>("pass", () -> new BatchShadowMap(size));
        }

        @Override
        public Matrix4 getProjViewTrans() {
            return copy.get().matrix;
        }

        @Override
        public TextureDescriptor<GLTexture> getDepthMap() {
            return copy.get().descriptor;
        }
    }

    ShadowCascades cascades() {
        return maps.get();
    }

    /** The light's camera, of the first cascade, as it was last placed. The pass owns it; do not change it. */
    public Camera camera() {
        return cameras[0];
    }

    /** The side of a map, in texels. */
    public int size() {
        return size;
    }

    /**
     * The GL name of the map, for a shader of your own to read as a {@code sampler2DShadow}. The pass owns it. Cascades
     * are its tiles, two to a row, from the bottom left.
     */
    public int depthTextureHandle() {
        return cascades().atlas.texture;
    }

    /** Frees the maps. Disposing again does nothing. */
    @Override
    public void dispose() {
        maps.dispose();
        if (forModelBatch != null) {
            forModelBatch.copy.dispose();
        }
    }
}
