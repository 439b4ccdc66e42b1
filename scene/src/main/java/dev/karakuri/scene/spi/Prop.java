package dev.karakuri.scene.spi;

import java.util.List;

/** A thing that stands on the ground, such as a tree: one or more variants, each at falling levels of detail. */
public final class Prop {
    /** Every variant has this many levels; the first is the finest. */
    public static final int LEVELS = 3;

    private final List<List<PropMesh>> variants;
    private final float footprint;
    private final float middle;
    private final float radius;

    /** {@code footprint} is the radius, in metres, of the disc that the meshes fill at their own size. */
    public Prop(List<List<PropMesh>> variants, float footprint) {
        this.variants = List.copyOf(variants);
        this.footprint = footprint;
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

    public PropMesh mesh(int variant, int level) {
        return variants.get(variant).get(level);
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
