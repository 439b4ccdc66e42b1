package dev.karakuri.bake.internal.framing;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.bake.spi.RestBounds;
import dev.karakuri.particles.Extent;
import dev.karakuri.scene.EffectCue;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenery;

/** Chooses what surrounds a subject that comes without a scene: pale for models, dark where an effect has to glow. */
public final class StudioChooser {
    private static final int PALE = 0xFFD5DCE6;
    private static final int DARK = 0xFF14171F;
    /** The share of its height that a subject may reach below the floor. */
    private static final float SINKING = 0.1f;

    private StudioChooser() {}

    public static int backdrop(Scene scene) {
        return scene.cues().isEmpty() ? PALE : DARK;
    }

    /** A floor and a sky, unless the subject brings its own or a floor would hide part of it. */
    public static Scenery around(Scene scene) {
        boolean floor = scene.performers().isEmpty()
                ? scene.cues().stream().allMatch(StudioChooser::suitsAFloor)
                : scene.performers().stream().allMatch(StudioChooser::suitsAFloor);
        if (!floor) {
            return Scenery.none();
        }
        return scene.cues().isEmpty() ? Scenery.studio() : Scenery.darkStudio();
    }

    private static boolean suitsAFloor(Performer performer) {
        CharacterModel model = performer.model().asset();
        RestBounds size = RestBounds.of(model);
        return !size.isStage() && size.min().y() >= -SINKING * size.max().y();
    }

    private static boolean suitsAFloor(EffectCue cue) {
        if (cue.effect().asset().isPlanar()) {
            return false;
        }
        Extent extent = cue.effect().asset().measure();
        return extent.isEmpty() || extent.min().y() >= -SINKING * extent.max().y();
    }
}
