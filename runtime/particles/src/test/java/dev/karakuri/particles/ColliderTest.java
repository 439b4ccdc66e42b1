package dev.karakuri.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ColliderTest {
    private static Vector3f after(double seconds, EffectInstance instance) {
        instance.seek(seconds);
        return Playing.positions(Playing.read(instance, 0)).get(0);
    }

    static List<ParticleCollider> wallsAtTwoMetres() {
        ParticleCollider games = (from, to, normal) -> {
            normal.set(-1, 0, 0);
            return from.x() <= 2 && to.x() > 2 ? (2 - from.x()) / (to.x() - from.x()) : Float.NaN;
        };
        return List.of(
                ColliderShape.plane(2, 0, 0, -3, 0, 0),
                ColliderShape.sphere(2.01f, 1, 0, 0.01f),
                ColliderShape.box(2.005f, 1, 0, 0.01f, 1, 1),
                games);
    }

    @ParameterizedTest
    @MethodSource("wallsAtTwoMetres")
    void aFastParticleBouncesOffAThinThing(ParticleCollider wall) {
        EffectInstance instance = Playing.start(
                Playing.lasting(1).direction(1, 0, 0, 0).speed(Quantity.of(50)).impact(Impact.bounce(0.5f, 0)));
        instance.setPosition(0, 1, 0);
        instance.setColliders(List.of(wall));
        // It arrives in the third tick, and leaves at the end of that.
        assertThat(after(0.25, instance).x).isCloseTo(2 - 25 * 0.2f, within(0.01f));
    }

    @Test
    void rainStaysOutOfAnImpactsShapesWhichMoveWithTheInstance() {
        EffectInstance instance = Playing.start(Playing.lasting(300)
                .spawn(Spawn.box(3, 0, 1))
                .offset(Quantity.of(0), Quantity.of(3), Quantity.of(0))
                .gravity(0, -10, 0)
                .impact(Impact.bounce(0.3f, 0.02f)
                        .with(ColliderShape.sphere(-1, 0.4f, 0, 0.5f))
                        .with(ColliderShape.box(1, 0.5f, 0, 1, 1, 2))));
        instance.setPosition(100, 0, 0);
        instance.setScale(2);
        for (int frame = 0; frame < 200; frame++) {
            instance.update(0.02);
            assertThat(Playing.positions(Playing.read(instance, 0)))
                    .allMatch(at -> at.y > -0.003f
                            && at.distance(98, 0.8f, 0) > 0.995f
                            && (Math.abs(at.x - 102) > 0.995f || Math.abs(at.z) > 1.995f || at.y > 1.995f));
        }
        assertThat(Playing.positions(Playing.read(instance, 0)))
                .filteredOn(at -> Math.abs(at.y - 2) < 0.01f)
                .hasSizeBetween(80, 120);
    }

    @Test
    void whatStartsInsideOrPassesByIsLeftAlone() {
        Vector3f normal = new Vector3f();
        for (ColliderShape shape : List.of(ColliderShape.sphere(0, 0, 0, 1), ColliderShape.box(0, 0, 0, 2, 2, 2))) {
            assertThat(shape.cast(new Vector3f(), new Vector3f(5, 0, 0), normal))
                    .isNegative();
            assertThat(shape.cast(new Vector3f(-5, 1.1f, 0), new Vector3f(5, 1.1f, 0), normal))
                    .isNegative();
            assertThat(shape.cast(new Vector3f(0, 3, 0), new Vector3f(0, -1, 0), normal))
                    .isEqualTo(0.5f);
            Playing.assertNear(normal, 0, 1, 0, 1e-6);
        }
    }
}
