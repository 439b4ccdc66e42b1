package dev.karakuri.content.internal.effects;

import dev.karakuri.assets.ArgbImage;

/** Paints the built-in effects' textures. They are grey, so that an emitter's colour decides their hue. */
public final class EffectTextures {
    static final String GLOW = "glow.png";
    static final String STREAK = "streak.png";
    static final String BAND = "band.png";
    static final String RING = "ring.png";
    static final String FLAKE = "flake.png";

    /** Two by two shapes each. */
    static final String BLAZE = "blaze.png";

    static final String CLOUD = "cloud.png";

    /** Four by four frames, which loop. */
    static final String FLAME = "flame.png";

    /** The pixel at a place from -1 to 1, Y up, in one cell of a grid. */
    interface Painter {
        int at(double x, double y, int cell);
    }

    private EffectTextures() {}

    public static ArgbImage paint(String name) {
        return switch (name) {
            case GLOW -> paint(64, 1, EffectTextures::glow);
            case STREAK -> paint(32, 1, EffectTextures::streak);
            case BAND -> paint(16, 1, (x, y, cell) -> pixel(1, square(1 - y * y)));
            case RING -> paint(256, 1, EffectTextures::ring);
            case FLAKE -> paint(64, 1, EffectTextures::flake);
            case BLAZE -> paint(128, 2, EffectTextures::blaze);
            case CLOUD -> paint(128, 2, EffectTextures::cloud);
            case FLAME -> paint(64, 4, EffectTextures::flame);
            default -> ActionTextures.paint(name);
        };
    }

    static ArgbImage paint(int cellSide, int cells, Painter painter) {
        int side = cellSide * cells;
        int[] pixels = new int[side * side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                double x = (2 * (column % cellSide) + 1.0) / cellSide - 1;
                double y = 1 - (2 * (row % cellSide) + 1.0) / cellSide;
                pixels[row * side + column] = painter.at(x, y, row / cellSide * cells + column / cellSide);
            }
        }
        return ArgbImage.wrap(side, side, pixels);
    }

    /** A hot core in a wide halo. */
    private static int glow(double x, double y, int cell) {
        double radius = length(x, y);
        return pixel(1, 0.85 * ramp(0.36, 0.06, radius) + 0.5 * square(Math.max(0, 1 - radius)));
    }

    /** A head on the right, thinning to a tail. */
    private static int streak(double x, double y, int cell) {
        double halfWidth = 0.45 + 0.55 * ramp(-1, 0.6, x);
        return pixel(1, ramp(halfWidth, 0.15, Math.abs(y)) * ramp(-1.05, 0.3, x) * ramp(1, 0.7, x));
    }

    /** A sharp front with a ragged wake inside it. */
    private static int ring(double x, double y, int cell) {
        double radius = Math.max(1e-6, length(x, y));
        double rays = Wisps.layered(7 * x / radius, 7 * y / radius, 2 * radius, 3);
        double wake = square(ramp(0.45, 0.95, radius)) * (0.35 + 0.4 * rays);
        return pixel(1, (wake + 0.6 * ramp(0.84, 0.93, radius)) * ramp(0.985, 0.93, radius));
    }

    /** Six arms, each with two pairs of branches. */
    private static int flake(double x, double y, int cell) {
        double sixth = Math.PI / 3;
        double angle = Math.abs(Math.IEEEremainder(StrictMath.atan2(y, x), sixth));
        double radius = length(x, y);
        double along = radius * StrictMath.cos(angle);
        double across = radius * StrictMath.sin(angle);
        double distance = Math.min(
                toStroke(along, across, 0, 0.85, 0),
                Math.min(toStroke(along, across, 0.32, 0.45, 0.2), toStroke(along, across, 0.56, 0.69, 0.2)));
        return pixel(1, ramp(0.1, 0.04, distance) + 0.45 * ramp(0.9, 0, radius));
    }

    /** The distance to the stroke from (from, 0) to (toX, toY). */
    private static double toStroke(double x, double y, double from, double toX, double toY) {
        double share = clamp(((x - from) * (toX - from) + y * toY) / (square(toX - from) + square(toY)));
        return length(x - from - share * (toX - from), y - share * toY);
    }

    /** A ball of burning gas, with bright veins. */
    private static int blaze(double x, double y, int cell) {
        double depth = 11.3 * cell;
        double warpedX = x + 0.3 * Wisps.layered(2 * x, 2 * y, depth + 3.1, 2);
        double warpedY = y + 0.3 * Wisps.layered(2 * x, 2 * y, depth + 7.7, 2);
        double billows = Wisps.billowed(2.1 * warpedX, 2.1 * warpedY, depth, 4);
        double body = ramp(0.82, 0.42, length(x, y) - 0.6 * (billows - 0.35)) * ramp(1, 0.8, length(x, y));
        return pixel(1, body * clamp(0.04 + 1.7 * square(billows)));
    }

    /** A puff of smoke, lit from above. */
    private static int cloud(double x, double y, int cell) {
        double density = cloudDensity(x, y, cell);
        double light = 0.78 + 0.14 * y + 0.55 * (density - cloudDensity(x - 0.04, y + 0.11, cell));
        return pixel(light, ramp(0, 0.85, density) * ramp(1, 0.75, length(x, y)));
    }

    private static double cloudDensity(double x, double y, int cell) {
        return 1.15 - 1.45 * length(x, y) + 0.85 * (Wisps.billowed(1.9 * x, 1.9 * y, 5.9 * cell + 40, 4) - 0.33);
    }

    /** A tongue of flame, through which the noise rises by one period over the sixteen frames. */
    private static int flame(double x, double y, int cell) {
        double phase = cell / 16.0;
        double height = (y + 1) / 2;
        double swayed = x + 0.75 * height * rising(x, y, phase, 0);
        double halfWidth = 1.55 * Math.sqrt(height) * (1 - height);
        double inside =
                1 - Math.abs(swayed) / Math.max(halfWidth, 1e-3) + 1.1 * height * rising(1.8 * x, 1.3 * y, phase, 9);
        return pixel(
                1,
                ramp(0, 0.6, inside)
                        * (0.75 - 0.3 * height)
                        * ramp(0, 0.3, height)
                        * ramp(0.97, 0.8, height)
                        * ramp(0.97, 0.8, Math.abs(x)));
    }

    private static double rising(double x, double y, double phase, double depth) {
        double period = 2.4;
        double mixed = (1 - phase) * Wisps.layered(1.5 * x, 1.5 * y - period * phase, depth, 2)
                + phase * Wisps.layered(1.5 * x, 1.5 * y - period * (phase - 1), depth, 2);
        return mixed / length(phase, 1 - phase);
    }

    static int pixel(double grey, double alpha) {
        return (int) Math.round(255 * clamp(alpha)) << 24 | (int) Math.round(255 * clamp(grey)) * 0x010101;
    }

    /** Smoothly from 0 at {@code zero} to 1 at {@code one}. */
    static double ramp(double zero, double one, double value) {
        double t = clamp((value - zero) / (one - zero));
        return t * t * (3 - 2 * t);
    }

    static double clamp(double value) {
        return Math.max(0, Math.min(1, value));
    }

    static double square(double value) {
        return value * value;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
