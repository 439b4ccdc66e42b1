package dev.karakuri.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class EffectWorldTest {
    private final Effect puff = Effect.of(EffectEmitter.builder("puff")
            .burst(0, 5)
            .capacity(3)
            .size(Quantity.of(1).times(Curve.RISE))
            .build());
    private final EffectWorld world = new EffectWorld();

    @Test
    void eachHasItsOwnAgeAndPlace() {
        long first = world.start(puff, 1, 1, 0, 0);
        world.update(0.25);
        long second = world.start(puff, 1, 2, 0, 0);
        world.update(0.5);
        ParticleBuffer buffer = new ParticleBuffer();
        buffer.fill(world.instances());
        assertThat(List.of(buffer.width(0), buffer.width(3))).containsExactly(0.75f, 0.5f);
        assertThat(buffer.position(3, new Vector3f()).x).isEqualTo(2);
        world.update(0.25);
        assertThat(world.isPlaying(first)).isFalse();
        assertThat(world.instances()).containsExactly(world.instance(second));
        assertThat(world.overflow()).isEqualTo(4);
    }

    @Test
    void aRecycledInstanceIsAsNewAndItsOldHandleFails() {
        long old = world.start(puff, 1, 0, 0, 0);
        EffectInstance instance = world.instance(old);
        instance.setScale(5);
        instance.setTint(0, 0, 0, 0);
        instance.stop();
        world.update(2);
        long fresh = world.start(puff, 9, 0, 0, 0);
        world.update(0.5);
        EffectInstance expected = new EffectInstance(puff, 9);
        expected.update(0.5);
        assertThat(world.instance(fresh)).isSameAs(instance);
        assertThat(DeterminismTest.hash(instance)).isEqualTo(DeterminismTest.hash(expected));
        assertThatThrownBy(() -> world.instance(old)).isInstanceOf(IllegalArgumentException.class);
        assertThat(world.isPlaying(0)).isFalse();
    }

    @Test
    void removingAndClearingEndEffectsAtOnce() {
        long first = world.start(puff, 1, 0, 0, 0);
        long second = world.start(puff, 2, 0, 0, 0);
        world.remove(first);
        assertThat(world.instances()).containsExactly(world.instance(second));
        world.clear();
        assertThat(world.instances()).isEmpty();
        assertThatThrownBy(() -> world.remove(second)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void effectsThatAreNotPlayedAgainAreLetGoAndThoseInUseStay() {
        EffectInstance busy = world.instance(world.start(puff, 1, 0, 0, 0));
        Effect rare = Effect.of(Playing.lasting(1).build());
        EffectInstance forgotten = world.instance(world.start(rare, 1, 0, 0, 0));
        for (int shot = 0; shot < 60; shot++) {
            world.clear();
            world.start(Effect.of(Playing.lasting(1).capacity(10_000).build()), 1, 0, 0, 0);
            assertThat(world.instance(world.start(puff, 1, 0, 0, 0))).isSameAs(busy);
        }
        assertThat(world.instance(world.start(rare, 1, 0, 0, 0))).isNotSameAs(forgotten);
    }

    @Test
    void anAnchorThatGivesNoPlaceIsRefusedAndNotKept() {
        EffectAnchor lost = (position, rotation) -> position.set(Float.NaN);
        assertThatThrownBy(() -> world.start(puff, 1, lost)).hasMessageContaining("NaN");
        assertThat(world.instances()).isEmpty();

        EffectInstance instance = world.instance(world.start(puff, 1, 1, 0, 0));
        assertThatThrownBy(() -> instance.follow(lost)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> instance.aimAt(lost)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> instance.follow((position, rotation) -> rotation.set(0, 0, 0, 0)))
                .hasMessageContaining("rotation");
        world.update(0.25);
        assertThat(instance.position(new Vector3f()).x).isEqualTo(1);
    }
}
