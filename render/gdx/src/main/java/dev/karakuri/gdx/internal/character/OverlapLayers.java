package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Array;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * Order matters only between figures that overlap on the screen. So each gets the first layer above all that it covers,
 * and the copies of a model within a layer can still be drawn instanced.
 */
final class OverlapLayers {
    private static final int SIDE = 48;

    /** For each cell of the screen, the next free layer. */
    private final int[] next = new int[SIDE * SIDE];

    private final Vector4f corner = new Vector4f();
    private int left;
    private int right;
    private int bottom;
    private int top;

    void assign(Array<QueuedFigure> farToNear, Matrix4f toClip) {
        Arrays.fill(next, 0);
        for (int i = 0; i < farToNear.size; i++) {
            QueuedFigure figure = farToNear.get(i);
            cover(figure.min, figure.max, toClip);
            int layer = 0;
            for (int row = bottom; row <= top; row++) {
                for (int column = left; column <= right; column++) {
                    layer = Math.max(layer, next[row * SIDE + column]);
                }
            }
            for (int row = bottom; row <= top; row++) {
                Arrays.fill(next, row * SIDE + left, row * SIDE + right + 1, layer + 1);
            }
            figure.layer = layer;
        }
    }

    /** Finds the cells that a box may cover: all of them, if it reaches behind the eye. */
    private void cover(Vector3f min, Vector3f max, Matrix4f toClip) {
        left = SIDE - 1;
        bottom = SIDE - 1;
        right = 0;
        top = 0;
        for (int i = 0; i < 8; i++) {
            corner.set((i & 1) == 0 ? min.x : max.x, (i & 2) == 0 ? min.y : max.y, (i & 4) == 0 ? min.z : max.z, 1)
                    .mul(toClip);
            boolean before = corner.w > 0;
            left = Math.min(left, before ? cell(corner.x / corner.w) : 0);
            right = Math.max(right, before ? cell(corner.x / corner.w) : SIDE - 1);
            bottom = Math.min(bottom, before ? cell(corner.y / corner.w) : 0);
            top = Math.max(top, before ? cell(corner.y / corner.w) : SIDE - 1);
        }
    }

    private static int cell(float normalised) {
        return MathUtils.clamp((int) ((normalised + 1) * SIDE / 2), 0, SIDE - 1);
    }
}
