package dev.karakuri.gltf;

import static dev.karakuri.gltf.GltfSample.MESH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.FileProbe;
import dev.karakuri.assets.Loaded;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The forms that a file comes in, and what is refused. */
class ContainerTest {
    private static final String ONE = MESH + ", 'nodes': [{'mesh': 0}]";
    private static final String TEXTURED = ONE.replace("0}}", "0}, 'material': 0}")
            + ", 'materials': [{'emissiveTexture': {'index': 0}}], 'textures': [{'source': 0}], 'images': [{'uri': '%s'}]";

    private final GltfSample sample = GltfSample.triangle();

    @TempDir
    Path folder;

    @Test
    void everyFormGivesTheSameModel() throws IOException {
        byte[] text = sample.gltf("my%20data+1.bin", ONE);
        Files.write(folder.resolve("a.glb"), sample.glb(ONE));
        Files.write(folder.resolve("files.gltf"), text);
        Files.write(folder.resolve("My Data+1.BIN"), sample.buffer());
        Files.write(folder.resolve("100%41.bin"), sample.buffer());
        Files.write(folder.resolve("unescaped.gltf"), sample.gltf("100%41.bin", ONE));
        Files.write(folder.resolve("inline.gltf"), sample.gltf(GltfSample.dataUri(sample.buffer()), ONE));
        String saved = "\uFEFF\r\n " + new String(text, StandardCharsets.UTF_8).replace(",", ",\r\n") + "\r\n\r\n";
        Files.writeString(folder.resolve("notepad.gltf"), saved);
        Files.writeString(folder.resolve("wide.gltf"), saved, StandardCharsets.UTF_16LE);
        Files.write(folder.resolve("tail.glb"), Arrays.copyOf(sample.glb(ONE), 1000));
        Files.write(
                folder.resolve("a.zip"),
                Zips.of(
                        StandardCharsets.UTF_8,
                        Map.of(
                                "pack/a.gltf",
                                text,
                                "pack/my data+1.bin",
                                sample.buffer(),
                                "about.json",
                                "{}".getBytes(StandardCharsets.UTF_8))));
        for (String name : List.of(
                "a.glb",
                "files.gltf",
                "unescaped.gltf",
                "inline.gltf",
                "notepad.gltf",
                "wide.gltf",
                "tail.glb",
                "a.zip",
                "a.zip#a.gltf")) {
            Loaded<CharacterModel> loaded = Gltf.loadModel(folder.resolve(name));
            assertThat(loaded.warnings()).as(name).isEmpty();
            Posed.expect(Posed.vertices(loaded.asset()), 0, 0, 0, 1, 0, 0, 0, 1, 0);
        }
    }

    @Test
    void aZipOfSeveralListsThem() throws IOException {
        byte[] zip = Zips.of(StandardCharsets.UTF_8, Map.of("a.glb", sample.glb(ONE), "b.glb", sample.glb(ONE)));
        assertThatThrownBy(() -> Gltf.loadModel(GltfSample.source(Map.of("p.zip", zip)), "p.zip"))
                .hasMessageContainingAll("p.zip#a.glb", "p.zip#b.glb");
    }

