package dev.karakuri.animation.internal.math;

import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.internal.math.Transforms.SIZE;
import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;

class ShortSlerpTest {
    @Test
    void itFollowsTheArcAtEveryAngle() {
        ShortSlerp slerp = new ShortSlerp();
        float[] dest = new float[SIZE];
        for (int degrees = 0; degrees < 180; degrees++) {
            for (float share = 0; share <= 1; share += 0.125f) {
                Quaternionf to = aboutX(degrees);
                slerp.setShare(share);
                slerp.mix(new float[] {0, 0, 0, 1, to.x, to.y, to.z, to.w}, 0, dest, 0);
                double half = Math.toRadians(degrees * (double) share / 2);
                assertThat(Math.hypot(dest[3] - Math.sin(half), dest[6] - Math.cos(half)))
                        .isLessThan(2e-6);
            }
        }
    }
}
