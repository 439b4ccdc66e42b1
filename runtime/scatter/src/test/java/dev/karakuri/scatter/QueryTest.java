package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.testkit.Allocations;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest {
    private static final double[] CORES = {1, 0.3, 0};

    private final ScatterField field = ScatterField.of(Scatter.builder()
            .kind(DiscKind.of("rock", Radii.uniform(0.5, 2)))
            .kind(DiscKind.of("oak", Radii.uniform(2, 6)).withCore(CORES[1]))
            .kind(DiscKind.of("fern", Radii.uniform(1, 2)).withCore(CORES[2]))
            .density(GroundMap.glades(1, 80, 0.5))
            .fixed(10, 10, 12, 0)
            .coverage(0.4)
            .build());
    private final List<Placed.Disc> all = Placed.list(field.window(-300, -300, 300, 300, new Discs()));
    private final Random random = new Random(1);
    private final DiscHit hit = new DiscHit();

    /** The loop is that of docs/scatter.md. */
    @Test
    void aWalkerThatSlidesGetsAboutAndNeverEntersACore() {
        ScatterField trees = ScatterField.of(Scatter.builder()
                        .radii(Radii.uniform(0.5, 1.5))
                        .coverage(0.3)
                        .build())
                .withEdits(ScatterEdits.none().clear(Area.circle(0, 0, 1)));
        double x = 0;
        double y = 0;
        double heading = 0;
        double least = 1;
        double walked = 0;
        for (int step = 0; step < 5000; step++) {
            heading = step % 50 == 0 ? random.nextDouble(7) : heading;
            double moveX = 0.2 * Math.cos(heading);
            double moveY = 0.2 * Math.sin(heading);
            double fromX = x;
            double fromY = y;
            for (int slide = 0; slide < 3; slide++) {
                if (!trees.sweep(x, y, 0.4, moveX, moveY, hit)) {
                    x += moveX;
                    y += moveY;
                    break;
                }
                double done = hit.distance() / Math.hypot(moveX, moveY);
                x += done * moveX;
                y += done * moveY;
                double into = moveX * hit.normalX() + moveY * hit.normalY();
                moveX = (1 - done) * (moveX - into * hit.normalX());
                moveY = (1 - done) * (moveY - into * hit.normalY());
            }
            walked += Math.hypot(x - fromX, y - fromY);
            trees.nearest(x, y, 100, hit);
            least = Math.min(least, hit.distance());
        }
        assertThat(least).isCloseTo(0.4, within(1e-5));
        assertThat(walked).isGreaterThan(300);
    }

    @Test
    void touchingAndNearestAgreeWithAPlainSearch() {
        for (int i = 0; i < 200; i++) {
            double x = random.nextDouble(-100, 100);
            double y = random.nextDouble(-100, 100);
            assertThat(Placed.list(field.touching(x, y, x + 20, y + 5, new Discs())))
                    .containsExactlyInAnyOrderElementsOf(all.stream()
                            .filter(disc -> disc.radius()
                                    > disc.distance(
                                            Math.max(x, Math.min(x + 20, disc.x())),
                                            Math.max(y, Math.min(y + 5, disc.y()))))
                            .toList());
            Placed.Disc nearest =
                    Collections.min(all, Comparator.comparingDouble(disc -> disc.distance(x, y) - disc.radius()));
            double distance = nearest.distance(x, y) - nearest.radius();
            assertThat(field.nearest(x, y, 3, hit)).isEqualTo(distance <= 3);
            assertThat(field.nearest(x, y, Double.POSITIVE_INFINITY, hit)).isTrue();
            assertThat(new Placed.Disc(hit.x(), hit.y(), hit.radius(), hit.kind(), hit.id()))
                    .isEqualTo(nearest);
            assertThat(hit.distance()).isCloseTo(distance, within(1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 4})
    void aMovingCircleStopsWhereMarchingDoes(double radius) {
        int hits = 0;
        for (int i = 0; i < 60; i++) {
            double x = random.nextDouble(-100, 100);
            double y = random.nextDouble(-100, 100);
            double angle = random.nextDouble(2 * Math.PI);
            double alongX = Math.cos(angle);
            double alongY = Math.sin(angle);
            double gone = 0;
            for (double room = room(x, y) - radius; room > 1e-9 && gone <= 60; ) {
                gone += room;
                room = room(x + gone * alongX, y + gone * alongY) - radius;
            }
            if (gone > 0) {
                assertThat(field.sweep(x, y, radius, 60 * alongX, 60 * alongY, hit))
                        .isEqualTo(gone <= 60);
            }
            if (gone > 0 && gone <= 60) {
                hits++;
                double apart = hit.radius() * CORES[hit.kind()] + radius;
                assertThat(hit.distance()).isCloseTo(gone, within(1e-5));
                assertThat(hit.x() + hit.normalX() * apart).isCloseTo(x + gone * alongX, within(1e-5));
                assertThat(hit.y() + hit.normalY() * apart).isCloseTo(y + gone * alongY, within(1e-5));
            }
        }
        assertThat(hits).isGreaterThan(15);
    }

    private double room(double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (Placed.Disc disc : all) {
            if (CORES[disc.kind()] > 0 && Math.abs(disc.x() - x) < least + 12) {
                least = Math.min(least, disc.distance(x, y) - disc.radius() * CORES[disc.kind()]);
            }
        }
        return least;
    }

    @Test
    void aCircleOnADiscCanSlideOrLeaveButNotEnter() {
        ScatterField lone =
                ScatterField.of(Placed.trees(1).coverage(0).fixed(0, 0, 2, 0).build());
        assertThat(lone.sweep(2.99, 0, 1, -1, 0, hit)).isTrue();
        assertThat(hit.distance()).isZero();
        assertThat(lone.sweep(2.99, 0, 1, 0, 1, hit)).isFalse();
        assertThat(lone.sweep(2.99, 0, 1, 1, 0, hit)).isFalse();
        assertThat(lone.sweep(2.99, 0, 1, 0, 0, hit)).isFalse();
    }

    @Test
    void searchesFromFarOutsideAnAreaEnd() {
        ScatterField garden = ScatterField.of(
                Placed.trees(1).area(Area.rectangle(0, 0, 50, 50)).build());
        assertThat(garden.raycast(-1e12, 25, 2e12, 0, hit)).isTrue();
        assertThat(hit.x()).isBetween(0.0, 15.0);
        assertThat(garden.raycast(0, -5, 1e12, 0, hit)).isFalse();
        assertThat(garden.nearest(1e12, 0, Double.POSITIVE_INFINITY, hit)).isTrue();
        assertThat(ScatterField.of(Placed.trees(1).coverage(0).build()).nearest(0, 0, Double.POSITIVE_INFINITY, hit))
                .isFalse();
    }

    @Test
    void warmQueriesAllocateNothing() {
        Discs discs = new Discs();
        long bytes = Allocations.whenWarm(100, () -> {
            field.window(0, 0, 60, 60, discs);
            field.touching(0, 0, 60, 60, discs);
            field.nearest(40, 40, 100, hit);
            field.raycast(40, 40, 70, -30, hit);
            field.sweep(40, 40, 1, -70, 30, hit);
        });
        assertThat(bytes).isZero();
    }
}
