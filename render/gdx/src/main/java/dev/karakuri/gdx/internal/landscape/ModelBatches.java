package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.character.InstancedModel;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.gdx.internal.material.MaterialLibrary;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws batches of plants that keep their own materials. A model that several batches share is uploaded once. */
public final class ModelBatches implements Disposable {
    private final MaterialLibrary library = new MaterialLibrary();
    private final IdentityHashMap<Loaded<CharacterModel>, InstancedModel> uploaded = new IdentityHashMap<>();

    public ModelBatches(List<Loaded<CharacterModel>> models) {
        models.forEach(model -> uploaded.computeIfAbsent(model, unused -> new InstancedModel(model, library)));
    }

    /** Draws copies of one of its models; without lights, their depth alone. */
    public void draw(
            Loaded<CharacterModel> model, float[] instances, int count, Camera camera, @Nullable SceneLights lights) {
        InstancedModel copies = uploaded.get(model);
        if (copies == null || count == 0) {
            return;
        }
        copies.setInstances(instances, count);
        if (lights == null) {
            copies.drawDepth(camera);
        } else {
            copies.draw(camera, lights);
        }
    }

    @Override
    public void dispose() {
        uploaded.values().forEach(InstancedModel::dispose);
        library.dispose();
    }
}
