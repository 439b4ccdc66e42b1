package dev.karakuri.gltf;

import static dev.karakuri.gltf.GltfSample.SHORT;
import static dev.karakuri.gltf.GltfSample.UNSIGNED_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Skins, morph targets and animations. */
class SkinAndClipTest {
    private static final String SKINNED = """
            'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'JOINTS_0': 2, 'WEIGHTS_0': 3}}]}],
            'skins': [{'joints': [1, 2], 'inverseBindMatrices': 4}],
            'nodes': [{'name': '%s', 'mesh': 0, 'skin': 0, 'translation': [7, 7, 7]}, {'name': 'hip', 'children': [2], 'scale': [0.01, 0.01, 0.01]},
                      {'name': 'knee', 'translation': [%d, 0, 0]}],
            'animations': [{'name': 'bend', 'samplers': [{'input': 5, 'output': 6}],
                            'channels': [{'sampler': 0, 'target': {'node': 2, 'path': 'rotation'}}]}]""";

    /** A rig in centimetres, bound with its knee at X = 1 m. The second vertex is on the knee, and the third half on it. */
    private static GltfSample skinned() {
        return GltfSample.triangle()
                .whole(UNSIGNED_BYTE, "VEC4", 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0)
                .normalized(GltfSample.UNSIGNED_SHORT, "VEC4", 65_535, 0, 0, 0, 65_535, 0, 0, 0, 32_768, 32_767, 0, 0)
                .floats(
                        "MAT4", 100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 1, 100, 0, 0, 0, 0, 100, 0, 0, 0, 0,
                        100, 0, -100, 0, 0, 1)
                .floats("SCALAR", 0, 1)
                .normalized(SHORT, "VEC4", 0, 0, 0, 32_767, 0, 0, 23_170, 23_170);
    }

    /** The same as a file, whose knee does not rest where it was bound. */
    static byte[] skinnedFile() {
        return skinned().glb(SKINNED.formatted("body", 200));
    }

