package dev.karakuri.scene.spi;

/**
 * A point of light on the ground and the props, {@code y} metres above the ground.
 *
 * @param range where its light ends, in metres
 * @param flicker how much its brightness wavers, from 0 to 1
 * @param halo the radius of the glow drawn around it, in metres
 */
public record Lamp(double x, double y, double z, int color, double range, double flicker, double halo) {
    /** The most lamps in a scene: each one costs time at every vertex. */
    public static final int MOST = 8;

    /** The brightness at a time, at most 1. */
    public double brightness(double seconds) {
        return 1 - flicker * Noise.smooth(color, 9 * seconds, 7 * x + 3 * z);
    }
}
