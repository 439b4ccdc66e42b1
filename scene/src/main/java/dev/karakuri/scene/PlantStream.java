package dev.karakuri.scene;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scene.spi.PropBatches;
import dev.karakuri.scene.spi.PropStream;
import dev.karakuri.scene.spi.View;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * The plants of a {@link Vegetation} that a camera sees, as batches for instanced drawing in any engine. It culls them,
 * picks each one's level of detail, and makes the ground ahead a little in each frame. A warm frame allocates nothing.
 * For one thread.
 */
public final class PlantStream {
    private final PropStream stream;
    private final List<PropBatches.Batch> batches;
    private final View view = new View();
    private final Matrix4f fromEye = new Matrix4f();
    private final float[] matrix = new float[16];

    /** A stream whose focus is at the origin. */
    public PlantStream(Vegetation vegetation) {
        stream = new PropStream(vegetation.layers, vegetation.terrain, vegetation::visibleField);
        batches = stream.batches().all();
    }

    /**
     * Sets the place from which ranges and levels are measured, in world metres, and does a frame's share of the work
     * round it. Call it once a frame. The first call makes all the ground in range, so it belongs to loading.
     * After a jump, the next {@link #collect} makes at once all that it shows.
     */
    public void advance(double focusX, double focusZ) {
        view.setFocus(Require.within("focusX", focusX, -1e15, 1e15), Require.within("focusZ", focusZ, -1e15, 1e15));
        stream.prefetch(view);
    }

    /**
     * Fills the batches with the plants in a view.
     *
     * @param viewProjection from world metres to OpenGL's clip space
     * @param shadowCasters whether to leave out the layers that cast no shadows
     */
    public void collect(Vector3fc eye, Matrix4fc viewProjection, boolean shadowCasters) {
        if (!eye.isFinite() || !viewProjection.isFinite()) {
            throw new IllegalArgumentException(
                    "eye or viewProjection is not finite; need a camera that has been updated");
        }
        view.setEye(
                eye.x(),
                eye.y(),
                eye.z(),
                fromEye.set(viewProjection).translate(eye).get(matrix));
        stream.collect(view, shadowCasters);
    }

    /** The number of batches, which never changes: one for each level, and each view of an impostor, of each model. */
    public int batchCount() {
        return batches.size();
    }

    /** What a batch draws, at rest. It never changes; batches may share a model, and models their images. */
    public Loaded<CharacterModel> model(int batch) {
        return Objects.requireNonNull(batches.get(batch).model());
    }

    /** How many copies of it the view shows. */
    public int count(int batch) {
        return batches.get(batch).count();
    }

    /**
     * The copies, valid until the next {@link #collect}: for each, {@link #stride} floats that begin with three rows of a
     * matrix from model space to world metres, which mirrors Z as a puppet's does, and then a red, green, blue and alpha tint.
     */
    public float[] instances(int batch) {
        return batches.get(batch).instances();
    }

    /** The floats from one copy to the next. */
    public int stride() {
        return PropBatches.STRIDE;
    }
}
