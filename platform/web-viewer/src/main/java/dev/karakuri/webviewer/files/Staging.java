package dev.karakuri.webviewer.files;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.bake.Framing;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.Extent;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.EffectCue;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import java.util.List;

/** Makes the scene of a {@link Show}, with a camera and a length. */
public final class Staging {
    private static final float FOV_DEGREES = 30;

    /** The camera is fitted to this much of a clip, which keeps a long dance quick to open. */
    private static final double FRAMED_SECONDS = 4;

    /** The timeline of something that does not move. */
    private static final double STILL_SECONDS = 10;

    /** Metres across that a 2D effect gets among things that are in metres. */
    private static final float PLANAR_METRES = 2;

    private Staging() {}

    /** {@code aspect} is the picture's width over its height. */
    public static Scene sceneOf(Show show, float aspect) {
        Scene place = show.scene();
        Scene.Builder scene = place == null ? Scene.builder() : place.toBuilder();
        List<Performer> given = place == null ? List.of() : place.performers();
        Named<CharacterModel> model = show.model();
        List<Motion> motions = show.clip().motions();
        if (model != null) {
            Performer.Builder lead = given.isEmpty()
                    ? Performer.builder(model.loaded())
                    : given.get(0).toBuilder().model(model.loaded());
            scene.lead(
                    lead.motions(motions.stream().filter(Motion::movesCharacter).toList())
                            .build());
        }
        show.stages()
                .forEach(stage ->
                        scene.performer(Performer.builder(stage.loaded()).build()));
        boolean alone = place == null && model == null && show.effects().size() == 1;
        show.effects().forEach(effect -> scene.cue(cueOf(effect, alone)));
        motions.stream().filter(Motion::hasCamera).forEach(motion -> scene.camera(CameraTrack.of(motion)));
        motions.stream().filter(Motion::hasLight).forEach(scene::lightMotion);
        if (place != null && !given.isEmpty() && !motions.equals(given.get(0).motions())) {
            scene.duration(Math.max(place.duration(), show.clip().duration()));
        }

        Scene bare = scene.build();
        if (place == null) {
            scene.scenery(Framing.studio(bare));
        }
        double seconds = bare.duration() > 0 ? bare.duration() : STILL_SECONDS;
        if (bare.camera() == null) {
            scene.camera(Framing.camera(bare, aspect, FOV_DEGREES, 0, Math.min(seconds, FRAMED_SECONDS)));
        }
        return scene.duration(seconds).build();
    }

    /** A 2D effect is most often in pixels, so among other things it is scaled to stand on the ground. */
    private static EffectCue cueOf(Named<Effect> effect, boolean alone) {
        EffectCue.Builder cue = EffectCue.builder(effect.loaded());
        if (!alone && effect.asset().isPlanar()) {
            Extent extent = effect.asset().measure();
            float size = extent.isEmpty() ? 0 : extent.max().distance(extent.min());
            if (size > PLANAR_METRES) {
                cue.scale(PLANAR_METRES / size)
                        .position(0, -PLANAR_METRES / size * extent.min().y(), 0);
            }
        }
        return cue.build();
    }
}
