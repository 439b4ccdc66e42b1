package dev.karakuri.animation.graph;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.PoseSource;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import dev.karakuri.animation.internal.graph.play.GraphPlayer;
import dev.karakuri.animation.internal.sampling.EventSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Plays an {@link AnimatorGraph} on one puppet. Update the animator, and it updates the puppet. The puppet's further
 * layers, look-at, foot planting, IK and physics all work on top of it. To take it off, play something else on the
 * puppet. A puppet that is updated or sought by itself plays its present states on the spot, and decides nothing.
 *
 * <p>What a game sets takes effect at the start of the next update. A warm update allocates nothing. A bad argument, or
 * a handle that the graph does not have, throws {@link IllegalArgumentException} and changes nothing. For the puppet's
 * thread.
 */
public final class Animator {
    /** A time this near to the end of an update is that end; the puppet's clock rounds in its own way. */
    private static final double SAME_TIME = 1e-6;

    private final GraphPlan plan;
    private final List<AnimatorState> states;
    private final Map<Object, Integer> indices;
    private final Puppet puppet;
    private final GraphPlayer player;
    private final List<String> events;
    private final RootMotion rootMotion;
    private final GroundMove travel = new GroundMove();

    /** The time on the puppet's clock that the player has reached. */
    private double now;

    Animator(GraphPlan plan, List<AnimatorState> states, Map<Object, Integer> indices, Puppet puppet) {
        this.plan = plan;
        this.states = states;
        this.indices = indices;
        this.puppet = puppet;
        player = new GraphPlayer(plan);
        events = Collections.unmodifiableList(player.events());
        rootMotion = new RootMotion(puppet);
        now = puppet.time();
        puppet.baseLayer().drive(new Output(), puppet.time() > 0 ? Transition.USUAL_FADE : 0);
    }

    /** The puppet that it drives. */
    public Puppet puppet() {
        return puppet;
    }

    /** Sets a number. Before any time has passed it is not eased. */
    public Animator set(FloatParameter parameter, double value) {
        player.set(indexOf(parameter.plan, parameter), Limits.value(parameter.toString(), value));
        puppet.invalidate();
        return this;
    }

    /** Sets whether something is so. */
    public Animator set(BoolParameter parameter, boolean value) {
        player.set(indexOf(parameter.plan, parameter), value ? 1 : 0);
        return this;
    }

    /** Says that something has happened. */
    public Animator fire(TriggerParameter trigger) {
        player.set(indexOf(trigger.plan, trigger), 1);
        return this;
    }

    /** A number as the blends see it now, after its easing. */
    public double get(FloatParameter parameter) {
        return player.eased(indexOf(parameter.plan, parameter));
    }

    /** Fades to a state on its own layer, whatever the transitions say. One that is playing starts again. */
    public Animator play(AnimatorState state) {
        int layer = plan.states().get(indexOf(state, state)).layer();
        return play(state, plan.layers().get(layer).fadeIn());
    }

    /** As {@link #play(AnimatorState)}, over some seconds. */
    public Animator play(AnimatorState state, double fadeSeconds) {
        int index = indexOf(state, state);
        player.request(plan.states().get(index).layer(), index, Limits.seconds("fadeSeconds", fadeSeconds));
        return this;
    }

    /** Fades a layer out, which takes it out of the blend until one of its states starts again. */
    public Animator stop(AnimatorLayer layer) {
        int index = indexOf(layer, layer);
        player.request(index, GraphPlan.EMPTY, plan.layers().get(index).fadeOut());
        return this;
    }

    /** Lets up to an hour pass, moves the root by all of the root motion, and updates the puppet. */
    public void update(double seconds) {
        advance(seconds).apply();
    }

    /** Starts an update whose root motion the game may change or refuse. {@link RootMotion#apply()} ends it. */
    public RootMotion advance(double seconds) {
        rootMotion.requireApplied();
        rootMotion.updateCheck.accept(Limits.seconds("seconds", seconds));
        player.advance(seconds, puppet.root().scale(), travel);
        now = puppet.time() + seconds;
        rootMotion.propose(travel, seconds);
        return rootMotion;
    }

    /** The state that the base layer is in, or is going to. */
    public AnimatorState state() {
        return states.get(player.current(0));
    }

    /** Whether a state, on any layer, has been started and has not {@linkplain #ended ended}. */
    public boolean isPlaying(AnimatorState state) {
        return player.isPlaying(indexOf(state, state));
    }

    /**
     * Whether a state ended in the last update: a clip that plays once reached its end, or anything was left for
     * another. Each play of a state ends once, so a game that waits for this never waits for ever.
     */
    public boolean ended(AnimatorState state) {
        return player.ended(indexOf(state, state));
    }

    /**
     * The names of the motions' events that the last update passed. A state reports them until it ends, from clips that
     * show by a quarter or more; clips that are in step report a step once. A live view. {@link
     * Puppet#events()} lists them too, before those of its further layers.
     */
    public List<String> events() {
        return events;
    }

    /**
     * All that it needs to go on from this moment, with the root's position and rotation, in a few hundred bytes that
     * carry a version. Hair and cloth are not in it.
     */
    public byte[] snapshot() {
        rootMotion.requireApplied();
        return player.snapshot(puppet.root().position(), puppet.root().rotation());
    }

    /**
     * Goes to the moment of a snapshot, which any animator of a graph with the same states, layers and parameters may
     * have taken. The same calls then give the same bits as they did from there.
     *
     * @throws IllegalArgumentException if the snapshot is damaged, of another graph or of another version
     */
    public void restore(byte[] snapshot) {
        rootMotion.requireApplied();
        Vector3d position = new Vector3d();
        Quaternionf rotation = new Quaternionf();
        player.restore(snapshot, position, rotation);
        now = puppet.time();
        puppet.root().restore(position, rotation);
    }

    private int indexOf(Object key, Object handle) {
        Integer index = indices.get(Objects.requireNonNull(key, "handle"));
        if (index == null) {
            throw new IllegalArgumentException(
                    "the graph does not use " + (key instanceof AnimatorLayer ? handle : "\"" + handle + "\"")
                            + "; give the very object that it was built with");
        }
        return index;
    }

    /** What the puppet's base layer plays. */
    private final class Output implements PoseSource, EventSource {
        @Override
        public void sample(double seconds, Pose dest) {
            double offset = seconds - now;
            player.sample(Math.abs(offset) < SAME_TIME ? 0 : offset, dest);
        }

        @Override
        public void playedBy(DoubleConsumer updateCheck) {
            rootMotion.updateCheck = updateCheck;
        }

        @Override
        public void reportEvents(double toClock, List<String> dest) {
            // A puppet that is updated by itself runs ahead of the player, and passes none.
            if (Math.abs(toClock - now) < SAME_TIME) {
                for (int i = 0; i < events.size(); i++) {
                    dest.add(events.get(i));
                }
            }
        }
    }
}
