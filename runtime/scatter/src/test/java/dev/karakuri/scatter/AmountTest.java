package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AmountTest {
    private static final List<Radii> LAWS = List.of(
            Placed.TREES,
            Radii.normal(0.5, 3, 1.75, 0.4),
            Radii.normal(0.5, 3, 2, 0.05),
            Radii.powerLaw(0.5, 3, 2.5),
            Radii.of(share -> 0.5 + 2.5 * Math.sqrt(share)),
            Radii.uniform(1.5, 1.5));

    private static double groundFor(int discs, Radii radii, double coverage) {
        double area = 0;
        for (int i = 0; i < 1000; i++) {
            area += Math.PI * Math.pow(radii.quantile((i + 0.5) / 1000), 2) / 1000;
        }
        return discs * area / coverage;
    }

    /** Narrower strips have a test of their own: in one, radii that are all alike would have to form a crystal. */
    @Property(tries = 60, seed = "2")
    void anAreaOf2000DiscsHasTheCoverageAndSizes(
            @ForAll long seed,
            @ForAll @IntRange(max = 5) int law,
            @ForAll @DoubleRange(min = 0.05, max = 0.6) double coverage,
            @ForAll @IntRange(min = 14, max = 200) int height) {
        Radii radii = LAWS.get(law);
        double ground = groundFor(2000, radii, coverage);
        Placed.in(
                        ground / height,
                        height,
                        Scatter.builder().seed(seed).radii(radii).coverage(coverage))
                .assertCovers(coverage, ground)
                .assertSizes(radii);
    }

    @Property(tries = 40, seed = "3")
    void aWindowOf2000DiscsHasTheCoverageAndSizes(
            @ForAll long seed,
            @ForAll @IntRange(max = 5) int law,
            @ForAll @DoubleRange(min = 0.05, max = 0.6) double coverage,
            @ForAll @IntRange(min = -1_000_000_000, max = 1_000_000_000) int corner) {
        Radii radii = LAWS.get(law);
        double side = Math.sqrt(groundFor(2000, radii, coverage));
        Placed.window(
                        corner,
                        corner / 3.0,
                        side,
                        side,
                        Scatter.builder().seed(seed).radii(radii).coverage(coverage))
                .assertCovers(coverage, side * side)
                .assertSizes(radii);
    }

    @ParameterizedTest
    @ValueSource(doubles = {6.1, 7, 9})
    void aStripLittleWiderThanTheLargestDiscHasThemToo(double height) {
        Area strip = Area.rectangle(0, 0, 40_000 / height, height);
        Placed.in(strip, Placed.trees(5).coverage(0.6))
                .assertApart()
                .assertInside(strip)
                .assertCovers(0.6, 40_000)
                .assertSizes(Placed.TREES);
    }

    @Property(tries = 50, seed = "4")
    void aSmallAreaHasTheCoverage(@ForAll long seed, @ForAll @IntRange(min = 40, max = 100) int side) {
        Placed.in(side, side, Placed.trees(seed).coverage(0.55)).assertCovers(0.55, side * side);
    }

    @Test
    void radiiAThousandfoldApartKeepTheirSizes() {
        Radii radii = Radii.powerLaw(0.05, 50, 2.2);
        Placed.in(400, 400, Scatter.builder().radii(radii).coverage(0.6))
                .assertApart()
                .assertCovers(0.6, 400 * 400)
                .assertSizes(radii);
        Radii even = Radii.uniform(0.001, 50);
        Placed.window(0, 0, 4000, 4000, Scatter.builder().radii(even).coverage(0.6))
                .assertApart()
                .assertCovers(0.6, 4000 * 4000)
                .assertSizes(even);
    }

    @Test
    void pebblesFillTheGroundBetweenBoulders() {
        Scatter.Builder builder = Scatter.builder()
                .kind(DiscKind.of("boulder", Radii.uniform(20, 20)))
                .kind(DiscKind.of("pebble", Radii.uniform(1, 1)).withShare(200))
                .coverage(0.6);
        Placed placed = Placed.window(0, 0, 1000, 1000, builder);
        double pebbles = placed.discs().stream()
                .filter(disc -> disc.kind() == 1)
                .mapToDouble(Placed.Disc::area)
                .sum();
        assertThat(pebbles / 1e6).isCloseTo(0.2, within(0.005));
    }

    @Property(tries = 60, seed = "5")
    void aCountIsExact(
            @ForAll long seed, @ForAll @IntRange(max = 3000) int count, @ForAll @IntRange(max = 4) int ground) {
        double side = Math.max(12, Math.sqrt(groundFor(count, Placed.TREES, 0.5)));
        Scatter.Builder builder = Placed.trees(seed).count(count);
        Placed placed = switch (ground) {
            case 0 -> Placed.in(side, side, builder);
            case 1 -> Placed.in(Area.circle(0, 0, side / Math.sqrt(Math.PI)), builder);
            case 2 -> Placed.in(Area.polygon(0, 0, 4 * side, side, 0, side * 0.7), builder);
            case 3 -> Placed.in(1e6, 1e6, builder);
            default -> Placed.in(2 * side, 2 * side, builder.density(GroundMap.clumps(seed, side / 3, 0.5)));
        };
        assertThat(placed.assertApart().discs()).hasSize(count);
        assertThat(placed.tally().met()).isTrue();
    }

    @Test
    void aFullScatterKeepsTheSizes() {
        Placed trees = Placed.in(200, 200, Placed.trees(1)).assertApart().assertSizes(Placed.TREES);
        assertThat(trees.tally().met()).isTrue();
        assertThat(trees.tally().coverage()).isGreaterThan(0.8);
        Placed equal =
                Placed.in(100, 100, Scatter.builder().radii(Radii.uniform(1, 1)).full());
        assertThat(equal.assertApart().tally().coverage()).isGreaterThan(0.63);
    }

    @Test
    void whatCannotBeMetSaysHowMuchWasPlaced() {
        for (Placed placed : List.of(
                Placed.in(100, 100, Placed.trees(1).count(Scatter.MAX_DISCS)),
                Placed.in(100, 100, Placed.trees(1).coverage(1)),
                Placed.window(0, 0, 100, 100, Placed.trees(1).coverage(0.95)))) {
            assertThat(placed.tally().met()).isFalse();
            assertThat(placed.tally().count())
                    .isEqualTo(placed.assertApart().discs().size());
            assertThat(placed.tally().coverage()).isBetween(0.75, 0.9);
        }
    }

    @Test
    void anAreaThatHoldsNoDiscMeetsOnlyARequestForNone() {
        assertThat(Placed.in(0.9, 0.9, Placed.trees(1).coverage(0.5)).tally().met())
                .isFalse();
        assertThat(Placed.in(0.9, 900, Placed.trees(1).count(1)).tally().met()).isFalse();
        assertThat(Placed.in(50, 50, Placed.trees(1).density((x, y) -> 0).count(1))
                        .tally()
                        .met())
                .isFalse();
        assertThat(Placed.in(0.9, 0.9, Placed.trees(1).count(0)).tally().met()).isTrue();
        assertThat(Placed.window(0, 0, 500, 500, Placed.trees(1).coverage(0)).discs())
                .isEmpty();
    }
}
