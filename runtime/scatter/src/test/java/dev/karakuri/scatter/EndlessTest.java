package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.karakuri.scatter.internal.plan.SizeBand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndlessTest {
    @Property(tries = 8, seed = "6")
    void windowsAgreeInAnyOrderOnAnyThreads(@ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int threads)
            throws Exception {
        Scatter scatter = Placed.trees(seed)
                .coverage(0.6)
                .density(GroundMap.glades(seed, 60, 0.2))
                .build();
        List<Placed.Disc> whole = Placed.list(ScatterField.of(scatter).window(-150, -150, 150, 150, new Discs()));
        ScatterField field = ScatterField.of(scatter);
        List<Callable<List<Placed.Disc>>> parts = new ArrayList<>();
        for (int x = -150; x < 150; x += 50) {
            for (int y = -150; y < 150; y += 60) {
                int left = x;
                int top = y;
                parts.add(() -> Placed.list(field.window(left, top, left + 50, top + 60, new Discs())));
            }
        }
        Collections.shuffle(parts, new Random(seed));
        List<Placed.Disc> joined = new ArrayList<>();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<List<Placed.Disc>> part : pool.invokeAll(parts)) {
                joined.addAll(part.get());
            }
        } finally {
            pool.shutdown();
        }
        assertThat(joined).hasSameSizeAs(whole);
        assertThat(new HashSet<>(joined)).isEqualTo(new HashSet<>(whole));
    }

    @ParameterizedTest
    @CsvSource({"0.5,3,0.15", "0.5,3,0.6", "0.5,3,0.8", "1,1,0.2", "1,1,0.6"})
    void groundAlongTileBordersIsCoveredLikeTheRest(double min, double max, double coverage) {
        ScatterField field = ScatterField.of(Scatter.builder()
                .radii(Radii.uniform(min, max))
                .coverage(coverage)
                .build());
        double side = 300 * max / Math.sqrt(coverage);
        Discs discs = field.touching(0, 0, side, side * 2, new Discs());
        for (SizeBand band : field.view.tiles.plan.bands) {
            // Over two tiles, since a tile that goes first may differ from one that goes second.
            double[] profile =
                    coverAcross(discs, band.grid().originX(), 2 * band.grid().width(), side);
            double mean = Arrays.stream(profile).average().orElseThrow();
            assertThat(Arrays.stream(profile).boxed())
                    .allSatisfy(line -> assertThat(line).isCloseTo(mean, withinPercentage(10)));
        }
    }

    /** The covered length of upright lines, by their place in a period, each averaged with its neighbours. */
    private static double[] coverAcross(Discs discs, double origin, double period, double width) {
        int lines = 120;
        double spacing = period / lines;
        long end = lines * (long) ((width - origin) / period);
        double[] profile = new double[lines / 3];
        for (int i = 0; i < discs.size(); i++) {
            double centre = discs.x(i) - origin;
            double radius = discs.radius(i);
            long first = Math.max(0, (long) Math.ceil((centre - radius) / spacing));
            for (long line = first; line < end && line * spacing < centre + radius; line++) {
                double aside = line * spacing - centre;
                profile[(int) (line % lines / 3)] += Math.sqrt(Math.max(0, radius * radius - aside * aside));
            }
        }
        return profile;
    }

    @Test
    void nothingRepeats() {
        List<Placed.Disc> discs = Placed.window(
                        -500, -500, 1000, 1000, Placed.trees(1).coverage(0.5))
                .discs();
        assertThat(discs.stream().mapToDouble(Placed.Disc::radius).distinct().count())
                .isEqualTo(discs.size());
        assertThat(discs.stream().mapToLong(Placed.Disc::id).distinct().count()).isEqualTo(discs.size());
    }

    @Property(tries = 12, seed = "7")
    void aColdWindowPlacesAtMostTenTimesWhatItReturns(
            @ForAll long seed, @ForAll int corner, @ForAll @DoubleRange(min = 0.05, max = 0.8) double coverage) {
        ScatterField field =
                ScatterField.of(Placed.trees(seed).coverage(coverage).build());
        int returned = field.window(corner, corner, corner + 500.0, corner + 500.0, new Discs())
                .size();
        assertThat(field.view.tiles.cache.placed()).isBetween((long) returned, 10L * returned);
    }

    @Test
    void theCacheIsBoundedAndWhatItDroppedComesBackTheSame() {
        ScatterField field = ScatterField.of(Placed.trees(1).coverage(0.5).build(), 100_000);
        Discs discs = new Discs();
        List<Placed.Disc> home = Placed.list(field.window(0, 0, 100, 100, discs));
        for (int x = 0; x < 20_000; x += 200) {
            field.window(x, 0, x + 200, 200, discs);
            assertThat(field.view.tiles.cache.weight()).isLessThanOrEqualTo(100_000);
        }
        long placed = field.view.tiles.cache.placed();
        assertThat(Placed.list(field.window(0, 0, 100, 100, discs))).isEqualTo(home);
        assertThat(field.view.tiles.cache.placed()).isGreaterThan(placed);
    }
}
