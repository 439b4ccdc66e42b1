package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GlProfile;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.gdx.internal.material.Coverage;
import dev.karakuri.gdx.internal.material.GroundShadow;
import dev.karakuri.gdx.internal.material.HookCode;
import dev.karakuri.gdx.internal.material.MaterialLibrary;
import dev.karakuri.gdx.internal.material.ModelShadings;
import dev.karakuri.gdx.internal.material.SurfacePainter;
import dev.karakuri.gdx.internal.material.SurfaceShading;
import dev.karakuri.gdx.internal.material.TextureUnits;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws figures, and owns all their GL objects. */
public final class CharacterPass implements Disposable {
    private final Map<CharacterModel, ModelOnGpu> models = new HashMap<>();
    private final ModelTransform transform;
    private final MaterialLibrary library = new MaterialLibrary();
    private final SurfacePainter painter = new SurfacePainter(library);
    private final FigureTable table = new FigureTable();
    private final GroundShadow groundShadow = new GroundShadow();
    private final BatchPainter batches = new BatchPainter(painter, table, groundShadow);
    private final FigureQueue queue = new FigureQueue();
    private final CallersTarget target = new CallersTarget();
    private final boolean softwareDriver = GlProfile.isSoftware();
    private boolean onGpu;
    private int modelsAdded;
    private int drawCalls;
    private int figuresDrawn;

    public CharacterPass(Collection<Loaded<CharacterModel>> added, ModelTransform transform) {
        this.transform = transform;
        added.forEach(this::add);
    }

    public void add(Loaded<CharacterModel> model) {
        models.computeIfAbsent(model.asset(), asset -> new ModelOnGpu(modelsAdded++, model, library));
    }

    public void remove(CharacterModel model) {
        ModelOnGpu removed = models.remove(model);
        if (removed != null) {
            removed.dispose();
        }
    }

    public boolean hasSoftwareDriver() {
        return softwareDriver;
    }

    /** Sets how the next draws are done. */
    public CharacterPass with(boolean skinsOnGpu, float edgeScale) {
        onGpu = skinsOnGpu;
        painter.context.edgeScale = edgeScale;
        return this;
    }

    /** Whether any of a puppet, whose model was added, may let what is behind it show through. */
    public boolean isTranslucent(Puppet puppet) {
        ModelShadings shadings = Objects.requireNonNull(models.get(puppet.model())).shadings;
        for (int i = shadings.opaqueCount; i < shadings.parts.size(); i++) {
            SurfaceShading part = shadings.parts.get(i);
            MaterialState material = puppet.palette().materials().get(part.index);
            if (part.shows(material) && part.hasGlass(material)) {
                return true;
            }
        }
        return false;
    }

    public void draw(Camera camera, SceneLights lights, List<FigureState> figures, Coverage coverage) {
        if (!begin(camera, lights, figures, null)) {
            return;
        }
        try {
            uploadPoses();
            if (coverage != Coverage.TRANSLUCENT) {
                drawOpaque(coverage);
            }
            if (coverage != Coverage.OPAQUE) {
                drawBlended(coverage, coverage == Coverage.TRANSLUCENT && target.isDepthOnly());
            }
        } finally {
            end();
        }
    }

    private void drawOpaque(Coverage coverage) {
        Array<QueuedFigure> sorted = queue.inBatches(false);
        for (int first = 0; first < sorted.size; ) {
            ModelShadings shadings = sorted.get(first).model().shadings;
            first = batches.take(sorted, first, onGpu);
            int end = coverage == Coverage.OPAQUE ? shadings.parts.size() : shadings.opaqueCount;
            batches.paint(0, end, BatchPainter.Job.COLOR, coverage);
        }
    }

    private void drawBlended(Coverage coverage, boolean depthOnly) {
        painter.setDepthOnly(depthOnly);
        Array<QueuedFigure> sorted = queue.blended();
        for (int first = 0; first < sorted.size; ) {
            QueuedFigure lead = sorted.get(first);
            ModelShadings shadings = lead.model().shadings;
            first = batches.take(sorted, first, onGpu);
            if (lead.isFaded()) {
                // Its depth comes first, so that it fades as one skin and does not show its insides.
                painter.setDepthOnly(true);
                batches.paint(0, shadings.parts.size(), BatchPainter.Job.COLOR, Coverage.OPAQUE);
                painter.setDepthOnly(depthOnly);
                batches.paint(0, shadings.parts.size(), BatchPainter.Job.COLOR, Coverage.ALL);
            } else {
                batches.paint(shadings.opaqueCount, shadings.parts.size(), BatchPainter.Job.COLOR, coverage);
            }
        }
    }

    public void drawDepth(Camera camera, List<FigureState> figures) {
        if (begin(camera, null, figures, null)) {
            drawEveryPart(BatchPainter.Job.DEPTH);
        }
    }

    public void drawGroundShadow(
            Camera camera, SceneLights lights, List<FigureState> figures, float height, Color color) {
        boolean shows = groundShadow.set(camera, lights, height, color);
        if (begin(camera, lights, shows ? figures : List.of(), groundShadow)) {
            Gl.require().glDepthFunc(GL20.GL_LESS);
            drawEveryPart(BatchPainter.Job.GROUND_SHADOW);
        }
    }

    private void drawEveryPart(BatchPainter.Job job) {
        try {
            uploadPoses();
            Array<QueuedFigure> sorted = queue.inBatches(true);
            for (int first = 0; first < sorted.size; ) {
                int parts = sorted.get(first).model().shadings.parts.size();
                first = batches.take(sorted, first, onGpu);
                batches.paint(0, parts, job, Coverage.ALL);
            }
        } finally {
            end();
        }
    }

    /** Culls. Only if something is left does it touch GL, and return true. */
    private boolean begin(
            Camera camera, @Nullable SceneLights lights, List<FigureState> figures, @Nullable GroundShadow flattened) {
        queue.clear();
        queue.cull(camera, figures, models, transform, lights == null, flattened);
        figuresDrawn = queue.visible.size;
        drawCalls = 0;
        int units = onGpu ? TextureUnits.MORPH_TABLE + 1 : 0;
        for (int i = 0; i < figuresDrawn; i++) {
            QueuedFigure queued = queue.visible.get(i);
            boolean hooked = queued.figure().hook != HookCode.NONE;
            units = Math.max(units, hooked ? GlState.MOST_TEXTURE_UNITS : queued.model().shadings.textureUnits);
        }
        if (figuresDrawn > 0) {
            painter.begin(camera, lights, units);
        }
        return figuresDrawn > 0;
    }

    private void uploadPoses() {
        if (onGpu) {
            table.upload(queue.visible);
        }
    }

    private void end() {
        drawCalls = painter.end();
        queue.clear();
    }

    public int drawCalls() {
        return drawCalls;
    }

    public int figuresDrawn() {
        return figuresDrawn;
    }

    @Override
    public void dispose() {
        models.values().forEach(ModelOnGpu::dispose);
        library.dispose();
        table.dispose();
    }
}
