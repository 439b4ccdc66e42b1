package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.scatter.internal.ground.Barrier;
import dev.karakuri.scatter.internal.ground.BarrierSet;
import dev.karakuri.scatter.internal.ground.Shape;
import dev.karakuri.scatter.internal.math.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only what is near costs anything. Work is counted, and never timed. */
class LocalityTest {
    private final Random random = new Random(1);
    private final DiscHit hit = new DiscHit();

    @Test
    void anAreaMayHaveAnyNumberOfHoles() {
        Area island = Area.rectangle(0, 0, 2000, 1500);
        for (int cut = 0; cut < 30_000; cut++) {
            island = island.minus(Area.circle(5 + cut % 200 * 10, 5 + Math.floorDiv(cut, 200) * 10, 2));
        }
        for (int i = 0; i < 2000; i++) {
            double x = random.nextDouble(10, 1990);
            double y = random.nextDouble(10, 1490);
            double toHole = Math.hypot(x % 10 - 5, y % 10 - 5) - 2;
            assertThat(island.contains(x, y, 1)).isEqualTo(toHole >= 1);
            assertThat(island.touches(x, y, 1)).isEqualTo(toHole > -1);
        }
    }

    @Test
    void holesMayBeNestedToAnyDepthAndStored() {
        Area rings = Area.circle(0, 0, 1);
        for (int radius = 2; radius <= 20_000; radius++) {
            rings = Area.circle(0, 0, radius)
                    .minus(Area.circle(-radius, 0, 0.1))
                    .minus(rings);
        }
        for (int ring : new int[] {0, 1, 2, 777, 19_998, 19_999}) {
            assertThat(rings.contains(ring + 0.5, 0, 0.4)).isEqualTo(ring % 2 == 1);
            assertThat(rings.touches(ring + 0.5, 0, 0.4)).isEqualTo(ring % 2 == 1);
        }
        String text = ScatterEdits.none().clear(rings).toText();
        assertThat(ScatterEdits.parse(text).toText()).isEqualTo(text);
    }

    @Test
    void cuttingAHoleLeavesTheAreaThatItWasCutFrom() {
        Area shared =
                Area.rectangle(0, 0, 100, 100).minus(Area.circle(10, 10, 2)).minus(Area.circle(20, 20, 2));
        Area left = shared.minus(Area.circle(30, 50, 5));
        Area right = shared.minus(Area.circle(70, 50, 5));
        assertThat(List.of(shared, left, right))
                .map(area -> area.contains(30, 50, 1))
                .containsExactly(true, false, true);
        assertThat(List.of(shared, left, right))
                .map(area -> area.contains(70, 50, 1))
                .containsExactly(true, true, false);
    }

    @Test
    void aLongSlantingPathIsAskedOnlyNearItsLine() {
        AtomicInteger asked = new AtomicInteger();
        List<Area> roads = new ArrayList<>();
        List<Barrier> counted = new ArrayList<>();
        Area land = Area.rectangle(-3000, -3000, 3000, 3000);
        for (int i = 0; i < 40; i++) {
            double corner = 1000 + 10 * i;
            Area road = Area.path(4, -corner, 0, 0, corner, corner, 7, 0, -corner);
            roads.add(road);
            land = land.minus(road);
            counted.add(counting(road.shape, asked));
        }
        BarrierSet network = new BarrierSet(counted);
        assertThat(network.blocks(100, 100, 3)).isFalse();
        assertThat(asked).hasValue(0);
        for (int i = 0; i < 5000; i++) {
            double x = random.nextDouble(-1500, 1500);
            double y = random.nextDouble(-1500, 1500);
            boolean onARoad = roads.stream().anyMatch(road -> road.touches(x, y, 1));
            assertThat(network.blocks(x, y, 1)).isEqualTo(onARoad);
            assertThat(land.contains(x, y, 1)).isEqualTo(!onARoad);
        }
    }

    @Test
    void aDiscAsksOnlyTheKeepOutsNearIt() {
        AtomicInteger asked = new AtomicInteger();
        List<Barrier> houses = new ArrayList<>();
        for (int i = 0; i < 5000; i++) {
            Shape house = Area.circle(random.nextDouble(5000), random.nextDouble(5000), 8).shape;
            houses.add(counting(house, asked));
        }
        BarrierSet town = new BarrierSet(houses);
        for (int i = 0; i < 300; i++) {
            double x = random.nextDouble(5000);
            double y = random.nextDouble(5000);
            boolean expected = houses.stream().anyMatch(house -> house.blocks(x, y, 10));
            asked.set(0);
            assertThat(town.blocks(x, y, 10)).isEqualTo(expected);
            assertThat(asked).hasValueLessThan(5);
        }
    }

