package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;

/** Finds the sphere that holds a camera's view up to some distance. Turning or moving the camera keeps its size. */
public final class CascadeFit {
    /** Each cascade reaches this many times as far as the one before. */
    private static final float GROWTH = 3.5f;

    /** Radii are rounded up to a power of this, since the least change makes shadows' edges crawl. */
    private static final double STEP = 1.05;

    private CascadeFit() {}

    /** Returns the radius of a cascade, of which the last ends {@code reach} metres along the view, and sets its centre. */
    public static float sphere(Camera camera, float reach, int cascade, int cascades, Vector3 centre) {
        float[] projection = camera.projection.val;
        float across = Vector2.len2(1 / projection[Matrix4.M00], 1 / projection[Matrix4.M11]);
        float far = reach / (float) Math.pow(GROWTH, cascades - 1 - cascade);
        boolean parallel = projection[Matrix4.M32] == 0;
        float ahead = parallel ? far / 2 : Math.min(far, far * (1 + across) / 2);
        double radius = Math.sqrt((far - ahead) * (far - ahead) + (parallel ? across : far * far * across));
        centre.set(camera.position).mulAdd(camera.direction, ahead);
        return (float) Math.pow(STEP, Math.ceil(Math.log(radius) / Math.log(STEP)));
    }
}
