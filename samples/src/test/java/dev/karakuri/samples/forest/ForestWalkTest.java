package dev.karakuri.samples.forest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.graph.AnimatorState;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.samples.Script;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForestWalkTest {
    private static final Loaded<CharacterModel> CAT = Cat.model();

    private Script script;
    private ForestWalk game;
    private Puppet cat;

    @BeforeEach
    void start() throws IOException {
        script = new Script();
        game = new ForestWalk(CAT);
        cat = game.walker.puppet;
    }

    @AfterEach
    void close() {
        game.dispose();
        script.close();
    }

    private String motion() {
        return game.walker.animator.state().toString();
    }

    @Test
    void itFadesBetweenStandingWalkingAndDancing() throws IOException {
        script.hold(game, 0.5);
        script.frame(game, Keys.UP);
        float firstMove = game.walker.feet.len();
        script.hold(game, 1, Keys.UP);
        Vector3 before = game.walker.feet.cpy();
        script.frame(game, Keys.UP);
        assertThat(firstMove).as("it gathers speed").isLessThan(before.dst(game.walker.feet) / 4);
        assertThat(game.walker.feet.z).isBetween(-1.26f, -1f);

        script.hold(game, 1);
        before.set(game.walker.feet);
        script.hold(game, 0.5);
        assertThat(game.walker.feet.dst(before)).isLessThan(1e-4f);
        script.hold(game, 0.6, Keys.DOWN);
        script.tap(game, Keys.F);
        script.hold(game, 1);
        assertThat(motion()).contains("dance");
        assertThat(Arrays.stream(script.look(game, "forest-dance").pixels()).distinct())
                .hasSizeGreaterThan(5000);
    }

    @Test
    void onALongRunItsFeetFollowTheHillsAndTreesBlockIt() {
        DoubleSummaryStatistics ground = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ankle = new DoubleSummaryStatistics();
        DoubleSummaryStatistics clearance = new DoubleSummaryStatistics();
        for (int frame = 0; frame < 60 * 30; frame++) {
            script.frame(game, Keys.UP, Keys.SHIFT_LEFT, frame % 300 < 40 ? Keys.RIGHT : Keys.UP);
            Vector3 feet = game.walker.feet;
            ground.accept(feet.y);
            assertThat((double) feet.y).isCloseTo(game.land.height(feet.x, feet.z), within(1e-3));
            ankle.accept(Math.min(aboveGround("左足首"), aboveGround("右足首")));
            clearance.accept(distanceToTrunk(feet) - Walker.RADIUS);
        }
        assertThat(game.walker.feet.len()).as("metres from home").isGreaterThan(30);
        assertThat(ground.getMax() - ground.getMin()).as("metres climbed").isGreaterThan(1);
        assertThat(ankle.getMin()).as("the lower ankle").isGreaterThan(0.02);
        assertThat(ankle.getMax()).as("the lower ankle, at the top of a bound").isLessThan(0.25);
        assertThat(clearance.getMin()).as("it touched a tree, and entered none").isBetween(-1e-4, 0.05);
    }

    private double aboveGround(String bone) {
        Vector3f at = cat.bone(bone).position(new Vector3f());
        return at.y - game.land.height(at.x, at.z);
    }

    private double distanceToTrunk(Vector3 at) {
        ScatterField trees = game.land.layers().get(0);
        Discs near = trees.touching(at.x - 1, at.z - 1, at.x + 1, at.z + 1, new Discs());
        return IntStream.range(0, near.size())
                .mapToDouble(i -> Math.hypot(near.x(i) - at.x, near.y(i) - at.z)
                        - near.radius(i)
                                * trees.scatter().kinds().get(near.kind(i)).core())
                .min()
                .orElse(1);
    }

    @Test
    void aFireworkFreesAWispForGoodAndBlowsTheScarf() throws IOException {
        script.hold(game, 0.3, Keys.UP);
        script.hold(game, 2);
        Wisps.Wisp wisp = game.wisps.ahead(game.walker.feet, game.walker.facing);
        script.tap(game, Keys.X);
        script.hold(game, 1.1);
        double calm = scarfTravel(0.15);
        ArgbImage before = script.look(game, "forest-throw");
        assertThat(game.fireworks.explosions).isZero();

        script.hold(game, 0.05);
        assertThat(scarfTravel(0.15)).as("against %s m before", calm).isGreaterThan(3 * calm);
        assertThat(game.fireworks.explosions).isEqualTo(1);
        assertThat(game.wisps.freed).isEqualTo(1);
        assertThat(light(script.look(game, "forest-burst"))).isGreaterThan(1.02 * light(before));
        script.hold(game, 1.5);
        script.look(game, "forest-ascent");

        game.wisps.stream(new Vector3(500, 0, 0));
        script.frame(game);
        assertThat(game.wisps.near).isNotEmpty().noneMatch(other -> other.id() == wisp.id());
    }

    /** How far the scarf's bones move in all. */
    private double scarfTravel(double seconds) {
        List<Vector3f> before = scarf();
        script.hold(game, seconds);
        List<Vector3f> after = scarf();
        return IntStream.range(0, before.size())
                .mapToDouble(i -> before.get(i).distance(after.get(i)))
                .sum();
    }

    private List<Vector3f> scarf() {
        return IntStream.range(0, cat.model().bones().size())
                .filter(i -> cat.model().bones().get(i).name().contains("マフラー"))
                .mapToObj(i -> cat.bone(i).position(new Vector3f()))
                .toList();
    }

    private static double light(ArgbImage picture) {
        return Arrays.stream(picture.pixels())
                .mapToLong(p -> (p >> 16 & 255) + (p >> 8 & 255) + (p & 255))
                .sum();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cat", "knight.glb", "godette.vrm", "soldier.glb"})
    void anyModelRunsThrowsJumpsAndLands(String name) throws IOException {
        if (!name.equals("cat")) {
            Path file = Corpus.path("gltf/models/" + name);
            game.dispose();
            game = new ForestWalk(AssetOpener.standard().load(file, CharacterModel.class));
        }
        Walker walker = game.walker;
        AnimatorState moving = walker.animator.state();
        script.hold(game, 0.6, Keys.UP);
        assertThat(walker.feet.z).isLessThan(-0.4f);
        script.tap(game, Keys.X);
        script.hold(game, 0.7, Keys.UP, Keys.SHIFT_LEFT);
        script.hold(game, 0.4, Keys.LEFT, Keys.SHIFT_LEFT);
        script.look(game, name + "-run");
        script.frame(game, Keys.LEFT, Keys.SHIFT_LEFT);
        Vector3 takeOff = walker.feet.cpy();
        script.tap(game, Keys.SPACE);
        script.hold(game, 0.35);
        script.look(game, name + "-jump");
        assertThat(walker.feet.y - takeOff.y).isBetween(0.9f, 1.1f);
        assertThat(walker.feet.dst(takeOff)).as("it flies on").isGreaterThan(1.1f);
        script.hold(game, 2);
        assertThat(walker.animator.state()).isSameAs(moving);
        assertThat((double) walker.feet.y).isCloseTo(game.land.height(walker.feet.x, walker.feet.z), within(1e-3));
        assertThat(game.fireworks.explosions).isEqualTo(1);
    }

    @Test
    void aModelWithNoLegsOrHeadPlaysToo() {
        game.dispose();
        game = new ForestWalk(Loaded.of(
                CharacterModel.builder().bone(Bone.builder("crate").build()).build()));
        script.hold(game, 1.2, Keys.UP);
        script.tap(game, Keys.X);
        script.hold(game, 1.2);
        assertThat(game.walker.feet.z).isLessThan(-1);
        assertThat(game.fireworks.explosions).isEqualTo(1);
    }
}
