package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.gdx.internal.gl.ViewVolume;

/** The point and spot lights that count most for one view, packed as {@code lighting.glsl} reads them. */
public final class LocalLightSet {
    /** The most that a shader takes. */
    public static final int MOST = 16;

    /** Position and 1 / range²; colour, and 1 for a point or 0 for a direction; the cone as a linear function. */
    static final int FLOATS = 12;

    final float[] packed = new float[MOST * FLOATS];
    private final float[] scores = new float[MOST];

    private final ViewVolume view = new ViewVolume();
    private final Vector3 eye = new Vector3();
    private int count;

    /** Empties it, to be filled for this camera. */
    public void begin(Camera camera) {
        view.set(camera);
        eye.set(camera.position);
        count = 0;
    }

    public int count() {
        return count;
    }

    /**
     * Takes a light whose colour includes its intensity, unless it cannot be seen or {@link #MOST} others are brighter at
     * the eye. Along a unit vector v it has the square of clamp(v · axis + coneOffset) of its strength.
     */
    public void offer(
            Vector3 position, float red, float green, float blue, float range, Vector3 axis, float coneOffset) {
        boolean seen = range == Float.POSITIVE_INFINITY || view.sees(position.x, position.y, position.z, range);
        int at = seen ? room((red + green + blue) / (1 + eye.dst2(position))) : -1;
        if (at >= 0) {
            put(at, position.x, position.y, position.z, 1 / (range * range));
            put(at + 4, red, green, blue, 1);
            put(at + 8, axis.x, axis.y, axis.z, coneOffset);
        }
    }

    /** Takes a second sun, which casts no shadow. */
    public void offerParallel(Vector3 direction, Color color) {
        int at = room(color.r + color.g + color.b);
        if (at >= 0) {
            // The shader finds it a metre from everything, which halves it.
            float length = direction.len();
            put(at, -direction.x / length, -direction.y / length, -direction.z / length, 0);
            put(at + 4, 2 * color.r, 2 * color.g, 2 * color.b, 0);
            put(at + 8, 0, 0, 0, 1);
        }
    }

    /** Where a light of this brightness at the eye goes, or -1. */
    private int room(float score) {
        int slot = count;
        if (count == MOST) {
            slot = 0;
            for (int i = 1; i < MOST; i++) {
                slot = scores[i] < scores[slot] ? i : slot;
            }
        }
        if (!(score > (count == MOST ? scores[slot] : 0))) {
            return -1;
        }
        count = Math.max(count, slot + 1);
        scores[slot] = score;
        return slot * FLOATS;
    }

    private void put(int at, float x, float y, float z, float w) {
        packed[at] = x;
        packed[at + 1] = y;
        packed[at + 2] = z;
        packed[at + 3] = w;
    }
}
