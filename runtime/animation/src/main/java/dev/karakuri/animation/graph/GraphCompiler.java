package dev.karakuri.animation.graph;

import dev.karakuri.animation.BoneMask;
import dev.karakuri.animation.Pose;
import dev.karakuri.animation.graph.Transition.Timing;
import dev.karakuri.animation.internal.graph.clip.AnimatedRig;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import dev.karakuri.animation.internal.graph.plan.Guard;
import dev.karakuri.animation.internal.graph.plan.LayerPlan;
import dev.karakuri.animation.internal.graph.plan.ParameterPlan;
import dev.karakuri.animation.internal.graph.plan.StatePlan;
import dev.karakuri.animation.internal.graph.plan.TransitionPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers a graph's states, layers and parameters, and turns them into a plan. Used once. */
final class GraphCompiler {
    final List<AnimatorState> states = new ArrayList<>();

    /** The index of each state, layer and parameter's plan. */
    final Map<Object, Integer> indices = new HashMap<>();

    private final AnimatedRig rig;
    private final List<Transition> transitions;

    /** The base comes first. */
    private final List<AnimatorLayer> layers = new ArrayList<>();

    private final List<Integer> layerOfState = new ArrayList<>();
    private final List<ParameterPlan> parameters = new ArrayList<>();

    GraphCompiler(AnimatedRig rig, List<AnimatorState> base, List<Transition> transitions, List<AnimatorLayer> over) {
        this.rig = rig;
        this.transitions = transitions;
        layers.add(AnimatorLayer.of(base.toArray(new AnimatorState[0])).fading(Transition.USUAL_FADE, 0));
        layers.addAll(over);
    }

    GraphPlan compile() {
        TransitionChecks.check(transitions);
        placeStates();
        List<LayerPlan> layerPlans = new ArrayList<>();
        for (int layer = 0; layer < layers.size(); layer++) {
            layerPlans.add(compileLayer(layer));
        }
        BlendCompiler blends = new BlendCompiler(rig);
        List<StatePlan> statePlans = new ArrayList<>();
        for (AnimatorState state : states) {
            boolean blended = state instanceof BlendSpace;
            statePlans.add(new StatePlan(
                    state.toString(),
                    layerOf(state),
                    blends.compile(state),
                    indexOf(blended ? ((BlendSpace) state).x : null),
                    indexOf(blended ? ((BlendSpace) state).y : null),
                    transitionsFrom(state)));
        }
        return new GraphPlan(
                rig,
                List.copyOf(parameters),
                List.copyOf(blends.clips),
                List.copyOf(statePlans),
                List.copyOf(layerPlans));
    }

    /** A state is on the layer that names it, or that of a state which leads to it, or else on the base. */
    private void placeStates() {
        for (int layer = 0; layer < layers.size(); layer++) {
            if (layers.get(layer).states.isEmpty()) {
                throw new IllegalArgumentException("layer " + layer + " has no states");
            }
            indices.put(layers.get(layer), layer);
            for (AnimatorState state : layers.get(layer).states) {
                place(state, layer);
            }
        }
        int followed = followTransitions(0);
        for (Transition transition : transitions) {
            if (transition.source == null && !indices.containsKey(transition.target)) {
                place(transition.target, 0);
            }
        }
        followTransitions(followed);
        for (Transition transition : transitions) {
            if (transition.source != null && !indices.containsKey(transition.source)) {
                throw new IllegalArgumentException("nothing leads to \"" + transition.source + "\", so " + transition
                        + " is never taken; lead to that very object, or add it as a state");
            }
        }
    }

    /** Places all that the states from one on lead to, and returns how many states there are then. */
    private int followTransitions(int first) {
        for (int state = first; state < states.size(); state++) {
            for (Transition transition : transitions) {
                if (transition.source == states.get(state)) {
                    place(transition.target, layerOfState.get(state));
                }
            }
        }
        return states.size();
    }

