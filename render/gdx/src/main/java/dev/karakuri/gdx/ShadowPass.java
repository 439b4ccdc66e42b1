package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.Gl;
import dev.karakuri.gdx.internal.GlState;
import dev.karakuri.gdx.internal.GpuTexture;
import java.nio.Buffer;
import java.nio.IntBuffer;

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
    private static final int GL_DEPTH_CLAMP = 0x864F;
    /** How far towards the light the camera stands, in radii. */
    private static final float REACH = 8;

    private final int size;
    private final int texture;
    private final int frameBuffer;
    private final OrthographicCamera camera = new OrthographicCamera(1, 1);
    private final Vector3 right = new Vector3();
    private final IntBuffer callersViewport = BufferUtils.newIntBuffer(16);
    private final IntBuffer answer = BufferUtils.newIntBuffer(16);
    private int callersDrawBuffer;
    private int callersReadBuffer;
    private boolean callersScissor;
    private boolean callersDepthClamp;
    private boolean drawing;
    private boolean disposed;

    /**
     * A pass with an empty map of {@code size} by {@code size} texels; 1024 or 2048 is usual.
     *
     * @throws IllegalStateException without GL 3
     */
    public ShadowPass(int size) {
        GL30 gl = Gl.require();
        int limit = Gl.integer(GL20.GL_MAX_TEXTURE_SIZE);
        if (size < 16 || size > limit) {
            throw new IllegalArgumentException("size is " + size + "; need 16 to " + limit);
        }
        this.size = size;
        texture = newDepthTexture(gl, size);
        frameBuffer = gl.glGenFramebuffer();
        enter(gl);
        gl.glFramebufferTexture2D(GL20.GL_FRAMEBUFFER, GL20.GL_DEPTH_ATTACHMENT, GL20.GL_TEXTURE_2D, texture, 0);
        gl.glDrawBuffers(1, BufferUtils.newIntBuffer(1).put(0, GL20.GL_NONE));
        gl.glReadBuffer(GL20.GL_NONE);
        clear(gl);
        leave(gl);
    }

    private static int newDepthTexture(GL30 gl, int size) {
        int previous = Gl.integer(GL20.GL_TEXTURE_BINDING_2D);
        int texture = gl.glGenTexture();
        gl.glBindTexture(GL20.GL_TEXTURE_2D, texture);
        gl.glTexImage2D(
                GL20.GL_TEXTURE_2D,
                0,
                GL30.GL_DEPTH_COMPONENT32F,
                size,
                size,
                0,
                GL20.GL_DEPTH_COMPONENT,
                GL20.GL_FLOAT,
                (Buffer) null);
        GpuTexture.setSampling(gl, GL20.GL_LINEAR, GL20.GL_CLAMP_TO_EDGE);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL30.GL_TEXTURE_COMPARE_MODE, GL30.GL_COMPARE_REF_TO_TEXTURE);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL30.GL_TEXTURE_COMPARE_FUNC, GL20.GL_LEQUAL);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, previous);
        return texture;
    }

    /**
     * Clears the map and sends drawing to it. Shadows fall within a sphere, given in world metres; a smaller one gives
     * sharper shadows. Its centre moves in whole texels, so shadows hold still while it follows a character.
     *
     * @return the light's camera, to draw the casters with
     */
    public Camera begin(Lighting lighting, Vector3 centre, float radius) {
        if (disposed || drawing) {
            throw new IllegalStateException(disposed ? "the pass is disposed" : "begin was called twice without end");
        }
        if (!(radius > 0 && Float.isFinite(radius))) {
            throw new IllegalArgumentException("radius is " + radius + "; need finite, > 0");
        }
        if (!Float.isFinite(centre.x + centre.y + centre.z)) {
            throw new IllegalArgumentException("centre is " + centre + "; need finite values");
        }
        aim(lighting, centre, radius);
        GL30 gl = Gl.require();
        enter(gl);
        clear(gl);
        drawing = true;
        return camera;
    }

    private void aim(Lighting lighting, Vector3 centre, float radius) {
        Vector3 forward = lighting.direction(camera.direction);
        right.set(forward)
                .crs(Math.abs(forward.y) < 0.999f ? Vector3.Y : Vector3.Z)
                .nor();
        camera.up.set(right).crs(forward);
        float texel = 2 * radius / size;
        camera.position
                .set(centre)
                .mulAdd(right, (float) -Math.IEEEremainder(centre.dot(right), texel))
                .mulAdd(camera.up, (float) -Math.IEEEremainder(centre.dot(camera.up), texel))
                .mulAdd(forward, -REACH * radius);
        camera.viewportWidth = 2 * radius;
        camera.viewportHeight = 2 * radius;
        camera.near = 0;
        // A low sun throws shadows far past the sphere.
        camera.far = 2 * REACH * radius;
        camera.update();
    }

    private void enter(GL30 gl) {
        callersDrawBuffer = integer(gl, GL30.GL_DRAW_FRAMEBUFFER_BINDING);
        callersReadBuffer = integer(gl, GL30.GL_READ_FRAMEBUFFER_BINDING);
        gl.glGetIntegerv(GL20.GL_VIEWPORT, callersViewport);
        callersScissor = gl.glIsEnabled(GL20.GL_SCISSOR_TEST);
        callersDepthClamp = gl.glIsEnabled(GL_DEPTH_CLAMP);
        gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, frameBuffer);
        gl.glViewport(0, 0, size, size);
        gl.glDisable(GL20.GL_SCISSOR_TEST);
        // A caster behind the light's camera is flattened onto its near plane, and still casts.
        gl.glEnable(GL_DEPTH_CLAMP);
    }

    private void clear(GL30 gl) {
        boolean depthWrite = integer(gl, GL20.GL_DEPTH_WRITEMASK) != 0;
        gl.glDepthMask(true);
        gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
        gl.glDepthMask(depthWrite);
    }

    /** Sends drawing back to the frame buffer and viewport that {@link #begin} found. */
    public void end() {
        if (!drawing) {
            throw new IllegalStateException("end was called without begin");
        }
        drawing = false;
        leave(Gl.require());
    }

    private void leave(GL30 gl) {
        gl.glBindFramebuffer(GL30.GL_DRAW_FRAMEBUFFER, callersDrawBuffer);
        gl.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, callersReadBuffer);
        gl.glViewport(callersViewport.get(0), callersViewport.get(1), callersViewport.get(2), callersViewport.get(3));
        GlState.setEnabled(gl, GL20.GL_SCISSOR_TEST, callersScissor);
        GlState.setEnabled(gl, GL_DEPTH_CLAMP, callersDepthClamp);
    }

    private int integer(GL30 gl, int name) {
        gl.glGetIntegerv(name, answer);
        return answer.get(0);
    }

    /** The light's camera as {@link #begin} last placed it. The pass owns it; do not change it. */
    public Camera camera() {
        return camera;
    }

    /** The side of the map, in texels. */
    public int size() {
        return size;
    }

    /** The GL name of the map, for a shader of your own to read as a {@code sampler2DShadow}. The pass owns it. */
    public int depthTextureHandle() {
        if (disposed) {
            throw new IllegalStateException("the pass is disposed");
        }
        return texture;
    }

    /** Frees the map. Disposing again does nothing. */
    @Override
    public void dispose() {
        if (!disposed) {
            disposed = true;
            GL30 gl = Gl.require();
            gl.glDeleteFramebuffer(frameBuffer);
            gl.glDeleteTexture(texture);
        }
    }
}