    @Test
    void manyFixedDiscsComeBackByRisingXAndAreFoundByEveryQuery() {
        Scatter.Builder orchard = Placed.trees(1).coverage(0);
        for (int i = 0; i < 2500; i++) {
            orchard.fixed(i * 7 % 50 * 10, Math.floorDiv(i, 50) * 10, 1, 0);
        }
        ScatterField field = ScatterField.of(orchard.build());
        assertThat(Placed.list(field.window(95, 95, 305, 205, new Discs())))
                .hasSize(21 * 11)
                .isSortedAccordingTo(Comparator.comparingDouble(Placed.Disc::x).thenComparingDouble(Placed.Disc::y));
        assertThat(field.nearest(123, 256, 10, hit)).isTrue();
        assertThat(List.of(hit.x(), hit.y(), hit.distance())).containsExactly(120.0, 260.0, 4.0);
        assertThat(field.raycast(600, 40, -1000, 0, hit)).isTrue();
        assertThat(hit.distance()).isEqualTo(109);
    }

    /** Each way of leaving the square from -half to half empty. */
    private static ScatterField emptied(String way, double half) {
        Area square = Area.rectangle(-half, -half, half, half);
        Area thrice = Area.rectangle(-3 * half, -3 * half, 3 * half, 3 * half);
        int[] pixels = {-1, -1, -1, -1, 0, -1, -1, -1, -1};
        Scatter.Builder wood = Placed.trees(1).coverage(0.2);
        switch (way) {
            case "keep-out" -> wood.keepOut(KeepOut.of(square));
            case "mask" -> wood.keepOut(KeepOut.mask(new boolean[] {true}, 1, 1, square));
            case "image" -> wood.density(GroundMap.image(pixels, 3, 3, thrice)).density((x, y) -> 1);
            case "distance" -> wood.density(GroundMap.byDistance(square, 0, Double.POSITIVE_INFINITY, 0));
            default -> {}
        }
        ScatterField field = ScatterField.of(wood.build());
        return way.equals("edit") ? field.withEdits(ScatterEdits.none().clear(square)) : field;
    }

    @ParameterizedTest
    @ValueSource(strings = {"keep-out", "mask", "image", "distance", "edit"})
    void nearestCrossesEmptyGroundWithoutMakingIt(String way) {
        double half = 50_000;
        ScatterField field = emptied(way, half);
        assertThat(field.nearest(half / 2, 0, Double.POSITIVE_INFINITY, hit)).isTrue();
        assertThat(field.view.tiles.cache.weight()).isLessThan(100_000);
        assertThat(hit.distance())
                .isCloseTo(
                        Placed.list(field.window(half - 10, -1500, half + 50, 1500, new Discs())).stream()
                                .mapToDouble(disc -> disc.distance(half / 2, 0) - disc.radius())
                                .min()
                                .orElseThrow(),
                        within(1e-9));
    }

    @Test
    void nearestFromAfarMakesOnlyTheNearSideOfAnArea() {
        ScatterField island = ScatterField.of(Placed.trees(1)
                .coverage(0.3)
                .area(Area.rectangle(0, 0, 10_000, 10_000))
                .build());
        assertThat(island.nearest(-100_000, -100_000, Double.POSITIVE_INFINITY, hit))
                .isTrue();
        assertThat(hit.x() + hit.y()).isLessThan(30);
        assertThat(island.view.tiles.cache.placed()).isLessThan(10_000);
    }

    @Test
    void nearestFromAHoleMakesOnlyItsRimAndFindsNothingOnBlackGround() {
        Area ring = Area.circle(0, 0, 4200).minus(Area.circle(0, 0, 4000));
        ScatterField atoll =
                ScatterField.of(Placed.trees(1).coverage(0.3).area(ring).build());
        assertThat(atoll.nearest(2000, 0, Double.POSITIVE_INFINITY, hit)).isTrue();
        assertThat(hit.distance()).isBetween(2000.0, 2010.0);
        assertThat(atoll.view.tiles.cache.weight()).isLessThan(30_000);
        GroundMap black = GroundMap.image(new int[1], 1, 1, ring);
        assertThat(ScatterField.of(Placed.trees(1).density(black).build()).nearest(0, 0, Double.POSITIVE_INFINITY, hit))
                .isFalse();
    }

    @Test
    void aLambdaKeepsDiscsOutAsTheKeepOutThatItCallsDoes() {
        KeepOut pond = KeepOut.of(Area.circle(30, 30, 20));
        List<Placed.Disc> known =
                Placed.window(0, 0, 60, 60, Placed.trees(1).keepOut(pond)).discs();
        assertThat(Placed.window(
                                0,
                                0,
                                60,
                                60,
                                Placed.trees(1).keepOut((x, y, radius) -> radius >= 0 && pond.blocks(x, y, radius)))
                        .discs())
                .isEqualTo(known)
                .allMatch(disc -> disc.distance(30, 30) >= 20 + disc.radius());
    }

