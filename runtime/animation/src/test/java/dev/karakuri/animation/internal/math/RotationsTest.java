package dev.karakuri.animation.internal.math;

import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.v;
import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RotationsTest {
    @ParameterizedTest
    @CsvSource({"1, 0, 0, 0, 3, 0", "2, 0, 0, -1, 0, 0", "0, 1, 1, 0, -5, -5", "0, 0, 1, 0, 0, 1"})
    void anArcTakesOneDirectionToAnotherEvenTheOpposite(float x, float y, float z, float toX, float toY, float toZ) {
        Quaternionf arc = Rotations.arc(v(x, y, z), v(toX, toY, toZ), new Quaternionf());
        assertNear(arc.transform(v(x, y, z).normalize()), v(toX, toY, toZ).normalize());
    }

    @Test
    void whatHasNoDirectionGivesNoTurn() {
        assertThat(Rotations.arc(v(0, 0, 0), v(1, 0, 0), aboutX(9))).isEqualTo(new Quaternionf());
        assertThat(Rotations.about(v(1, 0, 0), 0, 0, aboutX(9))).isEqualTo(new Quaternionf());
    }
}
