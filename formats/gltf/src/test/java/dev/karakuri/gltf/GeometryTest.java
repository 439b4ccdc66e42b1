package dev.karakuri.gltf;

import static dev.karakuri.gltf.GltfSample.BYTE;
import static dev.karakuri.gltf.GltfSample.FLOAT;
import static dev.karakuri.gltf.GltfSample.MESH;
import static dev.karakuri.gltf.GltfSample.SHORT;
import static dev.karakuri.gltf.GltfSample.UNSIGNED_BYTE;
import static dev.karakuri.gltf.GltfSample.UNSIGNED_INT;
import static dev.karakuri.gltf.GltfSample.UNSIGNED_SHORT;
import static dev.karakuri.gltf.GltfSample.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Accessors, primitives and the node tree. */
class GeometryTest {
    private static String one(String primitive) {
        return "'meshes': [{'primitives': [{" + primitive + "}]}], 'nodes': [{'mesh': 0}]";
    }

    @Test
    void accessorsMayBeInterleavedNormalisedQuantizedAndSparse() throws IOException {
        GltfSample sample = new GltfSample()
                .view(
                        bytes(SHORT, 9, 9, 0, 0, 0, 0, -1, 0, 9, 9, -300, 0, 0, 0, 0, -1, 9, 9, 0, 7, 0, 0, 0, 0),
                        ", 'byteStride': 16")
                .view(bytes(UNSIGNED_BYTE, 2), "")
                .view(bytes(SHORT, 0, 5, 6), "")
                .accessor("""
                        'bufferView': 0, 'byteOffset': 4, 'componentType': 5122, 'type': 'VEC3', 'count': 3,
                        'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': 5121}, 'values': {'bufferView': 2}}""")
                .accessor(
                        "'bufferView': 0, 'byteOffset': 12, 'componentType': 5123, 'normalized': true, 'type': 'VEC2', 'count': 3")
                .normalized(BYTE, "VEC3", -128, 0, 0, 0, 127, 0, 0, 0, 127)
                .normalized(UNSIGNED_BYTE, "VEC3", 255, 51, 0, 0, 0, 0, 0, 0, 0)
                .floats("VEC2", 0, 0, 0.25, 3, 0, 0);
        CharacterModel model = sample.model(
                one("'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'NORMAL': 2, 'COLOR_0': 3, 'TEXCOORD_1': 4}"));
        Posed.expect(Posed.vertices(model), 0, 0, 0, -300, 0, 0, 0, 5, 6);
        Posed.expect(Posed.normals(Puppet.of(model)), -1, 0, 0, 0, 1, 0, 0, 0, 1);
        assertThat(model.mesh().uv(0, new Vector2f())).isEqualTo(new Vector2f(1, 0));
        assertThat(model.mesh().extraUv(1, new Vector2f())).isEqualTo(new Vector2f(0.25f, 3));
        assertThat(model.mesh().color(0, new Vector4f())).isEqualTo(new Vector4f(1, 0.2f, 0, 1));
    }

