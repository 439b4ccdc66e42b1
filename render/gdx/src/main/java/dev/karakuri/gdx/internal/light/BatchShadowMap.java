package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.utils.TextureDescriptor;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.BorrowedTexture;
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
        descriptor = new TextureDescriptor<>(new BorrowedTexture(copy), nearest, nearest, clamp, clamp);
    }

    /** Takes the widest cascade, but for its outermost texels, which stay empty so that all beyond the map is lit. */
    public void copy(ShadowCascades shadows) {
        int cascade = shadows.count() - 1;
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
        matrix.set(shadows.widest().combined).val[Matrix4.M23] -= 2 * bias(shadows);
    }

    /** What the matrix takes off a depth from 0 to 1. */
    static float bias(ShadowCascades shadows) {
        return BIAS_TEXELS * shadows.texelDepth();
    }

    @Override
    public void dispose() {
        copy.dispose();
    }
}
