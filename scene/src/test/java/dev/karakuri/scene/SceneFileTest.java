package dev.karakuri.scene;

import static dev.karakuri.scene.Fixtures.scene;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.effects.Effects;
import dev.karakuri.particles.Effect;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneFileTest {
    /** A file that uses every key of version 1. It must never change, and must always open. */
    static byte[] versionOne() throws IOException {
        try (InputStream in = SceneFileTest.class.getResourceAsStream("version-1.json")) {
            return in.readAllBytes();
        }
    }

    /** What loads must also play. */
    static void play(Scene scene) {
        try (ScenePlayer player = ScenePlayer.of(scene, null)) {
            player.playTo(0.5);
            Viewpoint view = new Viewpoint();
            player.viewpoint(view);
            assertThat(view.eye().isFinite()
                            && view.direction().isFinite()
                            && view.up().isFinite())
                    .isTrue();
            assertThat(player.landscape().height(30, 40)).isFinite();
        }
    }

    @Test
    void versionOneOpensWhole() throws IOException {
        Scene scene = Fixtures.load(versionOne());
        assertThat(scene.duration()).isEqualTo(5);
        assertThat(scene.seed()).isEqualTo(9);
        assertThat(scene.tint()).isEqualTo(0xFFEEDD);
        assertThat(scene.performers()).hasSize(2);
        assertThat(scene.performers().get(0).position()).isEqualTo(new Vector3f(1, 0, 2));
        assertThat(scene.performers().get(0).scale()).isEqualTo(0.5f);
        assertThat(scene.cues()).hasSize(1);
        assertThat(Landscape.of(scene.scenery(), 9).layers()).hasSize(1);
        play(scene);
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() throws IOException {
        String text = "\uFEFF" + new String(versionOne(), StandardCharsets.UTF_8).replace("\n", " \r\n\r\n");
        assertThat(Fixtures.load(text.getBytes(StandardCharsets.UTF_8)).performers())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'charaters': []|characters",
                "'sky': {'zenit': '#000000'}|zenith",
                "'sky': {'zenith': 'blue'}|a colour such as",
                "'characters': [{'model': 'builtin:slide'}]|need a model",
                "'characters': [{'model': 'builtin:dog'}]|builtin:dog",
                "'characters': [{'model': 'gone.pmx'}]|gone.pmx: no such file",
                "'characters': [{'model': 'builtin:post', 'scale': 0}]|0.001 to 1000",
                "'characters': [{'model': 'builtin:post', 'motions': ['builtin:shot']}]|only a camera",
                "'effects': [{'effect': 'builtin:puff', 'every': 0.001}]|at most 256",
                "'camera': {'keys': []}|at least one",
                "'camera': {'keys': [{'eye': [1, 1, 1], 'target': [1, 1, 1]}]}|two different points",
                "'camera': {'motion': 'builtin:slide'}|camera keys",
                "'light': {'direction': [0, 0, 0]}|not zero",
                "'fog': {'start': 9, 'end': 5}|fog.start",
                "'ground': {'paths': [{'points': [[0, 0]]}]}|at least 2",
                "'scatter': [{'kinds': [{'model': 'builtin:post', 'radius': [2, 1]}]}]|2 to 1000",
                "'scatter': [{'kinds': [{'model': 'builtin:post', 'radius': [0.01, 0.02]}]}]|shorter"
            })
    void aMistakeIsReportedWithItsLine(String members, String cause) {
        assertThatThrownBy(() -> scene(members))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("s.json", "line 2", cause);
    }

    @Test
    void aLaterVersionIsRefused() {
        byte[] file = "{\"format\": \"karakuri-scene\", \"version\": 3}".getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> Fixtures.load(file))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("version");
    }

    @Test
    void pathsOnDiskAreRelativeToTheSceneAndMayClimb(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("puff.json"), Effects.toJson(Loaded.of((Effect)
                Fixtures.find("puff").asset())));
        Path file = Files.createDirectory(folder.resolve("scenes")).resolve("s.json");
        Files.writeString(file, Fixtures.HEAD + ", \"effects\": [{\"effect\": \"..\\\\puff.json\", \"time\": 2}]}");
        assertThat(Scenes.load(file, name -> null).asset().duration()).isEqualTo(3);
    }

    @Test
    void everyCutIsRefused() throws IOException {
        byte[] good = versionOne();
        for (int length = 0; length < good.length - 1; length++) {
            byte[] cut = Arrays.copyOf(good, length);
            assertThatThrownBy(() -> Fixtures.load(cut)).isInstanceOf(AssetException.class);
        }
    }

    @Test
    void everyDamagedByteGivesAPlayableSceneOrOurException() throws IOException {
        byte[] good = versionOne();
        int loaded = 0;
        for (int at = 0; at < good.length; at++) {
            byte[] damaged = good.clone();
            damaged[at] = Character.isDigit(good[at]) ? (byte) (good[at] == '0' ? '9' : '0') : (byte) ~good[at];
            try {
                play(Fixtures.load(damaged));
                loaded++;
            } catch (AssetException refused) {
                assertThat(refused).hasMessageContaining("s.json");
            }
        }
        assertThat(loaded).isPositive();
    }
}
