package dev.karakuri.samples.fish;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.Mask;
import dev.karakuri.gdx.SpriteMasks;
import dev.karakuri.samples.Script;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CatAndFishTest {
    private static Script script;
    private static CatAndFish game;

    @BeforeAll
    static void start() throws IOException {
        script = new Script();
        game = new CatAndFish();
    }

    @AfterAll
    static void close() {
        game.dispose();
        script.close();
    }

    private static void chaseTheNearestFish() {
        Vector2 paws = game.pond.position.cpy().add(0, 30);
        Fish prey = Collections.min(game.pond.school, Comparator.comparingDouble(fish -> fish.position.dst(paws)));
        Vector2 way = prey.position.cpy().sub(paws).nor();
        script.frame(
                game,
                way.x > 0.38f ? Keys.RIGHT : way.x < -0.38f ? Keys.LEFT : Keys.UNKNOWN,
                way.y > 0.38f ? Keys.UP : way.y < -0.38f ? Keys.DOWN : Keys.UNKNOWN);
    }

    private static int stone() {
        return game.pond.rocks.stream().mapToInt(rock -> rock.mask.count()).sum();
    }

    private static boolean isNearMiss(Fish fish) {
        Box shared = new Box();
        return fish.placement.bounds(new Box()).overlap(game.pond.catPlacement.bounds(new Box()), shared)
                && shared.width() * shared.height() > 200
                && !fish.placement.overlaps(game.pond.catPlacement);
    }

    @Test
    void aRoundOfChasingCatchesFishByTheirPixelsAndDigsCraters() throws IOException {
        script.tap(game, Keys.R);
        Pond pond = game.pond;
        assertThat(pond.rocks).hasSizeGreaterThan(8);
        int catches = 0;
        int craters = 0;
        int nearMisses = 0;
        while (!pond.isOver()) {
            List<Fish> before = List.copyOf(pond.school);
            int stoneBefore = stone();
            int scoreBefore = pond.score;
            chaseTheNearestFish();
            int earned = 0;
            for (Fish fish : before) {
                boolean caught = !pond.school.contains(fish);
                assertThat(caught).isEqualTo(!pond.isOver() && fish.placement.overlaps(pond.catPlacement));
                earned += !caught ? 0 : fish.golden ? 5 : 1;
                catches += caught ? 1 : 0;
                nearMisses += isNearMiss(fish) ? 1 : 0;
                assertThat(pond.rocks).noneMatch(rock -> rock.placement.contains(fish.position.x, fish.position.y));
            }
            assertThat(pond.score - scoreBefore).isEqualTo(earned);
            assertThat(pond.rocks).noneMatch(rock -> rock.placement.contains(pond.position.x, pond.position.y));
            if (stone() < stoneBefore) {
                assertThat(earned).as("a crater comes of a catch").isPositive();
                assertThat(pond.bursts.instances()).isNotEmpty();
                if (++craters % 5 == 0) {
                    script.hold(game, 0.2, Keys.DOWN, Keys.LEFT);
                    script.look(game, "fish-burst-" + craters);
                }
            }
        }
        assertThat(catches).isGreaterThan(10);
        assertThat(craters).isGreaterThan(3);
        assertThat(nearMisses).as("frames in which only boxes met").isGreaterThan(10);

        int score = pond.score;
        Vector2 end = pond.position.cpy();
        script.hold(game, 2, Keys.LEFT);
        assertThat(pond.score).as("after the round").isEqualTo(score);
        assertThat(pond.position).isEqualTo(end);
        script.tap(game, Keys.R);
        assertThat(game.pond.score).isZero();
        assertThat(game.pond.isOver()).isFalse();
    }

    @Test
    void theKeyMarksWhereBoxesOverlapAndPixelsDoNot() throws IOException {
        script.tap(game, Keys.R);
        while (game.pond.school.stream().noneMatch(CatAndFishTest::isNearMiss)) {
            assertThat(game.pond.isOver()).isFalse();
            chaseTheNearestFish();
            // Letting go of the keys changes the cat's frame.
            script.tap(game, Keys.UNKNOWN);
        }
        ArgbImage plain = script.look(game, "fish");
        script.tap(game, Keys.B);
        ArgbImage marked = script.look(game, "fish-boxes");
        script.tap(game, Keys.B);
        Fish fish = game.pond.school.stream()
                .filter(CatAndFishTest::isNearMiss)
                .findFirst()
                .orElseThrow();
        Box shared = new Box();
        fish.placement.bounds(new Box()).overlap(game.pond.catPlacement.bounds(new Box()), shared);
        double scale = (double) plain.width() / Pond.WIDTH;
        int x = (int) (scale * (shared.x() + shared.width() / 2));
        int y = (int) (scale * (Pond.HEIGHT - shared.y() - shared.height() / 2));
        assertThat(yellowness(marked.pixel(x, y))).isGreaterThan(yellowness(plain.pixel(x, y)) + 20);
    }

    private static int yellowness(int rgb) {
        return (rgb >> 16 & 255) + (rgb >> 8 & 255) - 2 * (rgb & 255);
    }

    @Test
    void theBakedCatHasAPoseForEachStepAndDirectionThatFitsItsCell() {
        BakedCat frames = game.frames;
        SpriteMasks masks = new SpriteMasks();
        List<Mask> poses = IntStream.range(0, 16)
                .mapToObj(i -> masks.place(frames.walking(45f * i, i < 8 ? 0 : 0.3f), 0, 0, SpriteMasks.newPlacement())
                        .mask())
                .toList();
        assertThat(poses.stream().map(Mask::count).distinct()).hasSizeGreaterThan(13);
        assertThat(poses).allSatisfy(pose -> {
            Box bounds = pose.bounds(new Box());
            assertThat(bounds.height()).isGreaterThan(0.6 * BakedCat.CELL);
            assertThat(Math.min(bounds.x(), bounds.y())).isPositive();
            assertThat(Math.max(bounds.x() + bounds.width(), bounds.y() + bounds.height()))
                    .isLessThan(BakedCat.CELL);
        });
    }
}
