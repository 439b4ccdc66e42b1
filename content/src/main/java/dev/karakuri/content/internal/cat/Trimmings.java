package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Curves.cos;
import static dev.karakuri.content.internal.cat.Curves.dome;
import static dev.karakuri.content.internal.cat.Curves.sin;

import dev.karakuri.content.internal.cat.Patch.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** What grows on the body and is too thin or too sharp for its mesh: ears, tail, tufts, whiskers, nose and pads. */
final class Trimmings {
    private static final Vec EAR_BASE = new Vec(1.42, 12.85, -0.15);

    private Trimmings() {}

    static List<Patch> patches() {
        List<Patch> left = new ArrayList<>(List.of(ear(true), ear(false)));
        left.add(tuft(List.of(new Vec(2.1, 10.9, -0.3), new Vec(2.75, 10.88, -0.3), new Vec(3.25, 11.05, 0.05)), 0.55));
        left.add(tuft(List.of(new Vec(1.95, 10.65, -0.3), new Vec(2.55, 10.45, -0.3), new Vec(3.05, 10.35, 0)), 0.45));
        left.add(whisker(10.9, 0.3));
        left.add(whisker(10.7, -0.02));
        left.add(whisker(10.5, -0.36));
        left.addAll(Paws.left());
        List<Patch> all = Patch.paired(left);
        all.addAll(List.of(tail(), nose(), Mouth.cleft()));
        return all;
    }

    /** A round tube along a spline. {@code up} must nowhere be parallel to it. */
    private static Patch.Chart<Vec> tube(List<Vec> path, Vec up, DoubleUnaryOperator radius) {
        return (around, along) -> {
            Vec heading = Curves.heading(path, along);
            Vec first = up.across(heading);
            double size = radius.applyAsDouble(along);
            return Curves.through(path, along)
                    .plus(first, size * cos(around))
                    .plus(heading.cross(first), size * sin(around));
        };
    }

    private static Patch ear(boolean front) {
        Vec axis = Bone.EAR_TIP.position().minus(EAR_BASE);
        Vec outward = new Vec(1, 0, 0.42).across(axis.unit());
        Vec behind = outward.cross(axis.unit());
        Patch.Chart<Vec> shape = (u, v) -> {
            double angle = ((front ? 0 : 1) + u) / 2;
            double up = sin(v / 4);
            double width = 1.12 * StrictMath.pow(Math.max(0, 1 - up * up * (0.55 + 0.45 * up) * 0.6 - 0.4 * up), 0.72);
            double depth = -sin(angle);
            double cup = depth < 0 ? 0.5 * depth * depth * depth * depth : 0;
            return EAR_BASE.plus(axis, up)
                    .plus(outward, width * cos(angle))
                    .plus(behind, width * ((depth < 0 ? 0.6 : 0.6 + 0.25 * depth) * depth + cup));
        };
        return Patch.surface(
                        Coat.EARS,
                        front ? 12 : 8,
                        12,
                        shape,
                        (u, v) -> Weights.between(Bone.HEAD, Bone.EAR, Curves.step(0.05, 0.65, v)))
                .map(vertex -> {
                    Vec local = vertex.position().minus(EAR_BASE);
                    double across = 0.5 + local.dot(outward) / 2.4;
                    return vertex.withUv((across + (front ? 0 : 1)) / 2, 1 - 0.97 * local.dot(axis) / axis.dot(axis));
                });
    }

    /** A point of fur on the cheek, lit as the head is so that it seems to grow from it. */
    private static Patch tuft(List<Vec> path, double radius) {
        Patch.Chart<Vec> shape = tube(path, Vec.UP, t -> radius * StrictMath.pow(Math.max(0, 1 - t), 0.75));
        return Patch.surface(Coat.HEAD, 10, 6, shape, (u, v) -> Weights.of(Bone.HEAD))
                .map(vertex -> {
                    Vertex skin = Face.skin(vertex.position());
                    double free = Curves.step(0, 0.25, Anatomy.SKULL.distance(vertex.position()));
                    Vec normal = skin.normal().towards(vertex.normal(), 0.1 + 0.4 * free);
                    return Fur.HEAD.mapped(vertex.withNormal(normal.unit()), true);
                });
    }

    private static Patch whisker(double height, double rise) {
        Vec root = Face.at(1.95 + 0.3 * Math.min(0, rise), height);
        List<Vec> path = List.of(root, root.plus(0.7, 0.04 + 0.5 * rise, 0.22), root.plus(1.4, rise, 0.65));
        Patch.Chart<Vec> shape = tube(path, Vec.UP, t -> 0.022 * (1 - t * t * t));
        return Patch.surface(Coat.BROW, 4, 5, shape, (u, v) -> Weights.of(Bone.HEAD));
    }

    private static Patch nose() {
        Vec centre = Face.at(0, 11.1);
        Patch.Chart<Vec> shape = (around, up) -> {
            double y = -cos(up / 2);
            double girth = sin(up / 2) * (1 + 0.5 * y);
            return centre.plus(0.2 * girth * sin(around), 0.13 * y, 0.12 * girth * cos(around) - 0.02);
        };
        return Patch.surface(Coat.NOSE, 12, 8, shape, (u, v) -> Weights.of(Bone.HEAD))
                .map(vertex -> vertex.withUv(
                        0.5 + vertex.position().x() / 0.5,
                        0.5 - (vertex.position().y() - centre.y()) / 0.3));
    }

    private static Patch tail() {
        List<Vec> path = Bone.positions(Bone.TAIL);
        Patch.Chart<Vec> shape = tube(
                path,
                Vec.LEFT,
                t -> Curves.mix(0.33, 0.55, Curves.step(0, 0.85, t)) * dome(Math.max(0, t - 0.9) / 0.1));
        // The rows crowd towards the tip, to round it.
        DoubleUnaryOperator along = v -> v < 0.75 ? 1.2 * v : 0.9 + 0.1 * sin(v - 0.75);
        return Patch.surface(
                        Coat.TAIL,
                        14,
                        28,
                        (u, v) -> shape.at(u, along.applyAsDouble(v)),
                        (u, v) -> Weights.along(Bone.TAIL, along.applyAsDouble(v)))
                .map(vertex -> vertex.withUv(vertex.u(), 0.04 + 0.88 * along.applyAsDouble(vertex.v())));
    }
}