    @Test
    void groundThatOnlyALambdaLeavesEmptyIsSampledOnceAndNoAnswerChanges() {
        Scatter shore =
                Placed.trees(1).coverage(0.2).density((x, y) -> x > 600 ? 1 : 0).build();
        ScatterField used = ScatterField.of(shore);
        DiscHit fresh = new DiscHit();
        for (double x : new double[] {0, 30, 590, -20}) {
            assertThat(used.nearest(x, x, 2000, hit)).isTrue();
            assertThat(ScatterField.of(shore).nearest(x, x, 2000, fresh)).isTrue();
            assertThat(hit.id()).isEqualTo(fresh.id());
        }
        assertThat(used.nearest(0, 0, 500, hit)).isFalse();
    }

    @Test
    void layersThatYieldCostOnlyTheirSumAndTouchNoCore() {
        List<ScatterField> layers = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            ScatterField layer = ScatterField.of(Scatter.builder()
                    .seed(i)
                    .kind(DiscKind.of("oak", Placed.TREES).withCore(0.2))
                    .coverage(0.3)
                    .build());
            layers.add(i == 0 ? layer : layer.yieldingTo(layers.get(i - 1)));
        }
        for (int i = 1; i < layers.size(); i++) {
            List<Placed.Disc> above = Placed.list(layers.get(i - 1).touching(-5, -5, 55, 55, new Discs()));
            assertThat(Placed.list(layers.get(i).window(0, 0, 50, 50, new Discs())))
                    .hasSizeGreaterThan(30)
                    .allMatch(disc -> above.stream()
                            .allMatch(oak -> oak.distance(disc.x(), disc.y()) >= disc.radius() + 0.2 * oak.radius()));
        }
        assertThat(layers).allMatch(layer -> layer.view.tiles.cache.placed() < 15_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> layers.get(1).yieldingTo(layers.get(1)))
                .withMessageContaining("another layer");
    }

    @Test
    void aLayerWithoutCoresIsNeverMadeForThoseUnderIt() {
        ScatterField ferns = ScatterField.of(Scatter.builder()
                .kind(DiscKind.of("fern", Placed.TREES).withCore(0))
                .build());
        assertThat(Placed.window(0, 0, 50, 50, Placed.trees(1).coverage(0.3).under(ferns))
                        .discs())
                .isNotEmpty();
        assertThat(ferns.view.tiles.cache.placed()).isZero();
    }

    @Test
    void bouldersUnderFineGravelAskAboutEachPlaceAndStillKeepOffIt() {
        ScatterField gravel = ScatterField.of(Scatter.builder()
                .kind(DiscKind.of("pebble", Radii.uniform(0.05, 0.05)).withCore(0.5))
                .area(Area.rectangle(0, 0, 6, 6))
                .coverage(0.3)
                .build());
        assertThat(Placed.window(
                                -60,
                                -60,
                                120,
                                120,
                                Placed.trees(1).coverage(0.5).under(gravel))
                        .discs())
                .hasSizeGreaterThan(500)
                .noneMatch(disc -> Area.rectangle(0.3, 0.3, 5.7, 5.7).touches(disc.x(), disc.y(), disc.radius()));
    }

    @Test
    void prefetchingDoesALittleAtATimeAndLeavesAWindowNothingToPlace() {
        ScatterField trees = ScatterField.of(Scatter.builder()
                .kind(DiscKind.of("oak", Placed.TREES).withCore(0.1))
                .coverage(0.3)
                .build());
        Scatter bushes = Scatter.builder()
                .radii(Radii.uniform(0.3, 0.6))
                .coverage(0.3)
                .under(trees)
                .build();
        ScatterField rocks = ScatterField.of(Placed.trees(9).coverage(0.1).build());
        ScatterField field = ScatterField.of(bushes).yieldingTo(rocks);
        LongSupplier placed = () ->
                trees.view.tiles.cache.placed() + rocks.view.tiles.cache.placed() + field.view.tiles.cache.placed();
        int calls = 0;
        for (int left = 0; left == 0; calls++) {
            long before = placed.getAsLong();
            left = field.prefetch(0, 0, 40, 40, 300);
            assertThat(placed.getAsLong() - before).isLessThan(1000);
        }
        long before = placed.getAsLong();
        List<Placed.Disc> discs = Placed.list(field.window(0, 0, 40, 40, new Discs()));
        assertThat(placed.getAsLong()).isEqualTo(before);
        assertThat(calls).isGreaterThan(10);
        assertThat(discs)
                .isEqualTo(Placed.list(ScatterField.of(bushes).yieldingTo(rocks).window(0, 0, 40, 40, new Discs())));
    }

    private static Barrier counting(Shape shape, AtomicInteger asked) {
        return new Barrier() {
            @Override
            public boolean blocks(double x, double y, double radius) {
                asked.incrementAndGet();
                return shape.blocks(x, y, radius);
            }

            @Override
            public Box bounds() {
                return shape.bounds();
            }

            @Override
            public List<Box> pieces() {
                return shape.pieces();
            }
        };
    }
}
