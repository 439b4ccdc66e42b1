package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.Figures.aboutY;
import static dev.karakuri.animation.Figures.aboutZ;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.Figures.walk;
import static dev.karakuri.animation.NodeFigures.mixamo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.testkit.Allocations;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SeamsTest {
    private final CharacterModel model = person(1).build();
    private final Puppet puppet = Puppet.of(model);

    @Test
    void aSourceOfAMotionGivesTheBitsThatPlayingItDoes() {
        Puppet played = playing(person(1), walk());
        puppet.baseLayer().drive(puppet.sourceOf(walk()), 0);
        played.update(0.37);
        puppet.update(0.37);
        assertThat(puppet.posed().skeleton.world).containsExactly(played.posed().skeleton.world);
        assertThat(puppet.baseLayer().current()).isNull();
    }

    @Test
    void aSourceFadesInIsMaskedAndCanBeRemoved() {
        MotionLayer layer = puppet.addLayer().setMask(BoneMask.of(model, "右腕"));
        layer.drive(
                (seconds, pose) -> pose.setLocalRotation(8, aboutZ(80 * seconds))
                        .setLocalOffset(1, v(9, 0, 0))
                        .setLocalScale(8, v(3, 3, 3)),
                1);
        puppet.update(0.5);
        assertNear(positionOf(puppet, "右手首"), aboutZ(20).transform(v(-9, 0, 0)).add(-1.5f, 15, 0));
        puppet.removeLayer(layer);
        assertNear(positionOf(puppet, "右手首"), v(-6, 15, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> puppet.removeLayer(layer));
        assertThatIllegalArgumentException().isThrownBy(() -> puppet.removeLayer(puppet.baseLayer()));
    }

    @Test
    void ikFollowsAModifierBeforeItAndIsSeenByOneAfterIt() {
        int ankle = model.findBone("左足首");
        Vector3f seen = new Vector3f();
        PoseModifier lift = (seconds, pose) -> pose.setPosition(model.findBone("左足ＩＫ"), v(10.1, 0.3, 0));
        puppet.root().setPosition(10, 0, 0).setYaw(0.3f);
        puppet.addModifier(PoseModifier.Stage.AFTER_IK, (seconds, pose) -> {
            pose.position(ankle, seen);
            pose.setRotation(ankle, aboutX(30)).setMorphWeight(0, 0.5f);
        });
        puppet.addModifier(PoseModifier.Stage.BEFORE_IK, lift);
        assertNear(puppet.bone(ankle).rotation(new Quaternionf()), aboutX(30));
        assertNear(seen, v(10.1, 0.3, 0));
        assertThat(puppet.morph(0).effectiveWeight()).isEqualTo(0.5f);
        assertThat(List.of(puppet.removeModifier(lift), puppet.removeModifier(lift)))
                .containsExactly(true, false);
        assertThat(puppet.bone(ankle).position(seen).y).isCloseTo(0.08f, within(1e-3f));
    }

    @Test
    void aModifierThatCallsItsPuppetIsToldSoAndThePuppetGoesOn() {
        PoseModifier loop = (seconds, pose) -> puppet.isVisible();
        puppet.addModifier(PoseModifier.Stage.BEFORE_IK, loop);
        assertThatIllegalStateException().isThrownBy(() -> puppet.update(1)).withMessageContaining("its own puppet");
        puppet.removeModifier(loop);
        assertThat(puppet.isVisible()).isTrue();
    }

    @Test
    void posesMixAddAndRefuseOtherModels() {
        Pose pose = Pose.of(model).setLocalOffset(2, v(2, 0, 0)).setLocalScale(2, v(2, 1, 1));
        Pose other = Pose.of(model)
                .setModelRotation(3, aboutY(40).mul(3))
                .setIkWeight(0, 0)
                .setMorphWeight(0, 1)
                .setVisible(false);
        Pose mixed = Pose.of(model).set(pose).mix(other, 0.75f);
        assertNear(mixed.localOffset(2, new Vector3f()), v(0.5, 0, 0));
        assertNear(mixed.localScale(2, new Vector3f()), v(1.25, 1, 1));
        assertNear(mixed.modelRotation(4, new Quaternionf()), aboutY(30));
        assertThat(List.of(mixed.ikWeight(0), mixed.morphWeight(0))).containsExactly(0.25f, 0.75f);
        assertThat(mixed.isVisible()).isFalse();
        assertNear(mixed.add(pose).localScale(2, new Vector3f()), v(2.5, 1, 1));
        assertNear(mixed.reset().mix(pose, 1, BoneMask.of(model, "首")).localOffset(2, new Vector3f()), STILL);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pose.set(Pose.of(mixamo().build())))
                .withMessageContaining("the pose is of");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pose.setLocalRotation(0, new Quaternionf(Float.NaN, 0, 0, 1)));
    }

    @Test
    void aMotionBindsOnce() {
        Motion walk = walk();
        assertThat(model.binder.bind(walk.withEvent(0, "again").tracks, true))
                .isSameAs(model.binder.bind(walk.tracks, true));
        assertThat(Allocations.whenWarm(200, () -> puppet.play(walk)) / 200).isLessThan(600);
    }
}
