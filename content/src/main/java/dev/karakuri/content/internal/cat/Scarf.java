package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Curves.cos;
import static dev.karakuri.content.internal.cat.Curves.sin;

import java.util.List;

/** A scarf wound twice and knotted, which hides the neck, with one end on the chest and one down the back. */
final class Scarf {
    private static final double HALF_WIDTH = 0.48;
    private static final double HALF_THICKNESS = 0.1;

    private Scarf() {}

    static List<Patch> patches() {
        return List.of(
                coil(9.5, 1.08, 0.33, 0.04, Weights.between(Bone.CHEST, Bone.NECK, 0.8)),
                coil(9.12, 1.05, 0.32, -0.1, Weights.of(Bone.CHEST)),
                knot(),
                end(Bone.SCARF_FRONT),
                end(Bone.SCARF_BACK));
    }

    /** One turn around the neck, which dips at the front and leans to one side by {@code lean}. */
    private static Patch coil(double height, double radius, double thickness, double lean, Weights weights) {
        Patch.Chart<Vec> shape = (around, section) -> {
            double out = radius + thickness * cos(section);
            double dip = 0.13 * cos(around) - 0.06 * cos(2 * around) + lean * sin(around);
            return new Vec(out * sin(around), height + dip + 0.92 * thickness * sin(section), out * cos(around));
        };
        return Patch.surface(Coat.SCARF, 28, 10, shape, (u, v) -> weights).map(Scarf::asCoil);
    }

    private static Patch knot() {
        Vec centre = Bone.SCARF_FRONT_1.position().plus(-0.02, 0.08, 0.06);
        Patch.Chart<Vec> shape = (around, up) ->
                centre.plus(0.42 * sin(up / 2) * sin(around), -0.42 * cos(up / 2), 0.32 * sin(up / 2) * cos(around));
        return Patch.surface(Coat.SCARF, 12, 8, shape, (u, v) -> Weights.of(Bone.CHEST))
                .map(Scarf::asCoil);
    }

    private static Patch.Vertex asCoil(Patch.Vertex vertex) {
        return vertex.withUv(0.25, 0.5 - 0.42 * vertex.normal().y());
    }

    private static Patch end(List<Bone> chain) {
        List<Vec> path = Bone.positions(chain);
        double length = path.get(0).distance(path.get(path.size() - 1));
        Vec outward = new Vec(0.35, 0, Math.signum(path.get(0).z()));
        Patch.Chart<Vec> shape = (around, v) -> {
            double t = along(v);
            Vec heading = Curves.heading(path, t);
            Vec face = outward.across(heading);
            double closing = Curves.dome(Math.max(0, t - 0.97) / 0.03) * Curves.dome(Math.max(0, 0.1 - t) / 0.1);
            double width = HALF_WIDTH * Curves.mix(0.6, 1, Curves.step(0, 0.8, t)) * Math.sqrt(Math.sqrt(closing));
            return Curves.through(path, t)
                    .plus(face, HALF_THICKNESS * closing * StrictMath.cbrt(cos(around)))
                    .plus(heading.cross(face), width * sin(around));
        };
        return Patch.surface(Coat.SCARF, 10, 14, shape, (u, v) -> Weights.along(chain, along(v)))
                .map(vertex -> vertex.withUv(0.75, 0.97 - (1 - along(vertex.v())) * length / 3.6));
    }

    /** Crowds the rows at both ends, where the cloth is hemmed. */
    private static double along(double v) {
        return (1 - cos(v / 2)) / 2;
    }
}
