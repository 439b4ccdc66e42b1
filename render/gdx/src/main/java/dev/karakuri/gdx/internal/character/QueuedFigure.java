package dev.karakuri.gdx.internal.character;

import dev.karakuri.animation.MaterialState;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A figure that one pass will draw. The queue reuses these, and keeps nothing of a figure after the pass. */
final class QueuedFigure {
    /** Three rows from model space to the camera's. */
    final float[] world = new float[12];

    final Vector3f min = new Vector3f();
    final Vector3f max = new Vector3f();

    /** How far along the view its box reaches. */
    float depth;

    /** Figures of one layer do not overlap on the screen. */
    int layer;

    /** Numbers the hooks of the pass. */
    int hook;

    /** Where its values start in the {@link FigureTable}. */
    int firstTexel;

    /** Whether no morph is changing its materials. */
    boolean hasPlainMaterials;

    private @Nullable FigureState figure;
    private @Nullable ModelOnGpu model;

    void set(@Nullable FigureState figure, @Nullable ModelOnGpu model) {
        this.figure = figure;
        this.model = model;
    }

    FigureState figure() {
        return Objects.requireNonNull(figure);
    }

    ModelOnGpu model() {
        return Objects.requireNonNull(model);
    }

    boolean isFaded() {
        return figure().tint.a < 1;
    }

    MaterialState material(int index) {
        return figure().puppet.palette().materials().get(index);
    }

    /** Orders figures so that those that can share draws come together. */
    int compareBatch(QueuedFigure other) {
        if (layer != other.layer) {
            return Integer.compare(layer, other.layer);
        }
        if (model != other.model) {
            return Integer.compare(model().number, other.model().number);
        }
        return hook != other.hook ? Integer.compare(hook, other.hook) : Boolean.compare(isFaded(), other.isFaded());
    }
}
