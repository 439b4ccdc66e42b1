package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Curves.cos;
import static dev.karakuri.content.internal.cat.Curves.sin;
import static dev.karakuri.content.internal.cat.Face.flat;

import dev.karakuri.content.internal.cat.Patch.Vertex;
import java.util.List;

/**
 * The left eye: lids that open on a white bowl, an iris that slides behind them, and the lashes. Angles are in
 * turns, from the outer corner over the top.
 */
final class Eye {
    static final int SEGMENTS = 28;

    private static final Vec CENTRE = flat(1.17, 11.72);
    private static final double HALF_WIDTH = 0.62;
    private static final double HALF_HEIGHT = 0.7;
    private static final double SOCKET = 1.22;

    /** Deep enough that a half-closed lid, which cuts the corner, passes in front. */
    private static final double IRIS_DEPTH = 0.1;

    /** Deep enough that the iris, which also cuts the corner as it turns, stays in front. */
    private static final double WHITE_DEPTH = 0.38;

    /** The iris is far from its pivot, so it follows only in part: a human's glance then suits these eyes. */
    private static final Weights GAZE = Weights.between(Bone.HEAD, Bone.EYE, 0.25);

    private Eye() {}

    /** Where the lids' edges are, in an eye whose open outline is about the unit circle. */
    @FunctionalInterface
    interface Lids {
        Lids OPEN = (x, y) -> y < 0 ? 0.92 * y + 0.06 * x : y + 0.06 * x;
        Lids SHUT = (x, y) -> -0.52 + 0.36 * x * x + 0.04 * x;
        Lids SMILING = (x, y) -> 0.2 - 0.6 * x * x;
        Lids WIDE = (x, y) -> OPEN.height(x, y) + 0.12 * Math.max(0, y);
        Lids HOODED = (x, y) -> y > 0 ? 0.3 * y + 0.06 * x : OPEN.height(x, y);

        /** The height of the edge's point that belongs to the circle's point (x, y). */
        double height(double x, double y);
    }

    /** Whether a point of the head must give way to the lids. */
    static boolean socketHolds(Vec point) {
        double x = (point.x() - CENTRE.x()) / HALF_WIDTH;
        double y = (point.y() - CENTRE.y()) / HALF_HEIGHT;
        return point.z() < 0 && Math.sqrt(x * x + y * y) < SOCKET + 0.08;
    }

    /** A vertex of the fixed ring where the lids meet the head. */
    static Vertex socket(double angle) {
        return Face.above(oval(angle, SOCKET), 0);
    }

    /** The parts that move with the lids. */
    static List<Patch> lids(Lids lids) {
        // Only the skin inside the crease stretches, and it has no markings to drag along.
        Patch skin = Patch.grid(
                Coat.HEAD,
                SEGMENTS,
                4,
                (angle, out) -> Fur.HEAD.mapped(
                        out == 1
                                ? socket(angle)
                                : Face.above(rim(lids, angle).towards(crease(angle), out / 0.75), 0)
                                        .withEdge(0),
                        true));
        Patch wall = Patch.grid(
                Coat.EYE_WHITE,
                SEGMENTS,
                1,
                (angle, out) -> out == 0
                        ? white(angle, 1)
                        : Face.above(rim(lids, angle), 0).withUv(0.5, 0.9));
        Patch upper = Face.line(
                Coat.INK,
                20,
                0.03,
                t -> rim(lids, t / 2),
                t -> 0.022 + 0.07 * Curves.dome(2 * t - 1) * (1.1 - 0.5 * t));
        Patch lower = Face.line(Coat.INK, 14, 0.03, t -> rim(lids, 0.5 + t / 2), t -> 0.022);
        return List.of(skin, wall, upper, lower, lash(lids, 0.05, 0.27));
    }

    /** The parts that lie behind the lids. */
    static List<Patch> ball() {
        Vec pupil = CENTRE.plus(-0.075, 0.02, 0);
        Patch iris = Patch.grid(Coat.IRIS, 24, 3, (angle, out) -> {
            double x = out * cos(angle);
            double y = out * sin(angle);
            Vertex vertex = Face.above(pupil.plus(0.54 * x, 0.66 * y, 0), -IRIS_DEPTH);
            return new Vertex(vertex.position(), vertex.normal(), 0, 0, GAZE, 0).withUv(0.5 + x / 2.2, 0.5 - y / 2.2);
        });
        // Both irises show the picture the same way round, so that their highlights agree on where the light is.
        Patch otherIris = iris.mirrored().map(vertex -> vertex.withUv(1 - vertex.u(), vertex.v()));
        Patch white = Patch.grid(Coat.EYE_WHITE, SEGMENTS, 3, Eye::white).withoutSlivers();
        return List.of(white, white.mirrored(), iris.withoutSlivers(), otherIris.withoutSlivers());
    }

    private static Patch lash(Lids lids, double angle, double length) {
        Vec root = rim(lids, angle);
        List<Vec> path =
                List.of(root, root.plus(0.55 * length, 0.1 * length, 0), root.plus(0.9 * length, 0.45 * length, 0));
        return Face.line(Coat.INK, 4, 0.03, t -> Curves.through(path, t), t -> 0.075 * (1.03 - t));
    }

    private static Vertex white(double angle, double out) {
        return Face.above(oval(angle, SOCKET * out), -WHITE_DEPTH).withUv(0.5, 0.5 - 0.45 * out * sin(angle));
    }

    private static Vec rim(Lids lids, double angle) {
        double x = cos(angle);
        return CENTRE.plus(HALF_WIDTH * x, HALF_HEIGHT * lids.height(x, sin(angle)), 0);
    }

    private static Vec crease(double angle) {
        double x = cos(angle);
        double y = sin(angle);
        return CENTRE.plus(
                1.06 * HALF_WIDTH * x, HALF_HEIGHT * (Lids.OPEN.height(x, y) + (y > 0 ? 0.14 : 0.05) * y), 0);
    }

    private static Vec oval(double angle, double scale) {
        return CENTRE.plus(HALF_WIDTH * scale * cos(angle), HALF_HEIGHT * scale * sin(angle), 0);
    }
}
