package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Sort;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.gdx.internal.gl.ViewVolume;
import dev.karakuri.gdx.internal.material.GroundShadow;
import dev.karakuri.gdx.internal.material.HookCode;
import dev.karakuri.gdx.internal.material.ModelShadings;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The figures that one pass can see, in the orders in which they are drawn. A warm pass allocates nothing. */
final class FigureQueue {
    /** Room for an outline around a figure, as a share of its box's diagonal. */
    private static final float MARGIN = 0.02f;

    private static final Comparator<QueuedFigure> FAR_TO_NEAR = (a, b) -> Float.compare(b.depth, a.depth);

    /** Near ones first, which hide much of the rest before it is shaded. */
    private static final Comparator<QueuedFigure> BY_BATCH = (a, b) -> {
        int order = a.compareBatch(b);
        return order != 0 ? order : Float.compare(a.depth, b.depth);
    };

    final Array<QueuedFigure> visible = new Array<>();
    private final Array<QueuedFigure> spare = new Array<>();
    private final Array<QueuedFigure> chosen = new Array<>();
    private final Array<HookCode> hooks = new Array<>();
    private final ViewVolume view = new ViewVolume();
    private final OverlapLayers layers = new OverlapLayers();
    private final Sort sort = new Sort();

    /** Empties it, and lets go of the figures. */
    void clear() {
        for (int i = 0; i < visible.size; i++) {
            visible.get(i).set(null, null);
        }
        spare.addAll(visible);
        visible.clear();
        hooks.clear();
    }

    /**
     * Fills it with the figures that may show.
     *
     * @param casters whether the camera is a light's
     * @param flattened the shadow that is drawn in place of each figure, or null
     */
    void cull(
            Camera camera,
            List<FigureState> figures,
            Map<CharacterModel, ModelOnGpu> models,
            ModelTransform transform,
            boolean casters,
            @Nullable GroundShadow flattened) {
        view.set(camera);
        for (int i = 0; i < figures.size(); i++) {
            FigureState figure = figures.get(i);
            ModelOnGpu model = models.get(figure.puppet.model());
            if (model == null) {
                throw new IllegalArgumentException(
                        "puppet is of " + figure.puppet.model()
                                + "; need a model that was added. A changed copy is another model: add Loaded.of(copy, original.images(), List.of())");
            }
            boolean wanted = figure.castsShadow || (!casters && flattened == null);
            if (!wanted || figure.tint.a == 0 || !figure.puppet.isVisible()) {
                continue;
            }
            if (spare.isEmpty()) {
                spare.add(new QueuedFigure());
            }
            QueuedFigure queued = spare.peek();
            Matrix4f world = transform.of(figure.puppet);
            measure(figure, world, queued.min, queued.max);
            if (flattened != null) {
                flattened.flatten(queued.min, queued.max);
            }
            if (view.sees(queued.min, queued.max, casters)) {
                queued.set(figure, model);
                place(spare.pop(), world, camera.direction);
            }
        }
    }

    private static void measure(FigureState figure, Matrix4f world, Vector3f min, Vector3f max) {
        figure.puppet.palette().modelBounds(min, max);
        world.transformAab(min, max, min, max);
        float margin = MARGIN * min.distance(max) + figure.hook.reach;
        min.sub(margin, margin, margin);
        max.add(margin, margin, margin);
    }

    private void place(QueuedFigure queued, Matrix4f world, Vector3 forward) {
        float[] rows = queued.world;
        rows[0] = world.m00();
        rows[1] = world.m10();
        rows[2] = world.m20();
        rows[3] = world.m30();
        rows[4] = world.m01();
        rows[5] = world.m11();
        rows[6] = world.m21();
        rows[7] = world.m31();
        rows[8] = world.m02();
        rows[9] = world.m12();
        rows[10] = world.m22();
        rows[11] = world.m32();
        // By its far side, so that a stage comes before the dancers on it.
        queued.depth = forward.dot(
                forward.x > 0 ? queued.max.x : queued.min.x,
                forward.y > 0 ? queued.max.y : queued.min.y,
                forward.z > 0 ? queued.max.z : queued.min.z);
        queued.hook = hooks.indexOf(queued.figure().hook, true);
        if (queued.hook < 0) {
            queued.hook = hooks.size;
            hooks.add(queued.figure().hook);
        }
        queued.hasPlainMaterials =
                queued.model().hasPlainMaterials(queued.figure().puppet.palette());
        visible.add(queued);
    }

    /** The figures in batches, for what may be drawn in any order. It is valid until the next list is asked for. */
    Array<QueuedFigure> inBatches(boolean withFaded) {
        chosen.clear();
        for (int i = 0; i < visible.size; i++) {
            QueuedFigure queued = visible.get(i);
            if (withFaded || !queued.isFaded()) {
                queued.layer = 0;
                chosen.add(queued);
            }
        }
        sort.sort(chosen, BY_BATCH);
        return chosen;
    }

    /** The figures that blend, in batches, and from far to near wherever they overlap. */
    Array<QueuedFigure> blended() {
        chosen.clear();
        for (int i = 0; i < visible.size; i++) {
            QueuedFigure queued = visible.get(i);
            ModelShadings shadings = queued.model().shadings;
            if (queued.isFaded() || shadings.opaqueCount < shadings.parts.size()) {
                chosen.add(queued);
            }
        }
        if (chosen.size > 1) {
            sort.sort(chosen, FAR_TO_NEAR);
            layers.assign(chosen, view.toClip());
            sort.sort(chosen, BY_BATCH);
        }
        return chosen;
    }
}
