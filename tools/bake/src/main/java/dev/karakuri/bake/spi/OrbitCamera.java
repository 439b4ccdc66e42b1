package dev.karakuri.bake.spi;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.scene.Viewpoint;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The user's own camera: upright, and on a sphere around a target. Mouse movements are in heights of the picture. */
public final class OrbitCamera {
    private static final double TURN_PER_HEIGHT = 1.25 * Math.PI;
    private static final double STEEPEST = Math.toRadians(89.9);
    private static final double ZOOM_PER_NOTCH = 1.15;
    private static final double NEAREST = 0.02;
    private static final double FARTHEST = 1e5;
    private static final double NEAR_PER_DISTANCE = 0.02;
    private static final double FAR_PER_DISTANCE = 20;

    private final Vector3d target = new Vector3d();
    private final Vector3d axis = new Vector3d();
    private final float fovDegrees;
    private double yaw;
    private double pitch;
    private double distance;

    /** Starts where a scene's camera is, less its roll. */
    public OrbitCamera(Viewpoint start, float fovDegrees) {
        this.fovDegrees = fovDegrees;
        distance = Math.max(NEAREST, start.distance());
        axis.set(start.direction());
        target.set(start.eye()).fma(distance, axis);
        double level = Math.hypot(axis.x, axis.z);
        pitch = clampPitch(Math.atan2(-axis.y, level));
        if (level < Math.cos(STEEPEST)) {
            // Looking straight down or up, only the picture's top tells the heading.
            axis.set(start.up()).mul(Math.signum(pitch));
        }
        yaw = Math.atan2(-axis.x, -axis.z);
    }

    /** Turns the subject as if the mouse, moving right and down, had hold of its front. */
    public void turn(double right, double down) {
        yaw -= TURN_PER_HEIGHT * right;
        pitch = clampPitch(pitch + TURN_PER_HEIGHT * down);
    }

    /** Slides sideways, so that what is as far as the target stays under the mouse. */
    public void pan(double right, double down) {
        double height = 2 * distance * Math.tan(Math.toRadians(fovDegrees) / 2);
        target.fma(-right * height, axis(1, 0, 0)).fma(down * height, axis(0, 1, 0));
    }

    /** Goes nearer by notches of a wheel. */
    public void zoom(double notches) {
        magnify(Math.pow(ZOOM_PER_NOTCH, notches));
    }

    /** Goes nearer, so that what is as far as the target grows by this factor. */
    public void magnify(double factor) {
        distance = Math.max(NEAREST, Math.min(FARTHEST, distance / factor));
    }

    /** Moves along with a subject that walks, by metres. */
    public void carry(Vector3dc travel) {
        target.add(travel);
    }

    /** Puts a camera here. Its far plane only ever moves out, so one that the scene aimed still holds the scenery. */
    public void aim(PerspectiveCamera dest) {
        axis(0, 1, 0);
        dest.up.set((float) axis.x, (float) axis.y, (float) axis.z);
        axis(0, 0, -1);
        dest.direction.set((float) axis.x, (float) axis.y, (float) axis.z);
        axis.mul(-distance).add(target);
        dest.position.set((float) axis.x, (float) axis.y, (float) axis.z);
        dest.fieldOfView = fovDegrees;
        dest.near = (float) (NEAR_PER_DISTANCE * Math.max(0.25, distance));
        dest.far = Math.max(dest.far, (float) (FAR_PER_DISTANCE * distance));
        dest.update();
    }

    /** A direction of the camera's own, in the world. It is valid until the next call. */
    private Vector3d axis(double x, double y, double z) {
        return axis.set(x, y, z).rotateX(-pitch).rotateY(yaw);
    }

    private static double clampPitch(double radians) {
        return Math.max(-STEEPEST, Math.min(STEEPEST, radians));
    }
}
