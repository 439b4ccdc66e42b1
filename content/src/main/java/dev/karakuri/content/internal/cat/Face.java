package dev.karakuri.content.internal.cat;

import dev.karakuri.content.internal.cat.Patch.Vertex;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;

/** Places things on the head by where they appear from the front. */
final class Face {
    private static final Weights RIGID = Weights.of(Bone.HEAD);

    private Face() {}

    /** The point of the face in front of (x, y). */
    static Vec at(double x, double y) {
        return Anatomy.HEAD.hit(new Vec(x, y, -2.7), Vec.BACK);
    }

    /** A vertex of the head. It is lit as the bare skull is, and as if it faced less downward, to keep shade off the mouth. */
    static Vertex skin(Vec point) {
        Vec normal = Anatomy.SKULL.normal(point, 0.5);
        normal = normal.plus(0, 0.75 * Math.max(0, -normal.y()) * Curves.step(9.7, 10.3, point.y()), 0)
                .unit();
        return new Vertex(point, normal, 0, 0, RIGID, 1);
    }

    /** A vertex that floats {@code lift} above the face where {@code flat}'s x and y are. */
    static Vertex above(Vec flat, double lift) {
        Vertex below = skin(at(flat.x(), flat.y()));
        Vec lifted = below.position().plus(0, 0, lift / below.normal().z());
        return new Vertex(lifted, below.normal(), 0, 0, RIGID, 1);
    }

    /** A drawn line. Both functions take 0 to 1 along it. */
    static Patch line(Coat coat, int segments, double lift, DoubleFunction<Vec> path, DoubleUnaryOperator halfWidth) {
        return Patch.grid(coat, 1, segments, (across, along) -> {
            Vec heading = path.apply(Math.min(1, along + 0.02)).minus(path.apply(Math.max(0, along - 0.02)));
            Vec sideways = Vec.BACK.cross(heading).unit();
            double offset = (2 * across - 1) * halfWidth.applyAsDouble(along);
            return above(path.apply(along).plus(sideways, offset), lift);
        });
    }

    /** A line through points, with round ends. */
    static Patch line(Coat coat, int segments, double lift, List<Vec> points, double halfWidth) {
        return line(
                coat,
                segments,
                lift,
                t -> Curves.through(points, t),
                t -> halfWidth * (0.45 + 0.55 * Curves.dome(2 * t - 1)));
    }

    static Vec flat(double x, double y) {
        return new Vec(x, y, 0);
    }
}