    @Test
    void whatOldExportersWriteIsForgiven() throws IOException {
        CharacterModel model = sample.model("""
                'meshes': [{'name': null, 'primitives': [{'attributes': {'POSITION': 0, 'TANGENT': -1}, 'indices': -1,
                            'material': -1, 'extras': {'a': NaN, 'a': -Infinity}}]}],
                'nodes': [{'mesh': 0, 'skin': -1, 'extensions': null, 'scale': []}, {'mesh': -1}], 'skins': [{'joints': [-1, 1]}]""");
        assertThat(model.mesh().triangleCount()).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "../secret.bin, --root",
        "%2E%2E%2Fsecret.bin, --root",
        "..\\\\secret.bin, --root",
        "/secret.bin, --root",
        "file:///secret.bin, never followed",
        "https://example.invalid/secret.bin, never followed",
        "gone.bin, was not found"
    })
    void aUriNeverLeavesTheRoot(String uri, String advice) throws IOException {
        List<String> asked = new ArrayList<>();
        Map<String, byte[]> files =
                Map.of("a.gltf", sample.gltf(uri, ONE), "b.glb", sample.glb(TEXTURED.formatted(uri)));
        AssetSource source = name -> {
            asked.add(name);
            return GltfSample.source(files).open(name);
        };
        assertThatThrownBy(() -> Gltf.loadModel(source, "a.gltf"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("a.gltf", "buffers[0]", advice);
        assertThat(GltfSample.codes(Gltf.loadModel(source, "b.glb"))).containsExactly("missing-texture");
        assertThat(asked).noneMatch(name -> name.contains("/") || name.contains("\\") || name.contains(":"));
    }

    @Test
    void aWiderRootAllowsAUriToClimb() throws IOException {
        AssetSource root =
                GltfSample.source(Map.of("models/a.gltf", sample.gltf("../a.bin", ONE), "a.bin", sample.buffer()));
        assertThat(Gltf.loadModel(root, "models/a.gltf").asset().mesh().triangleCount())
                .isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "KHR_draco_mesh_compression, gltf-transform/cli copy",
        "KHR_texture_basisu, gltf-transform/cli ktxdecompress",
        "ACME_teleporter, export it again"
    })
    void aRequiredExtensionIsRefusedByNameAndAnOptionalOneIsAWarning(String name, String advice) throws IOException {
        String used = ONE + ", 'extensionsUsed': ['" + name + "']";
        assertThatThrownBy(() -> sample.load(used + ", 'extensionsRequired': ['" + name + "']"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(name, advice);
        assertThat(sample.load(used).warnings()).singleElement().asString().contains("unsupported", name);
    }

    @ParameterizedTest
    @CsvSource({"KHR_draco_mesh_compression", "KHR_texture_basisu", "KHR_materials_transmission"})
    void clipsLoadWhateverTheMeshesNeed(String name) throws IOException {
        GltfSample moving =
                new GltfSample().floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0).floats("SCALAR", 0, 1, 2);
        String members = ONE + """
                , 'extensionsUsed': ['NAME'], 'extensionsRequired': ['NAME'],
                'animations': [{'name': 'slide', 'samplers': [{'input': 1, 'output': 0}],
                                'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}]""";
        AssetSource source = GltfSample.source(Map.of(
                "looks.glb", moving.glb(members.replace("NAME", name)),
                "other.glb", moving.glb(members.replace("NAME", "ACME_teleporter"))));
        Loaded<List<Motion>> clips = Gltf.loadClips(source, "looks.glb");
        assertThat(clips.warnings()).isEmpty();
        assertThat(clips.asset()).extracting(Motion::name).containsExactly("slide");
        assertThatThrownBy(() -> Gltf.loadModel(source, "looks.glb")).hasMessageContaining(name);
        assertThatThrownBy(() -> Gltf.loadClips(source, "other.glb")).hasMessageContaining("ACME_teleporter");
    }

    @Test
    void meshesThatAreAllOutsideTheDefaultSceneAreAWarning() throws IOException {
        assertThat(sample.load(ONE + ", 'scenes': [{}, {'nodes': [0]}]").warnings())
                .singleElement()
                .asString()
                .contains("no-mesh", "default scene");
        assertThat(sample.load("'nodes': [{}]").warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void aFileCutAnywhereSaysSoAsEitherType(boolean binary, boolean clipsFirst) throws IOException {
        String clips = "'animations': [{'name': '\\'}}}', 'samplers': [], 'channels': []}]";
        String members = clipsFirst ? clips + ", " + ONE : ONE + ", " + clips;
        byte[] whole = binary ? sample.glb(members) : sample.gltf(GltfSample.dataUri(sample.buffer()), members);
        for (int length = "{'asset': {".length(); length < whole.length; length++) {
            AssetSource cut = GltfSample.source(Map.of("cut", Arrays.copyOf(whole, length)));
            assertThat(Gltf.FORMAT.typesIn(FileProbe.of(cut, "cut")))
                    .as("%d bytes", length)
                    .containsExactly(CharacterModel.class, Motion.class);
            assertThatThrownBy(() -> Gltf.loadModel(cut, "cut")).hasMessageContaining("cut short");
            assertThatThrownBy(() -> Gltf.loadClips(cut, "cut")).hasMessageContaining("cut short");
        }
    }

    @Test
    void dracoIsRefusedEvenWhereTheFileForgetsToRequireIt() {
        GltfSample compressed = new GltfSample().accessor("'componentType': 5126, 'type': 'VEC3', 'count': 3");
        assertThatThrownBy(() ->
                        compressed.load(ONE.replace("0}}", "0}, 'extensions': {'KHR_draco_mesh_compression': {}}}")))
                .hasMessageContaining("(Draco)");
    }

    @Test
    void blendersLampsAreLeftOut() throws IOException {
        assertThat(
                        GltfSample.codes(
                                sample.load(
                                        ONE
                                                + ", 'extensionsUsed': ['KHR_lights_punctual'], 'extensionsRequired': ['KHR_lights_punctual']")))
                .containsExactly("unsupported");
    }

    @Test
    void otherFilesAreNamed() {
        byte[] first = sample.glb(ONE);
        first[4] = 1;
        assertThatThrownBy(() -> GltfSample.load(first)).hasMessageContainingAll("version \"1\"", "gltf-pipeline");
        Map.of(
                        "Kaydara FBX Binary  ",
                        "Blender",
                        "",
                        "empty",
                        "{}",
                        "no \"asset\"",
                        "PMX ",
                        "not a glTF file",
                        "{\"asset\": {\"version\": \"1.0\"}}",
                        "only 2.0")
                .forEach((start, reason) -> assertThatThrownBy(
                                () -> GltfSample.load(start.getBytes(StandardCharsets.UTF_8)))
                        .isInstanceOf(AssetException.class)
                        .hasMessageContaining(reason));
    }

    @Test
    void clipsWithoutAMeshAreAMotionLibrary() throws IOException {
        sample.floats("SCALAR", 0, 1, 2);
        String clip =
                "{'samplers': [{'input': 2, 'output': 0}], 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}";
        String clips = "'animations': [" + clip + ", " + clip + "]";
        AssetSource files = GltfSample.source(Map.of(
                "library", sample.glb("'nodes': [{}], " + clips),
                "both", sample.gltf(GltfSample.dataUri(sample.buffer()), ONE + ", " + clips),
                "still", sample.glb(ONE),
                "other", "{\"frames\": []}".getBytes(StandardCharsets.UTF_8)));
        assertThat(Gltf.FORMAT.typesIn(FileProbe.of(files, "library"))).containsExactly(Motion.class);
        assertThat(Gltf.FORMAT.typesIn(FileProbe.of(files, "both")))
                .containsExactly(CharacterModel.class, Motion.class);
        assertThat(Gltf.FORMAT.typesIn(FileProbe.of(files, "still"))).containsExactly(CharacterModel.class);
        assertThat(Gltf.FORMAT.typesIn(FileProbe.of(files, "other"))).isEmpty();
        List<Motion> library = Gltf.loadClips(files, "library").asset();
        assertThat(library).extracting(Motion::name).containsExactly("animation_0", "animation_1");
        Posed.expect(
                Posed.vertices(Gltf.loadModel(files, "still").asset(), library.get(1), 1), 1, 0, 0, 2, 0, 0, 1, 1, 0);
    }
}
