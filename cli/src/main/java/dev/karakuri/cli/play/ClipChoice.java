package dev.karakuri.cli.play;

import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.graph.Animator;
import dev.karakuri.animation.graph.AnimatorGraph;
import dev.karakuri.animation.graph.BlendSpace;
import dev.karakuri.animation.graph.Clip;
import dev.karakuri.animation.graph.FloatParameter;
import dev.karakuri.bake.spi.FrameRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of the lead's own clips the viewer plays in place of what the files say: one, or a blend of two. */
final class ClipChoice {
    private static final FloatParameter SHARE = FloatParameter.named("share").easedOver(0);

    /** Seconds of timeline for a blend, whose length changes with its share. */
    private static final double BLEND_SECONDS = 60;

    private static final double SHORTEST = 1 / 30.0;

    private final ViewerState session;

    /** By name, so that they outlast a reload. */
    private @Nullable String first;

    private @Nullable String second;
    private double share = 0.5;
    private @Nullable ScenePlayback stage;
    private @Nullable Animator animator;

    ClipChoice(ViewerState session) {
        this.session = session;
    }

    List<Motion> clips() {
        List<Puppet> puppets = session.stage().puppets();
        return puppets.isEmpty() ? List.of() : puppets.get(0).model().clips();
    }

    /** The index of the chosen clip or of its partner, or -1. */
    int index(boolean partner) {
        String name = partner ? second : first;
        return name == null ? -1 : clips().stream().map(Motion::name).toList().indexOf(name);
    }

    boolean isBlending() {
        return animator != null;
    }

    double share() {
        return share;
    }

    /** Chooses a clip, or its partner. Choosing the partner again takes it away. */
    void choose(int clip, boolean partner) {
        String name = clips().get(clip).name();
        if (partner && index(false) >= 0) {
            second = name.equals(second) ? null : name;
        } else {
            first = name;
        }
        session.timeline().seek(0);
        session.update(0);
        play();
    }

    void setShare(double value) {
        share = Math.max(0, Math.min(1, value));
        if (animator != null) {
            animator.set(SHARE, share);
        }
    }

    /** Plays the choice on a stage that has been loaded since the last call, and returns whether there was one. */
    boolean update() {
        if (stage == session.stage()) {
            return false;
        }
        play();
        return true;
    }

    private void play() {
        stage = session.stage();
        animator = null;
        if (index(false) < 0) {
            return;
        }
        Puppet lead = stage.puppets().get(0);
        Motion clip = clips().get(index(false));
        double now = lead.time();
        lead.seekInPlace(0);
        if (index(true) < 0 || !blend(lead, clip, clips().get(index(true)))) {
            lead.play(clip).setLooping(true);
        }
        lead.seekInPlace(now);
        session.timeline()
                .setRange(FrameRange.ofSeconds(isBlending() ? BLEND_SECONDS : Math.max(SHORTEST, clip.duration())));
    }

    /** The animator is never updated: the puppet's own clock plays it, so the timeline can go anywhere. */
    private boolean blend(Puppet lead, Motion one, Motion other) {
        try {
            BlendSpace both = BlendSpace.along(SHARE).at(0, Clip.loop(one)).at(1, Clip.loop(other));
            animator = AnimatorGraph.builder(lead.model(), both)
                    .build()
                    .animate(lead)
                    .set(SHARE, share);
            return true;
        } catch (IllegalArgumentException e) {
            session.warn("the clips cannot be blended: " + e.getMessage());
            return false;
        }
    }
}
