package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.utils.Array;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.gdx.internal.material.Coverage;
import dev.karakuri.gdx.internal.material.Geometry;
import dev.karakuri.gdx.internal.material.GroundShadow;
import dev.karakuri.gdx.internal.material.SurfacePainter;
import dev.karakuri.gdx.internal.material.SurfaceShading;
import java.util.Objects;

/** Draws a batch of figures part by part. With GPU skinning, all whose part looks alike share one instanced draw. */
final class BatchPainter {
    /** What is drawn of each part. */
    enum Job {
        COLOR,
        DEPTH,
        GROUND_SHADOW
    }

    private final SurfacePainter painter;
    private final FigureTable table;
    private final GroundShadow groundShadow;
    private final Array<QueuedFigure> waiting = new Array<>();
    private final Array<QueuedFigure> alike = new Array<>();
    private final Array<QueuedFigure> batch = new Array<>();
    private boolean onGpu;

    /** Whether every part looks alike in all of the batch. */
    private boolean uniform;

    BatchPainter(SurfacePainter painter, FigureTable table, GroundShadow groundShadow) {
        this.painter = painter;
        this.table = table;
        this.groundShadow = groundShadow;
    }

    /** Takes the batch that starts at {@code first}, and returns where the next one does. The CPU's have one figure. */
    int take(Array<QueuedFigure> sorted, int first, boolean onGpu) {
        this.onGpu = onGpu;
        QueuedFigure lead = sorted.get(first);
        int end = first + 1;
        while (onGpu && end < sorted.size && lead.compareBatch(sorted.get(end)) == 0) {
            end++;
        }
        batch.clear();
        batch.addAll(sorted, first, end - first);
        uniform = true;
        for (int i = 0; uniform && i < batch.size; i++) {
            FigureState figure = batch.get(i).figure();
            uniform = batch.get(i).hasPlainMaterials && figure.hidden.length == 0 && figure.textures.length == 0;
        }
        painter.context.hook = lead.figure().hook;
        painter.context.faded = lead.isFaded();
        if (onGpu) {
            lead.model().gpuSkinned(table).bind();
        }
        return end;
    }

    /** Draws the batch's parts from {@code from} up to {@code to}, in their drawing order. */
    void paint(int from, int to, Job job, Coverage coverage) {
        ModelOnGpu model = batch.first().model();
        boolean batchSelected = false;
        for (int number = from; number < to; number++) {
            SurfaceShading part = model.shadings.parts.get(number);
            if (uniform && !part.moves()) {
                if (onGpu && !batchSelected) {
                    table.select(batch);
                    batchSelected = true;
                }
                paint(batch.first(), part, job, coverage);
                continue;
            }
            batchSelected = false;
            waiting.clear();
            for (int i = 0; i < batch.size; i++) {
                if (!batch.get(i).figure().isHidden(part.index)) {
                    waiting.add(batch.get(i));
                }
            }
            while (waiting.notEmpty()) {
                takeAlike(part);
                if (onGpu) {
                    table.select(alike);
                }
                paint(alike.first(), part, job, coverage);
            }
        }
    }

    /** Moves the first waiting figure, and all whose part looks like its, to {@link #alike}. */
    private void takeAlike(SurfaceShading part) {
        QueuedFigure lead = waiting.first();
        alike.clear();
        if (!lead.hasPlainMaterials || part.moves()) {
            alike.add(waiting.removeIndex(0));
            return;
        }
        GLTexture texture = lead.figure().texture(part.index);
        int kept = 0;
        for (int i = 0; i < waiting.size; i++) {
            QueuedFigure other = waiting.get(i);
            if (other.hasPlainMaterials && Objects.equals(other.figure().texture(part.index), texture)) {
                alike.add(other);
            } else {
                waiting.set(kept++, other);
            }
        }
        waiting.truncate(kept);
    }

    /** Draws the part as the lead has it: on the GPU, for every figure that the table has selected. */
    private void paint(QueuedFigure lead, SurfaceShading part, Job job, Coverage coverage) {
        ModelOnGpu model = lead.model();
        MaterialState material = lead.material(part.index);
        if (!part.shows(material)) {
            return;
        }
        painter.context.swapped = lead.figure().texture(part.index);
        painter.context.seconds = lead.figure().puppet.time();
        Geometry geometry = onGpu ? model.gpuSkinned(table) : model.cpuSkinned().select(lead);
        switch (job) {
            case COLOR -> painter.paint(part, material, geometry, coverage);
            case DEPTH -> painter.paintDepth(part, material, geometry);
            case GROUND_SHADOW -> painter.paintGroundShadow(part, geometry, groundShadow);
        }
    }
}
