package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamTest {
    /** Saved worlds depend on these. A change that moves one must not be released. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 32})
    void aSeedGivesTheSameDiscsForEver(int threads) {
        ScatterField trees = ScatterField.of(Placed.trees(1).coverage(0.55).build());
        Scatter.Builder grass = Scatter.builder()
                .seed(2)
                .kind(DiscKind.of("grass", Radii.powerLaw(0.2, 4, 3)).withShare(5))
                .kind(DiscKind.of("rock", Radii.normal(0.5, 2, 1, 0.3)).withGap(0.4))
                .density(GroundMap.clumps(3, 30, 0.6))
                .size(GroundMap.glades(4, 50, 0.3), 0.6)
                .keepOut(KeepOut.of(Area.path(4, 0, 0, 60, 40, 120, 120)))
                .fixed(50, 80, 9, 1)
                .under(trees)
                .coverage(0.2);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            assertThat(List.of(
                            hash(trees, 1000, pool),
                            hash(ScatterField.of(grass.build()), 120, pool),
                            hash(
                                    ScatterField.of(Placed.trees(3)
                                            .area(Area.circle(60, 60, 60))
                                            .count(400)
                                            .build()),
                                    120,
                                    pool),
                            hash(
                                    ScatterField.of(Placed.trees(4)
                                            .area(Area.rectangle(0, 0, 120, 90))
                                            .build()),
                                    120,
                                    pool)))
                    .containsExactly(
                            -767459249159092223L, 395189995150232489L, 8122120685980092345L, -635542251715159644L);
        } finally {
            pool.shutdown();
        }
    }

    private static long hash(ScatterField field, double side, ExecutorService pool) {
        long[] hash = {0};
        field.stream(0, 0, side, side, pool, (discs, done) -> {
            for (int i = 0; i < discs.size(); i++) {
                double[] values = {
                    discs.x(i),
                    discs.y(i),
                    discs.radius(i),
                    discs.kind(i),
                    discs.turn(i),
                    discs.tint(i),
                    discs.variant(i, 9)
                };
                hash[0] = (hash[0] * 1_000_003 + discs.id(i)) * 1_000_003 + Arrays.hashCode(values);
            }
        });
        return hash[0];
    }

    @Test
    void aWideStreamHoldsWhatTheWindowDoesAndPlacesLittleTwice() {
        Scatter scatter = Placed.trees(1)
                .coverage(0.3)
                .area(Area.rectangle(0, 0, 16_000, 1200))
                .build();
        ScatterField field = ScatterField.of(scatter);
        long[] ids = {0};
        List<Double> progress = new ArrayList<>();
        Tally tally = field.stream(Runnable::run, (discs, done) -> {
            progress.add(done);
            for (int i = 0; i < discs.size(); i++) {
                ids[0] += discs.id(i);
            }
        });
        Discs all = field.window(0, 0, 16_000, 1200, new Discs());
        assertThat(tally.count()).isEqualTo(all.size()).isEqualTo(field.view.tiles.cache.placed());
        assertThat(Placed.list(all).stream().mapToLong(Placed.Disc::id).sum()).isEqualTo(ids[0]);
        assertThat(progress).hasSizeGreaterThan(50).isSorted().endsWith(1.0);
    }

    @Test
    void anInterruptIsKeptAndAnErrorOnAWorkerReachesTheCaller() {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        try {
            ScatterField field = ScatterField.of(Placed.trees(1)
                    .area(Area.rectangle(0, 0, 99, 99))
                    .count(200)
                    .build());
            Thread.currentThread().interrupt();
            long count = field.stream(pool, (discs, done) -> {}).count();
            assertThat(Thread.interrupted()).isTrue();
            assertThat(count).isEqualTo(200);
            assertThat(field.stream(200, 0, 300, 99, pool, (discs, done) -> {}).count())
                    .isZero();
            assertThat(field.stream(0, 0, 50, 99, pool, (discs, done) -> {}).met())
                    .isTrue();
            ScatterField broken = ScatterField.of(Placed.trees(1)
                    .keepOut((x, y, radius) -> {
                        throw new LinkageError("the game's");
                    })
                    .build());
            assertThatThrownBy(() -> broken.stream(0, 0, 9, 9, pool, (discs, done) -> {}))
                    .isInstanceOf(LinkageError.class);
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void failuresOfTheSinkAndOfAMapReachTheCaller() {
        ScatterField field = ScatterField.of(Placed.trees(1).coverage(0.3).build());
        assertThatThrownBy(() -> field.stream(0, 0, 10_000, 10_000, Runnable::run, (discs, done) -> {
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");
        assertThat(field.view.tiles.cache.placed()).isLessThan(100_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Placed.window(0, 0, 10, 10, Placed.trees(1).density((x, y) -> Double.NaN)))
                .withMessageContaining("NaN");
    }
}
