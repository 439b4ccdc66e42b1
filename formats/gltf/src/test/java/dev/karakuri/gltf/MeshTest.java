package dev.karakuri.gltf;

import static dev.karakuri.gltf.Exports.chain;
import static dev.karakuri.gltf.Exports.drawn;
import static dev.karakuri.gltf.Exports.triangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MaterialChange;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.testkit.GlbPlayer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshTest {
    @TempDir
    static Path folder;

    private final Exports exports = new Exports(folder);

    @AfterAll
    static void everyFileIsValid() throws Exception {
        assertThat(new Exports(folder).findings()).isEmpty();
    }

    @Test
    void isInRightHandedMetresWithAnticlockwiseFronts() throws IOException {
        GlbPlayer file = exports.of(drawn(chain(2, 10), triangle(SkinnedMesh.builder(), 1, 10, 0)));

        assertThat(attribute(file, "POSITION"))
                .containsExactly(new float[] {0, 0.8f, -0.08f, 0, 0.96f, -0.08f, 0.24f, 0.8f, -0.08f}, within(1e-6f));
        assertThat(attribute(file, "NORMAL")).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
        assertThat(attribute(file, "TEXCOORD_0")).containsExactly(0, 1, 0, 0, 0.5f, 1);
        AccessorShortData indices =
                (AccessorShortData) primitive(file, 0).getIndices().getAccessorData();
        assertThat(List.of(indices.getInt(0), indices.getInt(1), indices.getInt(2)))
                .containsExactly(0, 2, 1);
        assertThat(file.model().getSkinModels().get(0).getInverseBindMatrix(1, null)[13])
                .isCloseTo(-0.8f, within(1e-6f));
    }

    @Test
    void aModelMayLackAMeshBonesOrBoth() throws IOException {
        GlbPlayer bones = exports.of(
                chain(3, 1).morph(Morph.builder("a", Morph.Kind.VERTEX).build()));
        assertThat(bones.at("/meshes")).isEmpty();
        assertThat(bones.at("/skins/0/joints")).hasSize(3);

        GlbPlayer prop = exports.of(drawn(CharacterModel.builder(), triangle(SkinnedMesh.builder(), -1, 0, 0)));
        assertThat(prop.at("/skins")).isEmpty();
        assertThat(primitive(prop, 0).getAttributes()).containsOnlyKeys("POSITION", "NORMAL", "TEXCOORD_0");

        assertThat(exports.of(CharacterModel.builder()).at("/nodes")).hasSize(1);
    }

    @Test
    void normalsOfNoLengthComeFromTheFaces() throws IOException {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder()
                .vertex(0, 0, 0, 0, 0, 0, 0, 0)
                .vertex(0, 1, 0, 5, 0, 0, 0, 0)
                .vertex(1, 0, 0, 1e-30f, 0, 0, 0, 0)
                .vertex(0, 0, 0, 0, 0, 0, 0, 0)
                .triangle(0, 1, 2)
                .triangle(3, 3, 3);

        assertThat(attribute(exports.of(drawn(chain(1, 1), mesh)), "NORMAL"))
                .containsExactly(new float[] {0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 1, 0}, within(1e-6f));
    }

    @Test
    void weightsAreMergedSortedAndNormalised() throws IOException {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder()
                .vertex(0, 0, 0, 0, 1, 0, 0, 0)
                .weights(0, 1, 2, 3, 0.2f, 0.4f, 0.6f, 0.8f)
                .vertex(0, 1, 0, 0, 1, 0, 0, 0)
                .weights(1, 2, 3, 1, 0.3f, 0.4f, -0.01f, 0.3f)
                .vertex(1, 0, 0, 0, 1, 0, 0, 0)
                .weights(2, -1, 0.25f)
                .triangle(0, 1, 2);
        GlbPlayer file = exports.of(drawn(chain(4, 1), mesh));

        assertThat(attribute(file, "WEIGHTS_0"))
                .containsExactly(
                        new float[] {0.4f, 0.3f, 0.2f, 0.1f, 0.6f, 0.4f, 0, 0, 0.75f, 0.25f, 0, 0}, within(1e-6f));
        byte[] joints = new byte[12];
        primitive(file, 0)
                .getAttributes()
                .get("JOINTS_0")
                .getAccessorData()
                .createByteBuffer()
                .get(joints);
        assertThat(joints).as("weight on no bone goes to the root").containsExactly(3, 2, 1, 0, 1, 2, 0, 0, 4, 2, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"256, 65535, 5123", "257, 65536, 5125", "600, 70000, 5125"})
    void indicesWidenAsNeeded(int bones, int vertices, int indexType) throws IOException {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        for (int i = 0; i < vertices; i++) {
            mesh.vertex(i % 2, i * 0.001f, 0, 0, 0, -1, 0, 0).weight(bones - 1);
            if (i >= 2) {
                mesh.triangle(i - 2, i - 1, i);
            }
        }
        Morph last = Morph.builder("last", Morph.Kind.VERTEX)
                .vertex(vertices - 1, 1, 0, 0)
                .build();
        MeshPrimitiveModel primitive =
                primitive(exports.of(drawn(chain(bones, 0.01f), mesh).morph(last)), 0);

        assertThat(primitive.getIndices().getComponentType()).isEqualTo(indexType);
        Object joints = primitive.getAttributes().get("JOINTS_0").getAccessorData();
        assertThat(bones <= 256 ? ((AccessorByteData) joints).getInt(0) : ((AccessorShortData) joints).getInt(0))
                .isEqualTo(bones - 1);
        assertThat(GlbPlayer.floats(primitive.getTargets().get(0).get("POSITION")))
                .endsWith(0.08f, 0, 0);
    }

    @Test
    void morphTargetsAreNamedSparseAndSplitAmongMaterials() throws IOException {
        SkinnedMesh mesh =
                triangle(triangle(SkinnedMesh.builder(), 0, 0, 0), 0, 5, 0).build();
        GlbPlayer file = exports.of(chain(1, 1)
                .mesh(mesh)
                .material(ToonMaterial.builder("a", 1).build())
                .material(ToonMaterial.builder("empty", 0).build())
                .material(ToonMaterial.builder("b", 1).build())
                .morph(Morph.builder("group", Morph.Kind.GROUP).member(1, 1).build())
                .morph(Morph.builder("まばたき", Morph.Kind.VERTEX)
                        .vertex(5, 0, 0, 1)
                        .vertex(4, 1, 0, 0)
                        .vertex(5, 0, 0, 1)
                        .build())
                .morph(Morph.builder("nothing", Morph.Kind.VERTEX).build()));

        assertThat(file.at("/meshes/0/extras/targetNames"))
                .map(JsonNode::asText)
                .containsExactly("まばたき", "nothing");
        assertThat(target(file, 0, 0)).containsExactly(new float[9], within(0f));
        assertThat(target(file, 1, 0)).containsExactly(new float[] {0, 0, 0, 0.08f, 0, 0, 0, 0, -0.16f}, within(1e-7f));
        int accessor = file.at("/meshes/0/primitives/1/targets/0/POSITION").asInt();
        assertThat(file.at("/accessors/" + accessor + "/sparse/count").asInt()).isEqualTo(2);
    }

    @Test
    void namesBecomeUniqueAndStayText() throws IOException {
        CharacterModel.Builder model = CharacterModel.builder().name("arm").comment("Do not \"sell\".\r\n");
        for (String name : List.of("arm", "arm", "arm_2", "", "\"}\\\n")) {
            model.bone(Bone.builder(name).build())
                    .morph(Morph.builder(name, Morph.Kind.VERTEX).build());
        }
        GlbPlayer file = exports.of(drawn(model, triangle(SkinnedMesh.builder(), 0, 0, 0)));

        assertThat(file.at("/nodes").findValuesAsText("name"))
                .containsExactly("arm", "arm_3", "arm_2", "bone", "\"}\\\n", "arm_4", "arm_mesh");
        assertThat(file.at("/meshes/0/extras/targetNames"))
                .map(JsonNode::asText)
                .containsExactly("arm", "arm_3", "arm_2", "morph", "\"}\\\n");
        assertThat(file.at("/asset/extras/comment").asText()).isEqualTo("Do not \"sell\".\r\n");
    }

    /** The image's left half is solid; its right half has the two alphas given, one above the other. */
    @ParameterizedTest
    @CsvSource({
        "1, 0, 0, 100, OPAQUE",
        "1, 0.5, 0, 255, MASK",
        "1, -1.5, 0, 255, MASK",
        "1, 0.5, 0, 100, BLEND",
        "1, 0.5, 250, 255, OPAQUE",
        "0.98, 0, 0, 0, OPAQUE",
        "0.5, 0, 255, 255, BLEND",
        "0, 0, 255, 255, MASK"
    })
    void alphaModeFollowsTheTexelsThatAreUsed(float alpha, float u, int top, int bottom, String mode)
            throws IOException {
        ArgbImage image = ArgbImage.wrap(2, 2, new int[] {-1, top << 24, -1, bottom << 24});
        CharacterModel model = chain(1, 1)
                .mesh(triangle(SkinnedMesh.builder(), 0, 0, u).build())
                .material(ToonMaterial.builder("m", 1)
                        .diffuse(1, 1, 1, alpha)
                        .texture("t")
                        .build())
                .build();
        GlbPlayer file = exports.of(GlbExporter.of(Loaded.of(model, Map.of("t", image), List.of())));

        assertThat(file.at("/materials/0/alphaMode").asText()).isEqualTo(mode);
        assertThat(file.at("/materials/0/pbrMetallicRoughness/baseColorFactor/3")
                        .floatValue())
                .isEqualTo(alpha);
    }

    @Test
    void imagesAreEmbeddedOnceAndAMissingOneLeavesTheColour() throws IOException {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        CharacterModel.Builder model = chain(1, 1);
        for (String texture : List.of("tex\\face.bmp", "tex\\face.bmp", "lost.png")) {
            triangle(mesh, 0, 0, 0);
            model.material(ToonMaterial.builder("m", 1)
                    .texture(texture)
                    .twoSided(texture.equals("lost.png"))
                    .diffuse(2, 0, 0, 1)
                    .ambient(0, 0.5f, -1)
                    .build());
        }
        ArgbImage face = ArgbImage.wrap(2, 1, new int[] {0xFF102030, 0x80405060});
        Loaded<CharacterModel> loaded =
                Loaded.of(model.mesh(mesh.build()).build(), Map.of("tex\\face.bmp", face), List.of());
        GlbPlayer file = exports.of(GlbExporter.builder(loaded).unlit(true).build());

        assertThat(file.at("/images").findValuesAsText("name")).containsExactly("face");
        ByteBuffer data = file.model().getImageModels().get(0).getImageData();
        byte[] png = new byte[data.remaining()];
        data.get(png);
        assertThat(Images.decode(png, "face").pixels()).isEqualTo(face.pixels());
        assertThat(file.at("/materials").findValuesAsText("doubleSided")).containsExactly("false", "false", "true");
        assertThat(file.at("/materials").findValues("KHR_materials_unlit")).hasSize(3);
        JsonNode lost = file.at("/materials/2/pbrMetallicRoughness");
        assertThat(lost.has("baseColorTexture")).isFalse();
        assertThat(lost.get("baseColorFactor"))
                .map(value -> Math.round(1000 * value.floatValue()))
                .containsExactly(1000, 214, 0, 1000);
    }

    @Test
    void saysWhatGltfCannotCarry() {
        Vector3f zero = new Vector3f();
        SkinnedMesh.Builder mesh =
                triangle(SkinnedMesh.builder(), 0, 0, 0).sphericalWeights(0, 1, 0.5f, zero, zero, zero);
        triangle(mesh, 0, 0, 0).dualQuaternionWeights(0, 1, -1, -1, 0.5f, 0.5f, 0, 0);
        CharacterModel model = chain(2, 1)
                .mesh(mesh.build())
                .material(ToonMaterial.builder("skin", 2)
                        .stockToon(1)
                        .edge(true)
                        .sphere("s", ToonMaterial.SphereMode.ADD)
                        .build())
                .morph(Morph.builder("blush", Morph.Kind.MATERIAL)
                        .material(MaterialChange.adding(0).build())
                        .build())
                .morph(Morph.builder("scroll", Morph.Kind.UV).uv(0, 1, 0).build())
                .build();
        List<Problem> warnings = GlbExporter.of(Loaded.of(model)).warnings();

        assertThat(warnings)
                .map(Problem::code)
                .containsExactly(
                        "gltf-sdef",
                        "gltf-qdef",
                        "gltf-toon",
                        "gltf-outline",
                        "gltf-sphere-map",
                        "gltf-material-morph",
                        "gltf-uv-morph");
        assertThat(warnings.get(5).message()).contains("blush");
        CharacterModel plain =
                drawn(chain(1, 1), triangle(SkinnedMesh.builder(), 0, 0, 0)).build();
        assertThat(GlbExporter.of(Loaded.of(plain)).warnings()).isEmpty();
    }

    private static MeshPrimitiveModel primitive(GlbPlayer file, int index) {
        return file.model().getMeshModels().get(0).getMeshPrimitiveModels().get(index);
    }

    /** Adding 0 turns -0 into 0. */
    private static float[] attribute(GlbPlayer file, String name) {
        float[] values = GlbPlayer.floats(primitive(file, 0).getAttributes().get(name));
        for (int i = 0; i < values.length; i++) {
            values[i] += 0f;
        }
        return values;
    }

    private static float[] target(GlbPlayer file, int primitive, int target) {
        AccessorModel offsets =
                primitive(file, primitive).getTargets().get(target).get("POSITION");
        return GlbPlayer.floats(offsets);
    }
}
