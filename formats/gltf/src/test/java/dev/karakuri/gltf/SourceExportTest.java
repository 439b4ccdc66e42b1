package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.KeyInterpolation;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Exports of models that came from glTF. */
class SourceExportTest {
    @TempDir
    static Path folder;

    private static Loaded<CharacterModel> written(GlbExporter glb) throws IOException {
        Path file = Files.createTempFile(folder, "model", ".glb");
        glb.write(file);
        return Gltf.loadModel(file);
    }

    private static void expectSame(List<Vector3f> actual, List<Vector3f> expected) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < actual.size(); i++) {
            assertThat(actual.get(i).distance(expected.get(i)))
                    .as("vertex %d", i)
                    .isLessThan(0.002f);
        }
    }

    /** The samples' own warnings are about skinned nodes with transforms, and the name of VRM 0.x's extension. */
    @AfterAll
    static void allAreValid() throws IOException, InterruptedException {
        assertThat(new Exports(folder).findings())
                .allMatch(line -> line.contains("NODE_SKINNED_MESH_") || line.contains("EXTENSION_NAME_FORMAT"));
    }

    /** Blockbench writes such UVs for a face without area. */
    @Test
    void numbersThatWereRepairedAreWrittenSo() throws IOException {
        GltfDocument source = GltfSample.document(new GltfSample()
                .floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0)
                .floats("VEC2", Double.NaN, 0.5, 1, Double.POSITIVE_INFINITY, 0.25, 1)
                .glb("'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}}]}],"
                        + "'nodes': [{'mesh': 0}]"));
        Loaded<CharacterModel> model = Gltf.loadModel(source);
        assertThat(GltfSample.codes(model)).containsExactly("bad-number");
        Loaded<CharacterModel> copy =
                written(GlbExporter.builder(model).source(source).build());
        assertThat(copy.warnings()).isEmpty();
        expectSame(Posed.vertices(copy.asset()), Posed.vertices(model.asset()));
    }

    static List<byte[]> files() {
        return List.of(
                SkinAndClipTest.skinnedFile(), VrmSamples.version0(), VrmSamples.version1("'rotation': {'source': 1}"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aRecordingPlaysAsThePuppetDidAndTheRestIsKept(byte[] file) throws IOException {
        GltfDocument source = GltfSample.document(file);
        Loaded<CharacterModel> model = Gltf.loadModel(source);
        Motion own = model.asset().clips().get(0);
        Puppet puppet = Puppet.of(model.asset());
        puppet.play(own);
        puppet.root().setPosition(1, 2, 3).setYaw(1);
        GlbExporter glb = GlbExporter.builder(model).source(source).build();
        glb.addAnimation(own.name()).record(puppet, 0.5);
        CharacterModel copy = written(glb).asset();
        assertThat(glb.warnings()).isEmpty();
        assertThat(copy.clips()).extracting(Motion::name).containsExactly(own.name() + "_2", own.name());
        List<Vector3f> expected = Posed.vertices(model.asset(), own, 0.3);
        expectSame(Posed.vertices(copy, copy.clips().get(1), 0.3), expected);
        expected.forEach(vertex -> vertex.rotateY(1).add(1, 2, 3));
        expectSame(Posed.vertices(copy, copy.clips().get(0), 0.3), expected);
        assertThat(copy.terms()).isEqualTo(model.asset().terms());
        assertThat(copy.springChains()).hasSameSizeAs(model.asset().springChains());
        assertThat(copy.surfaces().get(0).baseColor())
                .isEqualTo(model.asset().surfaces().get(0).baseColor());
    }

    @Test
    void scaleIsRecordedAndADrivenMatrixBecomesItsParts() throws IOException {
        GltfDocument source = GltfSample.document(
                GltfSample.triangle()
                        .glb(
                                GltfSample.MESH
                                        + ", 'nodes': [{'name': 'n', 'mesh': 0, 'matrix': [0, 2, 0, 0, 2, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 1]}]"));
        Loaded<CharacterModel> model = Gltf.loadModel(source);
        Motion.Builder grow = Motion.builder();
        grow.node("n").scale(KeyInterpolation.LINEAR, new float[] {0, 1}, new float[] {-2, 2, 2, -4, 1, 2});
        Puppet puppet = Puppet.of(model.asset());
        puppet.play(grow.build());
        GlbExporter glb = GlbExporter.builder(model).source(source).build();
        glb.addAnimation("grow").record(puppet, 1);
        CharacterModel copy = written(glb).asset();
        Posed.expect(Posed.vertices(copy, copy.clip("grow"), 1), 1, 0, 0, 1, 4, 0, 2, 0, 0);
    }

    @Test
    void aCameraJoinsAVrm0AsItIsTurnedAndEmptyListsGo() throws IOException {
        GltfDocument source = GltfSample.document(GltfSample.triangle()
                .glb(GltfSample.MESH
                        + ", 'nodes': [{'mesh': 0}], 'cameras': [], 'scenes': [], 'materials': [{'extensions': []}],"
                        + " 'extensionsUsed': ['VRM'], 'extensions': {'VRM': {}}"));
        Motion.Builder shot = Motion.builder();
        shot.camera().key(0, new Vector3f(), new Vector3f(), -25, 30, true);
        GlbExporter glb = GlbExporter.builder(Gltf.loadModelWithoutImages(source))
                .source(source)
                .unlit(true)
                .build();
        glb.addAnimation("shot").setCamera(shot.build(), 0, 0);
        Puppet copy = Puppet.of(written(glb).asset());
        Posed.expect(List.of(copy.bone("camera").position(new Vector3f())), 0, 0, 2);
    }

    @Test
    void imagesAreEmbeddedAndAMissingOneIsLeftOut() throws IOException {
        GltfSample sample = GltfSample.triangle().floats("VEC2", 0, 0, 1, 0, 0, 1);
        byte[] json = sample.gltf("a.bin", """
                'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 2}, 'material': 0}]}], 'nodes': [{'mesh': 0, 'extensions': {'ACME_x': {'accessor': 1}}}],
                'extensionsUsed': ['ACME_x'], 'materials': [{'emissiveTexture': {'index': 0}, 'occlusionTexture': {'index': 1}}],
                'textures': [{'source': 0}, {'source': 1}], 'images': [{'uri': 'a.png'}, {'uri': 'gone.png'}]""");
        GltfDocument source = GltfDocument.load(
                GltfSample.source(Map.of("a.gltf", json, "a.bin", sample.buffer(), "a.png", GltfSample.png(-5))),
                "a.gltf");
        GlbExporter glb =
                GlbExporter.builder(Gltf.loadModel(source)).source(source).build();
        Loaded<CharacterModel> copy = written(glb);
        assertThat(glb.warnings()).extracting(Problem::code).containsExactly("gltf-extension");
        assertThat(copy.warnings()).isEmpty();
        assertThat(copy.images().values())
                .singleElement()
                .extracting(image -> image.pixels()[0])
                .isEqualTo(-5);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, true", "1, false"})
    void theMorphsThatAreUsedMostStay(int version, boolean withSource) throws IOException {
        GltfDocument source = GltfSample.document(
                version == 0 ? VrmSamples.version0() : VrmSamples.version1("'rotation': {'source': 1}"));
        Loaded<CharacterModel> model = Gltf.loadModel(source);
        GlbExporter.Builder options = GlbExporter.builder(model).maxMorphs(1).keepClips(false);
        GlbExporter glb = (withSource ? options.source(source) : options).build();
        Puppet puppet = Puppet.of(model.asset());
        puppet.morph("blink").setWeight(0.1f);
        puppet.morph("wide").setWeight(1);
        glb.addAnimation("face").record(puppet, 0.1);
        Loaded<CharacterModel> copy = written(glb);
        assertThat(glb.warnings())
                .anyMatch(warning -> warning.code().equals("gltf-max-morphs")
                        && warning.message().contains("blink"));
        assertThat(copy.warnings()).isEmpty();
        assertThat(copy.asset().morphs())
                .filteredOn(morph -> morph.kind() == Morph.Kind.VERTEX)
                .extracting(Morph::name)
                .containsExactly("wide");
        puppet.morph("blink").setWeight(0);
        assertThat(copy.asset().clips()).hasSize(1);
        expectSame(Posed.vertices(copy.asset(), copy.asset().clip("face"), 0), Posed.vertices(puppet));
    }

    @Test
    void aSourcesOwnClipsChooseMorphsToo() throws IOException {
        GltfDocument source = GltfSample.document(GltfSample.triangle()
                .floats("SCALAR", 0, 1)
                .floats("SCALAR", 0, 0, 0.1, 1)
                .glb("""
                'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 1}, {'POSITION': 0}]}], 'weights': [0, 0]}], 'nodes': [{'mesh': 0}],
                'animations': [{'samplers': [{'input': 2, 'output': 3}], 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}]}]"""));
        CharacterModel copy = written(GlbExporter.builder(Gltf.loadModelWithoutImages(source))
                        .source(source)
                        .maxMorphs(1)
                        .build())
                .asset();
        assertThat(source.countMorphKeys()).isEqualTo(4);
        Posed.expect(Posed.vertices(copy, copy.clips().get(0), 1), 0, 0, 0, 2, 0, 0, 0, 2, 0);
        assertThat(written(GlbExporter.builder(Gltf.loadModelWithoutImages(source))
                                .source(source)
                                .maxMorphs(0)
                                .build())
                        .asset()
                        .morphs())
                .isEmpty();
    }

    @Test
    void withoutItsSourceAModelStillRestsWhereItDidAndAnotherSourceIsRefused() throws IOException {
        Loaded<CharacterModel> model = GltfSample.load(SkinAndClipTest.skinnedFile());
        GlbExporter glb = GlbExporter.of(model);
        expectSame(Posed.vertices(written(glb).asset()), Posed.vertices(model.asset()));
        assertThat(glb.warnings()).extracting(Problem::code).containsExactly("gltf-no-source");
        GlbExporter.Builder wrong = GlbExporter.builder(model).source(GltfSample.document(VrmSamples.version0()));
        assertThatThrownBy(wrong::build)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("built from");
    }
}