    private static String clip(String path, String interpolation) {
        return GltfSample.MESH
                + ", 'nodes': [{'mesh': 0}], 'animations': [{'samplers': [{'input': 2, 'output': 3, 'interpolation': '"
                + interpolation + "'}], 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': '" + path + "'}}]}]";
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aSkinIgnoresItsNodeAndNeedNotRestAsItWasBound(int knee) throws IOException {
        CharacterModel model = skinned().model(SKINNED.formatted("body", 100 * knee));
        Posed.expect(Posed.vertices(model), 0, 0, 0, knee, 0, 0, (knee - 1) / 2.0, 1, 0);
        Posed.expect(Posed.vertices(model, model.clip("bend"), 1), 0, 0, 0, knee, 0, 0, (knee - 1) / 2.0, 0, 0);
    }

    @Test
    void clothesFromAnotherFileFollowTheWearer() throws IOException {
        CharacterModel body = skinned().model(SKINNED.formatted("body", 100));
        Puppet wearer = Puppet.of(body);
        Puppet armour = wearer.wear(skinned().model(SKINNED.formatted("armour", 100)));
        wearer.play(body.clip("bend"));
        wearer.update(1);
        Posed.expect(Posed.vertices(armour), 0, 0, 0, 1, 0, 0, 0, 0, 0);
    }

    @Test
    void ofMoreThanFourWeightsTheGreatestStay() throws IOException {
        Loaded<CharacterModel> loaded = GltfSample.triangle()
                .whole(UNSIGNED_BYTE, "VEC4", 0, 1, 2, 3, 9, 0, 0, 0, 3, 0, 0, 0)
                .floats("VEC4", 0.2, 0.05, 0.1, 0.2, 1, 0, 0, 0, 0, 0, 0, 0)
                .whole(UNSIGNED_BYTE, "VEC4", 4, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                .floats("VEC4", 0.3, 0.01, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                .load("""
                        'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'JOINTS_0': 2, 'WEIGHTS_0': 3, 'JOINTS_1': 4, 'WEIGHTS_1': 5}}]}],
                        'skins': [{'joints': [0, 1, 2, 3, 4, 5]}], 'nodes': [{}, {}, {}, {}, {}, {}, {'mesh': 0, 'skin': 0}]""");
        SkinnedMesh mesh = loaded.asset().mesh();
        assertThat(IntStream.range(0, 4).map(i -> mesh.bone(0, i))).containsExactly(0, 4, 2, 3);
        assertThat(mesh.weight(0, 1)).isCloseTo(0.375f, within(1e-6f));
        assertThat(List.of(mesh.bone(1, 0), mesh.bone(2, 0))).containsExactly(0, 3);
        assertThat(GltfSample.codes(loaded)).containsExactly("too-many-weights", "bad-weights", "bad-reference");
    }

    @Test
    void morphsMovePositionsAndNormalsAndAGroupDrivesThoseOfOneName() throws IOException {
        CharacterModel model = GltfSample.triangle()
                .floats("VEC3", 0, 0, 0, 0, 0, 0, 1, 0, -1)
                .view(GltfSample.bytes(UNSIGNED_BYTE, 1), "")
                .view(GltfSample.bytes(GltfSample.FLOAT, 0, 0, 2), "")
                .accessor(
                        "'componentType': 5126, 'type': 'VEC3', 'count': 3, 'sparse': {'count': 1, 'indices': {'bufferView': 3, 'componentType': 5121}, 'values': {'bufferView': 4}}")
                .floats("SCALAR", 0, 1)
                .floats("SCALAR", 0, 0, 0.5, 0)
                .model("""
                        'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1}, 'targets': [{'POSITION': 3, 'NORMAL': 2}, {'POSITION': 0}]}],
                                    'extras': {'targetNames': ['smile']}}],
                        'nodes': [{'name': 'head', 'mesh': 0}, {'name': 'teeth', 'mesh': 0, 'scale': [2, 2, 2], 'weights': [0, 0.5]}],
                        'animations': [{'samplers': [{'input': 4, 'output': 5}], 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}]}]""");
        assertThat(model.morphs())
                .extracting(Morph::name)
                .containsExactly("head.smile", "head.1", "teeth.smile", "teeth.1", "smile");
        Posed.expect(
                Posed.vertices(model, model.clips().get(0), 1), 0, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0, 0, 3, 0, 0, 0, 3, 0);
        Puppet puppet = Puppet.of(model);
        puppet.morph("smile").setWeight(1);
        Posed.expect(Posed.vertices(puppet), 0, 0, 0, 1, 0, 2, 0, 1, 0, 0, 0, 0, 3, 0, 4, 0, 3, 0);
        Posed.expect(Posed.normals(puppet), 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0);
    }

    @Test
    void aMorphMovesEveryCopyOfAVertexThatWasSplitForFlatNormals() throws IOException {
        CharacterModel model = GltfSample.triangle()
                .whole(UNSIGNED_BYTE, "SCALAR", 0, 1, 2, 2, 1, 0)
                .model(
                        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 2, 'targets': [{'POSITION': 0}]}], 'weights': [1]}], 'nodes': [{'mesh': 0}]");
        Posed.expect(Posed.vertices(model), 0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 0, 0, 0, 2, 0, 0, 2, 0);
    }

    @ParameterizedTest
    @CsvSource({"STEP, 0", "LINEAR, 1", "CUBICSPLINE, 1.46875"})
    void keysStepOrGoStraightOrCurve(String interpolation, double x) throws IOException {
        double[] values = interpolation.startsWith("C")
                ? new double[] {0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0}
                : new double[] {0, 0, 0, 4, 0, 0};
        CharacterModel model = GltfSample.triangle()
                .floats("SCALAR", 1, 3)
                .floats("VEC3", values)
                .model(clip("translation", interpolation));
        assertThat(model.clip("a").duration()).isEqualTo(3);
        Posed.expect(Posed.vertices(model, model.clip("a"), 1.5), x, 0, 0, x + 1, 0, 0, x, 1, 0);
    }

    @Test
    void badKeysAreRepairedOrLeftOut() throws IOException {
        Loaded<CharacterModel> early = GltfSample.triangle()
                .floats("SCALAR", -1, 2, 1)
                .floats("VEC3", 1, 1, 1, 3, 3, 3, 3, 3, 3)
                .load(clip("scale", "LINEAR"));
        assertThat(GltfSample.codes(early)).containsExactly("bad-keys");
        Posed.expect(Posed.vertices(early.asset(), early.asset().clips().get(0), 1), 0, 0, 0, 2, 0, 0, 0, 2, 0);
        Loaded<CharacterModel> few = GltfSample.triangle()
                .floats("SCALAR", 0, 1)
                .floats("VEC3", 2, 2, 2)
                .load(clip("scale", "LINEAR"));
        assertThat(GltfSample.codes(few)).containsExactly("bad-keys");
        assertThat(few.asset().clips().get(0).movesCharacter()).isFalse();
    }
}
