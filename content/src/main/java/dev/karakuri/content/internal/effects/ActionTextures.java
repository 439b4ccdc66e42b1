package dev.karakuri.content.internal.effects;

import static dev.karakuri.content.internal.effects.EffectTextures.clamp;
import static dev.karakuri.content.internal.effects.EffectTextures.length;
import static dev.karakuri.content.internal.effects.EffectTextures.pixel;
import static dev.karakuri.content.internal.effects.EffectTextures.ramp;
import static dev.karakuri.content.internal.effects.EffectTextures.square;

import dev.karakuri.assets.ArgbImage;

/** Paints the textures of blades, guns and spells. */
final class ActionTextures {
    static final String SWEEP = "sweep.png";
    static final String STAR = "star.png";
    static final String BOLT = "bolt.png";
    static final String SIGIL = "sigil.png";
    static final String CROSS = "cross.png";

    /** Two by two shapes each. */
    static final String BURST = "burst.png";

    static final String JET = "jet.png";

    /** These repeat: the first across, and the second both ways. */
    static final String RAYS = "rays.png";

    static final String SWIRL = "swirl.png";

    /** For a cylinder or a ring: strong at the bottom, up to near the top, and just inside the top. */
    static final String FOOT = "foot.png";

    static final String DISC = "disc.png";
    static final String RIM = "rim.png";

    private ActionTextures() {}

    static ArgbImage paint(String name) {
        return switch (name) {
            case SWEEP -> EffectTextures.paint(192, 1, ActionTextures::sweep);
            case STAR -> EffectTextures.paint(128, 1, ActionTextures::star);
            case BOLT ->
                EffectTextures.paint(
                        64,
                        1,
                        (x, y, cell) -> pixel(1, ramp(0.2, 0.06, Math.abs(y)) + 0.4 * square(square(1 - Math.abs(y)))));
            case SIGIL -> EffectTextures.paint(256, 1, ActionTextures::sigil);
            case CROSS -> EffectTextures.paint(48, 1, ActionTextures::cross);
            case BURST -> EffectTextures.paint(96, 2, ActionTextures::burst);
            case JET -> EffectTextures.paint(96, 2, ActionTextures::jet);
            case RAYS -> EffectTextures.paint(128, 1, ActionTextures::rays);
            case SWIRL -> EffectTextures.paint(128, 1, ActionTextures::swirl);
            case FOOT ->
                EffectTextures.paint(64, 1, (x, y, cell) -> pixel(1, square(ramp(1, -1, y)) * ramp(-1, -0.92, y)));
            case DISC -> EffectTextures.paint(32, 1, (x, y, cell) -> pixel(1, ramp(1, 0.8, y)));
            case RIM ->
                EffectTextures.paint(
                        64,
                        1,
                        (x, y, cell) ->
                                pixel(1, ramp(1, 0.62, y) * (0.45 * ramp(-1, 0.7, y) + 0.55 * ramp(0.3, 0.7, y))));
            default -> throw new IllegalArgumentException("name is \"" + name + "\"; need a built-in texture");
        };
    }

    /** A keen edge along the top, and under it streaks that shorten toward the hilt. */
    private static int sweep(double x, double y, int cell) {
        double age = (x + 1) / 2;
        double depth = (1 - y) / 2;
        double streaks = Wisps.layered(0.6 * x, 16 * y, 3, 2);
        double body = ramp(0.95 * (1 - age) + 0.04, 0, depth + 0.22 * streaks * ramp(0, 0.3, depth));
        double edge = ramp(0.16 * (1 - age) + 0.09, 0.07, depth);
        return pixel(
                1, (0.8 * square(body) + edge) * ramp(0, 0.09, depth) * ramp(1, 0.7, age) * ramp(-0.01, 0.03, age));
    }

    /** A point of light with four long spikes and four short. */
    private static int star(double x, double y, int cell) {
        double diagonals = spike((x + y) * 1.6, (x - y) * 1.6) + spike((x - y) * 1.6, (x + y) * 1.6);
        return pixel(
                1,
                spike(x, y)
                        + spike(y, x)
                        + 0.6 * diagonals
                        + 0.9 * square(square(Math.max(0, 1 - 1.6 * length(x, y)))));
    }

