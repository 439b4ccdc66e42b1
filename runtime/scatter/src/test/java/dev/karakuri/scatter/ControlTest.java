package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ControlTest {
    private static final Area LEFT = Area.rectangle(0, 0, 200, 400);
    private static final Area RIGHT = Area.rectangle(200, 0, 400, 400);

    @Test
    void kindsHaveTheirOwnSizesSharesAndGaps() {
        List<DiscKind> kinds = List.of(
                DiscKind.of("oak", Radii.uniform(2, 4)).withGap(1.5),
                DiscKind.of("bush", Radii.uniform(0.5, 2.5)).withShare(6),
                DiscKind.of("rock", Radii.powerLaw(0.3, 3, 2)).withShare(3).withGap(0.2));
        Scatter.Builder builder = Scatter.builder().coverage(0.45);
        kinds.forEach(builder::kind);
        Placed placed = Placed.in(700, 700, builder).assertApart().assertCovers(0.45, 700 * 700);
        for (DiscKind kind : kinds) {
            List<Placed.Disc> own = placed.discs().stream()
                    .filter(disc -> disc.kind() == kinds.indexOf(kind))
                    .toList();
            assertThat((double) own.size() / placed.discs().size()).isCloseTo(kind.share() / 10, within(0.01));
            new Placed(placed.scatter(), own, placed.tally()).assertSizes(kind.radii());
        }
    }

    @Test
    void distributionsHaveTheirTextbookQuantiles() {
        assertThat(Radii.normal(1, 9, 5, 0.5).quantile(0.975)).isCloseTo(5 + 0.5 * 1.96, within(1e-3));
        assertThat(Radii.powerLaw(1, 4, 2).quantile(0.5)).isCloseTo(1.6, within(1e-9));
        assertThat(Radii.powerLaw(1, 4, 1).quantile(0.5)).isCloseTo(2, within(1e-9));
    }

    @Test
    void aQuantileThatJumpsGivesOnlyItsOwnSizes() {
        Placed placed = Placed.in(
                200,
                200,
                Scatter.builder().radii(Radii.of(share -> share < 0.7 ? 1 : 3)).count(2000));
        assertThat(placed.discs()).allMatch(disc -> disc.radius() == 1 || disc.radius() == 3);
        assertThat(placed.meanRadius()).isCloseTo(1.6, withinPercentage(1));
    }

    @Test
    void aPolygonWithAHoleIsCoveredAsAsked() {
        Area ell =
                Area.polygon(0, 0, 300, 0, 300, 120, 120, 120, 120, 300, 0, 300).minus(Area.circle(60, 60, 40));
        Placed placed = Placed.in(ell, Placed.trees(1).coverage(0.6))
                .assertApart()
                .assertInside(ell)
                .assertCovers(0.6, 300 * 300 - 180 * 180 - Math.PI * 40 * 40)
                .assertSizes(Placed.TREES);
        assertThat(placed.discs())
                .allMatch(disc -> disc.distance(60, 60) >= 40 + disc.radius())
                .allMatch(disc -> disc.distance(Math.max(120, disc.x()), Math.max(120, disc.y())) >= disc.radius());
    }

    @Property(tries = 20, seed = "8")
    void aPolygonOfManyCornersAgreesWithItsCircle(@ForAll @IntRange(min = 200, max = 3000) int corners) {
        double[] points = new double[2 * corners];
        for (int i = 0; i < corners; i++) {
            points[2 * i] = 100 * Math.cos(2 * Math.PI * i / corners);
            points[2 * i + 1] = 100 * Math.sin(2 * Math.PI * i / corners);
        }
        Area polygon = Area.polygon(points);
        Random random = new Random(corners);
        for (int i = 0; i < 100; i++) {
            double x = random.nextDouble(-130, 130);
            double y = random.nextDouble(-130, 130);
            double outside = Math.hypot(x, y) - 100;
            if (Math.abs(Math.abs(outside) - 10) > 0.1) {
                assertThat(polygon.contains(x, y, 10)).isEqualTo(outside < -10);
                assertThat(polygon.touches(x, y, 10)).isEqualTo(outside < 10);
            }
        }
    }

    @Test
    void pathsAndMasksStayClear() {
        boolean[] corner = {false, false, false, true};
        Scatter.Builder builder = Placed.trees(1)
                .coverage(0.55)
                .keepOut(KeepOut.of(Area.path(20, 100, -50, 100, 450)))
                .keepOut(KeepOut.mask(corner, 2, 2, Area.rectangle(0, 0, 400, 400)));
        for (Placed placed : List.of(Placed.window(0, 0, 400, 400, builder), Placed.in(400, 400, builder))) {
            assertThat(placed.assertCovers(0.55, 400 * 380 - 200 * 200).discs())
                    .allMatch(disc -> Math.abs(disc.x() - 100) >= 10 + disc.radius())
                    .allMatch(disc -> disc.distance(Math.max(200, disc.x()), Math.max(200, disc.y())) >= disc.radius());
        }
    }

    @Test
    void aGreyImageThinsTheDiscsAndBlackHasNone() {
        GroundMap map = GroundMap.image(
                new int[] {0xFFFFFFFF, 0xFF404040, 0xFF000000, 0x00FFFFFF}, 2, 2, Area.rectangle(0, 0, 400, 800));
        Scatter.Builder builder = Placed.trees(1).coverage(0.6).density(map);
        for (Placed placed : List.of(Placed.window(0, 0, 400, 800, builder), Placed.in(400, 800, builder))) {
            assertThat(placed.tally().met()).isTrue();
            assertThat(placed.areaIn(LEFT) / 80_000).isCloseTo(0.6, within(0.01));
            assertThat(placed.areaIn(RIGHT) / 80_000).isCloseTo(0.15, within(0.01));
            assertThat(placed.discs()).allMatch(disc -> disc.y() < 400);
        }
    }

    @Test
    void aSizeMapShrinksTheDiscsAndKeepsTheCoverage() {
        Placed placed = Placed.in(400, 400, Placed.trees(1).coverage(0.5).size((x, y) -> x < 200 ? 0 : 1, 0.4));
        placed.assertApart().assertCovers(0.5, 400 * 400);
        assertThat(placed.areaIn(LEFT) / 80_000).isCloseTo(0.5, within(0.015));
        assertThat(placed.discs()).allMatch(disc -> disc.x() < 200 ? disc.radius() <= 1.2 : disc.radius() >= 0.5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.2, 0.7, 1})
    void patchesTakeTheirShare(double share) {
        GroundMap clumps = GroundMap.clumps(1, 30, share);
        GroundMap glades = GroundMap.glades(1, 30, share);
        Random random = new Random(1);
        double mean = 0;
        for (int i = 0; i < 10_000; i++) {
            double x = random.nextDouble(-1e9, 1e9);
            mean += clumps.at(x, i * 31) / 10_000;
            assertThat(clumps.at(x, 0) + glades.at(x, 0)).isCloseTo(1, within(1e-12));
        }
        assertThat(mean).isCloseTo(share, within(0.03));
    }

    @Test
    void aLayerGrowsUnderCrownsButNotThroughTrunks() {
        ScatterField trees = ScatterField.of(Scatter.builder()
                .kind(DiscKind.of("oak", Placed.TREES).withCore(0.25))
                .coverage(0.5)
                .build());
        List<Placed.Disc> oaks = Placed.list(trees.touching(-5, -5, 65, 65, new Discs()));
        Placed grass = Placed.window(
                0,
                0,
                60,
                60,
                Scatter.builder().radii(Radii.uniform(0.2, 0.5)).coverage(0.4).under(trees));
        assertThat(grass.assertApart().tally().coverage()).isCloseTo(0.4, within(0.01));
        assertThat(grass.discs())
                .allMatch(blade -> oaks.stream()
                        .allMatch(oak -> oak.distance(blade.x(), blade.y()) >= blade.radius() + oak.radius() / 4))
                .anyMatch(blade -> oaks.stream().anyMatch(oak -> oak.distance(blade.x(), blade.y()) < oak.radius()));
    }

    @Test
    void fixedDiscsAreReturnedOnTopOfTheCountAndKeptClear() {
        Scatter.Builder builder = Placed.trees(1)
                .kind(DiscKind.of("pond", Radii.uniform(1, 1)).withShare(0).withGap(3))
                .fixed(100, 100, 40, 1)
                .fixed(20, 30, 2, 0)
                .count(1500);
        Placed placed = Placed.in(200, 200, builder).assertApart();
        assertThat(placed.tally().count()).isEqualTo(1500);
        assertThat(placed.discs())
                .hasSize(1502)
                .filteredOn(disc -> disc.kind() == 1)
                .extracting(Placed.Disc::radius)
                .containsExactly(40.0);
    }

    @Test
    void aDiscsRandomValuesAreEvenAndUnrelated() {
        Discs discs = ScatterField.of(Placed.trees(1).coverage(0.5).build()).window(0, 0, 600, 600, new Discs());
        int[] cells = new int[16];
        for (int i = 0; i < discs.size(); i++) {
            int turn = (int) (discs.turn(i) / Math.PI);
            cells[
                    8 * turn
                            + 4 * (int) (2 * discs.tint(i))
                            + 2 * discs.variant(i, 2)
                            + (int) (2 * discs.random(i, 0))]++;
        }
        assertThat(Arrays.stream(cells).boxed())
                .allSatisfy(count -> assertThat(count).isCloseTo(discs.size() / 16, withinPercentage(12)));
    }
}
