package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.morph.PackedMorph;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import dev.karakuri.animation.internal.skinning.PackedMesh;
import dev.karakuri.animation.internal.skinning.VertexSkinner;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A puppet's mesh as it is posed: plain buffers to draw with the model's indices, and the materials' current values.
 * Vertices keep the model's order and are in model space; {@link RootTransform#modelToWorld} takes them to the world.
 * The arrays belong to the puppet: read them, and expect them to change at its next {@link Puppet#skin()}.
 */
public final class DeformedMesh {
    private static final int STRIDE = PackedMesh.GEOMETRY;

    private final CharacterModel model;
    private final RootPlacement stance;
    private final VertexSkinner skinner;
    private final float[] vertices;
    private final float[] weights;
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f corner = new Vector3f();
    private float[] surface = {};
    private float[] tangents = {};
    private List<MaterialState> materials = List.of();
    private long poseRevision = -1;
    private long revision;
    private long surfaceRevision;
    private boolean surfaceStale = true;
    private boolean tangentsStale;
    private boolean boundsStale = true;

    DeformedMesh(CharacterModel model, RootPlacement stance) {
        this.model = model;
        this.stance = stance;
        skinner = new VertexSkinner(model.mesh().packed, model.skinPlan, model.morphGraph);
        vertices = skinner.vertices;
        weights = new float[model.morphs().size()];
    }

    /** The number of vertices. */
    public int vertexCount() {
        return model.mesh().vertexCount();
    }

    /**
     * Positions and normals, interleaved. Where bones mix, a normal is a little short, so normalise it when shading.
     */
    public float[] vertices() {
        return vertices;
    }

    /** Floats from one vertex to the next in {@link #vertices()}. */
    public int stride() {
        return STRIDE;
    }

    /** Floats from the start of a vertex to its x, y and z. */
    public int positionOffset() {
        return 0;
    }

    /** Floats from the start of a vertex to its normal. */
    public int normalOffset() {
        return 3;
    }

    /** A number that changes whenever {@link #vertices()} may have, to spare uploads. */
    public long revision() {
        return revision;
    }

    /** Four floats a vertex, as {@link SkinnedMesh#tangent} gives them, skinned when asked for; empty if it has none. */
    public float[] tangents() {
        float[] rest = model.mesh().tangents;
        if (tangents.length != rest.length) {
            tangents = new float[rest.length];
        }
        if (tangentsStale) {
            skinner.skinTangents(rest, tangents);
            tangentsStale = false;
        }
        return tangents;
    }

    /** Texture coordinates with their morphs, and edge scales, interleaved. They seldom change. */
    public float[] surface() {
        if (surfaceStale) {
            morphSurface();
            surfaceStale = false;
        }
        return surface;
    }

    /** Floats from one vertex to the next in {@link #surface()}. */
    public int surfaceStride() {
        return PackedMesh.SURFACE;
    }

    /** Floats from the start of a vertex's surface to its u and v. */
    public int uvOffset() {
        return 0;
    }

    /** Floats from the start of a vertex's surface to the u and v of its sub-texture. */
    public int extraUvOffset() {
        return 2;
    }

    /** Floats from the start of a vertex's surface to its factor on the outline's width. */
    public int edgeScaleOffset() {
        return 4;
    }

    /** A number that changes whenever {@link #surface()} does. */
    public long surfaceRevision() {
        return surfaceRevision;
    }

    /** The values of the model's materials, in their order, with material morphs applied. */
    public List<MaterialState> materials() {
        return materials;
    }

    /**
     * Sets two corners of a box, in world metres and along the world's axes, that holds every vertex. It is tight while
     * the root is unturned. An empty mesh gives the root's position.
     */
    public void bounds(Vector3f destMin, Vector3f destMax) {
        measure();
        stance.boxToWorld(low, high, destMin, destMax, corner);
    }

    /**
     * Finds where a ray first meets a triangle, from either side. Materials whose opacity is 0 are passed through.
     *
     * @param origin where the ray starts, in world metres
     * @param direction which way it goes, in world space, of any length but 0
     * @return whether it hit; if not, {@code dest} is left as it was
     */
    public boolean raycast(Vector3fc origin, Vector3fc direction, RayHit dest) {
        Require.finite("origin", origin);
        Require.positive("the length of direction", direction.length());
        measure();
        return dest.cast(model, this, stance, origin, direction, low, high);
    }

    /** Skins the mesh, unless it shows the palette's pose already. */
    void update(SkinPalette palette) {
        if (palette.revision() == poseRevision) {
            return;
        }
        poseRevision = palette.revision();
        skinner.update(palette.current(), palette.morphWeights());
        if (SkinPalette.takeWeights(model.morphGraph.uvMorphs, palette.morphWeights(), weights)) {
            surfaceStale = true;
            surfaceRevision++;
        }
        materials = palette.materials();
        boundsStale = true;
        tangentsStale = true;
        revision++;
    }

    private void morphSurface() {
        float[] rest = model.mesh().packed.surface;
        if (surface.length != rest.length) {
            surface = new float[rest.length];
        }
        System.arraycopy(rest, 0, surface, 0, rest.length);
        for (int index : model.morphGraph.uvMorphs) {
            PackedMorph morph = model.morphGraph.morphs[index];
            int offset = morph.kind == PackedMorph.Kind.UV ? uvOffset() : extraUvOffset();
            for (int entry = 0; weights[index] != 0 && entry < morph.targets.length; entry++) {
                int at = morph.targets[entry] * PackedMesh.SURFACE + offset;
                surface[at] += weights[index] * morph.values[2 * entry];
                surface[at + 1] += weights[index] * morph.values[2 * entry + 1];
            }
        }
    }

    private void measure() {
        if (!boundsStale || vertices.length == 0) {
            return;
        }
        high.set(low.set(vertices[0], vertices[1], vertices[2]));
        for (int at = 0; at < vertices.length; at += STRIDE) {
            corner.set(vertices[at], vertices[at + 1], vertices[at + 2]);
            low.min(corner);
            high.max(corner);
        }
        boundsStale = false;
    }
}
