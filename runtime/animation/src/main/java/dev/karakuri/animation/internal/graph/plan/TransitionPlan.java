package dev.karakuri.animation.internal.graph.plan;

import java.util.List;

/**
 * One way out of a state.
 *
 * @param target a state, or {@link GraphPlan#EMPTY}
 * @param exit the passes that the state must have played
 * @param atEnd whether it waits for the end of a pass; a clip that plays once then plays on to its end
 * @param locked whether no other transition may start until this one is over
 */
public record TransitionPlan(
        int target, List<Guard> guards, double exit, boolean atEnd, double seconds, boolean inertial, boolean locked) {}
