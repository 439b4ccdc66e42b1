package dev.karakuri.animation.internal.graph.clip;

import dev.karakuri.animation.CharacterModel;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A move over the ground, in right-handed metres and radians about Y. It is either a rigid transform, or a twist: the
 * steady velocity, in the mover's own frame, that makes that transform along an arc. Twists can be scaled and summed.
 */
public final class GroundMove {
    private static final float METRES = CharacterModel.METRES_PER_UNIT;

    public double x;
    public double z;
    public double yaw;

    public GroundMove set(double newX, double newZ, double newYaw) {
        x = newX;
        z = newZ;
        yaw = newYaw;
        return this;
    }

    public GroundMove set(GroundMove other) {
        return set(other.x, other.z, other.yaw);
    }

    public GroundMove zero() {
        return set(0, 0, 0);
    }

    public GroundMove scale(double factor) {
        return set(x * factor, z * factor, yaw * factor);
    }

    public GroundMove add(GroundMove other, double factor) {
        return set(x + factor * other.x, z + factor * other.z, yaw + factor * other.yaw);
    }

    public double distance() {
        return Math.sqrt(x * x + z * z);
    }

    /** Follows this transform with one that is given in the frame where it ends. */
    public GroundMove then(GroundMove next) {
        return then(next.x, next.z, next.yaw);
    }

    public GroundMove then(double nextX, double nextZ, double nextYaw) {
        double sin = sin(yaw);
        double cos = cos(yaw);
        return set(x + cos * nextX + sin * nextZ, z - sin * nextX + cos * nextZ, yaw + nextYaw);
    }

    public GroundMove invert() {
        yaw = -yaw;
        return turnShift(yaw, -1);
    }

    /** Turns a twist into its transform. */
    public GroundMove toTransform() {
        return turnShift(yaw / 2, chord());
    }

    /** Turns a transform into its twist. A whole circle ends where it began, so its radius is lost. */
    public GroundMove toTwist() {
        double chord = chord();
        return turnShift(-yaw / 2, Math.abs(chord) < 0.01 ? 0 : 1 / chord);
    }

    /** Transforms, in place, a point and a rotation of model space. */
    void applyInModelSpace(Vector3f point, Quaternionf rotation) {
        double sin = sin(yaw);
        double cos = cos(yaw);
        point.set(cos * point.x - sin * point.z + x / METRES, point.y, sin * point.x + cos * point.z - z / METRES);
        rotation.premul(0, (float) -sin(yaw / 2), 0, (float) cos(yaw / 2));
    }

    /** Taylor's series, which gives the same bits everywhere and, unlike {@code StrictMath}, never allocates. */
    public static double sin(double radians) {
        if (radians == 0) {
            return 0;
        }
        double halfTurns = Math.rint(radians / Math.PI);
        double rest = radians - halfTurns * Math.PI;
        double sum = 1;
        for (int n = 18; n > 0; n -= 2) {
            sum = 1 - sum * (rest * rest / (n * (n + 1)));
        }
        return ((long) halfTurns & 1) == 0 ? rest * sum : -rest * sum;
    }

    public static double cos(double radians) {
        return radians == 0 ? 1 : sin(radians + Math.PI / 2);
    }

    /** An arc's chord over its length. */
    private double chord() {
        return Math.abs(yaw) < 1e-9 ? 1 : sin(yaw / 2) / (yaw / 2);
    }

    private GroundMove turnShift(double angle, double factor) {
        double sin = factor * sin(angle);
        double cos = factor * cos(angle);
        return set(cos * x + sin * z, cos * z - sin * x, yaw);
    }
}
