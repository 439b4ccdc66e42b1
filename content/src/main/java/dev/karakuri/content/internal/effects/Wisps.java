package dev.karakuri.content.internal.effects;

import java.util.function.DoubleUnaryOperator;
import org.joml.SimplexNoise;

/** Sums of simplex noise, each octave twice as fine and half as strong as the last. */
final class Wisps {
    /** Simplex noise has about two features in a unit. */
    private static final double FIRST_FREQUENCY = 0.6;

    private Wisps() {}

    /** Smooth, within ±1. */
    static double layered(double x, double y, double z, int octaves) {
        return sum(x, y, z, octaves, noise -> noise);
    }

    /** Round lumps between creases, from 0 to 1. */
    static double billowed(double x, double y, double z, int octaves) {
        return sum(x, y, z, octaves, Math::abs);
    }

    private static double sum(double x, double y, double z, int octaves, DoubleUnaryOperator shape) {
        double sum = 0;
        double weights = 0;
        for (int octave = 0; octave < octaves; octave++) {
            double frequency = FIRST_FREQUENCY * (1 << octave);
            double weight = 1.0 / (1 << octave);
            sum += weight
                    * shape.applyAsDouble(SimplexNoise.noise(
                            (float) (x * frequency), (float) (y * frequency), (float) (z + 3.7 * octave)));
            weights += weight;
        }
        return sum / weights;
    }
}
