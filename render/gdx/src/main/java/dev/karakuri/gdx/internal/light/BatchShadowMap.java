package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.utils.TextureDescriptor;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.TargetFormat;
import dev.karakuri.gdx.internal.gl.TextureTarget;

/**
 * One cascade as libGDX's default shader reads a shadow map. That shader unpacks a depth from four channels, of which the
 * first weighs 1 and the rest next to nothing; so a plain depth texture serves.
 */
public final class BatchShadowMap implements Disposable {
    /** The shader compares depths as they are, so the matrix moves surfaces this many texels towards the light. */
    private static final float BIAS_TEXELS = 2.5f;

    public final Matrix4 matrix = new Matrix4();
    public final TextureDescriptor<GLTexture> descriptor;
    private final TextureTarget copy;
    private final CallersTarget callers = new CallersTarget();

    public BatchShadowMap(int size) {
        copy = new TextureTarget(size, size, TargetFormat.DEPTH32F);
        callers.save();
        copy.clearDepth();
        callers.restore();
        Texture.TextureFilter nearest = Texture.TextureFilter.Nearest;
        Texture.TextureWrap clamp = Texture.TextureWrap.ClampToEdge;
        descriptor = new TextureDescriptor<>(new Borrowed(copy), nearest, nearest, clamp, clamp);
    }

    /** Takes a cascade, but for its outermost texels, which stay empty so that all beyond the map is lit. */
    public void copy(ShadowCascades shadows, int cascade) {
        int left = shadows.left(cascade);
        int bottom = shadows.bottom(cascade);
        int end = shadows.size - 1;
        GL30 gl = Gl.require();
        callers.save();
        copy.enter();
        gl.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, shadows.atlas.frameBuffer);
        gl.glBlitFramebuffer(
                left + 1,
                bottom + 1,
                left + end,
                bottom + end,
                1,
                1,
                end,
                end,
                GL20.GL_DEPTH_BUFFER_BIT,
                GL20.GL_NEAREST);
        callers.restore();
        Camera sun = shadows.camera(cascade);
        matrix.set(sun.combined).val[Matrix4.M23] -= 2 * BIAS_TEXELS * sun.viewportWidth / shadows.size / sun.far;
    }

    @Override
    public void dispose() {
        copy.dispose();
    }

    private static final class Borrowed extends GLTexture {
        private final int size;

        Borrowed(TextureTarget target) {
            super(GL20.GL_TEXTURE_2D, target.texture);
            size = target.width;
        }

        @Override
        public int getWidth() {
            return size;
        }

        @Override
        public int getHeight() {
            return size;
        }

        @Override
        public int getDepth() {
            return 0;
        }

        @Override
        public boolean isManaged() {
            return false;
        }

        @Override
        protected void reload() {
            // Its owner makes a new one after a lost context.
        }
    }
}
