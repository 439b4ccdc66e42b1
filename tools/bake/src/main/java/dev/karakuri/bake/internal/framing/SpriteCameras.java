package dev.karakuri.bake.internal.framing;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Vector3;
import org.joml.Vector3fc;

/**
 * The orthographic cameras of a sheet. One scale serves every frame and direction, and the world's origin falls on the
 * same corner of a pixel in all of them, so a sprite neither breathes nor jitters.
 */
public final class SpriteCameras {
    /** The share of a frame that the subject takes; the rest is for outlines and stray particles. */
    private static final float FILL = 0.94f;

    private final int width;
    private final int height;
    private final Vector3[] rights;
    private final Vector3[] ups;
    private float halfWidth;
    private float above;
    private float below;
    private float reach;

    /** In direction 0 the subject faces the viewer; from there it turns towards the right of the picture. */
    public SpriteCameras(int width, int height, int directions, float pitchDegrees) {
        this.width = width;
        this.height = height;
        rights = new Vector3[directions];
        ups = new Vector3[directions];
        for (int direction = 0; direction < directions; direction++) {
            rights[direction] = turn(direction, new Vector3(Vector3.X));
            ups[direction] = turn(direction, new Vector3(Vector3.Y).rotate(Vector3.X, -pitchDegrees));
        }
    }

    public int directions() {
        return rights.length;
    }

    /** Turns a vector with the camera, from direction 0 to this one. */
    public Vector3 turn(int direction, Vector3 dest) {
        return dest.rotate(Vector3.Y, -360f * direction / rights.length);
    }

    /** Widens the view to hold a point of the world. */
    public void include(Vector3fc point) {
        for (int direction = 0; direction < rights.length; direction++) {
            float y = ups[direction].dot(point.x(), point.y(), point.z());
            halfWidth = Math.max(halfWidth, Math.abs(rights[direction].dot(point.x(), point.y(), point.z())));
            above = Math.max(above, y);
            below = Math.max(below, -y);
        }
        reach = Math.max(reach, point.length());
    }

    /** The radius about the origin that holds the subject, in metres. */
    public float reach() {
        return reach > 0 ? reach : 1;
    }

    float pixelsPerMetre() {
        float metresPerPixel = Math.max(2 * halfWidth / width, (above + below) / height);
        return metresPerPixel > 0 ? FILL / metresPerPixel : height;
    }

    /** Pixels from a frame's left side to the origin. */
    public int pivotX() {
        return width / 2;
    }

    /** Pixels from a frame's bottom to the origin. */
    public int pivotY() {
        return Math.round((height + (below - above) * pixelsPerMetre()) / 2);
    }

    /** Aims {@code dest} from a direction, with {@code origin} at the pivot. */
    public void aim(int direction, Vector3 origin, OrthographicCamera dest) {
        float metres = 1 / pixelsPerMetre();
        dest.up.set(ups[direction]);
        dest.direction.set(ups[direction]).crs(rights[direction]);
        dest.position
                .set(origin)
                .mulAdd(rights[direction], (width / 2f - pivotX()) * metres)
                .mulAdd(ups[direction], (height / 2f - pivotY()) * metres)
                .mulAdd(dest.direction, -10 * reach());
        dest.viewportWidth = width * metres;
        dest.viewportHeight = height * metres;
        dest.near = 6 * reach();
        dest.far = 14 * reach();
        dest.update();
    }
}
