package dev.karakuri.animation;

import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.skinning.MatrixPalette;
import java.util.List;
import org.joml.Vector3f;

/**
 * All that drawing a puppet needs, without a vertex touched: for skinning on a GPU, for culling, and for other engines.
 * A vertex is morphed, and then moved by the matrices that {@link SkinnedMesh#matrix} names for it.
 *
 * <pre>{@code
 * SkinPalette palette = puppet.palette();
 * palette.bounds(min, max);
 * if (isInView(min, max)) {
 *     upload(palette.matrices(), palette.morphWeights());
 * }
 * }</pre>
 *
 * <p>Each value is worked out when it is first asked for, from the puppet's present pose. The arrays belong to the
 * puppet: read them, and expect them to change with its pose. For the puppet's thread.
 */
public final class SkinPalette {
    private final Puppet puppet;
    private final CharacterModel model;
    private final MatrixPalette palette;
    private final List<MaterialState> materials;

    /** The weights of the material morphs that {@link #materials} show. */
    private final float[] shownWeights;

    private final float[] scratch = new float[Affines.WIDTH];
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f corner = new Vector3f();
    private long matricesRevision = -1;
    private long boundsRevision = -1;

    SkinPalette(Puppet puppet) {
        this.puppet = puppet;
        model = puppet.model();
        palette = new MatrixPalette(model.bindPose, puppet.poser.skeleton);
        boolean morphed = model.morphGraph.materialMorphs.length > 0;
        materials = morphed ? MaterialState.of(model.surfaces()) : model.restMaterials();
        shownWeights = new float[morphed ? model.morphs().size() : 0];
    }

    /**
     * The matrices from the mesh's vertices to the pose, both in model space: each is three rows of four floats. {@link
     * RootTransform#modelToWorld} then takes a vertex to the world.
     */
    public float[] matrices() {
        return current().matrices;
    }

    /** The number of matrices. */
    public int matrixCount() {
        return model.mesh().matrixCount();
    }

    /** Each morph's weight, with what groups, flips and expressions make of it. */
    public float[] morphWeights() {
        return puppet.posed().expandedMorphs;
    }

    /** The values of the model's materials, in their order, with material morphs applied. */
    public List<MaterialState> materials() {
        float[] weights = morphWeights();
        if (takeWeights(model.morphGraph.materialMorphs, weights, shownWeights)) {
            MaterialState.update(model, weights, materials);
        }
        return materials;
    }

    /**
     * Sets two corners of a loose box in model space that holds every vertex, as long as its weights sum to 1. It costs
     * a few operations for each bone. An empty mesh gives the origin.
     */
    public void modelBounds(Vector3f destMin, Vector3f destMax) {
        measure();
        destMin.set(low);
        destMax.set(high);
    }

    /** As {@link #modelBounds}, in world metres and along the world's axes. */
    public void bounds(Vector3f destMin, Vector3f destMax) {
        measure();
        puppet.root().current.boxToWorld(low, high, destMin, destMax, corner);
    }

    /** A number that changes whenever the pose may have, to spare uploads. */
    public long revision() {
        return puppet.posed().revision;
    }

    MatrixPalette current() {
        PoseEvaluator poser = puppet.posed();
        if (matricesRevision != poser.revision) {
            palette.update();
            matricesRevision = poser.revision;
        }
        return palette;
    }

    /** Copies the weights of some morphs, and returns whether any changed. */
    static boolean takeWeights(int[] morphs, float[] from, float[] dest) {
        boolean changed = false;
        for (int morph : morphs) {
            changed |= dest[morph] != from[morph];
            dest[morph] = from[morph];
        }
        return changed;
    }

    private void measure() {
        PoseEvaluator poser = puppet.posed();
        if (boundsRevision != poser.revision) {
            model.boneBounds().find(poser.skeleton, poser.expandedMorphs, scratch, low, high);
            boundsRevision = poser.revision;
        }
    }
}
