package dev.karakuri.bake.internal.playback;

import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.bake.spi.SampleTimes;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenery;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One animation of a sheet: what plays, and when its sprites are taken. */
public record SpriteClip(String name, Scene scene, SampleTimes times) {
    /** Seconds that a cycle runs first, so that hair and cloth are in their stride where its ends meet. */
    private static final double RUN_IN = 2;
    /** In model units, about two millimetres. */
    private static final float SAME_PLACE = 0.025f;

    /** A clip of these frames, or with null of the whole scene. */
    public static SpriteClip of(String name, Scene whole, @Nullable FrameRange frames, double fps) {
        Scene.Builder scene = whole.toBuilder().scenery(Scenery.none()).camera(null);
        FrameRange range = frames != null ? frames : FrameRange.ofSeconds(whole.duration());
        if (whole.performers().size() == 1) {
            // The camera follows the root, so a walk stays on the spot.
            Performer.Builder lead = whole.performers().get(0).toBuilder().rootMotion(true);
            if (frames == null
                    && whole.cues().isEmpty()
                    && endsAsItStarts(scene.lead(lead.build()).build())) {
                lead.looping(true);
                double skipped = Math.ceil(RUN_IN / whole.duration()) * whole.duration() * Motion.FRAMES_PER_SECOND;
                range = new FrameRange(range.start() + skipped, range.end() + skipped);
            }
            scene.lead(lead.build());
        }
        return new SpriteClip(name, scene.build(), SampleTimes.from(range, fps));
    }

    private static boolean endsAsItStarts(Scene scene) {
        if (scene.duration() == 0) {
            return false;
        }
        try (ScenePlayer player = ScenePlayer.of(scene, null)) {
            List<Vector3f> start = bonePositions(player.puppets().get(0));
            player.seek(scene.duration());
            List<Vector3f> end = bonePositions(player.puppets().get(0));
            // A root bone that the motion does not key is left behind by the travel, so it is enough that most agree.
            long moved = IntStream.range(0, start.size())
                    .filter(bone -> start.get(bone).distance(end.get(bone)) > SAME_PLACE)
                    .count();
            return 10 * moved <= start.size();
        }
    }

    private static List<Vector3f> bonePositions(Puppet puppet) {
        return IntStream.range(0, puppet.model().bones().size())
                .mapToObj(bone -> puppet.bone(bone).modelPosition(new Vector3f()))
                .toList();
    }
}
