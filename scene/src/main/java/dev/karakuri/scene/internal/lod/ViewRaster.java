package dev.karakuri.scene.internal.lod;

import dev.karakuri.scene.spi.Prop;
import dev.karakuri.scene.spi.PropMesh;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** A mesh's colours, normals and depths from one side, unlit and without perspective, drawn without GL. */
final class ViewRaster {
    static final int SIDE = 256;
    /** Pixels left empty round the edge, so that mipmaps do not run into a neighbour in the atlas. */
    private static final int BORDER = 8;

    /** Row by row from the top. Alpha is 0 where there is nothing. */
    final int[] colors = new int[SIDE * SIDE];

    final float[] normals = new float[3 * SIDE * SIDE];
    /** How much of a copy's tint each pixel takes. */
    final float[] tints = new float[SIDE * SIDE];
    /** Metres towards the eye. */
    final float[] depths = new float[SIDE * SIDE];

    private final Matrix3f axes = new Matrix3f();
    private final PropMesh mesh;
    /** The column, row and depth of each vertex. */
    private final float[] projected;

    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();
    private final int[] corners = new int[3];
    private final float[] weights = new float[3];

    ViewRaster(PropMesh mesh) {
        this.mesh = mesh;
        projected = new float[mesh.vertices().length / PropMesh.STRIDE * 3];
    }

    void draw(int view) {
        project(view);
        Arrays.fill(colors, 0);
        Arrays.fill(depths, Float.NEGATIVE_INFINITY);
        for (PropMesh.Part part : mesh.parts()) {
            for (int i = part.firstIndex(); i < part.firstIndex() + part.indexCount(); i += 3) {
                System.arraycopy(mesh.indices(), i, corners, 0, 3);
                drawTriangle(part);
            }
        }
    }

    /** The point of the mesh's space at a column, a row and a depth. */
    Vector3f unproject(float column, float row, float depth, Vector3f dest) {
        float inner = SIDE - 2 * BORDER;
        return dest.set(
                        min.x + (column - BORDER) / inner * (max.x - min.x),
                        max.y - (row - BORDER) / inner * (max.y - min.y),
                        depth)
                .mul(axes);
    }

    private void project(int view) {
        Prop.viewAxes(view, axes);
        min.set(Float.POSITIVE_INFINITY);
        max.set(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        float[] vertices = mesh.vertices();
        for (int at = 0, from = 0; at < projected.length; at += 3, from += PropMesh.STRIDE) {
            point.set(vertices[from], vertices[from + 1], vertices[from + 2]).mulTranspose(axes);
            min.min(point);
            max.max(point);
            projected[at] = point.x;
            projected[at + 1] = point.y;
            projected[at + 2] = point.z;
        }
        max.add(1e-6f, 1e-6f, 0);
        for (int at = 0; at < projected.length; at += 3) {
            projected[at] = BORDER + (projected[at] - min.x) / (max.x - min.x) * (SIDE - 2 * BORDER);
            projected[at + 1] = BORDER + (max.y - projected[at + 1]) / (max.y - min.y) * (SIDE - 2 * BORDER);
        }
    }

    private void drawTriangle(PropMesh.Part part) {
        float area = edge(0, 1, at(2, 0), at(2, 1));
        if (!(area > 0)) {
            return;
        }
        int left = Math.round(Math.min(at(0, 0), Math.min(at(1, 0), at(2, 0))));
        int right = Math.round(Math.max(at(0, 0), Math.max(at(1, 0), at(2, 0))));
        int bottom = Math.round(Math.max(at(0, 1), Math.max(at(1, 1), at(2, 1))));
        for (int row = Math.round(Math.min(at(0, 1), Math.min(at(1, 1), at(2, 1)))); row < bottom; row++) {
            for (int column = left; column < right; column++) {
                weights[0] = edge(1, 2, column + 0.5f, row + 0.5f) / area;
                weights[1] = edge(2, 0, column + 0.5f, row + 0.5f) / area;
                weights[2] = edge(0, 1, column + 0.5f, row + 0.5f) / area;
                if (weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0) {
                    drawPixel(row * SIDE + column, part);
                }
            }
        }
    }

    private void drawPixel(int pixel, PropMesh.Part part) {
        float depth = weights[0] * at(0, 2) + weights[1] * at(1, 2) + weights[2] * at(2, 2);
        int texel = depth > depths[pixel] ? part.texel(blend(PropMesh.UV), blend(PropMesh.UV + 1)) : 0;
        if (texel >>> 24 >= 128) {
            depths[pixel] = depth;
            colors[pixel] = 0xFF000000;
            tints[pixel] = blend(PropMesh.TINT_GLOW_SWAY);
            for (int channel = 0; channel < 3; channel++) {
                int shift = 16 - 8 * channel;
                colors[pixel] |=
                        Math.min(255, Math.max(0, Math.round((texel >> shift & 255) * blend(PropMesh.COLOR + channel))))
                                << shift;
                normals[3 * pixel + channel] = blend(PropMesh.NORMAL + channel);
            }
        }
    }

    private float blend(int offset) {
        float sum = 0;
        for (int corner = 0; corner < 3; corner++) {
            sum += weights[corner] * mesh.vertices()[corners[corner] * PropMesh.STRIDE + offset];
        }
        return sum;
    }

    private float at(int corner, int axis) {
        return projected[3 * corners[corner] + axis];
    }

    /** Twice the area between an edge and a point; positive if they run counter-clockwise, as the eye sees them. */
    private float edge(int from, int to, float column, float row) {
        return (at(to, 1) - at(from, 1)) * (column - at(from, 0)) - (at(to, 0) - at(from, 0)) * (row - at(from, 1));
    }
}
