package dev.karakuri.particles.internal.math;

import dev.karakuri.particles.SpawnSampler;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The geometry of the shapes in which particles are born. */
public final class ShapeSampling {
    private ShapeSampling() {}

    public static SpawnSampler sphere(float innerRadius, float radius) {
        float hollow = radius == 0 ? 1 : innerRadius / radius;
        float hollowVolume = hollow * hollow * hollow;
        return (u, v, w, position, direction) -> {
            aboutY(1 - 2 * u, v, direction);
            float distance =
                    hollow == 1 ? radius : radius * (float) StrictMath.cbrt(hollowVolume + (1 - hollowVolume) * w);
            direction.mul(distance, position);
        };
    }

    public static SpawnSampler cone(float radius, float degrees) {
        float rimDrop = 1 - Trig.cos(degrees / 360);
        return (u, v, w, position, direction) -> {
            aboutY(1 - rimDrop * u, v, direction);
            float distance = radius * (float) Math.sqrt(u);
            position.set(distance * Trig.cos(v), 0, distance * Trig.sin(v));
        };
    }

    public static SpawnSampler box(Vector3fc size) {
        return (u, v, w, position, direction) ->
                position.set(u - 0.5f, v - 0.5f, w - 0.5f).mul(size);
    }

    public static SpawnSampler faces(Vector3fc size) {
        return (u, v, w, position, direction) -> {
            int face = (int) (6.0 * u);
            float side = face < 3 ? -1 : 1;
            position.setComponent(face % 3, side / 2)
                    .setComponent((face + 1) % 3, v - 0.5f)
                    .setComponent((face + 2) % 3, w - 0.5f)
                    .mul(size);
            direction.zero().setComponent(face % 3, side);
        };
    }

    public static SpawnSampler line(Vector3fc end) {
        return (u, v, w, position, direction) -> end.mul(u, position);
    }

    public static SpawnSampler annulus(
            float innerRadius, float radius, float fromDegrees, float toDegrees, boolean upright) {
        float hole = innerRadius * innerRadius;
        return (u, v, w, position, direction) -> {
            float turns = (fromDegrees + (toDegrees - fromDegrees) * u) / 360;
            float sin = Trig.sin(turns);
            direction.set(Trig.cos(turns), upright ? sin : 0, upright ? 0 : -sin);
            direction.mul((float) Math.sqrt(hole + (radius * radius - hole) * v), position);
        };
    }

    /** The unit vector with the given Y, turned about the Y axis. An even Y gives an even spread over the sphere. */
    public static void aboutY(float y, float turns, Vector3f dest) {
        float across = (float) Math.sqrt(Math.max(0, 1 - y * y));
        dest.set(across * Trig.cos(turns), y, across * Trig.sin(turns));
    }
}
