package dev.karakuri.animation.internal.graph.clip;

import dev.karakuri.animation.Motion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The events of a clip, in the order in which it passes them. Immutable. */
public final class ClipEvents {
    /** Rounding in a sum of times must not move an event to another update. */
    private static final double SLACK = 1e-9;

    /** Events of one name in two gaits are one event if they lie within this share of a stride. */
    private static final double SAME_STEP = 0.25;

    private final Mark[] marks;
    private final boolean loops;

    private record Mark(String name, double share) {}

    ClipEvents(ClipSpec spec) {
        Motion motion = spec.motion();
        List<Mark> found = new ArrayList<>();
        for (int event = 0; event < motion.eventCount(); event++) {
            double seconds = motion.eventSeconds(event);
            String name = motion.eventName(event);
            if (seconds >= spec.from() && seconds <= spec.to()) {
                found.add(new Mark(spec.mirrored() ? PoseMirror.opposite(name) : name, spec.shareAt(seconds)));
            }
        }
        if (spec.reversed()) {
            Collections.reverse(found);
        }
        marks = found.toArray(new Mark[0]);
        loops = spec.loops();
    }

    /** Adds those after one point and up to another, each in passes; and those at the first, if the clip starts there. */
    public void report(double from, double to, boolean starts, List<String> dest) {
        double after = starts ? from - SLACK : from + SLACK;
        long firstLap = loops ? (long) Math.floor(from + SLACK) : 0;
        long lastLap = loops ? (long) Math.floor(to + SLACK) : 0;
        for (long lap = firstLap; lap <= lastLap && marks.length > 0; lap++) {
            for (Mark mark : marks) {
                if (lap + mark.share > after && lap + mark.share <= to + SLACK) {
                    dest.add(mark.name);
                }
            }
        }
    }

    /** Whether another clip could take over at a phase, without an event that both have coming twice or not at all. */
    boolean agreeAt(double phase, Gait gait, ClipEvents other, Gait otherGait) {
        for (Mark mark : marks) {
            double ahead = stridesAhead(mark, gait, phase);
            for (Mark twin : other.marks) {
                double twinAhead = stridesAhead(twin, otherGait, phase);
                if (mark.name.equals(twin.name)
                        && Math.abs(ahead - twinAhead) < SAME_STEP
                        && (ahead > SLACK * gait.strides()) != (twinAhead > SLACK * otherGait.strides())) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double stridesAhead(Mark mark, Gait gait, double phase) {
        double passes = mark.share - gait.passesAt(phase);
        return (passes - Math.rint(passes)) * gait.strides();
    }
}
