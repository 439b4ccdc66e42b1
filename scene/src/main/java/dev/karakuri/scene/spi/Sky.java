package dev.karakuri.scene.spi;

import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What lies behind everything. Colours are 0xRRGGBB; below the horizon the sky has the fog's colour.
 *
 * @param glow the colour of the horizon towards the sun
 * @param sun the unit vector towards the sun, which is not drawn itself
 * @param moon the unit vector towards the moon, or null for none
 * @param stars how bright they are, from 0 to 1
 * @param clouds how much sky they cover, from 0 to 1
 * @param mountains how high the far ridges reach, in degrees
 */
public record Sky(
        int zenith,
        int horizon,
        int glow,
        Vector3fc sun,
        @Nullable Vector3fc moon,
        double stars,
        double clouds,
        double mountains) {}
