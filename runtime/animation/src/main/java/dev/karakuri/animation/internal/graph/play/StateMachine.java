package dev.karakuri.animation.internal.graph.play;

import static dev.karakuri.animation.internal.graph.play.Playhead.SLACK;

import dev.karakuri.animation.internal.graph.blend.Blend;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import dev.karakuri.animation.internal.graph.plan.Guard;
import dev.karakuri.animation.internal.graph.plan.TransitionPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the transitions that are due, and says when the next may be. For one thread. */
final class StateMachine {
    private final PlayState state;
    private final Inertializer inertializer;
    private final RootMotionMixer rootMotion;
    private final EventReporter reporter;
    private final GroundMove velocity = new GroundMove();

    StateMachine(PlayState state, Inertializer inertializer, RootMotionMixer rootMotion, EventReporter reporter) {
        this.state = state;
        this.inertializer = inertializer;
        this.rootMotion = rootMotion;
        this.reporter = reporter;
        start(state.layers[0].top(), 0, 0);
    }

    void takeTransitions() {
        for (int layer = 0; layer < state.layers.length; layer++) {
            FadeStack stack = state.layers[layer];
            if (stack.requested != FadeStack.NO_REQUEST && stack.makeRoom()) {
                enter(stack, stack.requested, stack.requestedFade, false);
                stack.requested = FadeStack.NO_REQUEST;
            }
            for (int taken = 0; taken < FadeStack.CAPACITY; taken++) {
                TransitionPlan due = due(layer);
                if (due == null || !stack.makeRoom()) {
                    break;
                }
                take(layer, due);
            }
        }
    }

    /** Seconds until an exit time comes or a fade ends, at the present rates; infinite if none will. */
    double secondsToNextChange() {
        double seconds = Double.POSITIVE_INFINITY;
        for (FadeStack stack : state.layers) {
            for (int i = 1; i < stack.count; i++) {
                Playhead head = stack.heads[i];
                seconds = head.isFading() ? Math.min(seconds, head.fade - head.age) : seconds;
            }
            Playhead top = stack.top();
            seconds = top.age < top.lockedFor - SLACK ? Math.min(seconds, top.lockedFor - top.age) : seconds;
            if (top.state != GraphPlan.EMPTY) {
                seconds = Math.min(seconds, secondsToExit(top));
            }
        }
        return seconds;
    }

    private double secondsToExit(Playhead head) {
        Blend blend = state.plan(head).blend();
        List<TransitionPlan> transitions = state.plan(head).transitions();
        double passes = Double.POSITIVE_INFINITY;
        for (int i = 0; i < transitions.size(); i++) {
            double left = transitions.get(i).exit() - played(head);
            if (transitions.get(i).atEnd() && blend.loops) {
                left = 1 + Math.floor(laps(blend, head.phase) + SLACK) - laps(blend, head.phase);
            }
            passes = left > SLACK ? Math.min(passes, left) : passes;
        }
        return Double.isInfinite(passes) ? passes : passes * blend.period() / state.resolve(head, 0).rate;
    }

    /** The passes of a blend at a phase, which are whole where its leading clip starts. */
    static double laps(Blend blend, double phase) {
        return (phase - blend.lead().gait.origin()) / blend.period();
    }

    private double played(Playhead head) {
        return (head.phase - head.startPhase) / state.plan(head).blend().period();
    }

    private @Nullable TransitionPlan due(int layer) {
        FadeStack stack = state.layers[layer];
        Playhead head = stack.top();
        if (head.age < head.lockedFor - SLACK) {
            return null;
        }
        List<TransitionPlan> fromAny = state.graph.layers().get(layer).fromAnyState();
        for (int i = 0; i < fromAny.size(); i++) {
            TransitionPlan transition = fromAny.get(i);
            if (holds(transition)) {
                if (transition.target() == head.state && !isTriggered(transition)) {
                    // Being there already, it still outranks those after it: the dead do not flinch.
                    break;
                }
                if (!wasJustEntered(stack, transition.target())) {
                    return transition;
                }
            }
        }
        if (head.state == GraphPlan.EMPTY) {
            return null;
        }
        List<TransitionPlan> own = state.plan(head).transitions();
        for (int i = 0; i < own.size(); i++) {
            if (holds(own.get(i))
                    && isTime(head, own.get(i))
                    && !wasJustEntered(stack, own.get(i).target())) {
                return own.get(i);
            }
        }
        return null;
    }

