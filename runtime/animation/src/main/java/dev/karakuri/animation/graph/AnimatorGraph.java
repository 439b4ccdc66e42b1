package dev.karakuri.animation.graph;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.graph.clip.AnimatedRig;
import dev.karakuri.animation.internal.graph.clip.MeasuredClip;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * All that characters of one model can do, and what takes them from one thing to the next.
 *
 * <pre>{@code
 * FloatParameter speed = FloatParameter.named("speed");
 * BoolParameter airborne = BoolParameter.named("airborne");
 * BlendSpace move = BlendSpace.bySpeed(speed, idle, walk, run);
 * Clip jump = Clip.once(leap).keepingMomentum();
 * AnimatorGraph graph = AnimatorGraph.builder(model, move)
 *         .add(move.to(jump).when(airborne))
 *         .add(jump.to(move).unless(airborne))
 *         .build();
 *
 * Animator hero = graph.animate(Puppet.of(model));
 * hero.set(speed, 2.3).update(seconds); // each frame
 * }</pre>
 *
 * <p>Building it plays each clip to measure it, so build it once and share it. Immutable, and safe to share between
 * threads.
 */
public final class AnimatorGraph {
    private final GraphPlan plan;

    /** In the order of the plan's. */
    private final List<AnimatorState> states;

    /** The index of each state, layer and parameter's plan. */
    private final Map<Object, Integer> indices;

    private AnimatorGraph(GraphCompiler compiler) {
        plan = compiler.compile();
        states = List.copyOf(compiler.states);
        indices = Map.copyOf(compiler.indices);
    }

    /** Starts a graph whose characters begin in a state. */
    public static Builder builder(CharacterModel model, AnimatorState start) {
        return new Builder(Objects.requireNonNull(model, "model"), Objects.requireNonNull(start, "start"));
    }

    /** The model that it was built for. */
    public CharacterModel model() {
        return plan.rig().model;
    }

    /** Gives a puppet of its model an animator, which takes over the puppet's base layer and its updates. */
    public Animator animate(Puppet puppet) {
        if (puppet.model() != model()) {
            throw Require.broken("the puppet", "of " + puppet.model(), "one of the graph's own " + model());
        }
        return new Animator(plan, states, indices, puppet);
    }

    /** The metres a second at which the first of its clips that plays a motion moves this model, at size 1. */
    public double speedOf(Motion motion) {
        for (MeasuredClip clip : plan.clips()) {
            if (clip.spec.motion() == motion) {
                return clip.velocity().distance();
            }
        }
        throw new IllegalArgumentException("the graph does not play " + motion);
    }

    /** Collects a graph's parts. States and parameters come with what mentions them. For one thread. */
    public static final class Builder {
        private final CharacterModel model;
        private final List<AnimatorState> states = new ArrayList<>();
        private final List<Transition> transitions = new ArrayList<>();
        private final List<AnimatorLayer> layers = new ArrayList<>();
        private boolean fitLegs = true;

        private Builder(CharacterModel model, AnimatorState start) {
            this.model = model;
            states.add(start);
        }

        /** Adds a transition. Of those that could be taken at one moment, the first that was added is. */
        public Builder add(Transition transition) {
            transitions.add(Objects.requireNonNull(transition, "transition"));
            return this;
        }

        /** Adds a state that no transition leads to, for {@link Animator#play}. */
        public Builder add(AnimatorState state) {
            states.add(Objects.requireNonNull(state, "state"));
            return this;
        }

        /** Adds a layer over all that were added before. */
        public Builder add(AnimatorLayer layer) {
            layers.add(Objects.requireNonNull(layer, "layer"));
            return this;
        }

        /** As {@link Puppet.Builder#fitLegs}, but on by default. Names always bind loosely. */
        public Builder fitLegs(boolean fitLegs) {
            this.fitLegs = fitLegs;
            return this;
        }

        /**
         * Checks the graph, and measures its clips on the model.
         *
         * @throws IllegalArgumentException naming the state, transition or parameter that cannot work as it is given
         */
        public AnimatorGraph build() {
            return new AnimatorGraph(new GraphCompiler(new AnimatedRig(model, fitLegs), states, transitions, layers));
        }
    }
}
