package dev.karakuri.animation.graph;

import dev.karakuri.animation.Motion;
import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.graph.blend.Blend.Axes;
import dev.karakuri.animation.internal.graph.clip.ClipSpec.Travel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A state that mixes loops by one parameter or two.
 *
 * <pre>{@code
 * BlendSpace move = BlendSpace.bySpeed(speed, idle, walk, run);
 * BlendSpace hurt = BlendSpace.along(health).at(0, Clip.loop(limp)).at(1, Clip.loop(walk));
 * }</pre>
 *
 * <p>Loops with steps are kept in step, whichever foot they start on and however many strides they hold, and one that
 * stands among them keeps its own time. If none has steps, all are stretched to one length. Immutable; {@code at} gives
 * a new space, which is another state.
 */
public final class BlendSpace extends AnimatorState {
    final Axes axes;
    final FloatParameter x;
    final @Nullable FloatParameter y;
    final List<Point> points;

    /** The place counts only on {@link Axes#ANY}. */
    record Point(Clip clip, double x, double y) {}

    private BlendSpace(Axes axes, FloatParameter x, @Nullable FloatParameter y, List<Point> points) {
        this.axes = axes;
        this.x = Objects.requireNonNull(x, "parameter");
        this.y = y;
        this.points = List.copyOf(points);
        if (points.size() > Limits.MOST_CLIPS_IN_A_BLEND) {
            throw Require.broken("the number of clips", points.size(), "at most " + Limits.MOST_CLIPS_IN_A_BLEND);
        }
        for (Point point : points) {
            if (!point.clip.spec.loops() || point.clip.spec.travel() == Travel.MOMENTUM) {
                throw new IllegalArgumentException("\"" + point.clip + "\" "
                        + (point.clip.spec.loops() ? "keeps momentum" : "plays once")
                        + ", so it cannot be in a blend space; make it a state of its own");
            }
        }
    }

    /**
     * Moves the character at the speed that a parameter asks for, in metres a second. Each motion lies at its own
     * speed, which is measured, so their order does not matter; one that goes backwards lies below 0. Beyond the fastest
     * and the slowest, that one plays faster or slower.
     */
    public static BlendSpace bySpeed(FloatParameter speed, Motion... motions) {
        return bySpeed(speed, loops(motions));
    }

    /** As {@link #bySpeed(FloatParameter, Motion...)}, for loops with options. */
    public static BlendSpace bySpeed(FloatParameter speed, Clip... clips) {
        return new BlendSpace(Axes.SPEED, speed, null, unplaced(clips));
    }

    /**
     * Moves the character at the velocity that two parameters ask for, in metres a second to its own right and ahead,
     * without turning it. Each motion lies at its own velocity, which is measured.
     */
    public static BlendSpace byVelocity(FloatParameter right, FloatParameter forward, Motion... motions) {
        return byVelocity(right, forward, loops(motions));
    }

    /** As {@link #byVelocity(FloatParameter, FloatParameter, Motion...)}, for loops with options. */
    public static BlendSpace byVelocity(FloatParameter right, FloatParameter forward, Clip... clips) {
        return new BlendSpace(Axes.VELOCITY, right, Objects.requireNonNull(forward, "forward"), unplaced(clips));
    }

    /** Starts a line on which you place the clips. Beyond its ends it plays the clip at the end. */
    public static BlendSpace along(FloatParameter x) {
        return new BlendSpace(Axes.ANY, x, null, List.of());
    }

    /** Starts a plane on which you place the clips. Outside them it plays the nearest mix. */
    public static BlendSpace across(FloatParameter x, FloatParameter y) {
        return new BlendSpace(Axes.ANY, x, Objects.requireNonNull(y, "y"), List.of());
    }

    /** This line with one more loop. */
    public BlendSpace at(double value, Clip clip) {
        return with(new Point(clip, Limits.value("value", value), 0), false);
    }

    /** This plane with one more loop. */
    public BlendSpace at(double valueX, double valueY, Clip clip) {
        return with(new Point(clip, Limits.value("valueX", valueX), Limits.value("valueY", valueY)), true);
    }

    @Override
    public String toString() {
        return points.isEmpty()
                ? "blend by " + x
                : points.stream().map(point -> point.clip.toString()).collect(Collectors.joining("/"));
    }

    private BlendSpace with(Point point, boolean onPlane) {
        Objects.requireNonNull(point.clip, "clip");
        if (axes != Axes.ANY || onPlane != (y != null)) {
            throw new IllegalArgumentException(
                    "\"" + point.clip + "\" is given " + (onPlane ? "two values" : "one value")
                            + ", which needs a space from BlendSpace." + (onPlane ? "across" : "along"));
        }
        List<Point> more = new ArrayList<>(points);
        more.add(point);
        return new BlendSpace(axes, x, y, more);
    }

    private static Clip[] loops(Motion[] motions) {
        return Stream.of(motions).map(Clip::loop).toArray(Clip[]::new);
    }

    private static List<Point> unplaced(Clip[] clips) {
        return Stream.of(clips)
                .map(clip -> new Point(Objects.requireNonNull(clip, "clip"), 0, 0))
                .toList();
    }
}
