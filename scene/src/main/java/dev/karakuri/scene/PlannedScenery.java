package dev.karakuri.scene;

import dev.karakuri.scene.internal.layout.SceneryPlan;
import dev.karakuri.scene.internal.layout.Studio;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.List;

/** The one kind of {@link Scenery}. */
record PlannedScenery(SceneryPlan plan) implements Scenery, SceneryParts.Holder {
    static final Scenery NONE = bare(Studio.NONE);
    static final Scenery PALE = bare(Studio.PALE);
    static final Scenery DARK = bare(Studio.DARK);

    private static Scenery bare(SceneryParts parts) {
        return new PlannedScenery(new SceneryPlan(parts, List.of()));
    }

    @Override
    public SceneryParts parts() {
        return plan.parts();
    }
}
