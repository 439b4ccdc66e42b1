package dev.karakuri.bake.internal.framing;

import dev.karakuri.bake.spi.SampleTimes;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Scene;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds the nearest still camera, in front and a little above, that keeps a scene's subject in view. */
public final class CameraFitter {
    /** MMD's own, in degrees. */
    public static final float USUAL_FOV = 30;

    private static final double PITCH = Math.toRadians(6);
    /** The share of the picture that the subject takes. */
    private static final float FILL = 0.88f;

    private final Vector3fc up;
    private final Vector3fc back;
    private final float slopeX;
    private final float slopeY;
    /** How far out each side of the view must lie, measured where it meets the plane through the origin. */
    private final float[] sides = new float[4];

    private float nearest = Float.NEGATIVE_INFINITY;
    private float farthest = Float.POSITIVE_INFINITY;

    private CameraFitter(double pitch, float fovDegrees, float aspect) {
        up = new Vector3f(0, (float) Math.cos(pitch), (float) -Math.sin(pitch));
        back = new Vector3f(0, -up.z(), up.y());
        slopeY = FILL * (float) Math.tan(Math.toRadians(fovDegrees) / 2);
        slopeX = slopeY * aspect;
        Arrays.fill(sides, Float.NEGATIVE_INFINITY);
    }

    public static CameraTrack fit(Scene scene, boolean physics, SampleTimes times, float fovDegrees, float aspect) {
        CameraFitter camera = new CameraFitter(SubjectOutline.isFlat(scene) ? 0 : PITCH, fovDegrees, aspect);
        SubjectOutline.trace(scene, physics, times, false, camera::include);
        if (!(camera.distance() - camera.farthest > 1e-4f && camera.distance() < 1e9f)) {
            // Nothing, or one point, or a vertex flung out of reach: show where a character would stand.
            camera = new CameraFitter(PITCH, fovDegrees, aspect);
            camera.include(new Vector3f(-0.5f, 0, 0));
            camera.include(new Vector3f(0.5f, 1.6f, 0));
        }
        return camera.track(fovDegrees);
    }

    private void include(Vector3fc point) {
        float y = point.dot(up);
        float z = point.dot(back);
        sides[0] = Math.max(sides[0], z * slopeX + point.x());
        sides[1] = Math.max(sides[1], z * slopeX - point.x());
        sides[2] = Math.max(sides[2], z * slopeY + y);
        sides[3] = Math.max(sides[3], z * slopeY - y);
        nearest = Math.max(nearest, z);
        farthest = Math.min(farthest, z);
    }

    /** From the origin to the eye, along {@link #back}. */
    private float distance() {
        float fitting = Math.max((sides[0] + sides[1]) / (2 * slopeX), (sides[2] + sides[3]) / (2 * slopeY));
        // A long subject that points at the eye must stay past the near plane.
        return Math.max(fitting, nearest + 0.1f * (nearest - farthest));
    }

    private CameraTrack track(float fovDegrees) {
        Vector3f axis = new Vector3f((sides[0] - sides[1]) / 2, 0, 0).fma((sides[2] - sides[3]) / 2, up);
        Vector3f eye = axis.fma(distance(), back, new Vector3f());
        return CameraTrack.builder()
                .key(0, eye, axis.fma((nearest + farthest) / 2, back), fovDegrees)
                .build();
    }
}
