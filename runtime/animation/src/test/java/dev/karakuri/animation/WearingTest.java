package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.Figures.aboutY;
import static dev.karakuri.animation.Figures.aboutZ;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.Figures.walk;
import static dev.karakuri.animation.NodeFigures.ONE;
import static dev.karakuri.animation.NodeFigures.node;
import static dev.karakuri.animation.NodeFigures.vertex;
import static dev.karakuri.animation.NodeFigures.worldVertex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.karakuri.testkit.Allocations;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WearingTest {
    private static final Vector3fc BUTTON = v(0.3, 1.2, 0.1);

    private static CharacterModel.Builder arm(Bone.Builder shoulder, float length) {
        return skeleton(shoulder, node("elbow", 0, v(0, length, 0), aboutX(20), ONE))
                .morph(Morph.builder("fat", Morph.Kind.VERTEX).build());
    }

    /** The sleeve was made on this very arm, or on a shorter one in another pose, which hangs from a node of its own. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void clothesMoveAsIfTheirSkinUsedTheWearersJoints(boolean alike) {
        Bone.Builder shoulder = node("shoulder", -1, v(0, 1, 0), aboutZ(30), ONE);
        CharacterModel bare = (alike
                        ? arm(shoulder, 0.4f)
                        : arm(node("shoulder", 2, v(1, 0, 0), aboutY(80), ONE), 0.3f))
                .bone(node("Armature.001", -1, v(0, 0, 2), aboutX(90), ONE).build())
                .bone(node("tassel", 1, v(0.1, 0, 0), UNTURNED, ONE).build())
                .build();
        Vector3f fromElbow = bare.restTransform(1, new Matrix4f()).invert().transformPosition(BUTTON, new Vector3f());
        Puppet wearer = Puppet.of(arm(shoulder, 0.4f).build());
        Puppet sleeve = wearer.wear(bare.toBuilder()
                .mesh(vertex(SkinnedMesh.builder(), BUTTON, ONE).weight(1).build())
                .build());
        Quaternionf turn = new Quaternionf();
        Vector3f size = new Vector3f();
        wearer.baseLayer()
                .drive(
                        (seconds, pose) -> pose.setLocalRotation(0, turn.rotationY((float) seconds))
                                .setLocalRotation(1, turn.rotationZ(0.4f))
                                .setLocalScale(0, size.set(1 + seconds)),
                        0);
        for (int step = 0; step < 3; step++) {
            wearer.root().setPosition(step, 0, 1).setYaw(step);
            wearer.morph("fat").setWeight(step);
            assertThat(sleeve.root().position()).isEqualTo(wearer.root().position());
            Matrix4f elbow = wearer.bone(1).nodeTransform(new Matrix4f());
            assertNear(worldVertex(sleeve, 0), elbow.transformPosition(fromElbow, new Vector3f()));
            assertNear(sleeve.bone("tassel").position(new Vector3f()), elbow.transformPosition(v(0.1, 0, 0)));
            assertThat(sleeve.morph(0).weight()).isEqualTo(step);
            wearer.update(0.5);
        }
        assertThat(sleeve.time()).isEqualTo(1.5);
        assertThat(Allocations.whenWarm(100, () -> wearer.update(0.001))).isZero();
    }

    @Test
    void aCopyOfAModelWithIkAndAppendsFollowsItBoneForBone() {
        Puppet wearer = playing(person(1), walk());
        Puppet twin = wearer.wear(person(1).build());
        wearer.setDetail(DetailLevel.MINIMAL);
        wearer.seek(0.1);
        for (int step = 0; step < 10; step++) {
            assertThat(twin.posed().skeleton.world).containsExactly(wearer.posed().skeleton.world);
            wearer.update(0.07);
        }
    }

    @Test
    void clothesAreTakenOffByClosingAndRefuseWhatIsTheWearers() {
        Puppet wearer = Puppet.of(person(1).build());
        Puppet coat = wearer.wear(person(1).build());
        Puppet hat = wearer.wear(skeleton(Bone.builder("head")).build());
        assertThatIllegalStateException().isThrownBy(() -> coat.update(1)).withMessageContaining("wearer");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wearer.wear(skeleton(Bone.builder("wheel")).build()))
                .withMessageContaining("same names");
        coat.close();
        assertThat(wearer.worn()).containsExactly(hat);
        wearer.close();
        assertThat(wearer.worn()).isEmpty();
    }
}
