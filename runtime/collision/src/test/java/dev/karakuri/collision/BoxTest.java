package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class BoxTest {
    private final Box box = Box.of(0, 0, 10, 5);

    @Test
    void givesTheSharedRectangle() {
        Box shared = Box.of(-2, 3, 6, 9);
        assertThat(box.overlap(shared, shared)).isTrue();
        assertThat(shared).hasToString("Box[0.0, 3.0, 4.0 x 2.0]");
    }

    @Test
    void touchingEdgesAndEmptyBoxesDoNotCollide() {
        for (Box other :
                new Box[] {Box.of(10, 0, 3, 3), Box.of(0, -3, 3, 3), Box.of(10, 5, 1, 1), Box.of(2, 2, 0, 1)}) {
            Box shared = Box.of(1, 1, 1, 1);
            assertThat(box.overlap(other, shared)).isFalse();
            assertThat(other.overlaps(box)).isFalse();
            assertThat(shared.isEmpty()).isTrue();
        }
    }

    @Test
    void holdsOnlyItsLowerEdges() {
        assertThat(box.contains(0, 0)).isTrue();
        assertThat(box.contains(10, 1)).isFalse();
        assertThat(box.contains(1, 5)).isFalse();
    }

    @Test
    void refusesNanAndNegativeSizes() {
        assertThatThrownBy(() -> box.set(Double.NaN, 0, 1, 1)).hasMessageContaining("x is NaN");
        assertThatThrownBy(() -> box.set(3, 3, 1, -1)).hasMessageContaining("height is -1");
        assertThat(box.x()).isZero();
    }
}
