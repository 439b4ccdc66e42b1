package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.internal.graph.plan.ParameterPlan;
import java.util.List;

/**
 * One character's parameters. A blend sees each through a critically damped spring, whose closed form gives the same
 * value at any frame rate and for any time within an update.
 */
final class ParameterValues {
    /** A spring of this many radians in a parameter's easing time has come 95% of the way by then. */
    private static final double RADIANS = 4.75;

    private static final double SETTLED = 1e-9;

    /** How far before the start of an update a spring may be asked for, in seconds. */
    private static final double EARLIEST = -0.01;

    /** As the game set them, and as conditions see them. A trigger is 1 until it is used or runs out. */
    final double[] asked;

    /** For a trigger, the seconds that it has left. */
    final double[] waits;

    /** Where each spring pulls to, how far from there it was {@link #elapsed} ago, and how fast it went. */
    final double[] targets;

    final double[] gaps;
    final double[] speeds;

    private final List<ParameterPlan> plans;
    private double elapsed;

    ParameterValues(List<ParameterPlan> plans) {
        this.plans = plans;
        asked = plans.stream().mapToDouble(plan -> plan.initial).toArray();
        targets = asked.clone();
        waits = new double[asked.length];
        gaps = new double[asked.length];
        speeds = new double[asked.length];
    }

    /** A value that is not {@code eased} shows at once. */
    void set(int parameter, double value, boolean eased) {
        asked[parameter] = value;
        if (plans.get(parameter).trigger) {
            waits[parameter] = plans.get(parameter).seconds;
        } else if (!eased) {
            targets[parameter] = value;
        }
    }

    boolean isTrigger(int parameter) {
        return plans.get(parameter).trigger;
    }

    /** What a blend sees some seconds from now; 0 for parameter -1. */
    double eased(int parameter, double offset) {
        if (parameter < 0) {
            return 0;
        }
        return targets[parameter] + gapAt(parameter, Math.max(EARLIEST, elapsed + offset));
    }

    boolean isChanging() {
        for (int i = 0; i < gaps.length; i++) {
            if (gaps[i] != 0 || speeds[i] != 0) {
                return true;
            }
        }
        return false;
    }

    /** Starts an update, in which the springs pull to what has been asked for. */
    void begin() {
        copyFrom(this);
        for (int i = 0; i < asked.length; i++) {
            gaps[i] += targets[i] - asked[i];
            targets[i] = asked[i];
            boolean springs = !isTrigger(i) && plans.get(i).seconds > 0;
            if (!springs || Math.abs(gaps[i]) + Math.abs(speeds[i]) < SETTLED) {
                gaps[i] = 0;
                speeds[i] = 0;
            }
        }
    }

    void advance(double seconds) {
        elapsed += seconds;
        for (int i = 0; i < asked.length; i++) {
            if (isTrigger(i) && asked[i] != 0) {
                waits[i] -= seconds;
                asked[i] = waits[i] < -SETTLED ? 0 : 1;
            }
        }
    }

    /** Takes another's values as they are now, which leaves no time {@link #elapsed}. The other may be this. */
    void copyFrom(ParameterValues other) {
        for (int i = 0; i < asked.length; i++) {
            double gap = other.gapAt(i, other.elapsed);
            speeds[i] = other.speedAt(i, other.elapsed);
            gaps[i] = gap;
            asked[i] = other.asked[i];
            waits[i] = other.waits[i];
            targets[i] = other.targets[i];
        }
        elapsed = 0;
    }

    private double gapAt(int i, double time) {
        if (time == 0 || (gaps[i] == 0 && speeds[i] == 0)) {
            return gaps[i];
        }
        double rate = RADIANS / plans.get(i).seconds;
        return (gaps[i] + (speeds[i] + rate * gaps[i]) * time) * decay(rate * time);
    }

    private double speedAt(int i, double time) {
        if (time == 0 || (gaps[i] == 0 && speeds[i] == 0)) {
            return speeds[i];
        }
        double rate = RADIANS / plans.get(i).seconds;
        return (speeds[i] - rate * (speeds[i] + rate * gaps[i]) * time) * decay(rate * time);
    }

    /** Asked for a time before its start, a stiff spring must not blow up. */
    private static double decay(double radians) {
        return StrictMath.exp(Math.min(1, -radians));
    }
}