    @ParameterizedTest
    @CsvSource({"4, 0 1 2 2 1 3, 5121", "5, 0 1 2 3, 5123", "6, 0 1 3 2, 5125"})
    void listsStripsAndFansAllFaceTheFront(int mode, String indices, int type) throws IOException {
        CharacterModel model = new GltfSample()
                .floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0)
                .whole(
                        type,
                        "SCALAR",
                        Stream.of(indices.split(" ", -1))
                                .mapToDouble(Double::parseDouble)
                                .toArray())
                .model(one("'attributes': {'POSITION': 0}, 'indices': 1, 'mode': " + mode));
        Posed.expect(Posed.faces(Puppet.of(model)), 0, 0, 1, 0, 0, 1);
        assertThat(Posed.normals(Puppet.of(model))).hasSize(6).allMatch(normal -> normal.distance(0, 0, 1) < 1e-6);
    }

    @Test
    void primitivesShareTheirVerticesAndUnusedOnesGo() throws IOException {
        Loaded<CharacterModel> loaded = new GltfSample()
                .floats("VEC3", 9, 9, 9, 0, 0, 0, 1, 0, 0, 8, 8, 8, 0, 1, 0, 1, 1, 0)
                .whole(UNSIGNED_SHORT, "SCALAR", 4, 1, 2)
                .whole(UNSIGNED_INT, "SCALAR", 4, 2, 5, 0, 3, -1)
                .load("""
                        'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 0}, 'indices': 1},
                                                   {'attributes': {'POSITION': 0}, 'mode': 1},
                                                   {'attributes': {'POSITION': 0, 'NORMAL': 0}, 'indices': 2}]}],
                        'nodes': [{'mesh': 0, 'name': 'shield'}]""");
        Posed.expect(Posed.vertices(loaded.asset()), 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
        assertThat(loaded.asset().surfaces())
                .extracting(SurfaceMaterial::partName)
                .containsExactly("shield", "shield");
        assertThat(GltfSample.codes(loaded)).containsExactly("unsupported", "bad-reference");
    }

    @Test
    void nodesPlaceScaleAndMirrorTheirMeshes() throws IOException {
        CharacterModel model = GltfSample.triangle().model(MESH + """
                , 'scene': 1, 'scenes': [{'nodes': [3]}, {'nodes': [0]}],
                'nodes': [{'translation': [0, 0, 5], 'scale': [2, 3, 1], 'children': [1, 2]},
                          {'mesh': 0, 'rotation': [0, 0, 0.70710678, 0.70710678]},
                          {'mesh': 0, 'matrix': [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1]},
                          {'mesh': 0}]""");
        Posed.expect(Posed.vertices(model), 0, 0, 5, 0, 3, 5, -2, 0, 5, 2, 0, 5, 0, 0, 5, 2, 3, 5);
        Posed.expect(Posed.faces(Puppet.of(model)), 0, 0, 1, 0, 0, 1);
        assertThat(Posed.normals(Puppet.of(model))).allMatch(normal -> normal.distance(0, 0, 1) < 1e-5);
    }

    @Test
    void aFlatMatrixKeepsItsTurnAndAShearIsAWarning() throws IOException {
        String node = MESH + ", 'nodes': [{'mesh': 0, 'matrix': [%s, 0, 0, 0, 1]}]";
        Posed.expect(
                Posed.vertices(GltfSample.triangle().model(node.formatted("0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0"))),
                0,
                0,
                0,
                0,
                0,
                2,
                0,
                0,
                0);
        assertThat(GltfSample.codes(GltfSample.triangle().load(node.formatted("1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0"))))
                .containsExactly("unsupported");
    }

    @Test
    void instancesAreCopies() throws IOException {
        CharacterModel model = GltfSample.triangle()
                .floats("VEC3", 0, 0, 0, 5, 0, 0)
                .floats("VEC4", 0, 0, 0, 1, 0, 0, 1, 0)
                .floats("VEC3", 1, 1, 1, 2, 2, 2)
                .model(MESH
                        + ", 'nodes': [{'mesh': 0, 'translation': [0, 0, 1], 'extensions': {'EXT_mesh_gpu_instancing':"
                        + " {'attributes': {'TRANSLATION': 2, 'ROTATION': 3, 'SCALE': 4}}}}]");
        Posed.expect(Posed.vertices(model), 0, 0, 1, 1, 0, 1, 0, 1, 1, 5, 0, 1, 3, 0, 1, 5, -2, 1);
        assertThat(model.surfaces())
                .singleElement()
                .extracting(SurfaceMaterial::triangleCount)
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"1, ''", "-1, ''", "1, ', \"TANGENT\": 3'", "-1, ', \"TANGENT\": 3'"})
    void theBitangentPointsUpTheImageWhetherTangentsAreGivenOrMade(int mirror, String given) throws IOException {
        SkinnedMesh mesh = GltfSample.triangle()
                .floats("VEC2", 0, 1, 1, 1, 0, 0)
                .floats("VEC4", 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1)
                .model("""
                        'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2 %s}, 'material': 0}]}],
                        'nodes': [{'mesh': 0, 'scale': [%d, 1, 1]}], 'materials': [{'normalTexture': {'index': 0}}],
                        'textures': [{'source': 0}], 'images': [{'uri': '%s'}]""".formatted(given, mirror, GltfSample.dataUri(GltfSample.png(-1))))
                .mesh();
        Vector4f tangent = mesh.tangent(0, new Vector4f());
        Vector3f bitangent = mesh.normal(0, new Vector3f())
                .cross(tangent.x, tangent.y, tangent.z)
                .mul(tangent.w);
        Posed.expect(List.of(new Vector3f(tangent.x, tangent.y, tangent.z), bitangent), mirror, 0, 0, 0, 1, 0);
    }

    @Test
    void loopsAndSecondParentsAreCutAndBadNumbersReplaced() throws IOException {
        Loaded<CharacterModel> loaded = new GltfSample()
                .view(bytes(FLOAT, Double.NaN, 0, 0, 1, 1e30, 0, 0, 1, 0), "")
                .accessor("'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 3")
                .load(
                        MESH
                                + ", 'nodes': [{'children': [1], 'rotation': [0, 0, 0, 0]}, {'children': [0, 2]}, {'mesh': 0}, {'children': [2, 3]}]");
        assertThat(GltfSample.codes(loaded)).containsOnly("bad-reference", "parent-loop", "bad-number");
        assertThat(loaded.asset().bones()).extracting(Bone::parent).containsExactly(-1, 0, 1, -1);
        Posed.expect(Posed.vertices(loaded.asset()), 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    @Test
    void aJointKeepsItsNameBeforeAMeshOfTheSame() throws IOException {
        CharacterModel model = GltfSample.triangle()
                .model(MESH
                        + ", 'nodes': [{'name': 'Head', 'mesh': 0}, {}, {'name': 'Head'}], 'skins': [{'joints': [2]}]");
        assertThat(model.bones()).extracting(Bone::name).containsExactly("Head_2", "node_1", "Head");
    }
}
