package dev.karakuri.gltf;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gltf.internal.export.write.InstanceWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4dc;

/**
 * Makes one GLB file of many copies of a few models, at rest, through {@code EXT_mesh_gpu_instancing}. A reader without
 * that extension shows each model once. For one thread at a time.
 *
 * <pre>{@code
 * GlbInstances wood = new GlbInstances();
 * int oak = wood.addModel("oak", model);
 * wood.addCopy(oak, new Matrix4d().translation(3, 0, 8).rotateY(turn).scale(1.2));
 * wood.write(Path.of("wood.glb"));
 * }</pre>
 */
public final class GlbInstances {
    private static final int MOST_COPIES = 10_000_000;

    private final List<InstanceWriter.Group> groups = new ArrayList<>();
    private int copies;

    /** A file with no models. */
    public GlbInstances() {}

    /** Adds a model, and returns its number. One without triangles or copies stays out of the file. */
    public int addModel(String name, Loaded<CharacterModel> model) {
        groups.add(
                new InstanceWriter.Group(Objects.requireNonNull(name, "name"), Objects.requireNonNull(model, "model")));
        return groups.size() - 1;
    }

    /**
     * Adds a copy, up to ten million in all.
     *
     * @param transform from the model, in metres with Y up, to the world: a scale above 0, a rotation and a translation
     */
    public void addCopy(int model, Matrix4dc transform) {
        if (model < 0 || model >= groups.size()) {
            throw new IllegalArgumentException("model is " + model + "; need a number that addModel gave");
        }
        if (!transform.isFinite() || !(transform.determinant3x3() > 0)) {
            throw new IllegalArgumentException("transform is flat, mirrored or not finite; need a scale above 0");
        }
        if (copies == MOST_COPIES) {
            throw new IllegalArgumentException(
                    "the GLB file would have over " + MOST_COPIES + " copies, which is the limit");
        }
        groups.get(model).add(transform);
        copies++;
    }

    /** Writes the file. If that fails, an older file of the name stays as it was. */
    public void write(Path file) throws IOException {
        AtomicFile.write(file, this::write);
    }

    /** Writes the file's bytes to a stream, which it leaves open. */
    public void write(OutputStream out) throws IOException {
        InstanceWriter.write(groups, out);
    }
}
