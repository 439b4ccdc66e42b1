package dev.karakuri.animation.internal.math;

import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.Figures.assertNear;

import org.joml.Quaternionf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransformsTest {
    @ParameterizedTest
    @ValueSource(floats = {-7, -2.9f, -1, -0.3f, 0, 0.5f, 1, 2.9f, 12})
    void slerpIsExactAtAnyAngleAndShare(float share) {
        for (int degrees = -179; degrees < 180; degrees += 7) {
            float[] transforms = Transforms.identities(2);
            Transforms.setRotation(aboutX(degrees).mul(-1), transforms, 0);
            Transforms.scale(transforms, 0, share, transforms, Transforms.SIZE);
            assertNear(Transforms.rotation(transforms, Transforms.SIZE, new Quaternionf()), aboutX(degrees * share));
        }
    }
}
