package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.CodePages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fault that few files have gets its own words, as a warning or a refusal. */
class RareFaultsTest {
    record Fault(String words, Consumer<PmxDocument> damage) {
        @Override
        public String toString() {
            return words;
        }
    }

    static List<Fault> faults() {
        return List.of(
                new Fault("fixed axis has no direction", model -> model.bones.get(1).flags |= PmxBone.FIXED_AXIS),
                new Fault("plays as a ball joint", model -> model.joints.get(0).type = 5),
                new Fault("make no triangle", model -> model.mesh.setIndices(new int[] {0, 1, 2, 0})),
                new Fault("3 triangles have no material", model -> model.mesh.setIndices(new int[12])),
                new Fault("texture index names nothing", model -> model.materials.get(0).texture = 7),
                new Fault("toon ramp does not exist", model -> {
                    model.materials.get(0).sharedToon = true;
                    model.materials.get(0).toon = 10;
                }),
                new Fault(
                        "NaN", model -> model.addMorph("m", PmxMorph.Kind.BONE).add(0, 0, 0, 0, Float.NaN, 0, 0, 1)),
                new Fault("skinned it linearly", model -> {
                    PmxVertex vertex = model.mesh.vertex(1, new PmxVertex());
                    vertex.skinning = PmxVertex.Skinning.SDEF;
                    vertex.sdefR0.x = Float.NaN;
                    model.mesh.setVertex(1, vertex);
                }));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aModelIsRepaired(Fault fault) throws IOException {
        PmxDocument model = Samples.leg();
        fault.damage.accept(model);
        Loaded<CharacterModel> loaded = Samples.load(model.toBytes());
        assertThat(loaded.warnings()).singleElement().asString().contains(fault.words);
        Samples.assertFinite(
                Samples.pose(loaded.asset(), Mmd.build(Samples.motion()).asset(), 5, 1));
    }

    @ParameterizedTest
    @CsvSource({"7, 63, need 2.0 or 2.1", "8, 7, 7 settings", "9, 2, text encoding is 2", "11, 3, 3 bytes wide"})
    void aHeaderThatCannotBeFollowedIsRefused(int offset, byte value, String words) {
        byte[] file = Samples.leg().toBytes();
        file[offset] = value;
        assertThatThrownBy(() -> Samples.load(file)).hasMessageContaining(words);
    }

    @Test
    void anUnknownCodeThatCanBePassedOverIs() throws IOException {
        PmxDocument model = Samples.leg();
        model.materials.get(0).sphereTexture = model.addTexture("");
        byte[] plain = model.toBytes();
        model.materials.get(0).sphereMode = ToonMaterial.SphereMode.ADD;
        assertThat(withNineWhereTheyDiffer(plain, model))
                .singleElement()
                .asString()
                .contains("unknown sphere mode");
        model.materials.get(0).sphereMode = ToonMaterial.SphereMode.NONE;
        model.rigidBodies.get(1).form = RigidBody.Form.BOX;
        assertThat(withNineWhereTheyDiffer(plain, model))
                .singleElement()
                .asString()
                .contains("unknown shape or mode");
    }

    @Test
    void aPmdIsRepairedOnItsWayToPmx() throws IOException {
        PmdDocument pmd = PmdDocument.read(PmdSample.plain(), "file").asset();
        pmd.materials.get(0).toon = 12;
        pmd.ikChains.add(new PmdIkChain());
        pmd.ikChains.get(2).goal = 99;
        pmd.bones.get(7).parent = 7;
        Loaded<PmxDocument> pmx = pmd.toPmx(path -> false);
        assertThat(pmx.warnings()).extracting(Problem::code).containsExactly("bad-material", "bad-ik");
        assertThat(pmx.asset().bones.get(7).layer)
                .as("a bone in a loop comes last")
                .isGreaterThan(pmx.asset().bones.get(5).layer);
    }

    @Test
    void aDocumentIsBuiltWithTheTexturesOfASource() throws IOException {
        PmxDocument pmx = Samples.leg();
        pmx.materials.get(0).texture = pmx.addTexture("a.png");
        PmdDocument pmd = PmdDocument.read(new PmdSample(CodePages.CP932, "a.png", 255, false).toBytes(), "file")
                .asset();
        for (Loaded<CharacterModel> loaded : List.of(
                Mmd.build(pmx, Samples.sourceOf(new byte[0]), "file"),
                Mmd.build(pmd, Samples.sourceOf(new byte[0]), "file"))) {
            assertThat(loaded.warnings()).singleElement().asString().contains("missing-texture", "a.png");
        }
    }

    @Test
    void aPosesValuesThatAreNoNumbersAreDropped() throws IOException {
        String text = Samples.POSE.replace("0.500000", "-1.#IND00").replace("0.250000", "nan");
        VpdDocument pose =
                VpdDocument.read(text.getBytes(CodePages.CP932), "file").asset();
        Loaded<Motion> built = Mmd.build(pose, "pose");
        assertThat(built.warnings()).singleElement().asString().contains("bad-key", "センター", "あ");
        assertThat(built.asset().movesCharacter()).isTrue();
    }

    @Test
    void aNameThatAFormatCannotHoldIsReported() {
        VpdDocument pose = new VpdDocument();
        pose.bones.add(new VmdBoneKey("とても長い骨の名前です", 0));
        assertThat(pose.toVmd().warnings()).singleElement().asString().contains("first 15 bytes");
        pose.modelName = "a;b";
        assertThatThrownBy(pose::toBytes).hasMessageContaining("VPD's syntax");
    }

    @Test
    void aDocumentRefusesAnotherFormatAndBadValues() {
        assertThatThrownBy(() -> PmdDocument.read(Samples.leg().toBytes(), "file"))
                .hasMessage("file: not a PMD file (it is PMX)");
        assertThatThrownBy(() -> VmdDocument.read(new byte[0], "file")).hasMessage("file: the file is empty");
        assertThatThrownBy(() -> Mmd.readAccessory(PmdSample.plain(), "file")).hasMessageContaining("it is PMD");
        assertThatThrownBy(() -> new PmxMesh(5)).hasMessageContaining("0 to 4");
        assertThatThrownBy(() -> new PmxMorph("", PmxMorph.Kind.VERTEX).add(0, 1))
                .hasMessageContaining("needs 3");
        assertThatThrownBy(() -> new VmdCameraKey(0).setCurve(0, 0, 128, 0)).hasMessageContaining("0 to 127");
    }

    @Test
    void tooManyNamesOrPartsAreRefused() {
        VmdDocument motion = new VmdDocument();
        IntStream.rangeClosed(0, 131_072).forEach(i -> motion.addMorphKey(Integer.toString(i), 0, 0));
        assertThatThrownBy(() -> Samples.loadMotion(motion.toBytes())).hasMessageContaining("limit of 131072 tracks");
        for (String text : List.of("Mesh{0;0;}".repeat(65_537), "Mesh m{0;0;}Frame{" + "{m}".repeat(65_537) + "}")) {
            assertThatThrownBy(() -> Samples.load(("xof 0303txt 0032 " + text).getBytes(StandardCharsets.UTF_8)))
                    .hasMessageContaining("limit of 65536");
        }
    }

    private static List<Problem> withNineWhereTheyDiffer(byte[] plain, PmxDocument changed) throws IOException {
        byte[] file = changed.toBytes();
        file[Arrays.mismatch(plain, file)] = 9;
        return Samples.load(file).warnings();
    }
}
