package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;

class TerrainTest {
    private static final double ANY = Double.POSITIVE_INFINITY;

    /** A crater whose side rises one in two from its middle. */
    private static double bowl(double x, double y) {
        return Math.hypot(x, y) / 2;
    }

    private static List<Placed.Disc> under(GroundMap rule) {
        return Placed.window(
                        -60,
                        -60,
                        120,
                        120,
                        Scatter.builder()
                                .radii(Radii.uniform(0.5, 1))
                                .coverage(0.4)
                                .density(rule))
                .discs();
    }

    @Test
    void aHeightMapPassesThroughItsPointsAndGoesOnBeyondItsEdge() {
        HeightMap map = HeightMap.of(new float[] {0, 10, 20, 4, 14, 40}, 3, 2, Area.rectangle(-10, 0, 10, 8));
        assertThat(List.of(
                        map.height(0, 0),
                        map.height(10, 8),
                        map.height(-5, 4),
                        map.height(5, 8),
                        map.applyAsDouble(99, -99)))
                .containsExactly(10.0, 40.0, 7.0, 27.0, 20.0);
        HeightMap picture =
                HeightMap.image(new int[] {0xFF000000, 0xFF333333}, 2, 1, Area.rectangle(0, 0, 1, 1), -5, 20);
        assertThat(List.of(picture.height(0, 0), picture.height(1, 1))).containsExactly(-5.0, 0.0);
    }

    @Test
    void aRuleIsZeroOutsideItsRangeAndFadesInsideIt() {
        GroundMap band = GroundMap.byHeight((x, y) -> x, 10, 30, 4);
        assertThat(List.of(9.9, 10.0, 12.0, 14.0, 28.0, 30.1))
                .map(x -> band.at(x, 0))
                .containsExactly(0.0, 0.0, 0.5, 1.0, 0.5, 0.0);
        assertThat(under(GroundMap.byHeight(TerrainTest::bowl, 10, 20, 0)))
                .hasSizeGreaterThan(700)
                .allMatch(disc -> Math.abs(disc.distance(0, 0) - 30) <= 10);
    }

    @Test
    void slopesAreInRadiansAndLevelGroundDoesNotFade() {
        assertThat(GroundMap.bySlope((x, y) -> 3, 0, 0.5, 0.2).at(1, 2)).isEqualTo(1);
        assertThat(GroundMap.bySlope(TerrainTest::bowl, Math.atan(0.5) - 0.1, Math.PI / 2, 0.2)
                        .at(30, 40))
                .isCloseTo(0.5, within(1e-3));
        assertThat(under(GroundMap.bySlope((x, y) -> x * x / 40, 0, Math.PI / 4, 0)))
                .hasSizeGreaterThan(700)
                .allMatch(disc -> Math.abs(disc.x()) <= 20);
    }

    @Test
    void reedsKeepToTheirDistanceFromAPath() {
        assertThat(under(GroundMap.byDistance(Area.path(4, 0, -200, 0, 200), 1, 6, 0.5)))
                .hasSizeGreaterThan(150)
                .allMatch(disc -> Math.abs(disc.x()) >= 3 && Math.abs(disc.x()) <= 8);
    }

    @Test
    void theShoreOfARoundLakeIsItsCircle() {
        GroundMap traced = GroundMap.byShore(TerrainTest::bowl, 20, -3, 8, 4);
        GroundMap exact = GroundMap.byDistance(Area.circle(0, 0, 40), -3, 8, 4);
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            double x = random.nextDouble(-70, 70);
            double y = random.nextDouble(-70, 70);
            assertThat(traced.at(x, y)).isCloseTo(exact.at(x, y), within(0.01));
        }
        assertThat(under(GroundMap.byShore(TerrainTest::bowl, 20, 0, ANY, 0)))
                .isNotEmpty()
                .allMatch(disc -> disc.distance(0, 0) >= 40);
    }

    @Test
    void noRulePicksAPlaceWhereTheTerrainHasNoGround() {
        DoubleBinaryOperator island = (x, y) -> x > 20 ? Double.NaN : 1;
        for (GroundMap rule : List.of(
                GroundMap.byHeight(island, 0, ANY, 0),
                GroundMap.bySlope(island, 0, 0.5, 0.1),
                GroundMap.byShore(island, 0, 2, ANY, 1))) {
            assertThat(List.of(rule.at(19, 0), rule.at(21, 0))).containsExactly(1.0, 0.0);
            assertThat(under(rule)).hasSizeGreaterThan(1500).allMatch(disc -> disc.x() <= 20);
        }
    }

    @Test
    void badRulesAndHeightsAreRefusedByName() {
        Area place = Area.circle(0, 0, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GroundMap.byHeight(TerrainTest::bowl, 3, 1, 0))
                .withMessageContaining("lesser first");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GroundMap.bySlope(TerrainTest::bowl, 0, 30, 0))
                .withMessageContaining("slope is 30");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GroundMap.byDistance(place, 0, 1, -1))
                .withMessageContaining("fade is -1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HeightMap.of(new float[3], 2, 2, place))
                .withMessageContaining("2 x 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HeightMap.of(new float[] {Float.NaN}, 1, 1, place))
                .withMessageContaining("height is NaN");
    }
}
