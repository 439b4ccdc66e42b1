package dev.karakuri.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.scene.spi.Noise;
import dev.karakuri.web.internal.substitute.NoiseCells;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NoiseCellsTest {
    /** Few cells and seeds that share a slot, so that cells are both found again and pushed out. */
    @Test
    void keptCellsGiveTheBitsOfTheNoise() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            long seed = random.nextInt(3) + ((long) random.nextInt(2) << 40);
            long mask = random.nextBoolean() ? -1 : 3;
            double x = 6 * random.nextDouble() - 3 + (random.nextInt(4) == 0 ? 1e12 : 0);
            double y = 6 * random.nextDouble() - 3 + 1024 * random.nextInt(2);
            assertThat(NoiseCells.tiled(seed, x, y, mask)).isEqualTo(Noise.tiled(seed, x, y, mask));
        }
    }
}
