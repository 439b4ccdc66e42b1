package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.internal.graph.blend.Blend;
import dev.karakuri.animation.internal.graph.blend.Mix;
import dev.karakuri.animation.internal.graph.clip.MeasuredClip;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Collects what an update passes: events, and the ends of states. Clips that share a phase have one voice, the heaviest
 * of them, so a step that a walk and a run both mark is reported once. For one thread.
 */
final class EventReporter {
    /** A clip that shows less than this is silent. */
    private static final double AUDIBLE = 0.25;

    final List<String> events = new ArrayList<>();

    /** For each state, whether a play of it has ended. */
    final boolean[] ended;

    private final GraphPlan graph;

    EventReporter(GraphPlan graph) {
        this.graph = graph;
        ended = new boolean[graph.states().size()];
    }

    void clear() {
        events.clear();
        Arrays.fill(ended, false);
    }

    void end(Playhead head) {
        if (head.live) {
            ended[head.state] = true;
            head.live = false;
        }
    }

    /** Reports what a playhead is about to pass, in a layer of which a share is {@code shown}. */
    void report(Playhead head, Blend blend, Mix mix, double seconds, double shown) {
        int heaviest = -1;
        for (int corner = 0; corner < Mix.CORNERS; corner++) {
            if (blend.isPaced(mix, corner)) {
                heaviest = heaviest < 0 || mix.weights[corner] > mix.weights[heaviest] ? corner : heaviest;
            } else if (shown * mix.weights[corner] >= AUDIBLE) {
                MeasuredClip clip = blend.clip(mix, corner);
                double length = clip.spec.length();
                clip.events.report(head.age / length, (head.age + seconds) / length, head.age == 0, events);
            }
        }
        MeasuredClip voice = graph.clips().get(head.voice);
        if (heaviest >= 0 && blend.clip(mix, heaviest) != voice) {
            MeasuredClip next = blend.clip(mix, heaviest);
            voice = head.fresh || voice.agreesAt(head.phase, next) ? next : voice;
            head.voice = voice.index;
        }
        if (shown * mix.pacedWeight >= AUDIBLE) {
            double from = voice.gait.passesAt(head.phase);
            voice.events.report(from, voice.gait.passesAt(head.phase + seconds * mix.rate), head.fresh, events);
        }
    }
}
