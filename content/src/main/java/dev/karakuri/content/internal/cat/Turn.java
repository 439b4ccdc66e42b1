package dev.karakuri.content.internal.cat;

/** A rotation as a unit quaternion. Unlike JOML's, its trigonometry gives the same bits on every machine. */
record Turn(double x, double y, double z, double w) {
    static final Turn NONE = new Turn(0, 0, 0, 1);

    static Turn about(Vec axis, double degrees) {
        Vec part = axis.times(Curves.sin(degrees / 720));
        return new Turn(part.x(), part.y(), part.z(), Curves.cos(degrees / 720));
    }

    /** In degrees: bowing forward, facing to the cat's left, and leaning to its left. */
    static Turn of(double bow, double face, double lean) {
        return about(Vec.UP, -face).times(about(Vec.LEFT, -bow)).times(about(Vec.BACK, -lean));
    }

    /** Applies {@code first}, and then this. */
    Turn times(Turn first) {
        Vec part = axis().times(first.w).plus(first.axis(), w).plus(axis().cross(first.axis()));
        return new Turn(part.x(), part.y(), part.z(), w * first.w - axis().dot(first.axis()));
    }

    /** The shortest turn from one direction to another, which must not be its opposite. */
    static Turn between(Vec from, Vec to) {
        Vec halfway = from.unit().plus(to.unit()).unit();
        Vec part = from.unit().cross(halfway);
        return new Turn(part.x(), part.y(), part.z(), from.unit().dot(halfway));
    }

    /** About the same axis, {@code factor} times as far. */
    Turn scaled(double factor) {
        double sine = axis().length();
        return sine == 0 ? NONE : about(axis().unit(), 2 * factor * Math.toDegrees(StrictMath.atan2(sine, w)));
    }

    Turn inverse() {
        return new Turn(-x, -y, -z, w);
    }

    /** Takes a rotation that was made for the left to a side. */
    Turn on(Side side) {
        return new Turn(x, side.sign * y, side.sign * z, w);
    }

    Vec apply(Vec vector) {
        Vec twice = axis().cross(vector).times(2);
        return vector.plus(twice, w).plus(axis().cross(twice));
    }

    private Vec axis() {
        return new Vec(x, y, z);
    }
}
