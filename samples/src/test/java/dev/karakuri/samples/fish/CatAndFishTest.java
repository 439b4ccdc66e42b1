package dev.karakuri.samples.fish;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.collision.Box;
import dev.karakuri.samples.Script;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CatAndFishTest {
    private static Script script;
    private static CatAndFish game;

    private Level level;
    private Hero hero;
    private int airborneFrames;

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

    @BeforeEach
    void restart() {
        script.tap(game, Keys.R);
        level = game.level;
        hero = level.hero;
    }

    @Test
    void theLevelCanBePlayedToItsEnd() throws IOException {
        runTo(352);
        assertThat(hero.y()).as("up the gentle slope").isEqualTo(192);
        assertThat(airborneFrames).isZero();
        jump();
        runTo(300);
        jump(Keys.LEFT);
        runTo(200);
        assertThat(hero.y()).as("on the upper plank").isEqualTo(384);
        assertCaught(2);
        script.look(game, "fish-planks");
        dropThrough();

        int soil = level.soil.mask.count();
        for (int bombs = 0; hero.x() < 890; bombs++) {
            assertThat(bombs).as("bombs for the tunnel").isLessThan(30);
            playUntil(() -> hero.mover.isOnWall() || hero.x() > 890, Keys.RIGHT);
            script.tap(game, Keys.X);
            play(9);
            if (bombs == 4) {
                script.look(game, "fish-tunnel");
            }
            play(1, Keys.RIGHT);
        }
        assertThat(level.soil.mask.count()).isLessThan(soil - 15_000);
        assertCaught(4);

        runTo(1100);
        assertCaught(5);
        runTo(920);
        playUntil(() -> level.liftCorner.x < 962);
        jump(Keys.RIGHT);
        play(10);
        assertThat(hero.y()).as("on the lift").isEqualTo(level.liftCorner.y + 10);
        playUntil(() -> hero.x() > 1150);
        script.look(game, "fish-lift");
        jump();
        assertCaught(6);

        runTo(1740);
        assertCaught(7);
        for (int bombs = 0; level.soil.clods.isEmpty(); bombs++) {
            assertThat(bombs).as("bombs for the stalk").isLessThan(6);
            script.tap(game, Keys.X);
            playUntil(level.bombs::isEmpty);
        }
        play(8);
        script.look(game, "fish-stalk");
        playUntil(level.soil.clods::isEmpty);
        for (int tries = 0; !level.school.isEmpty(); tries++) {
            assertThat(tries).as("tries at the last fish").isLessThan(12);
            script.tap(game, Keys.X);
            play(15, hero.x() < 1850 ? Keys.RIGHT : Keys.LEFT);
            jump();
        }
        float score = level.score;
        play(30);
        script.look(game, "fish-end");
        assertThat(level.score).isEqualTo(score).isBetween(10f, 60f);
        restart();
        assertCaught(0);
        assertThat(level.soil.mask.count()).isEqualTo(soil);
    }

    @Test
    void aCraterShowsTheSkyAndTheKeyShowsItsOutline() throws IOException {
        playUntil(hero.mover::isOnWall, Keys.RIGHT);
        ArgbImage whole = script.look(game, "fish");
        script.tap(game, Keys.X);
        play(80);
        ArgbImage dug = script.look(game, "fish-crater");
        double scale = (double) whole.width() / CatAndFish.VIEW_WIDTH;
        int x = (int) (scale * (CatAndFish.VIEW_WIDTH / 2.0 + 42));
        int y = (int) (scale * (CatAndFish.VIEW_HEIGHT - hero.y() - 40));
        assertThat(whole.pixel(x, y) & 255).as("blue in the soil").isLessThan(130);
        assertThat(dug.pixel(x, y) & 255).as("blue behind it").isGreaterThan(160);
        script.tap(game, Keys.B);
        ArgbImage outlined = script.look(game, "fish-outlines");
        script.tap(game, Keys.B);
        assertThat(yellowPixels(outlined)).isGreaterThan(yellowPixels(dug) + 200);
    }

    @Test
    void theCatBurstsOutOfSoilThatComesDownOnIt() {
        play(5);
        level.soil.mask.drawCircle(hero.x(), Level.HEIGHT - hero.y() - 70, 100);
        script.frame(game);
        assertThat(hero.mover.isCrushed()).isTrue();
        play(5);
        assertThat(hero.mover.isOnFloor()).isTrue();
    }

    private static long yellowPixels(ArgbImage picture) {
        return Arrays.stream(picture.pixels())
                .filter(rgb -> (rgb >> 16 & 255) + (rgb >> 8 & 255) - 2 * (rgb & 255) > 300)
                .count();
    }

    private void assertCaught(int fish) {
        assertThat(level.fishInAll - level.school.size())
                .as("fish, at %s, %s", hero.x(), hero.y())
                .isEqualTo(fish);
    }

    private void runTo(float x) {
        int way = x > hero.x() ? 1 : -1;
        playUntil(() -> way * (x - hero.x()) < 12, way > 0 ? Keys.RIGHT : Keys.LEFT);
        playUntil(() -> hero.mover.velocityX() == 0 && hero.mover.isOnFloor());
    }

    private void jump(int... keys) {
        script.tap(game, Keys.SPACE);
        playUntil(hero.mover::isOnFloor, keys);
    }

    private void dropThrough() {
        float height = hero.y();
        level.update(new Vector2(0, -1), true, false, Script.FRAME);
        playUntil(hero.mover::isOnFloor);
        assertThat(hero.y()).isLessThan(height - 100);
    }

    private void playUntil(BooleanSupplier done, int... keys) {
        for (int frame = 0; !done.getAsBoolean(); frame++) {
            assertThat(frame).as("frames, at %s, %s", hero.x(), hero.y()).isLessThan(900);
            play(1, keys);
        }
    }

    private void play(int frames, int... keys) {
        for (int frame = 0; frame < frames; frame++) {
            script.frame(game, keys);
            airborneFrames += hero.mover.isOnFloor() ? 0 : 1;
            assertThat(hero.mover.isCrushed()).isFalse();
            assertThat(level.soil.placement.overlapsBox(level.world.bounds(hero.mover.body(), new Box())))
                    .isFalse();
        }
    }
}
