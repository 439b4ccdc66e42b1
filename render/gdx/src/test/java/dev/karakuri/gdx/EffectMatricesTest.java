package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.Quantity;
import dev.karakuri.testkit.Allocations;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class EffectMatricesTest {
    private final EffectMatrices matrices = new EffectMatrices();
    private final EffectInstance shot = new EffectInstance(
            Effect.of(EffectEmitter.builder("shot")
                    .burst(0, 1)
                    .life(Quantity.of(2))
                    .direction(0, 1, 0, 0)
                    .speed(Quantity.of(3))
                    .size(Quantity.of(0.5f))
                    .build()),
            1);
    private final Matrix4 placed = new Matrix4()
            .translate(3, -4, 5)
            .rotate(new Vector3(1, 2, 3).nor(), 130)
            .scale(2.5f, 2.5f, 2.5f);

    @Test
    void particlesFlyAndGrowAsTheMatrixSays() {
        matrices.setTransform(shot, placed);
        assertShotUnder(placed);
    }

    @Test
    void aMatrixThatAnEffectCannotTakeIsRefusedAndChangesNothing() {
        for (Matrix4 bad : List.of(placed.cpy().scale(1, 2, 1), placed.cpy().scale(1e7f, 1e7f, 1e7f))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> matrices.setTransform(shot, bad))
                    .withMessageContaining("scale");
        }
        assertShotUnder(new Matrix4());
    }

    @Test
    void itAllocatesNothing() {
        assertThat(Allocations.whenWarm(100, () -> matrices.setTransform(shot, placed)))
                .isZero();
    }

    private void assertShotUnder(Matrix4 transform) {
        shot.update(1);
        ParticleBuffer buffer = new ParticleBuffer();
        buffer.fill(List.of(shot));
        Vector3 expected = new Vector3(0, 3, 0).mul(transform);
        assertThat(buffer.position(0, new Vector3f()).distance(expected.x, expected.y, expected.z))
                .isLessThan(1e-3f);
        assertThat(buffer.width(0)).isCloseTo(0.5f * transform.getScaleX(), within(1e-5f));
    }
}
