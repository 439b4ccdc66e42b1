package dev.karakuri.animation.internal.graph.play;

import static dev.karakuri.animation.internal.graph.play.Playhead.SLACK;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.internal.graph.blend.Blend;
import dev.karakuri.animation.internal.graph.blend.Mix;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Plays a graph for one character. An update goes in steps that end at each exit time, so the frame rate does not move
 * a transition. All is decided there, and a pose only reads the result. For one thread.
 */
public final class GraphPlayer {
    /** The longest steps, in seconds: while weights change, and otherwise. */
    private static final double FINE_STEP = 1.0 / 120;

    private static final double COARSE_STEP = 1.0 / 15;

    /** An exit time that recedes as a blend slows down is not chased in steps shorter than this. */
    private static final double SHORTEST_STEP = 1e-6;

    private final PlayState state;
    private final GraphSampler sampler;
    private final RootMotionMixer rootMotion = new RootMotionMixer();
    private final Inertializer inertializer;
    private final EventReporter reporter;
    private final StateMachine machine;
    private final GroundMove twist = new GroundMove();

    public GraphPlayer(GraphPlan graph) {
        state = new PlayState(graph);
        sampler = new GraphSampler(graph);
        inertializer = new Inertializer(graph, sampler, rootMotion);
        reporter = new EventReporter(graph);
        machine = new StateMachine(state, inertializer, rootMotion, reporter);
    }

    public void set(int parameter, double value) {
        state.parameters.set(parameter, value, state.running);
    }

    public double eased(int parameter) {
        return state.parameters.eased(parameter, 0);
    }

    /** Has the next update start a state, or empty a layer. */
    public void request(int layer, int target, double fadeSeconds) {
        FadeStack stack = state.layers[layer];
        boolean emptyAlready = target == GraphPlan.EMPTY && stack.top().state == target;
        stack.requested = emptyAlready ? FadeStack.NO_REQUEST : target;
        stack.requestedFade = fadeSeconds;
    }

    /** The state that a layer is in, or is going to. */
    public int current(int layer) {
        FadeStack stack = state.layers[layer];
        return stack.requested == FadeStack.NO_REQUEST ? stack.top().state : stack.requested;
    }

    /** Whether a state has been asked for, or has started and not ended. */
    public boolean isPlaying(int index) {
        FadeStack stack = state.layers[state.graph.states().get(index).layer()];
        boolean playing = stack.requested == index;
        for (int i = 0; i < stack.count; i++) {
            playing |= stack.heads[i].state == index && stack.heads[i].live;
        }
        return playing;
    }

    public boolean ended(int index) {
        return reporter.ended[index];
    }

    public List<String> events() {
        return reporter.events;
    }

    /** Lets time pass for a character of some size, and sets {@code travel} to its root motion at size 1. */
    public void advance(double seconds, double scale, GroundMove travel) {
        reporter.clear();
        state.scale = scale;
        state.parameters.begin();
        for (FadeStack stack : state.layers) {
            stack.dropHidden();
        }
        inertializer.dropFinished();
        travel.zero();
        machine.takeTransitions();
        for (double left = seconds; left > 0; ) {
            double longest = Math.min(isChanging() ? FINE_STEP : COARSE_STEP, machine.secondsToNextChange());
            double step = left < longest + SLACK ? left : Math.min(left, Math.max(SHORTEST_STEP, longest));
            rootMotion.travel(state, 0, step, twist);
            inertializer.advance(step, twist);
            travel.then(twist.toTransform());
            step(step);
            left -= step;
            machine.takeTransitions();
        }
    }

    /** Lays the pose of some seconds from now over {@code dest}. Those within the last update are negative. */
    public void sample(double offset, Pose dest) {
        sampler.sample(state, offset, dest);
        inertializer.apply(offset, dest);
    }

    /** All that play goes on from, with the root's place. */
    public byte[] snapshot(Vector3dc position, Quaternionfc rotation) {
        return SnapshotWriter.write(state, inertializer.active, position, rotation);
    }

    /** Goes back to a snapshot, and gives the root's place in it. One that is refused changes nothing. */
    public void restore(byte[] snapshot, Vector3d position, Quaternionf rotation) {
        SnapshotReader saved = new SnapshotReader(snapshot, state.graph);
        position.set(saved.position);
        rotation.set(saved.rotation);
        state.copyFrom(saved.state);
        inertializer.clear();
        saved.inertias.forEach(each -> inertializer.start(each.frozen(), each.layer(), each.seconds(), each.age()));
        reporter.clear();
    }

    private boolean isChanging() {
        boolean changing = state.parameters.isChanging() || !inertializer.active.isEmpty();
        for (FadeStack stack : state.layers) {
            changing |= stack.bottom(0) < stack.count - 1;
        }
        return changing;
    }

    private void step(double seconds) {
        for (int layer = 0; layer < state.layers.length; layer++) {
            double shown = state.weight(layer, seconds / 2);
            for (int above = layer + 1; above < state.layers.length; above++) {
                shown *= 1 - RootMotionMixer.cover(state, above);
            }
            FadeStack stack = state.layers[layer];
            for (int i = 0; i < stack.count; i++) {
                if (stack.heads[i].state != GraphPlan.EMPTY) {
                    move(stack.heads[i], seconds, shown);
                }
                stack.heads[i].age += seconds;
            }
            for (int hidden = stack.bottom(0) - 1; hidden >= 0; hidden--) {
                reporter.end(stack.heads[hidden]);
            }
        }
        state.parameters.advance(seconds);
        state.running = true;
    }

    private void move(Playhead head, double seconds, double shown) {
        Blend blend = state.plan(head).blend();
        Mix mix = state.resolve(head, seconds / 2);
        if (head.live) {
            reporter.report(head, blend, mix, seconds, shown);
        }
        double lap = Math.floor(StateMachine.laps(blend, head.phase) + SLACK);
        head.phase += seconds * mix.rate;
        head.lapped = StateMachine.laps(blend, head.phase) + SLACK >= lap + 1;
        head.fresh = false;
        if (!blend.loops && head.phase >= 1 - SLACK) {
            reporter.end(head);
        }
    }
}
