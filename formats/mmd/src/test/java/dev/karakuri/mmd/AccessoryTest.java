package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.testkit.Corpus;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessoryTest {
    /** As Metasequoia writes one: templates, a quad, a line, materials in place, and no normals. */
    static final String PLAIN = """
            xof 0302txt 0064
            template Mesh {
             <3D82AB44-62DA-11cf-AB39-0020AF71E433>
             array Vector vertices[nVertices];
             [...]
            }
            Header{1;0;1;}
            Mesh {
             5;
             0.0;0.0;0.0;, 0.0;1.0;0.0;, 1.0;1.0;0.0;, 1.0;0.0;0.0;, 2.0;0.0;0.0;;
             3;
             4;0,1,2,3;, 2;0,4;, 3;3,2,4;;
             MeshMaterialList {
              2; 3; 1, 0, 0;;
              Material { 1.0;0.0;0.0;1.0;; 5.0; 0.1;0.2;0.3;; 0.0;0.0;0.0;; }
              Material { 1.0;1.0;1.0;0.5;; 5.0; 0;0;0;; 1;1;1;; TextureFilename { "tex\\\\表.png*光.spa"; } }
             }
             MeshTextureCoords { 5; 0;1;, 0;0;, 1;0;, 1;1;, 0.5;0.25;; }
            }
            """;

    /** As Blender and Microsoft's tools write one: frames, one of which mirrors, references, and normals by corner. */
    static final String FRAMED = """
            xof 0303txt 0032
            Material マテリアル本 { 0;1;0;1;; 0; 0;0;0;; 0;0;0;; }
            Mesh tile { // mesh { data
              4; 0;0;0;, 1;0;0;, 0;1;0;, 0;0;1;; 2; 3;2,1,0;, 3;0,1,3;;
              MeshNormals { 2; 0;0;1;, 0;1;0;; 2; 3;0,0,0;, 3;1,1,1;; }
              MeshMaterialList { 1; 1; 0; {マテリアル本} }
            }
            Frame Root {
              Frame 1st { FrameTransformMatrix { 2,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,3,1;; } { tile } }
              # Z up becomes Y up.
              FrameTransformMatrix { 1,0,0,0, 0,0,1,0, 0,1,0,0, 0,0,0,1;; }
            }
            """;

    private static PmxDocument read(String text) throws AssetException {
        Loaded<PmxDocument> read = Mmd.readAccessory(text.getBytes(CodePages.CP932), "file");
        assertThat(read.then(Mmd::build).warnings()).isEmpty();
        return read.asset();
    }

    private static PmxVertex vertex(PmxDocument model, int index) {
        return model.mesh.vertex(index, new PmxVertex());
    }

    private static void assertNear(Vector3f actual, float x, float y, float z) {
        assertThat(actual.distance(x, y, z)).as("from %s", actual).isLessThan(1e-5f);
    }

    @Test
    void itIsTenTimesAsLargeWithItsPolygonsSortedByMaterial() throws IOException {
        PmxDocument model = read(PLAIN);
        assertThat(model.bones).isEmpty();
        assertThat(model.mesh.indices()).containsExactly(3, 2, 4, 0, 1, 2, 0, 2, 3);
        assertThat(model.materials).extracting(material -> material.indexCount).containsExactly(3, 6);
        assertNear(vertex(model, 2).position, 10, 10, 0);
        assertNear(vertex(model, 2).normal, 0, 0, -1);
        assertThat(vertex(model, 4).uv).isEqualTo(new Vector2f(0.5f, 0.25f));
    }

    @Test
    void aMaterialIsShadedUnlessItGlowsAndTakesASphereMapAfterAStar() throws IOException {
        CharacterModel model = Mmd.build(read(PLAIN)).asset();
        ToonMaterial red = model.materials().get(0);
        ToonMaterial glass = model.materials().get(1);
        assertThat(red.ambient()).isEqualTo(new Vector3f(0.3f, 0, 0));
        assertThat(red.specular()).isEqualTo(new Vector3f(0.1f, 0.2f, 0.3f));
        assertThat(model.materials()).extracting(ToonMaterial::stockToon).containsExactly(3, 0);
        assertThat(model.materials()).extracting(ToonMaterial::twoSided).containsExactly(false, true);
        assertThat(glass.texture()).isEqualTo("tex\\表.png");
        assertThat(glass.sphereTexture()).isEqualTo("光.spa");
        assertThat(glass.sphereMode()).isEqualTo(ToonMaterial.SphereMode.ADD);
    }

    @Test
    void framesPlaceWhatTheyReferToAndAVertexIsCopiedForEachNormal() throws IOException {
        PmxDocument model = read(FRAMED);
        assertThat(model.materials)
                .singleElement()
                .extracting(material -> material.name)
                .isEqualTo("マテリアル本");
        assertThat(model.materials.get(0).diffuse.x).isZero();
        assertThat(model.mesh.indices()).containsExactly(2, 1, 0, 4, 5, 3);
        assertNear(vertex(model, 1).position, 20, 30, 0);
        assertNear(vertex(model, 5).position, 20, 30, 0);
        assertNear(vertex(model, 1).normal, 0, 1, 0);
        assertNear(vertex(model, 5).normal, 0, 0, 1);
        assertThat(read(FRAMED + "Frame { {tile <0-1>} }").mesh.triangleCount()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"windows-31j,''", "GBK,''", "UTF-8,''", "UTF-8,\uFEFF", "UTF-16LE,\uFEFF"})
    void itIsTheSameInAnyEncodingAndLayout(String charset, String mark) throws IOException {
        String messy = PLAIN.replace(";,", " , ")
                .replace(";;", ";;;")
                .replace("\n", " // note\r\n\r\n\t")
                .replace("TextureFilename {", "TextureFileName\n{")
                .replace("1.0", "1e0")
                .replace("\\\\", "\\");
        assertThat(Mmd.readAccessory((mark + messy + "}\u001A").getBytes(charset), "file")
                        .asset()
                        .toBytes())
                .isEqualTo(read(PLAIN).toBytes());
    }

    @Test
    void normalsAndUvsMayLieInAVertexBuffer() throws IOException {
        String vertex = "0,1065353216,0, 7, 1056964608,3212836864,";
        PmxDocument model = read("xof 0303txt 0032 Mesh { 3; 0;0;0;,0;1;0;,1;0;0;; 1; 3;0,1,2;;"
                + "DeclData { 3; 2;0;3;0;, 4;0;10;0;, 1;0;5;0;; 18;" + vertex.repeat(3) + "} }");
        assertNear(vertex(model, 2).normal, 0, 1, 0);
        assertThat(vertex(model, 2).uv).isEqualTo(new Vector2f(0.5f, -1));
        assertThat(model.materials).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3;2,1,0;|3;2,1,9;|bad-triangle",
                "3;1,1,1;|3;1,1,2;|bad-normal",
                "1; 1; 0;|1; 1; 4;|bad-material",
                "{マテリアル本}|{other}|bad-reference",
                "{ tile }|{ Root }|bad-reference",
                "0;0;1;; 2; 3;2|0;0;-1.#IND00;; 2; 3;2|bad-number",
                "MeshNormals|SkinWeights { \"a}\"; } MeshNormals|unsupported",
                "0,0,0,1;; }|0,0,0,1;; } Frame { Frame {|truncated"
            })
    void aFaultIsRepaired(String good, String bad, String code) throws IOException {
        Loaded<CharacterModel> loaded = Samples.load(FRAMED.replace(good, bad).getBytes(CodePages.CP932));
        assertThat(loaded.warnings()).extracting(Problem::code).containsExactly(code);
        assertThat(loaded.asset().mesh().triangleCount()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "xof 0303bin 0032|holds no mesh",
                "xof 0303tzip0032|compressed file is cut short",
                "xof 0303txt 0032 Header{1;0;1;}|holds no mesh",
                "xof 0303txt 0032 Mesh { 2000000000;|past the limit",
                "xof 0303txt 0032 Mesh { 5000000; 0;0;0;|cannot fit",
                "xof 0303txt 0032 Mesh { 1; 0.0;0.0;|cut short",
                "xof 0303txt 0032 Mesh { 1; 0;0;x;; }|found \"x\"; need a number",
                "xof 0303txt 0032 Mesh { 1; 0;0;0;, 0.5;0;0;; }|need a whole number",
                "xof 0303txt 0032 Mesh { 1; 0,500;0,500;0,500;; 0; }|decimal commas"
            })
    void whatCannotBeReadIsNamed(String text, String reason) {
        assertThatThrownBy(() -> Samples.load(text.getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aSmallFileThatStandsForAHugeModelIsRefused() {
        String many =
                "xof 0303txt 0032 Mesh m { 9000;" + "0;0;0;".repeat(9000) + "0; } Frame {" + "{m}".repeat(1000) + "}";
        assertThatThrownBy(() -> read(many)).hasMessageContaining("limit of 8000000 vertices");
        assertThatThrownBy(() -> read("xof 0303txt 0032" + " Frame {".repeat(50_000)))
                .hasMessageContaining("limit of 256");
    }

    @Test
    void aZipStandsForItsCharacterOrElseForItsAccessory() throws IOException {
        byte[] image = Images.encodePng(ArgbImage.wrap(1, 1, new int[] {-1}));
        byte[] stage = PLAIN.getBytes(CodePages.CP932);
        Loaded<CharacterModel> loaded = Samples.load(
                Zips.of(CodePages.CP932, Map.of("舞台/a.x", stage, "舞台/tex/表.png", image, "舞台/光.spa", image)));
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.images()).hasSize(2);
        byte[] both = Zips.of(CodePages.CP932, Map.of("a.x", stage, "b.pmd", PmdSample.plain()));
        assertThat(Samples.load(both).asset().name()).isEqualTo("脚");
        assertThatThrownBy(() -> Samples.loadMotion(stage)).hasMessageContaining("it is an accessory");
    }

    @ParameterizedTest
    @CsvSource({"狼牙棒_v00.x, 1435, 982, 1, -59.9469", "ロングソード.x, 204, 228, 5, -80.5206"})
    void realOnesLoad(String name, int vertices, int triangles, int materials, float tip) throws IOException {
        Path zip = Corpus.path("mmd/accessories/weapons.zip");
        Loaded<CharacterModel> loaded = Mmd.loadModel(AssetSource.folder(zip.getParent()), "weapons.zip#" + name);
        assertThat(loaded.warnings()).isEmpty();
        CharacterModel model = loaded.asset();
        assertThat(new int[] {
                    model.mesh().vertexCount(),
                    model.mesh().triangleCount(),
                    model.materials().size()
                })
                .containsExactly(vertices, triangles, materials);
        assertThat(IntStream.range(0, vertices)
                        .mapToDouble(i -> model.mesh().position(i, new Vector3f()).z)
                        .min()
                        .orElseThrow())
                .isCloseTo(tip, within(1e-3));
    }
}
