package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SurfaceScatterTest {
    private static final int RINGS = 24;
    private static final float[] BALL = new float[3 * (RINGS + 1) * (RINGS + 1)];
    /** Its triangles differ a hundredfold in area, and those at the poles have none. */
    private static final int[] TRIANGLES = IntStream.range(0, RINGS * RINGS)
            .map(cell -> cell + cell / RINGS)
            .flatMap(at -> IntStream.of(at, at + 1, at + RINGS + 1, at + 1, at + RINGS + 2, at + RINGS + 1))
            .toArray();

    static {
        for (int ring = 0, at = 0; ring <= RINGS; ring++) {
            for (int step = 0; step <= RINGS; step++) {
                double out = 10 * StrictMath.sin(Math.PI * ring / RINGS);
                BALL[at++] = (float) (out * StrictMath.cos(2 * Math.PI * step / RINGS));
                BALL[at++] = (float) (10 * StrictMath.cos(Math.PI * ring / RINGS));
                BALL[at++] = (float) (out * StrictMath.sin(2 * Math.PI * step / RINGS));
            }
        }
    }

    private static SurfaceScatter.Builder planet() {
        return SurfaceScatter.builder(BALL, TRIANGLES).seed(1).radii(Radii.uniform(0.1, 0.6));
    }

    private static SurfaceScatter apart(SurfaceScatter discs) {
        int overlaps = 0;
        for (int i = 0; i < discs.size(); i++) {
            for (int j = 0; j < i; j++) {
                double gap = Math.max(
                        discs.kinds().get(discs.kind(i)).gap(),
                        discs.kinds().get(discs.kind(j)).gap());
                double dx = discs.x(i) - discs.x(j);
                double dy = discs.y(i) - discs.y(j);
                double dz = discs.z(i) - discs.z(j);
                overlaps += Math.sqrt(dx * dx + dy * dy + dz * dz) < discs.radius(i) + discs.radius(j) + gap ? 1 : 0;
            }
        }
        assertThat(overlaps).isZero();
        return discs;
    }

    @Test
    void aPlanetIsCoveredEvenlyAsAskedWithDiscsOnItsTriangles() {
        SurfaceScatter trees = apart(planet().coverage(0.55).build());
        assertThat(trees.tally().met()).isTrue();
        assertThat(trees.tally().coverage()).isCloseTo(0.55, within(0.005));
        assertThat(IntStream.range(0, trees.size())
                        .mapToDouble(trees::radius)
                        .average()
                        .orElseThrow())
                .isCloseTo(0.35, withinPercentage(1));
        assertThat(IntStream.range(0, trees.size())
                        .filter(i -> Math.abs(trees.y(i)) > 5)
                        .count())
                .isCloseTo(trees.size() / 2, withinPercentage(8));
        assertThat(IntStream.range(0, trees.size())
                        .mapToLong(trees::id)
                        .distinct()
                        .count())
                .isEqualTo(trees.size());
        for (int i = 0; i < trees.size(); i++) {
            double x = 0;
            for (int corner = 0; corner < 3; corner++) {
                assertThat(trees.weight(i, corner)).isBetween(0.0, 1.0);
                x += trees.weight(i, corner) * BALL[3 * TRIANGLES[3 * trees.triangle(i) + corner]];
            }
            assertThat(trees.x(i)).isCloseTo(x, within(1e-9));
            assertThat(trees.normalX(i) * trees.x(i) + trees.normalY(i) * trees.y(i) + trees.normalZ(i) * trees.z(i))
                    .isBetween(9.8, 10.0);
        }
    }

    @Test
    void kindsKeepTheirGapsOverAWideRangeOfSizes() {
        SurfaceScatter mixed = apart(
                planet().kind(DiscKind.of("rock", Radii.powerLaw(0.02, 3, 2)).withGap(0.2))
                        .count(900)
                        .build());
        assertThat(mixed.size()).isEqualTo(900);
        assertThat(IntStream.range(0, 900).map(mixed::kind).sum()).isCloseTo(450, within(15));
    }

    @Test
    void mossGrowsOnlyOnTopAndThickestWhereItIsLevel() {
        SurfaceScatter moss = apart(planet().coverage(0.4)
                .density((x, y, z, normalX, normalY, normalZ) -> normalY)
                .build());
        assertThat(moss.tally().coverage()).isCloseTo(0.1, within(0.005));
        assertThat(IntStream.range(0, moss.size())).allMatch(i -> moss.normalY(i) > 0);
        assertThat(IntStream.range(0, moss.size()).filter(i -> moss.y(i) > 5).count())
                .isCloseTo(moss.size() * 3 / 4, withinPercentage(12));
    }

    @Test
    void twoMapsMultiplyOnceEachIsClamped() {
        SurfaceScatter quarter = planet().coverage(0.4)
                .density((x, y, z, normalX, normalY, normalZ) -> 1000 * x)
                .density((x, y, z, normalX, normalY, normalZ) -> 1000 * y)
                .build();
        assertThat(quarter.tally().coverage()).isCloseTo(0.1, within(0.005));
        assertThat(IntStream.range(0, quarter.size())).allMatch(i -> quarter.x(i) > 0 && quarter.y(i) > 0);
    }

    @Test
    void whatCannotFitSaysSoAndAMeshWithoutAreaGetsNothing() {
        assertThat(apart(planet().count(5_000_000).build()).tally().met()).isFalse();
        assertThat(planet().coverage(0.95).build().tally().met()).isFalse();
        assertThat(apart(planet().build()).tally().coverage()).isGreaterThan(0.6);
        assertThat(SurfaceScatter.builder(new float[3], new int[3])
                        .radii(Placed.TREES)
                        .build()
                        .size())
                .isZero();
        assertThat(planet().count(5)
                        .density((x, y, z, a, b, c) -> 0)
                        .build()
                        .tally()
                        .met())
                .isFalse();
    }

    /** Saved worlds depend on this. */
    @Test
    void aSeedGivesTheSameDiscsForEver() {
        SurfaceScatter discs =
                planet().coverage(0.4).density((x, y, z, a, b, c) -> 0.7 + a).build();
        long hash = 0;
        for (int i = 0; i < discs.size(); i++) {
            hash = hash * 31
                    + Arrays.hashCode(
                            new double[] {discs.x(i), discs.y(i), discs.z(i), discs.radius(i), discs.random(i, 0)});
        }
        assertThat(hash).isEqualTo(-195995898753406414L);
    }

    @Test
    void aBadMeshOrRequestIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SurfaceScatter.builder(new float[4], new int[3]))
                .withMessageContaining("4 coordinates");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SurfaceScatter.builder(new float[3], new int[] {0, 0, 1}))
                .withMessageContaining("index is 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SurfaceScatter.builder(new float[] {0, 0, Float.NaN}, new int[0]))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> planet().count(-1))
                .withMessageContaining("count is -1");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> planet().density((x, y, z, a, b, c) -> Double.NaN).build())
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SurfaceScatter.builder(BALL, TRIANGLES)
                        .radii(Radii.uniform(1e-4, 1e-4))
                        .build())
                .withMessageContaining("limit is 5000000");
    }
}