    private static double spike(double along, double across) {
        double left = Math.max(0, 0.97 - Math.abs(along));
        return ramp(0.012 + 0.1 * left * left, 0, Math.abs(across)) * ramp(0, 0.35, left);
    }

    /** Circles, a ring of marks and two triangles. */
    private static int sigil(double x, double y, int cell) {
        double radius = length(x, y);
        double angle = StrictMath.atan2(y, x);
        double lines = Math.min(Math.abs(radius - 0.92), Math.min(Math.abs(radius - 0.76), Math.abs(radius - 0.38)));
        for (int side = 0; radius < 0.76 && side < 6; side++) {
            lines = Math.min(lines, Math.abs(radius * StrictMath.cos(angle - side * Math.PI / 3) - 0.38));
        }
        double round = Math.IEEEremainder(angle, Math.PI / 12) * 0.84;
        double diamond = Math.abs(round) + Math.abs(radius - 0.84);
        lines = Math.min(
                lines,
                Math.floorMod(Math.round(angle * 12 / Math.PI), 2) == 0 ? Math.abs(diamond - 0.045) : diamond - 0.012);
        return pixel(1, ramp(0.014, 0.004, lines) + 0.25 * ramp(0.06, 0, lines) + 0.1 * ramp(0.95, 0.85, radius));
    }

    private static int cross(double x, double y, int cell) {
        double outside = Math.max(Math.min(Math.abs(x), Math.abs(y)) - 0.15, Math.max(Math.abs(x), Math.abs(y)) - 0.5);
        return pixel(1, ramp(0.05, -0.03, outside) + 0.4 * square(Math.max(0, 1 - length(x, y))));
    }

    /** Uneven spikes round a hot middle. */
    private static int burst(double x, double y, int cell) {
        double radius = Math.max(1e-6, length(x, y));
        double reach =
                0.3 + 0.66 * square(clamp(1 - 2.4 * Wisps.billowed(2.2 * x / radius, 2.2 * y / radius, 9.1 * cell, 1)));
        return pixel(1, ramp(reach, 0.3 * reach, radius) * (1.15 - 0.6 * radius));
    }

    /** A ragged flame that leaves from the left. */
    private static int jet(double x, double y, int cell) {
        double along = (x + 1) / 2;
        double halfWidth = 1.9 * Math.sqrt(along) * (1 - along) + 1e-3;
        double inside = 1 - Math.abs(y) / halfWidth + 1.1 * along * Wisps.layered(2.2 * x, 5 * y, 6.3 * cell, 3);
        return pixel(
                1,
                ramp(0, 0.9, inside) * ramp(0.01, 0.08, along) * ramp(0.98, 0.6, along) * ramp(0.97, 0.8, Math.abs(y)));
    }

    /** Upright shafts of light, each of which comes and goes along its length. */
    private static int rays(double x, double y, int cell) {
        double cos = StrictMath.cos(Math.PI * x);
        double sin = StrictMath.sin(Math.PI * x);
        double shaft = clamp(0.35 + 1.1 * Wisps.layered(3 * cos, 3 * sin, 2, 2));
        return pixel(
                1,
                square(shaft) * (0.65 + 0.35 * StrictMath.sin(Math.PI * y + 7 * Wisps.layered(2 * cos, 2 * sin, 9, 1)))
                        + 0.08);
    }

    /** Wisps that run aslant, so that on a ring they are a spiral. The noise is read on a torus. */
    private static int swirl(double x, double y, int cell) {
        double across = Math.PI * (x + y);
        double around = 1.5 + 0.45 * StrictMath.cos(Math.PI * x);
        double ridge = 1
                - 2.2
                        * Wisps.billowed(
                                around * StrictMath.cos(across),
                                around * StrictMath.sin(across),
                                0.45 * StrictMath.sin(Math.PI * x),
                                3);
        return pixel(1, 0.06 + 1.5 * square(clamp(ridge)));
    }
}
