package dev.karakuri.animation.internal.ik;

import static dev.karakuri.animation.Figures.degreesBetween;
import static dev.karakuri.animation.Figures.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.internal.math.Transforms;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkLimitsTest {
    @ParameterizedTest
    @CsvSource({
        "0.5, 0.5, 0.5, YXZ",
        "2, 0.5, 0.5, ZYX",
        "2, 2, 0.5, XZY",
        "0, 0, 0.5, YXZ",
        "0, 0.5, 0, YXZ",
        "0.5, 0, 0, YXZ",
        "2, 0, 0, ZYX"
    })
    void limitsClampOrReflectEulerAnglesInTheOrderThatTheyChoose(float x, float y, float z, String order) {
        Vector3f upper = v(x, y, z);
        LinkLimits limits = new LinkLimits(upper.negate(new Vector3f()), upper);
        Random random = new Random(2);
        for (int i = 0; i < 400; i++) {
            boolean reflect = i % 2 == 0;
            Quaternionf given = new Quaternionf();
            Quaternionf expected = new Quaternionf();
            for (int place = 0; place < 3; place++) {
                int axis = order.charAt(place) - 'X';
                float angle = (place == 1 ? 1.4f : 3) * (2 * random.nextFloat() - 1);
                float limit = upper.get(axis);
                float clamped = Math.max(-limit, Math.min(limit, angle));
                float reflected = 2 * clamped - angle;
                Vector3f direction = new Vector3f().setComponent(axis, 1);
                given.rotateAxis(angle, direction);
                expected.rotateAxis(reflect && Math.abs(reflected) <= limit ? reflected : clamped, direction);
            }
            float[] transform = new float[Transforms.SIZE];
            Transforms.setRotation(given, transform, 0);
            limits.apply(transform, 0, reflect, new float[Transforms.SIZE]);
            assertThat(degreesBetween(Transforms.rotation(transform, 0, new Quaternionf()), expected))
                    .isLessThan(0.1);
        }
    }
}