    private boolean isTime(Playhead head, TransitionPlan transition) {
        return (transition.atEnd() && state.plan(head).blend().loops)
                ? head.lapped
                : played(head) >= transition.exit() - SLACK;
    }

    private boolean holds(TransitionPlan transition) {
        for (int i = 0; i < transition.guards().size(); i++) {
            Guard guard = transition.guards().get(i);
            if (!guard.holdsFor(state.parameters.asked[guard.parameter()])) {
                return false;
            }
        }
        return true;
    }

    private boolean isTriggered(TransitionPlan transition) {
        for (int i = 0; i < transition.guards().size(); i++) {
            if (state.parameters.isTrigger(transition.guards().get(i).parameter())) {
                return true;
            }
        }
        return false;
    }

    /** Transitions may follow each other at one moment, but not in a circle. */
    private static boolean wasJustEntered(FadeStack stack, int target) {
        for (int i = 0; i < stack.count; i++) {
            if (stack.heads[i].state == target && stack.heads[i].age == 0) {
                return true;
            }
        }
        return false;
    }

    private void take(int layer, TransitionPlan transition) {
        for (int i = 0; i < transition.guards().size(); i++) {
            int parameter = transition.guards().get(i).parameter();
            if (state.parameters.isTrigger(parameter)) {
                state.parameters.asked[parameter] = 0;
            }
        }
        FadeStack stack = state.layers[layer];
        boolean inertial = transition.inertial() && transition.seconds() > 0 && inertializer.makeRoom();
        boolean playsOn = transition.atEnd() && !state.plan(stack.top()).blend().loops;
        enter(stack, transition.target(), inertial ? 0 : transition.seconds(), playsOn);
        stack.top().lockedFor = transition.locked() ? transition.seconds() : 0;
        if (inertial) {
            inertializer.start(state, layer, transition.seconds(), 0);
        }
    }

    /** The playhead that is left {@code playsOn} if it is to report its last events and its end while it fades. */
    private void enter(FadeStack stack, int target, double fade, boolean playsOn) {
        for (int i = 0; i < stack.count - (playsOn ? 1 : 0); i++) {
            reporter.end(stack.heads[i]);
        }
        Playhead left = stack.top();
        Playhead head = stack.heads[stack.count];
        start(head, target, fade);
        if (target != GraphPlan.EMPTY) {
            Blend blend = state.plan(head).blend();
            if (blend.keepsMomentum) {
                rootMotion.velocity(state, true, velocity);
                head.momentumX = velocity.x;
                head.momentumZ = velocity.z;
            }
            if (blend.walks && left.state != GraphPlan.EMPTY && state.plan(left).blend().walks) {
                head.phase = left.phase;
                head.startPhase = left.phase;
                head.voice = left.voice;
                head.fresh = left.fresh;
            }
        }
        stack.count++;
    }

    private void start(Playhead head, int target, double fade) {
        boolean plays = target != GraphPlan.EMPTY;
        head.state = target;
        head.voice = plays ? state.plan(head).blend().lead().index : 0;
        head.phase = plays ? state.plan(head).blend().lead().gait.origin() : 0;
        head.startPhase = head.phase;
        head.age = 0;
        head.fade = fade;
        head.lockedFor = 0;
        head.momentumX = 0;
        head.momentumZ = 0;
        head.live = plays;
        head.fresh = true;
        head.lapped = false;
    }
}
