package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.scene.spi.Fog;
import dev.karakuri.scene.spi.PropBatches;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws those of a scenery's props that keep their own materials: lit as characters are, but in the scenery's haze. */
final class ModelPropPainter implements Disposable {
    private final List<PropBatches.Batch> batches = new ArrayList<>();
    private final List<Loaded<CharacterModel>> models = new ArrayList<>();
    private final ModelBatches painter;
    private final Fog fog;
    private final Color callersFog = new Color();

    ModelPropPainter(PropBatches all, Fog fog) {
        this.fog = fog;
        for (PropBatches.Batch batch : all.all()) {
            Loaded<CharacterModel> model = batch.model();
            if (model != null) {
                batches.add(batch);
                models.add(model);
            }
        }
        painter = new ModelBatches(models);
    }

    void draw(Camera camera, SceneLights lights) {
        float start = lights.fogStart;
        float end = lights.fogEnd;
        boolean squared = lights.fogSquared;
        callersFog.set(lights.fogColor);
        lights.fogColor.set(fog.color() << 8 | 255);
        lights.fogStart = (float) fog.start();
        lights.fogEnd = (float) fog.end();
        lights.fogSquared = false;
        try {
            drawAll(camera, lights);
        } finally {
            lights.fogColor.set(callersFog);
            lights.fogStart = start;
            lights.fogEnd = end;
            lights.fogSquared = squared;
        }
    }

    void drawDepth(Camera sun) {
        drawAll(sun, null);
    }

    private void drawAll(Camera camera, @Nullable SceneLights lights) {
        for (int i = 0; i < batches.size(); i++) {
            painter.draw(
                    models.get(i), batches.get(i).instances(), batches.get(i).count(), camera, lights);
        }
    }

    @Override
    public void dispose() {
        painter.dispose();
    }
}
