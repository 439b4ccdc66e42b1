package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
    private static void assertRefused(String words, Runnable call) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(words);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
    void aBadLengthIsNamed(double bad) {
        assertRefused("the smallest radius is " + bad, () -> Radii.uniform(bad, 3));
        assertRefused("the largest radius is " + bad, () -> Radii.powerLaw(1, bad, 2));
        assertRefused("deviation is " + bad, () -> Radii.normal(1, 3, 2, bad));
        assertRefused("radius is " + bad, () -> Placed.trees(1).fixed(0, 0, bad, 0));
        assertRefused("radius is " + bad, () -> Area.circle(0, 0, bad));
        assertRefused("empty or not finite", () -> Area.rectangle(0, 0, bad, 1));
    }

    @Test
    void aRequestThatMakesNoSenseIsRefused() {
        assertRefused("cachedDiscs is 5", () -> ScatterField.of(Placed.trees(1).build(), 5));
        assertRefused("smaller first", () -> Radii.uniform(3, 1));
        assertRefused(
                "need a quantile that rises",
                () -> Scatter.builder()
                        .radii(Radii.of(share -> 2 + Math.sin(7 * share)))
                        .build());
        assertRefused("coverage is NaN", () -> Placed.trees(1).coverage(Double.NaN));
        assertRefused("nothing to scatter", () -> Scatter.builder().build());
        assertRefused("has no count", () -> Placed.trees(1).count(5).build());
        assertRefused(
                "overlaps another",
                () -> Placed.trees(1).fixed(0, 0, 2, 0).fixed(3, 0, 2, 0).build());
        assertRefused("kind is 1", () -> Placed.trees(1).fixed(0, 0, 2, 1).build());
        assertRefused("3 points or more", () -> Area.polygon(0, 0, 1, 1));
        assertRefused("2 x 2 with 3 pixels", () -> KeepOut.mask(new boolean[3], 2, 2, Area.circle(0, 0, 1)));
        ScatterField endless = ScatterField.of(Placed.trees(1).build());
        assertRefused("lesser corner first", () -> endless.window(1, 0, 0, 1, new Discs()));
        assertRefused("moveX is NaN", () -> endless.raycast(0, 0, Double.NaN, 0, new DiscHit()));
        assertThatIllegalStateException().isThrownBy(() -> endless.stream(Runnable::run, (discs, done) -> {}));
    }

    @Test
    void aRequestPastALimitIsRefusedBeforeAnyWork() {
        ScatterField endless = ScatterField.of(Placed.trees(1).build());
        assertRefused("limit is 100000000", () -> endless.window(0, 0, 1e6, 1e6, new Discs()));
        assertRefused("limit is 100000000", () -> endless.window(0, 0, 1e9, 1e-3, new Discs()));
        assertRefused("either side of the origin", () -> endless.window(1e15, 0, 1e15 + 1, 1, new Discs()));
        assertThat(endless.view.tiles.cache.placed()).isZero();
        assertRefused("limit is 100000000", () -> Placed.in(1e6, 1e6, Placed.trees(1)));
        assertRefused("limit of 100000000", () -> Placed.trees(1).count(Scatter.MAX_DISCS + 1));
        assertRefused(
                "ratio of a million",
                () -> Scatter.builder().radii(Radii.uniform(1e-4, 1e3)).build());
    }
}
