package dev.karakuri.content.internal.cat;

import org.joml.Vector3f;

/** A point or a direction. Immutable, so that shapes can be written as formulas. */
record Vec(double x, double y, double z) {
    static final Vec ZERO = new Vec(0, 0, 0);
    static final Vec LEFT = new Vec(1, 0, 0);
    static final Vec UP = new Vec(0, 1, 0);
    static final Vec BACK = new Vec(0, 0, 1);

    Vec plus(Vec other) {
        return plus(other.x, other.y, other.z);
    }

    Vec plus(double dx, double dy, double dz) {
        return new Vec(x + dx, y + dy, z + dz);
    }

    Vec plus(Vec direction, double distance) {
        return plus(direction.x * distance, direction.y * distance, direction.z * distance);
    }

    Vec minus(Vec other) {
        return plus(-other.x, -other.y, -other.z);
    }

    Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    Vec towards(Vec other, double share) {
        return plus(other.minus(this), share);
    }

    double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    double distance(Vec other) {
        return minus(other).length();
    }

    Vec unit() {
        return times(1 / length());
    }

    /** The unit vector nearest to this one that is at a right angle to the unit vector {@code axis}. */
    Vec across(Vec axis) {
        return plus(axis, -dot(axis)).unit();
    }

    Vector3f copyTo(Vector3f dest) {
        return dest.set(x, y, z);
    }

    Vec mirrored() {
        return new Vec(-x, y, z);
    }
}
