package dev.karakuri.scene.internal.layout;

import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.ArrayList;
import java.util.List;

/** A scenery before it has a seed: what there is to draw, and a plan for each of its layers. */
public record SceneryPlan(SceneryParts parts, List<LayerPlan> layers) {
    public List<ScatterField> layOut(long seed) {
        List<ScatterField> fields = new ArrayList<>();
        for (LayerPlan layer : layers) {
            fields.add(layer.layOut(parts.ground(), seed, fields));
        }
        return fields;
    }
}
