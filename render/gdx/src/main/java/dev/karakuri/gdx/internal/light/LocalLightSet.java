package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.gdx.internal.gl.ViewVolume;

/** The point and spot lights that count most for one view, packed as {@code lighting.glsl} reads them. */
public final class LocalLightSet {
    /** The most that a shader takes. */
    public static final int MOST = 16;

    /** Position and 1 / range²; colour, and 1 for a point or 0 for a direction; the cone as a linear function. */
    public static final int FLOATS = 12;

    final float[] packed = new float[MOST * FLOATS];
    private final float[] scores = new float[MOST];
    private final float[] point = new float[FLOATS];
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

    /** Offers a point light whose colour includes its intensity. */
    public void offer(float x, float y, float z, float red, float green, float blue, float range) {
        point[0] = x;
        point[1] = y;
        point[2] = z;
        point[3] = 1 / (range * range);
        point[4] = red;
        point[5] = green;
        point[6] = blue;
        point[7] = 1;
        point[11] = 1;
        offer(point);
    }

    /** Takes a packed light, unless it cannot be seen or {@link #MOST} others are brighter at the eye. */
    public void offer(float[] light) {
        float score = (light[4] + light[5] + light[6]) / (1 + light[7] * eye.dst2(light[0], light[1], light[2]));
        if (!(score > 0)
                || (light[3] > 0 && !view.sees(light[0], light[1], light[2], (float) (1 / Math.sqrt(light[3]))))) {
            return;
        }
        int slot = count;
        if (count < MOST) {
            count++;
        } else {
            slot = 0;
            for (int i = 1; i < MOST; i++) {
                slot = scores[i] < scores[slot] ? i : slot;
            }
            if (scores[slot] >= score) {
                return;
            }
        }
        scores[slot] = score;
        System.arraycopy(light, 0, packed, slot * FLOATS, FLOATS);
    }
}
