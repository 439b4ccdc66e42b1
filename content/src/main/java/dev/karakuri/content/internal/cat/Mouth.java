package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Face.flat;

import java.util.List;

/**
 * A mouth drawn on the muzzle: a cat's two-lobed lip, and an opening that drops from under it.
 *
 * @param halfWidth of the opening
 * @param drop how far the opening reaches below the lip
 * @param grin how far the corners of the lip are raised
 */
record Mouth(double halfWidth, double drop, double grin) {
    static final Mouth CLOSED = new Mouth(0.3, 0, 0);

    private static final double LIP = 10.8;

    List<Patch> patches() {
        // A morph moves in a straight line, which would cut into the muzzle on the way were the end not raised.
        Patch inside = Patch.grid(Coat.MOUTH, 12, 4, (across, down) -> {
            double x = -Curves.cos(across / 2);
            return Face.above(lip(x * halfWidth).towards(jaw(x), down), 0.025 + 0.2 * drop * down * Curves.dome(x))
                    .withUv(0.5 + 0.48 * x, 0.02 + 0.96 * down * Curves.dome(x));
        });
        Patch jawLine = Patch.grid(Coat.INK, 12, 1, (across, out) -> {
            double x = -Curves.cos(across / 2);
            double width = out * (0.015 + 0.025 * Math.min(1, drop * 8));
            return Face.above(jaw(x).plus(width * x, -width * Curves.dome(x), 0), 0.025 + 0.2 * drop * Curves.dome(x));
        });
        double reach = Math.max(0.56, halfWidth + 0.1);
        Patch lobe = Face.line(Coat.INK, 10, 0.04, t -> lip(t * reach), t -> 0.032 - 0.012 * t * t);
        return List.of(inside, jawLine, lobe, lobe.mirrored());
    }

    /** The line from the nose to the lip. */
    static Patch cleft() {
        return Face.line(Coat.INK, 2, 0.04, t -> flat(0, LIP - 0.01 + 0.25 * t), t -> 0.028);
    }

    private Vec lip(double x) {
        double out = Math.abs(x) / 0.56;
        return flat(x, LIP - 0.15 * Curves.sin(Math.min(out, 1.3) * 0.47) + grin * out * out);
    }

    private Vec jaw(double x) {
        Vec top = lip(x * halfWidth);
        double open = Math.min(1, drop * 8);
        double level = Curves.mix(top.y(), lip(halfWidth).y(), open);
        return flat(top.x(), level - (0.004 + drop) * Curves.dome(x));
    }
}
