package dev.karakuri.animation.graph;

import dev.karakuri.animation.graph.Transition.Condition;
import dev.karakuri.animation.graph.Transition.Timing;
import java.util.List;

/** Refuses transitions that would be taken at once, or never. */
final class TransitionChecks {
    private TransitionChecks() {}

    static void check(List<Transition> transitions) {
        for (int i = 0; i < transitions.size(); i++) {
            Transition transition = transitions.get(i);
            checkAlone(transition);
            for (Transition earlier : transitions.subList(0, i)) {
                if (transition.source != null && earlier.source == transition.source && hides(earlier, transition)) {
                    throw new IllegalArgumentException(transition + " is never taken, since " + earlier
                            + " was added first and holds whenever it does");
                }
            }
        }
    }

    private static void checkAlone(Transition transition) {
        boolean timed = transition.timing.atEnd() || transition.timing.exit() > 0;
        if (transition.source == null && timed) {
            throw new IllegalArgumentException(transition + " has an exit time, which only a state's own can have");
        }
        if (!timed && transition.conditions.isEmpty()) {
            throw new IllegalArgumentException(transition + " waits for nothing; give it a condition or an exit time");
        }
        for (Condition one : transition.conditions) {
            for (Condition other : transition.conditions) {
                if (one.parameter() == other.parameter() && one.above() >= other.below()) {
                    throw new IllegalArgumentException(transition + " is never taken, since no value of \""
                            + one.parameter().name + "\" meets all of its conditions");
                }
            }
        }
    }

    private static boolean hides(Transition earlier, Transition later) {
        Timing first = earlier.timing;
        Timing second = later.timing;
        boolean noLater = first.atEnd()
                ? second.atEnd() && first.inertial() == second.inertial() && first.seconds() >= second.seconds()
                : first.exit() <= second.exit();
        return noLater
                && earlier.conditions.stream()
                        .allMatch(wide -> later.conditions.stream()
                                .anyMatch(narrow -> narrow.parameter() == wide.parameter()
                                        && narrow.above() >= wide.above()
                                        && narrow.below() <= wide.below()));
    }
}
