package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.utils.IntArray;
import dev.karakuri.animation.SkinnedMesh;
import org.joml.Vector2f;

/**
 * A material's triangles again, parted into those that read only opaque texels and the rest. Most of an MMD model shares a
 * texture that is clear somewhere; this spares the rest of it the extra passes of drawing glass apart.
 */
record GlassSplit(IndexRange solid, IndexRange glass) {
    /** Adds both runs to the model's indices. */
    static GlassSplit append(SkinnedMesh mesh, IndexRange whole, ClearTexels clear, IntArray indices) {
        int first = indices.size;
        IntArray glass = new IntArray();
        Vector2f min = new Vector2f();
        Vector2f max = new Vector2f();
        Vector2f uv = new Vector2f();
        for (int at = whole.first(); at < whole.first() + whole.count(); at += 3) {
            max.set(mesh.uv(indices.get(at), min));
            for (int corner = at + 1; corner < at + 3; corner++) {
                min.min(mesh.uv(indices.get(corner), uv));
                max.max(uv);
            }
            (clear.anyWithin(min, max) ? glass : indices)
                    .add(indices.get(at), indices.get(at + 1), indices.get(at + 2));
        }
        IndexRange solid = new IndexRange(first, indices.size - first);
        indices.addAll(glass);
        return new GlassSplit(solid, new IndexRange(first + solid.count(), glass.size));
    }
}
