package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.internal.graph.clip.Ease;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;

/** One inertialized transition: what the old state did and the new one does not, which dies away. */
final class Inertia {
    /** The play as it was when the transition had just been taken. All else follows from it, so only it is stored. */
    final PlayState frozen;

    final PoseOffsets offsets;

    /** The root's old velocity, less its new. */
    final GroundMove velocity = new GroundMove();

    int layer;
    double age;
    double seconds;

    Inertia(GraphPlan graph) {
        frozen = new PlayState(graph);
        offsets = new PoseOffsets(graph.rig().model);
    }

    boolean isOver() {
        return age >= seconds - Playhead.SLACK;
    }

    /** Two quartics: one starts with the offset and one with its speed, and both end level and without acceleration. */
    void apply(double offset, Pose pose) {
        double time = age + offset;
        if (time >= -Playhead.SLACK && time < seconds - Playhead.SLACK) {
            double left = 1 - time / seconds;
            double cubed = left * left * left;
            offsets.apply((float) (cubed * (4 - 3 * left)), (float) (cubed * time), pose);
        }
    }

    void addTravel(double step, GroundMove dest) {
        dest.add(velocity, step * (1 - Ease.smooth((age + step / 2) / seconds)));
    }
}
