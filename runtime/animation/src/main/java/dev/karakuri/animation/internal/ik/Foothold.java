package dev.karakuri.animation.internal.ik;

import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * The ground under one foot, in model space: how far above the model's floor it is, and how it slopes. Ground that
 * changes smoothly is followed exactly. A jump, as at the edge of a step or where the ground is taken away, is eased:
 * the difference is remembered with its time and fades, so the result hardly depends on the frame rate.
 */
public final class Foothold {
    /** Half the distance over which a slope is measured: about the ball of a foot. */
    public static final float REACH = 0.5f;

    /** Where the ground before and behind a foot departs from a plane by more than this, there is an edge. */
    private static final float EDGE = 0.25f;

    /** A change of height that slopes cannot explain is a jump from this size on. */
    private static final float LEAST_JUMP = 0.12f;

    private static final double STEP_SECONDS = 0.12;
    private static final double CHANGE_SECONDS = 0.2;

    /** The values to show. A slope is the change of height over twice {@link #REACH}; the weight is 0 without ground. */
    public float rise;

    public float slopeX;
    public float slopeZ;
    public float weight;

    /** What was last measured, and what is added to that while it fades, both in the order of the values above. */
    private final Vector4f measured = new Vector4f();

    private final Vector4f offset = new Vector4f();
    private final Vector4f next = new Vector4f();

    /** Where in the world the last measure was taken, with the height that it found. */
    private final Vector3d place = new Vector3d();

    private double lastClock;
    private double easeStart;
    private double easeSeconds;
    private boolean changed;

    /** The slope along one axis from the heights behind, at and before a foot. At an edge it is the flatter side's. */
    public static float slope(float behind, float here, float before) {
        float up = before - here;
        float down = here - behind;
        if (Math.abs(up - down) <= EDGE) {
            return before - behind;
        }
        float flatter = Float.isNaN(up) || Math.abs(down) < Math.abs(up) ? down : up;
        return Float.isNaN(flatter) || Math.abs(flatter) > 2 * REACH ? 0 : 2 * flatter;
    }

    /** Makes the next measure ease in from what is shown, from a time on. */
    public void change(double clock) {
        changed = true;
        lastClock = clock;
    }

    /** Whether a difference is still fading, or is about to. */
    public boolean isEasing(double clock) {
        return changed || fade(clock) > 0;
    }

    /** Takes a measure, found at a point of the world, and sets the values to show. */
    public void measure(double clock, Vector4fc found, Vector3dc at, float metresPerUnit, boolean eased) {
        if (!eased) {
            easeSeconds = 0;
        } else if (changed) {
            ease(next.set(rise, slopeX, slopeZ, weight).sub(found), lastClock, CHANGE_SECONDS);
        } else {
            // The root may have moved over still ground, or with moving ground. Neither is a jump.
            float relative = found.x() - measured.x;
            float absolute = (float) (at.y() - place.y) / metresPerUnit;
            float jump = Math.abs(relative) < Math.abs(absolute) ? relative : absolute;
            float steepness = Math.max(Vector2f.length(found.y(), found.z()), Vector2f.length(measured.y, measured.z))
                    / (2 * REACH);
            float way = (float) at.distance(place.x, at.y(), place.z) / metresPerUnit;
            if (Math.abs(jump) > LEAST_JUMP + 1.5f * steepness * way) {
                double start = Math.min(clock, lastClock);
                offset.mul(fade(start), next).x -= jump;
                ease(next, start, STEP_SECONDS);
            }
        }
        changed = false;
        lastClock = clock;
        measured.set(found);
        place.set(at);
        float fade = fade(clock);
        next.set(found);
        if (fade > 0) {
            next.fma(fade, offset);
        }
        rise = next.x;
        slopeX = next.y;
        slopeZ = next.z;
        weight = next.w;
    }

    private void ease(Vector4fc difference, double start, double seconds) {
        offset.set(difference);
        easeStart = start;
        easeSeconds = seconds;
    }

    private float fade(double clock) {
        if (easeSeconds == 0) {
            return 0;
        }
        float left = (float) Math.max(0, Math.min(1, 1 - (clock - easeStart) / easeSeconds));
        return left * left * (3 - 2 * left);
    }
}
