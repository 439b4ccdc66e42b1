package dev.karakuri.webviewer.files;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Motion;
import dev.karakuri.bake.Framing;
import dev.karakuri.bake.spi.EffectCues;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The scene of a {@link Show}, with a camera and a length.
 *
 * @param isEndless whether it can run on past its end, as if it had started again but without a jump
 * @param isFramed whether its camera is a still one, fitted to the subject
 */
public record Staging(Scene scene, boolean isEndless, boolean isFramed) {
    private static final float FOV_DEGREES = 30;

    /** The timeline of something that does not move. */
    private static final double STILL_SECONDS = 10;

    /** Four seconds of a model of 50,000 triangles. */
    private static final double FRAMED_TRIANGLE_SECONDS = 200_000;

    /** In a dancer's heights: what a camera that follows keeps in view, and where it looks. */
    private static final float FOLLOWED_HEIGHT = 1.35f;

    private static final float FOLLOWED_WIDTH = 1.1f;
    private static final float FOLLOWED_MIDDLE = 0.55f;

    /** {@code aspect} is the picture's width over its height. */
    public static Staging of(Show show, float aspect) {
        Named<Scene> given = show.place.scene();
        Scene.Builder scene = given == null ? Scene.builder() : given.asset().toBuilder();
        Clip clip = show.model == null ? Clip.REST : show.clip;
        Performer lead = show.place.lead();
        boolean isOwnClip = lead != null && clip.motions().equals(lead.motions());
        if (show.model != null) {
            Performer.Builder part = lead == null
                    ? Performer.builder(show.model.loaded())
                    : lead.toBuilder().model(show.model.loaded());
            if (!isOwnClip) {
                part.motions(clip.motions().stream()
                                .filter(Motion::movesCharacter)
                                .toList())
                        .looping(clip.isCycle());
            }
            scene.lead(part.build());
        }
        show.place
                .stages()
                .forEach(stage ->
                        scene.performer(Performer.builder(stage.loaded()).build()));
        if (show.effect != null) {
            scene.cue(EffectCues.of(show.effect.loaded(), show.model != null || !show.place.equals(Place.STUDIO)));
        }
        List<Motion> motions = show.camera == null
                ? clip.motions()
                : Stream.concat(clip.motions().stream(), Stream.of(show.camera.asset()))
                        .toList();
        motions.stream().filter(Motion::hasCamera).forEach(motion -> scene.camera(CameraTrack.of(motion)));
        motions.stream().filter(Motion::hasLight).forEach(scene::lightMotion);
        if (given != null && (!isOwnClip || show.camera != null)) {
            motions.stream()
                    .mapToDouble(Motion::duration)
                    .filter(seconds -> seconds > given.asset().duration())
                    .max()
                    .ifPresent(scene::duration);
        }

        Scene bare = scene.build();
        if (given == null) {
            scene.scenery(Framing.studio(bare));
        }
        double seconds = bare.duration() > 0 ? bare.duration() : STILL_SECONDS;
        boolean isFollowed = given == null && clip.duration() > Clip.LONGEST_CYCLE && isDancer(show.character());
        boolean isFramed = bare.camera() == null && !isFollowed;
        if (isFramed) {
            scene.camera(Framing.camera(bare, aspect, FOV_DEGREES, 0, framedSeconds(bare)));
        } else if (bare.camera() == null) {
            scene.camera(following(aspect));
        }
        boolean isEndless = clip.isCycle()
                && show.camera == null
                && (given == null || show.place.equals(show.forest))
                && (show.effect == null || show.effect.asset().isLooping());
        return new Staging(scene.duration(seconds).build(), isEndless, isFramed);
    }

    /** How much of the motions a still camera is fitted to. That poses every vertex, so it is less for a heavy model. */
    private static double framedSeconds(Scene scene) {
        List<Performer> moving = scene.performers().stream()
                .filter(each -> !each.motions().isEmpty())
                .toList();
        double triangles = moving.stream()
                .mapToDouble(each -> each.model().asset().mesh().triangleCount())
                .sum();
        double longest = moving.stream()
                .flatMap(each -> each.motions().stream())
                .mapToDouble(Motion::duration)
                .max()
                .orElse(0);
        double affordable = Math.min(Clip.LONGEST_CYCLE, FRAMED_TRIANGLE_SECONDS / Math.max(1, triangles));
        return Math.max(1.0 / Motion.FRAMES_PER_SECOND, Math.min(longest, affordable));
    }

    private static boolean isDancer(@Nullable CharacterModel model) {
        return model != null
                && model.legLength() > 0
                && model.mesh().triangleCount() > 0
                && model.humanoid().bone(HumanBone.HIPS) >= 0;
    }

    /** A long dance or take may go anywhere, and to fit a still camera to it would mean playing it all first. */
    private static CameraTrack following(float aspect) {
        float distance = Math.max(FOLLOWED_HEIGHT, FOLLOWED_WIDTH / aspect)
                / (2 * (float) Math.tan(Math.toRadians(FOV_DEGREES) / 2));
        Vector3f target = new Vector3f(0, FOLLOWED_MIDDLE, 0);
        return CameraTrack.builder()
                .key(0, new Vector3f(target).add(0, distance / 10, distance), target, FOV_DEGREES)
                .followHeight(1)
                .build();
    }
}
