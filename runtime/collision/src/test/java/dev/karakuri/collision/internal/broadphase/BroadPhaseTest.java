package dev.karakuri.collision.internal.broadphase;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BroadPhaseTest {
    /** Testing their five billion pairs would not end. */
    @Test
    void bodiesThatCannotMeetAreNotPairedWhereTheyLieOnEachOther() {
        BodyTable bodies = new BodyTable();
        BroadPhase broad = new BroadPhase(bodies);
        for (int i = 0; i <= 100_000; i++) {
            int slot = bodies.add();
            bodies.boxes.set(slot, 0, 0, 8, 8);
            if (i > 0) {
                bodies.setLayers(slot, i % 2 * 2, i % 2);
            }
            broad.add(slot);
        }
        PairKeys pairs = new PairKeys();
        broad.step(pairs);
        assertThat(pairs.size()).isEqualTo(50_000);
    }

    @Test
    void staticBodiesAreNotEvenReadUnlessSomethingMovesNearThem() {
        BodyTable bodies = new BodyTable();
        BroadPhase broad = new BroadPhase(bodies);
        for (int i = 0; i <= 10_000; i++) {
            int slot = bodies.add();
            int row = i / 100;
            bodies.boxes.set(slot, 10 * (i % 100), 10 * row, 16, 16);
            if (i > 0) {
                bodies.toggleStatic(slot);
            }
            broad.add(slot);
        }
        PairKeys pairs = new PairKeys();
        broad.step(pairs);
        // Behind its back, so that a step that read them again would find 10,000 pairs.
        IntStream.rangeClosed(1, 10_000).forEach(slot -> bodies.boxes.setCorner(slot, 0, 0));
        for (int step = 1; step <= 20; step++) {
            bodies.boxes.setCorner(0, step % 4, 0);
            broad.moved(0);
            broad.step(pairs);
            // Three neighbours overlap its box, and the largest reach would cover 5 by 5 bodies.
            assertThat(pairs.size()).isBetween(3, 24);
        }
    }
}