    private void place(AnimatorState state, int layer) {
        if (!indices.containsKey(state)) {
            indices.put(state, states.size());
            states.add(state);
            layerOfState.add(layer);
        } else if (layerOf(state) != layer) {
            throw new IllegalArgumentException(
                    "\"" + state + "\" is on " + nameOf(layerOf(state)) + ", and is also named by" + " or reached from "
                            + nameOf(layer) + "; a state is on one layer, so make one for each");
        }
    }

    private String nameOf(int layer) {
        return layer == 0 ? "the base layer" : layers.get(layer).toString();
    }

    private LayerPlan compileLayer(int index) {
        AnimatorLayer layer = layers.get(index);
        BoneMask mask;
        try {
            mask = layer.mask.apply(rig.model);
            // Only a pose can tell whose a mask is.
            Pose pose = Pose.of(rig.model);
            pose.mix(pose, 0, mask);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(layer + " cannot be masked: " + e.getMessage(), e);
        }
        List<TransitionPlan> fromAny = transitions.stream()
                .filter(transition -> transition.source == null && layerOf(transition.target) == index)
                .map(transition -> compile(transition, indexOf(transition.target)))
                .toList();
        double bodyShare = layer.additive ? 0 : bodyShare(mask);
        return new LayerPlan(
                mask, bodyShare, layer.additive, indexOf(layer.weight), layer.fadeIn, layer.fadeOut, fromAny);
    }

    /** In a model that is no humanoid, only a layer over every bone has the body. */
    private double bodyShare(BoneMask mask) {
        int center = rig.model.humanoid().center();
        double share = 1;
        for (int bone = 0; bone < rig.model.bones().size(); bone++) {
            share = center < 0 || bone == center ? Math.min(share, mask.weight(bone)) : share;
        }
        return share;
    }

    private List<TransitionPlan> transitionsFrom(AnimatorState state) {
        List<TransitionPlan> plans = new ArrayList<>();
        boolean leaves = false;
        for (Transition transition : transitions) {
            if (transition.source == state) {
                plans.add(compile(transition, indexOf(transition.target)));
                leaves |= transition.timing.atEnd() && transition.conditions.isEmpty();
            }
        }
        if (layerOf(state) > 0 && !leaves && state instanceof Clip clip && !clip.spec.loops()) {
            plans.add(compile(state.to(state).atEnd().fade(layers.get(layerOf(state)).fadeOut), GraphPlan.EMPTY));
        }
        return List.copyOf(plans);
    }

    private TransitionPlan compile(Transition transition, int target) {
        Timing timing = transition.timing;
        double exit = timing.exit();
        double seconds = timing.seconds();
        if (timing.atEnd() && transition.source instanceof Clip clip && !clip.spec.loops()) {
            boolean overlaps = !timing.inertial() && !clip.spec.isPose();
            seconds = overlaps ? Math.min(seconds, clip.spec.length() / 2) : seconds;
            exit = overlaps ? 1 - seconds / clip.spec.length() : 1;
        }
        List<Guard> guards = transition.conditions.stream()
                .map(condition -> new Guard(indexOf(condition.parameter()), condition.above(), condition.below()))
                .toList();
        return new TransitionPlan(target, guards, exit, timing.atEnd(), seconds, timing.inertial(), timing.locked());
    }

    private int layerOf(AnimatorState state) {
        return layerOfState.get(indexOf(state));
    }

    private int indexOf(AnimatorState state) {
        return indices.getOrDefault(state, GraphPlan.EMPTY);
    }

    private int indexOf(@Nullable FloatParameter parameter) {
        return parameter == null ? -1 : indexOf(parameter.plan);
    }

    private int indexOf(ParameterPlan parameter) {
        if (!indices.containsKey(parameter)) {
            if (parameters.stream().anyMatch(other -> other.name.equals(parameter.name))) {
                throw new IllegalArgumentException("two parameters are named \"" + parameter.name
                        + "\"; keep one handle, and use that very object everywhere");
            }
            indices.put(parameter, parameters.size());
            parameters.add(parameter);
        }
        return indices.getOrDefault(parameter, -1);
    }
}
