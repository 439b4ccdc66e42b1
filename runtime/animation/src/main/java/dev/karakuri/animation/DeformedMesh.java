package dev.karakuri.animation;

import static dev.karakuri.animation.SkinMatrices.WIDTH;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A puppet's mesh as it is posed: plain buffers to draw with the model's indices, and the materials' current values.
 * Vertices keep the model's order and are in model space; {@link RootTransform#modelToWorld} takes them to the world.
 * The arrays belong to the puppet: read them, and expect them to change at its next {@link Puppet#skin()}.
 */
public final class DeformedMesh {
    private static final int STRIDE = SkinnedMesh.GEOMETRY;

    private final CharacterModel model;
    private final Stance stance;
    private final SkinMatrices skin;
    private final float[] vertices;
    private final List<MaterialState> materials;
    private final float[] weights;
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f corner = new Vector3f();
    private float[] surface = {};
    private long revision;
    private long surfaceRevision;
    private boolean surfaceStale = true;
    private boolean boundsStale = true;

    DeformedMesh(CharacterModel model, Stance stance) {
        this.model = model;
        this.stance = stance;
        skin = new SkinMatrices(model);
        vertices = new float[model.mesh().geometry.length];
        materials = model.materials().stream().map(MaterialState::new).toList();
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
        return SkinnedMesh.SURFACE;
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
        destMin.set(Float.POSITIVE_INFINITY);
        destMax.set(Float.NEGATIVE_INFINITY);
        for (int i = 0; i < 8; i++) {
            corner.set((i & 1) == 0 ? low.x : high.x, (i & 2) == 0 ? low.y : high.y, (i & 4) == 0 ? low.z : high.z);
            stance.pointToWorld(corner);
            destMin.min(corner);
            destMax.max(corner);
        }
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

    void update(float[] world, float[] morphWeights) {
        skin.update(world);
        transform(model.mesh().geometry, model.skinPlan.matrixOfVertex, skin.matrices, vertices);
        MorphGraph graph = model.morphGraph;
        for (int morph : graph.vertexMorphs) {
            if (morphWeights[morph] != 0) {
                addMorph(graph.morphs[morph], morphWeights[morph]);
            }
        }
        if (takeWeights(graph.uvMorphs, morphWeights)) {
            surfaceStale = true;
            surfaceRevision++;
        }
        if (takeWeights(graph.materialMorphs, morphWeights)) {
            MaterialState.update(graph, weights, materials);
        }
        boundsStale = true;
        revision++;
    }

    private static void transform(float[] rest, int[] matrixOfVertex, float[] m, float[] dest) {
        for (int vertex = 0; vertex < matrixOfVertex.length; vertex++) {
            int at = vertex * STRIDE;
            int row = matrixOfVertex[vertex] * WIDTH;
            float x = rest[at];
            float y = rest[at + 1];
            float z = rest[at + 2];
            float normalX = rest[at + 3];
            float normalY = rest[at + 4];
            float normalZ = rest[at + 5];
            float movedX = m[row] * x + m[row + 1] * y + m[row + 2] * z + m[row + 3];
            float turnedX = m[row] * normalX + m[row + 1] * normalY + m[row + 2] * normalZ;
            float movedY = m[row + 4] * x + m[row + 5] * y + m[row + 6] * z + m[row + 7];
            float turnedY = m[row + 4] * normalX + m[row + 5] * normalY + m[row + 6] * normalZ;
            float movedZ = m[row + 8] * x + m[row + 9] * y + m[row + 10] * z + m[row + 11];
            float turnedZ = m[row + 8] * normalX + m[row + 9] * normalY + m[row + 10] * normalZ;
            dest[at] = movedX;
            dest[at + 1] = movedY;
            dest[at + 2] = movedZ;
            dest[at + 3] = turnedX;
            dest[at + 4] = turnedY;
            dest[at + 5] = turnedZ;
        }
    }

    /** Skinning is affine, so an offset can be turned and added afterwards. No morphed copy of the mesh is needed. */
    private void addMorph(Morph morph, float weight) {
        int[] matrixOfVertex = model.skinPlan.matrixOfVertex;
        float[] m = skin.matrices;
        for (int entry = 0; entry < morph.targets.length; entry++) {
            int vertex = morph.targets[entry];
            int at = vertex * STRIDE;
            int row = matrixOfVertex[vertex] * WIDTH;
            float x = weight * morph.values[3 * entry];
            float y = weight * morph.values[3 * entry + 1];
            float z = weight * morph.values[3 * entry + 2];
            vertices[at] += m[row] * x + m[row + 1] * y + m[row + 2] * z;
            vertices[at + 1] += m[row + 4] * x + m[row + 5] * y + m[row + 6] * z;
            vertices[at + 2] += m[row + 8] * x + m[row + 9] * y + m[row + 10] * z;
        }
    }

    /** Copies the weights of some morphs, and returns whether any changed. */
    private boolean takeWeights(int[] morphs, float[] from) {
        boolean changed = false;
        for (int morph : morphs) {
            changed |= weights[morph] != from[morph];
            weights[morph] = from[morph];
        }
        return changed;
    }

    private void morphSurface() {
        float[] rest = model.mesh().surface;
        if (surface.length != rest.length) {
            surface = new float[rest.length];
        }
        System.arraycopy(rest, 0, surface, 0, rest.length);
        for (int index : model.morphGraph.uvMorphs) {
            Morph morph = model.morphGraph.morphs[index];
            int offset = morph.kind() == Morph.Kind.UV ? uvOffset() : extraUvOffset();
            for (int entry = 0; weights[index] != 0 && entry < morph.targets.length; entry++) {
                int at = morph.targets[entry] * SkinnedMesh.SURFACE + offset;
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
