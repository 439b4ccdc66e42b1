package dev.karakuri.scene.spi;

import dev.karakuri.animation.HeightField;
import dev.karakuri.scatter.Discs;
import java.util.List;
import org.joml.Matrix4d;

/**
 * How a disc becomes a plant. Angles are radians.
 *
 * @param leastSize to {@code mostSize}: how wide it is drawn, as a multiple of its disc
 * @param turn the range of its random turn about its own axis
 * @param tilt the most that it leans at random
 * @param align how far it follows the slope, from 0 for upright to 1
 * @param sink the share of its height that is in the ground
 * @param tints each one is multiplied by a colour between two neighbours in this list
 */
public record Species(
        Prop prop,
        double leastSize,
        double mostSize,
        double turn,
        double tilt,
        double align,
        double sink,
        List<Integer> tints) {
    // The channels of a disc's random values. Games count up from 0.
    private static final int SIZE = -4;
    private static final int TILT = -5;
    private static final int TILT_TOWARDS = -6;

    /** How far from its foot any part of the plant of a disc with this radius may be. */
    public double reach(double radius) {
        return (prop.middle() * (1 + 2 * sink) + prop.radius()) * mostSize * radius / prop.footprint();
    }

    /** Sets the matrix from the prop's metres to the world, and says whether there is ground under the disc. */
    public boolean place(Discs discs, int index, HeightField terrain, Matrix4d dest) {
        double x = discs.x(index);
        double z = discs.y(index);
        double radius = discs.radius(index);
        double size = leastSize == mostSize ? leastSize : Noise.mix(leastSize, mostSize, discs.random(index, SIZE));
        dest.translation(x, terrain.heightAt(x, z), z);
        if (align > 0) {
            // Across the plant's own width, so that it rests on the ground and ignores smaller bumps.
            double alongX = (terrain.heightAt(x + radius, z) - terrain.heightAt(x - radius, z)) / (2 * radius);
            double alongZ = (terrain.heightAt(x, z + radius) - terrain.heightAt(x, z - radius)) / (2 * radius);
            double steepness = Math.sqrt(alongX * alongX + alongZ * alongZ);
            if (steepness > 0 && Double.isFinite(steepness)) {
                dest.rotate(align * Math.atan(steepness), -alongZ / steepness, 0, alongX / steepness);
            }
        }
        if (tilt > 0) {
            double towards = 2 * Math.PI * discs.random(index, TILT_TOWARDS);
            dest.rotate(tilt * Math.sqrt(discs.random(index, TILT)), Math.cos(towards), 0, Math.sin(towards));
        }
        double angle = discs.turn(index);
        dest.rotateY(turn >= 2 * Math.PI ? angle : (angle / (2 * Math.PI) - 0.5) * turn)
                .scale(size * radius / prop.footprint())
                .translate(0, -2 * sink * prop.middle(), 0);
        return Double.isFinite(dest.m31());
    }

    /** The 0xRRGGBB colour at a share, in [0, 1), of the way along the tints. */
    int tint(double share) {
        double place = share * (tints.size() - 1);
        int from = tints.get((int) place);
        int to = tints.get(Math.min(tints.size() - 1, (int) place + 1));
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round(Noise.mix(from >> shift & 255, to >> shift & 255, place % 1)) << shift;
        }
        return mixed;
    }
}
