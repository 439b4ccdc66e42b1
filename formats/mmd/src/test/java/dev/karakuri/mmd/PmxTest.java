package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PmxTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyFeatureReadsBackEqual(boolean utf8) throws IOException {
        PmxDocument model = Samples.everything();
        model.utf8 = utf8;
        Loaded<PmxDocument> read = PmxDocument.read(model.toBytes(), "file");
        assertThat(read.warnings()).isEmpty();
        assertThat(read.asset())
                .usingRecursiveComparison()
                .ignoringFields("mesh", "morphs.targets", "morphs.values")
                .isEqualTo(model);
        for (int i = 0; i < model.mesh.vertexCount(); i++) {
            assertThat(read.asset().mesh.vertex(i, new PmxVertex()))
                    .usingRecursiveComparison()
                    .isEqualTo(model.mesh.vertex(i, new PmxVertex()));
        }
        for (int i = 0; i < model.morphs.size(); i++) {
            assertThat(read.asset().morphs.get(i).values(0))
                    .isEqualTo(model.morphs.get(i).values(0));
        }
        assertThat(read.asset().toBytes()).isEqualTo(model.toBytes());
    }

    @Test
    void theVersionRisesWithWhatIsUsed() throws IOException {
        PmxDocument model = Samples.leg();
        assertThat(PmxDocument.read(model.toBytes(), "file").asset().version).isEqualTo(2.0f);
        model.addMorph("flip", PmxMorph.Kind.FLIP);
        assertThat(PmxDocument.read(model.toBytes(), "file").asset().version).isEqualTo(2.1f);
    }

    @ParameterizedTest
    @CsvSource({"200,1", "40000,2", "70000,4"})
    void eachIndexWidthReachesItsLastVertexAndBone(int vertices, byte width) throws IOException {
        PmxDocument model = new PmxDocument();
        IntStream.range(0, 600).forEach(i -> model.addBone("b" + i, i - 1, 0, i, 0));
        PmxVertex vertex = new PmxVertex().setBone(599);
        IntStream.range(0, vertices).forEach(i -> model.mesh.addVertex(vertex));
        model.mesh.addTriangle(0, vertices - 2, vertices - 1);
        model.addMaterial("all");
        IntStream.range(0, 60)
                .forEach(i -> model.addMorph("m" + i, PmxMorph.Kind.VERTEX).add(vertices - 1, 1, 0, 0));
        byte[] file = model.toBytes();
        assertThat(file[11]).isEqualTo(width);
        Loaded<CharacterModel> loaded = Samples.load(file);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.asset().mesh().indices()).containsExactly(0, vertices - 2, vertices - 1);
        assertThat(loaded.asset().mesh().bone(vertices - 1, 0)).isEqualTo(599);
        float[] posed = Samples.pose(loaded.asset(), Motion.builder().build(), 0, 0.5f);
        assertThat(posed[7 * 600 + 6 * (vertices - 1)]).isCloseTo(30, within(1e-3f));
    }

    @Test
    void anEmptyModelLoads() throws IOException {
        Loaded<CharacterModel> loaded = Samples.load(new PmxDocument().toBytes());
        assertThat(loaded.warnings()).isEmpty();
        assertThat(Samples.pose(loaded.asset(), Mmd.build(Samples.motion()).asset(), 5, 0))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 2", "5, 1, 0", "24, 0, 0", "84, 0, 0"})
    void aCutJointHasZeroForWhatIsMissing(int missing, float x, float y) throws IOException {
        byte[] file = Samples.leg().toBytes();
        Loaded<CharacterModel> loaded = Samples.load(Arrays.copyOf(file, file.length - missing));
        assertThat(loaded.asset().joints().get(1).angularStiffness()).isEqualTo(new Vector3f(x, y, 0));
        assertThat(loaded.warnings())
                .singleElement()
                .asString()
                .contains("truncated", "offset " + (file.length - missing), "joints");
    }

    @Test
    void aBodyWhoseJointIsCutOffFollowsItsBone() throws IOException {
        PmxDocument model = Samples.leg();
        model.rigidBodies.add(new PmxRigidBody("tip"));
        model.rigidBodies.forEach(body -> body.mode = RigidBody.Mode.DRIVES_BONE);
        model.joints.get(1).bodyB = 2;
        byte[] file = model.toBytes();
        assertThat(Samples.load(Arrays.copyOf(file, file.length - 100)).asset().rigidBodies())
                .extracting(RigidBody::isSimulated)
                .containsExactly(true, true, false);
    }

    @Test
    void aCutMeshIsRefused() {
        assertThatThrownBy(() -> Samples.load(Arrays.copyOf(Samples.leg().toBytes(), 100)))
                .hasMessageContainingAll("cut short", "vertices");
    }

    @Test
    void junkInPlaceOfSoftBodiesIsPassedOver() throws IOException {
        PmxDocument model = Samples.leg();
        model.version = 2.1f;
        byte[] file = model.toBytes();
        Loaded<CharacterModel> loaded = Samples.load(Samples.withJunk(file, file.length - 4, 9));
        assertThat(loaded.asset().joints()).hasSize(2);
        assertThat(loaded.warnings()).singleElement().asString().contains("trailing-junk", "9 bytes");
    }

    @ParameterizedTest
    @CsvSource({"0x20, vertex colours", "0x40, points", "0x80, lines"})
    void aWayOfDrawingThatWeLackIsNamed(String flag, String words) throws IOException {
        PmxDocument model = Samples.leg();
        model.version = 2.1f;
        model.materials.get(0).flags |= Integer.decode(flag);
        assertThat(Samples.load(model.toBytes()).warnings())
                .singleElement()
                .asString()
                .contains("unsupported", "肌", words);
    }

    @Test
    void aSecondBoneOfOneNameIsReported() {
        PmxDocument model = Samples.leg();
        model.addBone("左足", -1, 0, 0, 0);
        assertThat(Mmd.build(model).warnings()).singleElement().asString().contains("duplicate-name", "bone 6 \"左足\"");
    }
}
