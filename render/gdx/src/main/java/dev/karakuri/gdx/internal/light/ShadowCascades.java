package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.BorrowedTexture;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GlProfile;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.gdx.internal.gl.TargetFormat;
import dev.karakuri.gdx.internal.gl.TextureTarget;

/**
 * Shadow maps over nested spheres, the smallest first, as tiles of one depth texture. They share the light's axes, so a
 * point's place in each follows from its place in the first by a scale and a shift.
 */
public final class ShadowCascades implements Disposable {
    public static final int MOST = 4;

    /** How far towards the light a camera stands, in radii. */
    private static final float REACH = 8;

    public final int size;
    public final TextureTarget atlas;

    final GLTexture atlasForLibGdx;

    /** For each cascade, the shift and the scale from the first one's coordinates. */
    final float[] fromFirst = new float[4 * MOST];

    private final OrthographicCamera[] cameras;
    private final GlProfile profile = GlProfile.current();
    private final CallersTarget callers = new CallersTarget();
    private final Vector3 right = new Vector3();
    private final Vector3 apart = new Vector3();
    private int count = 1;
    private boolean callersDepthClamp;

    /** Empty maps of {@code size} texels a side, one for each camera. It places the cameras. */
    public ShadowCascades(int size, OrthographicCamera[] cameras) {
        this.size = size;
        this.cameras = cameras.clone();
        atlas = new TextureTarget(
                size * Math.min(2, cameras.length), size * ((cameras.length + 1) / 2), TargetFormat.DEPTH32F);
        atlasForLibGdx = new BorrowedTexture(atlas);
        GL30 gl = Gl.require();
        int bound = Gl.integer(GL20.GL_TEXTURE_BINDING_2D);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, atlas.texture);
        GpuTexture.setSampling(gl, GL20.GL_LINEAR, GL20.GL_CLAMP_TO_EDGE);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL30.GL_TEXTURE_COMPARE_MODE, GL30.GL_COMPARE_REF_TO_TEXTURE);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL30.GL_TEXTURE_COMPARE_FUNC, GL20.GL_LEQUAL);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, bound);
        begin();
        end();
    }

    /** Whether the texture has several tiles. */
    boolean isTiled() {
        return cameras.length > 1;
    }

    /** The cascades that were drawn last. */
    public int count() {
        return count;
    }

    public Camera camera(int cascade) {
        return cameras[cascade];
    }

    /** The camera of the cascade that reaches furthest. */
    public Camera widest() {
        return cameras[count - 1];
    }

    /** The side of any cascade's texel, as a share of its depth. */
    float texelDepth() {
        return 1 / (REACH * size);
    }

    /** Clears every map. */
    public void begin() {
        callers.save();
        atlas.clearDepth();
        // A caster behind the light's camera is flattened onto its near plane, and still casts.
        callersDepthClamp = profile.setDepthClamp(Gl.require(), true);
        count = 1;
    }

    /** Sends drawing to the next cascade, which covers this sphere, and returns its camera. */
    public Camera enter(int cascade, Vector3 lightDirection, Vector3 centre, float radius) {
        OrthographicCamera camera = cameras[cascade];
        aim(camera, lightDirection, centre, radius);
        count = cascade + 1;
        float scale = cameras[0].viewportWidth / camera.viewportWidth;
        apart.set(cameras[0].position).sub(camera.position);
        fromFirst[4 * cascade] = 0.5f * (1 - scale) + apart.dot(right) / camera.viewportWidth;
        fromFirst[4 * cascade + 1] = 0.5f * (1 - scale) + apart.dot(camera.up) / camera.viewportWidth;
        fromFirst[4 * cascade + 2] = apart.dot(camera.direction) / camera.far;
        fromFirst[4 * cascade + 3] = scale;
        Gl.require().glViewport(left(cascade), bottom(cascade), size, size);
        return camera;
    }

    /** The first column of a cascade's tile. */
    public int left(int cascade) {
        return size * (cascade % 2);
    }

    /** The first row of a cascade's tile. */
    public int bottom(int cascade) {
        return size * (cascade / 2);
    }

    /** The centre moves in whole texels, so that shadows hold still. */
    private void aim(OrthographicCamera camera, Vector3 lightDirection, Vector3 centre, float radius) {
        Vector3 forward = camera.direction.set(lightDirection);
        right.set(forward)
                .crs(Math.abs(forward.y) < 0.999f ? Vector3.Y : Vector3.Z)
                .nor();
        camera.up.set(right).crs(forward);
        float texel = 2 * radius / size;
        camera.position
                .set(centre)
                .mulAdd(right, -pastWhole(centre.dot(right), texel))
                .mulAdd(camera.up, -pastWhole(centre.dot(camera.up), texel))
                .mulAdd(forward, -REACH * radius);
        camera.viewportWidth = 2 * radius;
        camera.viewportHeight = 2 * radius;
        camera.near = 0;
        // A low sun throws shadows far past the sphere.
        camera.far = 2 * REACH * radius;
        camera.update();
    }

    private static float pastWhole(double value, double step) {
        return (float) (value - step * Math.rint(value / step));
    }

    /** Sends drawing back to where {@link #begin} found it. */
    public void end() {
        callers.restore();
        profile.setDepthClamp(Gl.require(), callersDepthClamp);
    }

    @Override
    public void dispose() {
        atlas.dispose();
    }
}
