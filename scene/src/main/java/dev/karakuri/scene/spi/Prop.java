package dev.karakuri.scene.spi;

import java.util.List;
import org.joml.Matrix3f;
import org.jspecify.annotations.Nullable;

/**
 * A thing that stands on the ground, such as a tree: one or more variants, each at falling levels of detail, and then
 * perhaps as an impostor, which is a card for each of several views.
 */
public final class Prop {
    /** The levels of a prop whose distances follow from its range; the first is the finest. */
    public static final int LEVELS = 3;

    /** The views of an impostor: two rings, and one from above. */
    public static final int VIEWS = 17;

    private static final int VIEWS_IN_RING = 8;
    private static final double LOW_VIEW = Math.toRadians(8);
    private static final double HIGH_VIEW = Math.toRadians(42);
    /** The sines of the heights at which one ring gives way to the next. */
    private static final float LOW_TO_HIGH = 0.42f;

    private static final float HIGH_TO_TOP = 0.93f;
    /** Where the second and third level begin, as shares of the range. */
    private static final float SECOND_LEVEL = 0.27f;

    private static final float THIRD_LEVEL = 0.55f;
    /** A prop takes its levels as if the range were at least this many of its radii, so a large one never looks coarse. */
    private static final float RANGE_IN_RADII = 32;

    private final List<List<PropMesh>> variants;
    private final float footprint;
    private final float @Nullable [] distances;
    private final float impostorDistance;
    private final float middle;
    private final float radius;

    /** {@code footprint} is the radius, in metres, of the disc that the meshes fill at their own size. */
    public Prop(List<List<PropMesh>> variants, float footprint) {
        this(variants, footprint, null, Float.POSITIVE_INFINITY);
    }

    /**
     * A prop whose variants each list their levels and then, if {@code impostorDistance} is finite, their cards.
     *
     * @param distances where each level after the first begins, in metres; null to follow from the range
     */
    public Prop(List<List<PropMesh>> variants, float footprint, float @Nullable [] distances, float impostorDistance) {
        this.variants = List.copyOf(variants);
        this.footprint = footprint;
        this.distances = distances;
        this.impostorDistance = impostorDistance;
        float top = 0;
        for (List<PropMesh> levels : variants) {
            float[] vertices = levels.get(0).vertices();
            for (int at = 0; at < vertices.length; at += PropMesh.STRIDE) {
                top = Math.max(top, vertices[at + 1]);
            }
        }
        middle = top / 2;
        float farthest = 0;
        for (List<PropMesh> levels : variants) {
            for (PropMesh mesh : levels) {
                float[] vertices = mesh.vertices();
                for (int at = 0; at < vertices.length; at += PropMesh.STRIDE) {
                    float x = vertices[at];
                    float y = vertices[at + 1] - middle;
                    float z = vertices[at + 2];
                    farthest = Math.max(farthest, x * x + y * y + z * z);
                }
            }
        }
        radius = (float) Math.sqrt(farthest);
    }

    public int variantCount() {
        return variants.size();
    }

    /** The number of levels and cards of each variant. */
    public int meshCount() {
        return variants.get(0).size();
    }

    public PropMesh mesh(int variant, int level) {
        return variants.get(variant).get(level);
    }

    /** The level to draw at {@code away} metres, or -1 for the impostor. {@code size} is its radius in the world. */
    int level(float away, float range, float size) {
        if (away >= impostorDistance) {
            return -1;
        }
        if (distances == null) {
            float coarseness = away / range * Math.min(1, range / (RANGE_IN_RADII * size));
            return coarseness < SECOND_LEVEL ? 0 : coarseness < THIRD_LEVEL ? 1 : 2;
        }
        int level = 0;
        while (level < distances.length && away >= distances[level]) {
            level++;
        }
        return level;
    }

    /** The number, among a variant's meshes, of the card for an eye in this direction of the prop's own space. */
    int card(float x, float y, float z) {
        float length = (float) Math.sqrt(x * x + y * y + z * z);
        int around = Math.round((float) (Math.atan2(x, z) * VIEWS_IN_RING / (2 * Math.PI))) & (VIEWS_IN_RING - 1);
        int view = y > HIGH_TO_TOP * length ? VIEWS - 1 : y > LOW_TO_HIGH * length ? VIEWS_IN_RING + around : around;
        return meshCount() - VIEWS + view;
    }

    /** Sets the matrix's columns to the right, the top and the direction of the eye in an impostor's view. */
    public static Matrix3f viewAxes(int view, Matrix3f dest) {
        double height = view < VIEWS_IN_RING ? LOW_VIEW : view < VIEWS - 1 ? HIGH_VIEW : Math.PI / 2;
        return dest.rotationY((float) (2 * Math.PI * view / VIEWS_IN_RING)).rotateX((float) -height);
    }

    public float footprint() {
        return footprint;
    }

    /** The height of the centre of a sphere that holds every mesh, however it is turned about Y. */
    public float middle() {
        return middle;
    }

    /** That sphere's radius. */
    public float radius() {
        return radius;
    }
}
