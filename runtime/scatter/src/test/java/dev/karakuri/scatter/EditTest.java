package dev.karakuri.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.karakuri.testkit.Allocations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditTest {
    private static final String STORED = """
            karakuri-scatter-edits 1
            clear rectangle 0.0 0.0 30.0 20.0 circle 5.0 5.0 4.0 polygon 4.0 4.0 6.0 4.0 5.0 6.0 minus minus
            clear path 2.0 0.0 40.0 1.0E-4 80.5
            plant 80000000000000ff 10.0 12.0 2.0 1
            remove 000000000000002a
            end
            """;

    private final Random random = new Random(1);
    private final DiscHit hit = new DiscHit();

    private static ScatterField wood(boolean bounded) {
        Scatter.Builder builder = Placed.trees(1)
                .kind(DiscKind.of("oak", Radii.uniform(2, 3)).withGap(1).withShare(0.1))
                .fixed(50, 50, 4, 0)
                .fixed(80, 20, 4, 1)
                .coverage(0.5);
        return ScatterField.of((bounded ? builder.area(Area.rectangle(0, 0, 100, 100)) : builder).build());
    }

    private static List<Placed.Disc> all(ScatterField field) {
        return Placed.list(field.window(-30, -30, 130, 130, new Discs()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void editsDoWhatTheyWouldToAPlainListAndEveryQuerySeesThem(boolean bounded) {
        ScatterField field = wood(bounded);
        List<Placed.Disc> expected = new ArrayList<>(all(field));
        for (int step = 0; step < 150; step++) {
            double x = random.nextDouble(100);
            double y = random.nextDouble(100);
            double radius = random.nextDouble(0.5, 6);
            int kind = random.nextInt(2);
            ScatterEdits edits = field.edits();
            if (step % 3 == 0) {
                edits = edits.clear(Area.circle(x, y, radius));
                expected.removeIf(disc -> disc.distance(x, y) < radius + disc.radius());
            } else if (step % 3 == 1) {
                edits = edits.plant(x, y, radius, kind);
                expected.removeIf(disc -> disc.distance(x, y) < radius + disc.radius() + Math.max(kind, disc.kind()));
                expected.add(new Placed.Disc(x, y, radius, kind, edits.lastPlantedId()));
            } else {
                edits = edits.remove(expected.remove(expected.size() - 1 - random.nextInt(40))
                        .id());
            }
            field = field.withEdits(edits);
            assertThat(new HashSet<>(all(field))).isEqualTo(new HashSet<>(expected));
            assertThat(field.nearest(x, y, 100, hit)).isTrue();
            assertThat(hit.id())
                    .isEqualTo(Collections.min(
                                    expected, Comparator.comparingDouble(disc -> disc.distance(x, y) - disc.radius()))
                            .id());
            if (hit.distance() > 0) {
                Placed.Disc first = expected.stream()
                        .filter(disc -> disc.x() > x && Math.abs(disc.y() - y) < disc.radius())
                        .min(Comparator.comparingDouble(disc ->
                                disc.x() - Math.sqrt(Math.pow(disc.radius(), 2) - Math.pow(disc.y() - y, 2))))
                        .orElse(null);
                if (first != null) {
                    assertThat(field.raycast(x, y, 200, 0, hit)).isTrue();
                    assertThat(hit.id()).isEqualTo(first.id());
                }
            }
        }
        ScatterField reloaded =
                wood(bounded).withEdits(ScatterEdits.parse(field.edits().toText()));
        assertThat(all(reloaded)).isEqualTo(all(field));
        assertThat(field.edits().size()).isEqualTo(150);
        List<Placed.Disc> streamed = new ArrayList<>();
        Tally tally = reloaded.stream(
                -30, -30, 130, 130, Runnable::run, (discs, done) -> streamed.addAll(Placed.list(discs)));
        assertThat(new HashSet<>(streamed)).isEqualTo(new HashSet<>(expected));
        new Placed(field.scatter(), streamed, tally).assertApart();
    }

    @Test
    void aClearingLeavesTheOldFieldWholeAndTheRequestMet() {
        ScatterField field = ScatterField.of(
                Placed.trees(1).area(Area.rectangle(0, 0, 100, 100)).count(300).build());
        ScatterField cleared = field.withEdits(ScatterEdits.none().clear(Area.circle(50, 50, 20)));
        Tally tally = cleared.stream(Runnable::run, (discs, done) -> {});
        assertThat(tally.count()).isEqualTo(all(cleared).size()).isBetween(230L, 280L);
        assertThat(tally.met()).isTrue();
        assertThat(all(field)).hasSize(300).containsAll(all(cleared));
    }

    @Test
    void anEditAboveMovesNothingInTheLayerUnderIt() {
        ScatterField trees = ScatterField.of(Scatter.builder()
                .kind(DiscKind.of("oak", Placed.TREES).withCore(0.5))
                .coverage(0.2)
                .build());
        ScatterField edited =
                trees.withEdits(ScatterEdits.none().clear(Area.circle(0, 0, 9)).plant(40, 40, 6, 0));
        ScatterField bushes =
                ScatterField.of(Placed.trees(2).coverage(0.3).under(trees).build());
        List<Placed.Disc> expected = new ArrayList<>(all(bushes));
        assertThat(expected.removeIf(disc -> disc.distance(40, 40) < 3 + disc.radius()))
                .isTrue();
        assertThat(all(ScatterField.of(
                        Placed.trees(2).coverage(0.3).under(edited).build())))
                .isEqualTo(expected);
        assertThat(all(bushes.yieldingTo(edited))).isEqualTo(expected);
        assertThat(all(bushes.yieldingTo(edited).yieldingTo(trees))).isEqualTo(all(bushes));
    }

    @Test
    void aLayerThatYieldsGrowsBackWhereTreesAreFelled() {
        ScatterField trees = wood(true);
        ScatterField grass = ScatterField.of(Placed.trees(2).coverage(0.3).build());
        ScatterField felled = trees.withEdits(ScatterEdits.none().clear(Area.rectangle(0, 0, 100, 100)));
        assertThat(all(grass.yieldingTo(trees))).hasSizeLessThan(all(grass).size() - 100);
        assertThat(all(grass.yieldingTo(felled))).isEqualTo(all(grass));
    }

    @Test
    void aLayerYieldsToFixedAndPlantedDiscsUntilTheyAreRemoved() {
        ScatterField ponds =
                ScatterField.of(Placed.trees(1).coverage(0).fixed(20, 20, 9, 0).build());
        ScatterEdits dug = ScatterEdits.none().plant(70, 70, 9, 0);
        ScatterField grass = ScatterField.of(Placed.trees(2).coverage(0.3).build());
        List<Placed.Disc> expected = new ArrayList<>(all(grass));
        expected.removeIf(disc -> Math.min(disc.distance(20, 20), disc.distance(70, 70)) < 9 + disc.radius());
        assertThat(all(grass.yieldingTo(ponds.withEdits(dug)))).isEqualTo(expected);
        ScatterEdits filled =
                dug.remove(dug.lastPlantedId()).remove(all(ponds).get(0).id());
        assertThat(all(grass.yieldingTo(ponds.withEdits(filled)))).isEqualTo(all(grass));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 2, 9})
    void aLayerOfAnySizeLosesExactlyTheDiscsThatTouchACoreAndKeepsItsOrder(double radius) {
        ScatterField trees = ScatterField.of(Scatter.builder()
                        .kind(DiscKind.of("oak", Placed.TREES).withCore(0.1))
                        .kind(DiscKind.of("fern", Placed.TREES).withCore(0))
                        .coverage(0.1)
                        .build())
                .withEdits(ScatterEdits.none().clear(Area.circle(0, 0, 9)));
        ScatterField lower = ScatterField.of(Scatter.builder()
                .radii(Radii.uniform(radius / 2, radius))
                .coverage(0.3)
                .build());
        double side = 30 * radius + 30;
        List<Placed.Disc> expected = new ArrayList<>(Placed.list(lower.window(0, 0, side, side, new Discs())));
        int before = expected.size();
        for (Placed.Disc tree : Placed.list(trees.window(-10, -10, side + 10, side + 10, new Discs()))) {
            expected.removeIf(disc ->
                    tree.kind() == 0 && disc.distance(tree.x(), tree.y()) < 0.1 * tree.radius() + disc.radius());
        }
        assertThat(expected.size()).isBetween(10, before - 5);
        assertThat(Placed.list(lower.yieldingTo(trees).window(0, 0, side, side, new Discs())))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"alone", "under", "yielding"})
    void aChunkThatIsSaidNotToDifferHasTheSameDiscsAndMostAreSaidSo(String layer) {
        ScatterField trees = wood(false);
        Scatter.Builder bushes = Scatter.builder().radii(Radii.uniform(0.5, 1)).coverage(0.1);
        ScatterField lower = ScatterField.of((layer.equals("under") ? bushes.under(trees) : bushes).build());
        List<ScatterField> history = new ArrayList<>(List.of(trees));
        int changed = 0;
        int doubted = 0;
        for (int step = 0; step < 60; step++) {
            ScatterField now = history.get(Math.max(0, history.size() - 1 - random.nextInt(2)));
            double x = random.nextDouble(30, 70);
            double y = random.nextDouble(30, 70);
            now.nearest(x, y, 100, hit);
            now = now.withEdits(
                    switch (step % 4) {
                        case 0 -> now.edits().clear(Area.circle(x, y, 1));
                        case 1 -> now.edits().plant(x, y, random.nextDouble(0.5, 5), 1);
                        default -> now.edits().remove(hit.id());
                    });
            ScatterField before = history.get(history.size() - 1);
            history.add(now);
            if (!layer.equals("alone")) {
                now = lower.yieldingTo(now);
                before = lower.yieldingTo(before);
            }
            for (int chunk = 0; chunk < 100; chunk++) {
                int left = chunk % 10 * 10;
                int top = chunk / 10 * 10;
                boolean same = new HashSet<>(Placed.list(now.window(left, top, left + 10, top + 10, new Discs())))
                        .equals(new HashSet<>(Placed.list(before.window(left, top, left + 10, top + 10, new Discs()))));
                boolean doubt = now.mayDiffer(before, left, top, left + 10, top + 10);
                assertThat(same || doubt).isTrue();
                assertThat(before.mayDiffer(now, left, top, left + 10, top + 10))
                        .isEqualTo(doubt);
                changed += same ? 0 : 1;
                doubted += doubt ? 1 : 0;
            }
        }
        assertThat(changed).isPositive();
        assertThat(doubted).isLessThan(60 * 100 / 5);
    }

    @Test
    void unrelatedFieldsAndLongHistoriesMayDifferAnywhere() {
        ScatterField trees = wood(false);
        assertThat(trees.mayDiffer(wood(false), 0, 0, 1, 1)).isTrue();
        assertThat(trees.mayDiffer(trees.yieldingTo(wood(true)), 0, 0, 1, 1)).isTrue();
        ScatterEdits edits = ScatterEdits.none().clear(Area.circle(0, 0, 9));
        for (int i = 0; i < 300; i++) {
            edits = edits.clear(Area.circle(1000, i, 1));
        }
        assertThat(trees.withEdits(edits).mayDiffer(trees, 0, 0, 5, 5)).isTrue();
        assertThat(trees.withEdits(edits).mayDiffer(trees.withEdits(edits.remove(7)), 0, 0, 5, 5))
                .isFalse();
    }

    /** Saved games depend on this text. */
    @Test
    void theStoredFormatStaysAsItIs() {
        assertThat(ScatterEdits.parse(STORED).toText()).isEqualTo(STORED);
        assertThat(Placed.list(wood(true).withEdits(ScatterEdits.parse(STORED)).window(9, 9, 29, 19, new Discs())))
                .containsExactly(new Placed.Disc(10, 12, 2, 1, 0x80000000000000FFL));
        String typed = "\uFEFF# my wood\r\n\r\n "
                + STORED.toUpperCase(Locale.ROOT).replace(" ", "\u00A0\t").replace("\n", " \r\n");
        assertThat(ScatterEdits.parse(typed).toText()).isEqualTo(STORED);
    }

    @Test
    void textThatIsCutShortAnywhereIsRefused() {
        for (int length = 0; length < STORED.length() - 1; length++) {
            String cut = STORED.substring(0, length);
            assertThatIllegalArgumentException().isThrownBy(() -> ScatterEdits.parse(cut));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "edits 1|edits 2|line 1: the version is 2",
                "karakuri-|other-|line 1: these are not scatter edits",
                "minus minus|minus|line 2: \"clear\" has 2 shapes",
                "minus minus|minus minus minus|fewer than two shapes",
                "circle|oval|\"oval\" with 3 numbers",
                "80.5|80,5|line 3: \"80,5\" is no number",
                "12.0 2.0|12.0 -2.0|line 4: radius is -2.0",
                "002a|2a|line 5: the id is",
                "remove|fell|is no edit",
                "remove 000000000000002a|end|follows \"end\""
            })
    void damagedTextIsRefusedWithItsLineAndCause(String good, String bad, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ScatterEdits.parse(STORED.replace(good, bad)))
                .withMessageContaining(message);
    }

    @Test
    void aBadEditIsRefusedByName() {
        ScatterEdits none = ScatterEdits.none();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> none.plant(Double.NaN, 0, 1, 0))
                .withMessageContaining("x is NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> none.plant(0, 0, 1, -1))
                .withMessageContaining("kind is -1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wood(false).withEdits(none.plant(0, 0, 1, 2)))
                .withMessageContaining("kind is 2; need 0 to 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wood(false).withEdits(none.plant(1e15, 0, 1, 0)))
                .withMessageContaining("either side of the origin");
        assertThatIllegalStateException().isThrownBy(none::lastPlantedId);
    }

    @Test
    void warmQueriesOfAnEditedFieldAllocateNothing() {
        ScatterField field = wood(false)
                .withEdits(ScatterEdits.parse(STORED))
                .yieldingTo(wood(true).withEdits(ScatterEdits.parse(STORED)));
        Discs discs = new Discs();
        assertThat(Allocations.whenWarm(50, () -> {
                    field.window(0, 0, 60, 60, discs);
                    field.prefetch(0, 0, 60, 60, 100);
                    field.nearest(20, 10, 100, hit);
                    field.sweep(20, 10, 1, -70, 30, hit);
                }))
                .isZero();
    }
}
