package dev.karakuri.collision.internal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class DegreesTest {
    @Test
    void sinesAreExactAtQuarterTurnsAndCloseElsewhere() {
        for (double degrees = 0; degrees <= 360; degrees += 0.125) {
            double radians = Math.toRadians(degrees);
            double allowed = degrees % 90 == 0 ? 0 : 2e-15;
            assertThat(Degrees.sin(degrees))
                    .isCloseTo(allowed == 0 ? Math.rint(Math.sin(radians)) : Math.sin(radians), within(allowed));
            assertThat(Degrees.cos(degrees))
                    .isCloseTo(allowed == 0 ? Math.rint(Math.cos(radians)) : Math.cos(radians), within(allowed));
        }
    }
}
