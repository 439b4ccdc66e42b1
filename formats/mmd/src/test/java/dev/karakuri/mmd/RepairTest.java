package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepairTest {
    private final PmxDocument model = Samples.leg();

    private void editVertex(Consumer<PmxVertex> edit) {
        PmxVertex vertex = model.mesh.vertex(1, new PmxVertex());
        edit.accept(vertex);
        model.mesh.setVertex(1, vertex);
    }

    /** Loads the model, which must give just this warning and pose to finite values. */
    private CharacterModel repaired(String code, String words) throws AssetException {
        Loaded<CharacterModel> loaded = Samples.load(model.toBytes());
        assertThat(loaded.warnings()).extracting(Problem::code).containsExactly(code);
        assertThat(loaded.warnings().get(0).message()).contains(words);
        Samples.assertFinite(
                Samples.pose(loaded.asset(), Mmd.build(Samples.motion()).asset(), 5, 1));
        return loaded.asset();
    }

    @Test
    void aSoundModelNeedsNone() throws IOException {
        assertThat(Samples.load(model.toBytes()).warnings()).isEmpty();
    }

    @Test
    void aParentLoopIsBrokenAtItsFirstBone() throws IOException {
        model.bones.get(Samples.ROOT).parent = Samples.KNEE;
        assertThat(repaired("parent-loop", "bone 0 \"センター\"").bones())
                .extracting(Bone::parent)
                .containsExactly(-1, 0, 1, 2, -1, 0);
        assertThat(model.bones.get(Samples.ROOT).parent).isEqualTo(Samples.KNEE);
    }

    @Test
    void aLostParentMakesARoot() throws IOException {
        model.bones.get(Samples.FOLLOWER).parent = 9999;
        assertThat(repaired("bad-bone", "付与").bones().get(Samples.FOLLOWER).parent())
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(ints = {9999, Samples.FOLLOWER})
    void anImpossibleAppendIsDropped(int source) throws IOException {
        model.bones.get(Samples.FOLLOWER).appendSource = source;
        assertThat(repaired("bad-bone", "append").bones().get(Samples.FOLLOWER).appendSource())
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 9999})
    void aChainWithoutATargetIsDropped(int target) throws IOException {
        model.bones.get(Samples.GOAL).ikEffector = target;
        assertThat(repaired("bad-ik", "左足ＩＫ").ikChains()).isEmpty();
    }

    @Test
    void aLostLinkIsDropped() throws IOException {
        model.bones.get(Samples.GOAL).ikLinks.get(0).bone = 9999;
        assertThat(repaired("bad-ik", "link").ikChains().get(0).linkCount()).isEqualTo(1);
    }

    @Test
    void aMorphKeepsItsSoundEntries() throws IOException {
        model.morphs.get(0).add(9999, 1, 1, 1);
        assertThat(repaired("bad-morph", "あ").morphs().get(0).entryCount()).isEqualTo(1);
    }

    @Test
    void aGroupThatContainsItselfIsReported() throws IOException {
        model.addMorph("a", PmxMorph.Kind.GROUP).add(2, 1).add(0, 1);
        model.addMorph("b", PmxMorph.Kind.GROUP).add(1, 1).add(0, 1);
        assertThat(repaired("bad-morph", "contains itself").morphs()).hasSize(3);
    }

    @Test
    void aBodyWithoutItsBoneKeepsItsIndex() throws IOException {
        model.rigidBodies.get(0).bone = 9999;
        assertThat(repaired("bad-rigid-body", "body1").rigidBodies())
                .extracting(RigidBody::bone)
                .containsExactly(-1, Samples.KNEE);
    }

    @Test
    void aBodyWithANanRotationIsLeftUnturned() throws IOException {
        model.rigidBodies.get(0).angles.set(Float.NaN);
        assertThat(repaired("bad-number", "its rotation").rigidBodies().get(0).angles())
                .isEqualTo(new Vector3f());
    }

    @Test
    void aJointWithoutTwoBodiesIsDropped() throws IOException {
        model.joints.get(0).bodyB = 9999;
        model.joints.get(1).bodyB = 0;
        assertThat(repaired("bad-joint", "joint 0 \"joint0\", joint 1").joints())
                .isEmpty();
    }

    @Test
    void aNanNormalComesFromItsTriangle() throws IOException {
        editVertex(vertex -> vertex.normal.set(Float.NaN));
        assertThat(repaired("bad-normal", "vertex 1")
                        .mesh()
                        .normal(1, new Vector3f())
                        .distance(0, 0, -1))
                .isLessThan(1e-6f);
    }

    @Test
    void anInfinitePositionBecomesZero() throws IOException {
        editVertex(vertex -> vertex.position.x = Float.POSITIVE_INFINITY);
        assertThat(repaired("bad-number", "vertex 1").mesh().position(1, new Vector3f()))
                .isEqualTo(new Vector3f(0, 1, 0));
    }

    @Test
    void allZeroWeightsGoToTheFirstBone() throws IOException {
        editVertex(vertex -> vertex.setBones(2, 1, 0, 0, 0, 0, 0, 0));
        SkinnedMesh mesh = repaired("bad-weights", "vertex 1").mesh();
        assertThat(mesh.bone(1, 0)).isEqualTo(2);
        assertThat(mesh.weight(1, 0)).isEqualTo(1);
    }

    @Test
    void weightOnALostBoneIsSharedOut() throws IOException {
        editVertex(vertex -> vertex.setBones(1, 9999, 2, -1, 0.125f, 0.5f, 0.375f, 0));
        SkinnedMesh mesh = repaired("bad-weights", "names no bone").mesh();
        assertThat(List.of(mesh.weight(1, 0), mesh.weight(1, 1))).containsExactly(0.25f, 0.75f);
    }

    @Test
    void manyPartsWithOneFaultShareAWarning() throws IOException {
        IntStream.range(0, 1000).forEach(i -> model.mesh.addTriangle(9999, 1, 9999));
        model.addMaterial("broken");
        assertThat(repaired("bad-triangle", "triangle 1, triangle 2, triangle 3 and 997 more")
                        .mesh()
                        .triangleCount())
                .isEqualTo(1001);
    }

    @Test
    void aMaterialTakesOnlyTheTrianglesThereAre() throws IOException {
        model.materials.get(0).indexCount = 300;
        assertThat(repaired("bad-material", "肌").materials().get(0).triangleCount())
                .isEqualTo(1);
    }

    @Test
    void whatDoesNotPlayIsNamed() {
        assertThat(Mmd.build(Samples.everything()).warnings())
                .allMatch(warning -> warning.code().equals("unsupported"))
                .hasSize(2)
                .asString()
                .contains("impulse morphs", "soft bodies");
    }

    @Test
    void stockRampsNeedNoFiles() throws IOException {
        model.materials.get(0).toon = model.addTexture("TOON07.bmp");
        PmxMaterial shared = model.addMaterial("shared");
        shared.sharedToon = true;
        shared.toon = 9;
        model.addTexture("unused.png");
        Loaded<CharacterModel> loaded = Samples.load(model.toBytes());
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.asset().materials())
                .extracting(ToonMaterial::stockToon)
                .containsExactly(7, 10);
        assertThat(loaded.asset().textureNames()).isEmpty();
    }
}
