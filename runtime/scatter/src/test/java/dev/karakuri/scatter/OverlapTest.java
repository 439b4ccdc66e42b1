package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverlapTest {
    private static final double[] PLACES = {0, -500, 1e9, -1e9};

    /** Any mix of kinds, gaps, shapes, maps and amounts, crowded or not, near or far. */
    @Property(tries = 60, seed = "1")
    void noTwoDiscsOverlap(@ForAll long seed) {
        Random random = new Random(seed);
        double unit = Math.pow(10, random.nextDouble(-1.5, 2));
        Scatter.Builder builder = Scatter.builder().seed(seed);
        double largest = 0;
        for (int kinds = random.nextInt(1, 4); kinds > 0; kinds--) {
            double min = unit * random.nextDouble(0.5, 2);
            double max = random.nextInt(4) == 0 ? min : min * Math.pow(20, random.nextDouble());
            Radii radii = random.nextBoolean() ? Radii.uniform(min, max) : Radii.powerLaw(min, max, 2);
            largest = Math.max(largest, radii.quantile(0.8));
            double gap = random.nextBoolean() ? 0 : unit * Math.pow(10, random.nextDouble(-1, 0.7));
            builder.kind(DiscKind.of("kind", radii)
                    .withShare(random.nextDouble(0.1, 3))
                    .withGap(gap));
        }
        if (random.nextInt(4) > 0) {
            builder.coverage(random.nextDouble(0.05, 0.9));
        }
        if (random.nextInt(4) == 0) {
            builder.density(GroundMap.glades(seed, 20 * largest, 0.3));
        }
        if (random.nextInt(6) == 0) {
            builder.size(GroundMap.clumps(seed, 30 * largest, 0.5), 0.5);
        }
        double x = PLACES[random.nextInt(PLACES.length)];
        double y = PLACES[random.nextInt(PLACES.length)];
        double width = largest * Math.pow(10, random.nextDouble(0.5, 2));
        double height = largest * random.nextDouble(3, 80);
        if (random.nextInt(3) == 0) {
            Placed.window(x, y, width, height, builder).assertApart();
        } else {
            Area area = Area.rectangle(x, y, x + width, y + height);
            Placed.in(area, builder).assertApart().assertInside(area);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1e9, -150, 1e9, 4e12})
    void farGroundIsCoveredLikeAnyOther(double corner) {
        Placed.window(corner, -corner, 300, 300, Placed.trees(3).coverage(0.6))
                .assertApart()
                .assertCovers(0.6, 300 * 300)
                .assertSizes(Placed.TREES);
        Area area = Area.rectangle(corner, corner, corner + 200, corner + 200);
        Placed.in(area, Placed.trees(3).coverage(0.7))
                .assertApart()
                .assertInside(area)
                .assertCovers(0.7, 200 * 200);
    }

    @Test
    void aGapIsKeptAndDoesNotCountAsCovered() {
        Placed placed = Placed.in(250, 250, Placed.trees(1).gap(1).coverage(0.4));
        assertThat(placed.scatter().kinds().get(0).gap()).isEqualTo(1);
        placed.assertApart().assertCovers(0.4, 250 * 250).assertSizes(Placed.TREES);
    }

    @Test
    void aStripAsWideAsTheDiscsHoldsARow() {
        Area strip = Area.rectangle(0, 0, 1000, 2);
        Placed placed =
                Placed.in(strip, Scatter.builder().radii(Radii.uniform(1, 1)).count(300));
        assertThat(placed.assertApart().assertInside(strip).discs()).hasSize(300);
    }
}
