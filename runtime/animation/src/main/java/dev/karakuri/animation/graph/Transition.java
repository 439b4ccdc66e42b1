package dev.karakuri.animation.graph;

import dev.karakuri.animation.internal.graph.plan.ParameterPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A way from one state to another, which is taken as soon as all of its conditions hold.
 *
 * <pre>{@code
 * move.to(jump).when(airborne)
 * land.to(move).whenAbove(speed, 0.5).afterShare(0.3).inertialize(0.15)
 * Transition.fromAnyStateTo(flinch).when(hit)
 * }</pre>
 *
 * <p>Unless told otherwise it is a cross-fade of 0.2 s, which a later transition may interrupt. From one walk to another
 * it keeps the step. Immutable; each option gives a new transition.
 */
public final class Transition {
    static final double USUAL_FADE = 0.2;

    /** Null for any state. */
    final @Nullable AnimatorState source;

    final AnimatorState target;
    final List<Condition> conditions;
    final Timing timing;

    /** That a parameter lies strictly between two values. */
    record Condition(ParameterPlan parameter, double above, double below) {}

    /** The {@code exit} is in passes of the source. */
    record Timing(double exit, boolean atEnd, double seconds, boolean inertial, boolean locked) {}

    private Transition(
            @Nullable AnimatorState source, AnimatorState target, List<Condition> conditions, Timing timing) {
        this.source = source;
        this.target = target;
        this.conditions = conditions;
        this.timing = timing;
    }

    static Transition between(@Nullable AnimatorState source, AnimatorState target) {
        return new Transition(source, target, List.of(), new Timing(0, false, USUAL_FADE, false, false));
    }

    /**
     * Starts a transition from whatever state the target's layer is in. It outranks the states' own transitions. Only a
     * trigger takes it from the target itself; otherwise, for as long as it holds there, it keeps any such transition
     * that was added later from being taken.
     */
    public static Transition fromAnyStateTo(AnimatorState target) {
        return between(null, Objects.requireNonNull(target, "target"));
    }

    /** Only while a parameter is true. */
    public Transition when(BoolParameter parameter) {
        return with(parameter.plan, 0.5, Double.POSITIVE_INFINITY);
    }

    /** Only while a parameter is false. */
    public Transition unless(BoolParameter parameter) {
        return with(parameter.plan, Double.NEGATIVE_INFINITY, 0.5);
    }

    /** Only when a trigger has been fired, which it uses up. */
    public Transition when(TriggerParameter trigger) {
        return with(trigger.plan, 0.5, Double.POSITIVE_INFINITY);
    }

    /** Only while a parameter is more than a value. */
    public Transition whenAbove(FloatParameter parameter, double value) {
        return with(parameter.plan, Limits.value("value", value), Double.POSITIVE_INFINITY);
    }

    /** Only while a parameter is less than a value. */
    public Transition whenBelow(FloatParameter parameter, double value) {
        return with(parameter.plan, Double.NEGATIVE_INFINITY, Limits.value("value", value));
    }

    /** Only once the state has played this share of its length: an exit time. Three passes of a loop are 3. */
    public Transition afterShare(double share) {
        return with(new Timing(
                Limits.within("share", share, 0, 1e6), false, timing.seconds, timing.inertial, timing.locked));
    }

    /**
     * Only at the end of the state. A cross-fade from a clip that plays once starts early, so as to end with it, and
     * takes at most half of it. A loop is left as one of its passes ends.
     */
    public Transition atEnd() {
        return with(new Timing(0, true, timing.seconds, timing.inertial, timing.locked));
    }

    /** As a cross-fade, through which both states play. With 0 it is a cut. */
    public Transition fade(double seconds) {
        return with(new Timing(timing.exit, timing.atEnd, Limits.seconds("seconds", seconds), false, timing.locked));
    }

    /**
     * By inertialization: only the new state plays, while each joint carries on from where it was, at the speed that it
     * had, and comes round in this time. It answers faster than a cross-fade.
     */
    public Transition inertialize(double seconds) {
        return with(new Timing(timing.exit, timing.atEnd, Limits.seconds("seconds", seconds), true, timing.locked));
    }

    /** Such that no other transition of its layer starts until it is over. {@link Animator#play} still does. */
    public Transition uninterruptible() {
        return with(new Timing(timing.exit, timing.atEnd, timing.seconds, timing.inertial, true));
    }

    /** Its two states. */
    @Override
    public String toString() {
        return "the transition from " + (source == null ? "any state" : "\"" + source + "\"") + " to \"" + target
                + "\"";
    }

    private Transition with(ParameterPlan parameter, double above, double below) {
        List<Condition> more = new ArrayList<>(conditions);
        more.add(new Condition(parameter, above, below));
        return new Transition(source, target, List.copyOf(more), timing);
    }

    private Transition with(Timing changed) {
        return new Transition(source, target, conditions, changed);
    }
}
