package dev.karakuri.scene;

import static dev.karakuri.scene.Fixtures.scene;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.assets.AssetException;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Extent;
import dev.karakuri.testkit.Allocations;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ScenePlayerTest {
    private static final String KEYS =
            "'keys': [{'eye': [0, 1, 4], 'target': [0, 1, 0]}, {'time': 1, 'eye': [3, 2, 3], 'target': [0, 1, 0], 'fov': 50},"
                    + " {'time': 3, 'eye': [-2, 1, 5], 'target': [0, 1, 0]}]";

    private static ScenePlayer player(String members) throws AssetException {
        return ScenePlayer.of(scene(members), null);
    }

    private static Vector3f eyeAt(ScenePlayer player, double seconds) {
        Viewpoint view = new Viewpoint();
        player.seek(seconds);
        assertThat(player.viewpoint(view)).isTrue();
        return new Vector3f(view.eye());
    }

    @Test
    void repeatsOverlapWithTheirOwnAgesAndReuseFinishedInstances() throws AssetException {
        ScenePlayer player = player("'effects': [{'effect': 'builtin:puff', 'time': 1, 'every': 0.4}]");
        assertThat(player.effects()).isEmpty();
        player.playTo(1.9);
        assertThat(player.effects().stream().mapToDouble(EffectInstance::time).toArray())
                .containsExactly(new double[] {0.9, 0.5, 0.1}, within(1e-9));
        assertThat(player.effects()).extracting(EffectInstance::seed).doesNotHaveDuplicates();
        Set<EffectInstance> used = new HashSet<>();
        for (int frame = 0; frame < 600; frame++) {
            player.update(1 / 30.0);
            used.addAll(player.effects());
        }
        assertThat(used).hasSize(3);
    }

    @Test
    void aFrameIsTheSameHoweverItIsReached() throws IOException {
        Scene scene = Fixtures.load(SceneFileTest.versionOne());
        ScenePlayer stepped = ScenePlayer.of(scene, null);
        for (int frame = 0; frame <= 300; frame++) {
            stepped.playTo(frame / 30.0);
            stepped.viewpoint(new Viewpoint());
        }
        ScenePlayer jumped = ScenePlayer.of(scene, null);
        jumped.playTo(30);
        jumped.seek(10);
        assertThat(state(jumped)).isEqualTo(state(stepped));
    }

    private static List<Object> state(ScenePlayer player) {
        Viewpoint view = new Viewpoint();
        player.viewpoint(view);
        return List.of(
                view.eye(),
                player.effects().get(0).seed(),
                player.effects().get(0).bounds(new Extent()).toString(),
                player.puppets().get(0).bone(0).position(new Vector3f()));
    }

    @Test
    void theCameraPassesThroughItsKeysAndHoldsTheLast() throws AssetException {
        ScenePlayer player = player("'camera': {" + KEYS + "}");
        assertThat(eyeAt(player, 1)).isEqualTo(new Vector3f(3, 2, 3));
        assertThat(eyeAt(player, 9)).isEqualTo(new Vector3f(-2, 1, 5));
        assertThat(player.scene().duration()).isEqualTo(3);
    }

    @Test
    void aLoopingCameraNeitherJumpsNorJerks() throws AssetException {
        ScenePlayer player = player("'camera': {'loop': 4, " + KEYS + "}");
        assertThat(eyeAt(player, 41)).isEqualTo(new Vector3f(3, 2, 3));
        for (double time = 0.01; time < 9; time += 0.01) {
            Vector3f bend =
                    eyeAt(player, time - 0.01).add(eyeAt(player, time + 0.01)).fma(-2, eyeAt(player, time));
            assertThat(bend.length()).isLessThan(0.002f);
        }
    }

    @Test
    void aFollowingCameraTrailsTheLeadAndScalesWithItsHeight() throws AssetException {
        ScenePlayer player = player("'characters': [{'model': 'builtin:post', 'motions': ['builtin:slide']}],"
                + "'camera': {'followHeight': 1, 'keys': [{'eye': [0, 1, 4], 'target': [0, 1, 0]}]}");
        assertThat(eyeAt(player, 4).distance(4, 2, 8)).isLessThan(1e-3f);
    }

    @Test
    void aMotionGivesTheCameraAroundTheLeadAndTheLight() throws AssetException {
        ScenePlayer player = player("'characters': [{'model': 'builtin:post', 'position': [5, 0, 0]}],"
                + "'camera': {'motion': 'builtin:shot'}, 'light': {'motion': 'builtin:shot'}");
        assertThat(eyeAt(player, 0).distance(5, 0.8f, 3.6f)).isLessThan(1e-4f);
        assertThat(player.lightColor(new Vector3f())).isEqualTo(new Vector3f(1, 0, 0));
    }

    @Test
    void aCharacterStandsOnTheHills() throws AssetException {
        ScenePlayer player = player(
                "'characters': [{'model': 'builtin:post', 'position': [17, 1, 31]}], 'ground': {'hillHeight': 20}");
        double ground = player.landscape().height(17, 31);
        assertThat(Math.abs(ground)).isGreaterThan(0.1);
        assertThat(player.puppets().get(0).root().position().y()).isCloseTo(ground + 1, within(1e-6));
    }

    @Test
    void aBadTimeThrowsAndChangesNothing() throws AssetException {
        ScenePlayer player = player("'characters': [{'model': 'builtin:post'}]");
        player.playTo(2);
        assertThatThrownBy(() -> player.update(Double.NaN)).hasMessageContaining("seconds is NaN");
        assertThatThrownBy(() -> player.playTo(1)).hasMessageContaining("seconds is 1.0");
        assertThat(player.time()).isEqualTo(2);
    }

    @Test
    void aWarmUpdateAllocatesNothing() throws IOException {
        ScenePlayer player = ScenePlayer.of(Fixtures.load(SceneFileTest.versionOne()), null);
        Viewpoint view = new Viewpoint();
        assertThat(Allocations.whenWarm(300, () -> {
                    player.update(1 / 60.0);
                    player.viewpoint(view);
                }))
                .isZero();
    }
}
