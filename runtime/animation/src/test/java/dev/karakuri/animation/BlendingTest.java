package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.aboutX;
import static dev.karakuri.animation.Figures.aboutY;
import static dev.karakuri.animation.Figures.aboutZ;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.degreesBetween;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.rotationOf;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.Figures.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlendingTest {
    private final Puppet puppet = Puppet.of(person(1).build());

    @Test
    void itLoopsAtASpeedSeeksAndFinishes() {
        Playback playback = puppet.play(walk()).setLooping(true).setSpeed(2);
        puppet.update(1.25);
        assertThat(playback.time()).isCloseTo(0.5, within(1e-9));
        assertThat(positionOf(puppet, "センター").z).isCloseTo(-5, within(1e-4f));
        playback.setSpeed(0).seek(0.25);
        puppet.update(3);
        assertThat(positionOf(puppet, "センター").z).isCloseTo(-2.5f, within(1e-4f));
        playback.setSpeed(1).setLooping(false);
        assertThat(playback.isFinished()).isFalse();
        puppet.update(2);
        assertThat(playback.isFinished()).isTrue();
        assertThat(playback.time()).isEqualTo(1);
    }

    @Test
    void aCrossFadeNeverPassesTheRestPoseEvenWhenInterruptedAndIkRunsAfterIt() {
        puppet.play(holding("センター", v(0, -2, 0), UNTURNED));
        puppet.play(holding("センター", v(0, -4, 0), aboutY(40)), 0.5);
        float last = 6;
        for (int step = 0; step < 60; step++) {
            if (step == 15) {
                assertThat(last).isBetween(5f, 5.2f);
                puppet.play(holding("センター", v(0, -3, 1), UNTURNED), 0.5);
            }
            float height = positionOf(puppet, "センター").y;
            assertThat(height).isBetween(4f, 6f).isCloseTo(last, within(0.11f));
            assertNear(positionOf(puppet, "左足首"), v(1, 1, 0), 0.01f);
            last = height;
            puppet.update(1 / 60.0);
        }
        assertNear(positionOf(puppet, "センター"), v(0, 5, 1));
    }

    @Test
    void ikFadesOutWithItsMotion() {
        puppet.play(holding("センター", v(0, -3, 0), UNTURNED));
        Motion.Builder straight = Motion.builder();
        straight.bone("センター").key(0, v(0, -3, 0), UNTURNED);
        straight.ik("左足ＩＫ").key(0, false);
        double bent = degreesBetween(rotationOf(puppet, "左足"), UNTURNED);
        puppet.play(straight.build(), 1);
        puppet.update(0.5);
        assertThat(degreesBetween(rotationOf(puppet, "左足"), UNTURNED)).isCloseTo(bent / 2, within(0.1));
    }

    @Test
    void aMaskedLayerWavesWhileTheLegsWalk() {
        Motion.Builder wave = Motion.builder();
        wave.bone("右腕").key(0, STILL, aboutZ(-80));
        wave.bone("センター").key(0, STILL, UNTURNED);
        wave.morph("まばたき").key(0, 1);
        puppet.play(walk());
        MotionLayer arm = puppet.addLayer().setMask(BoneMask.of(puppet.model(), "upper body"));
        arm.play(wave.build());
        puppet.update(0.5);
        assertNear(rotationOf(puppet, "右手首"), aboutZ(-80));
        assertNear(positionOf(puppet, "センター"), v(0.3, 7, -5));
        assertThat(puppet.morph("blink").weight()).isZero();

        arm.setWeight(0.5f)
                .setMask(BoneMask.all(puppet.model()).withBranch("センター", 0).withBranch("右腕", 0.5f));
        assertNear(rotationOf(puppet, "右手首"), aboutZ(-20));
        assertThat(puppet.morph("blink").weight()).isEqualTo(0.5f);
        arm.stop(1);
        puppet.update(0.5);
        assertNear(rotationOf(puppet, "右手首"), aboutZ(-10));
        assertThat(arm.current()).isNull();
    }

    @Test
    void aFaceMotionLeavesTheDanceAlone() {
        Motion.Builder face = Motion.builder();
        face.morph("まばたき").key(0, 0).key(30, 1);
        puppet.play(walk());
        puppet.addLayer().play(face.build());
        puppet.update(0.5);
        assertNear(positionOf(puppet, "センター"), v(0.3, 7, -5));
        assertThat(puppet.morph(0).weight()).isEqualTo(0.5f);
    }

    @Test
    void anAdditiveLayerAddsInTheBonesOwnAxes() {
        puppet.play(holding("上半身", v(1, 0, 0), aboutY(90)));
        puppet.addLayer().setAdditive(true).setWeight(0.5f).play(holding("上半身", v(0, 2, 0), aboutX(40)));
        assertNear(rotationOf(puppet, "上半身"), aboutY(90).mul(aboutX(20)));
        assertNear(positionOf(puppet, "上半身"), v(1, 13, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 30, 144})
    void eachEventIsReportedOnceALoopAtAnyFrameRate(int updates) {
        puppet.play(walk().withEvent(1, "end")).setLooping(true);
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < updates; i++) {
            puppet.update(2.5 / updates);
            seen.addAll(puppet.events());
        }
        assertThat(seen).containsExactly("left", "right", "end", "left", "right", "end", "left", "right");
        puppet.seek(0.7);
        puppet.update(0.1);
        assertThat(puppet.events()).isEmpty();
    }

    @Test
    void aLayerOfNoWeightReportsNoEventsAndSavesNoneUp() {
        MotionLayer layer = puppet.addLayer().setWeight(0);
        layer.play(walk()).setLooping(true);
        puppet.update(2);
        assertThat(puppet.events()).isEmpty();
        layer.setWeight(0.1f);
        puppet.update(0.75);
        assertThat(puppet.events()).containsExactly("right");
    }

    @Test
    void aMotionListsItsEventsInOrderOfTime() {
        Motion motion = walk().withEvent(0.25, "between").withName("Walk");
        assertThat(IntStream.range(0, motion.eventCount()).mapToObj(i -> motion.eventName(i) + motion.eventSeconds(i)))
                .containsExactly("left0.0", "between0.25", "right0.5");
        assertThat(motion.name()).isEqualTo("Walk");
        assertRefused(() -> motion.withEvent(1.5, "late"), "seconds is 1.5; need 0 to the motion's duration");
    }

    @Test
    void aPhysicsSwitchFadesWithItsMotion() {
        Motion.Builder pinned = Motion.builder();
        pinned.physics("頭").key(0, false);
        puppet.play(pinned.build(), 1);
        puppet.update(0.5);
        assertThat(puppet.posed().pose.physicsWeights[4]).isEqualTo(0.5f);
        puppet.play(walk());
        assertThat(puppet.posed().pose.physicsWeights).containsOnly(1);
    }

    @Test
    void aRootTakesAnyRotation() {
        puppet.root().setRotation(aboutZ(90).mul(3));
        assertNear(puppet.bone("頭").position(new Vector3f()), v(-17 * 0.08, 0, 0));
        Quaternionf saved = new Quaternionf(0, 0.6f, 0, 0.8000002f);
        puppet.root().restore(new Vector3d(1, 2, 3), saved);
        assertThat(puppet.root().rotation()).isEqualTo(saved);
        assertThat(puppet.root().position()).isEqualTo(new Vector3d(1, 2, 3));
        assertRefused(() -> puppet.root().restore(new Vector3d(), aboutZ(9).mul(2)), "squared length of rotation");
    }

    @Test
    void codeHoldsABoneUntilItLetsGo() {
        puppet.play(holding("右腕", v(0, 1, 0), aboutZ(30)));
        puppet.bone("右腕").setLocalRotation(aboutY(50));
        puppet.bone("左足ＩＫ").setLocalOffset(0, 3, -1);
        puppet.update(1);
        assertNear(rotationOf(puppet, "右腕"), aboutY(50));
        assertNear(positionOf(puppet, "右腕"), v(-1.5, 16, 0));
        assertNear(positionOf(puppet, "左足首"), v(1, 4, -1), 0.01f);
        puppet.bone("右腕").release();
        assertNear(rotationOf(puppet, "右腕"), aboutZ(30));
    }

    @Test
    void anAttachmentFollowsItsBoneInRightHandedMetres() {
        puppet.play(holding("右腕", STILL, aboutY(30).mul(aboutZ(20))));
        puppet.root().setPosition(1, 2, 3).setYaw(1).setScale(1.5f);
        Matrix4f arm = puppet.bone("右腕").transform(new Matrix4f());
        assertNear(
                arm.transformPosition(v(-4.5 * 0.08, 0, 0)), puppet.bone("右手首").position(new Vector3f()));
        assertNear(
                puppet.root().modelToWorld(new Matrix4f()).transformPosition(positionOf(puppet, "右手首")),
                puppet.bone("右手首").position(new Vector3f()));
        assertThat(arm.determinant()).isPositive();
    }

    @Test
    void aBadArgumentIsNamedAndChangesNothing() {
        Playback playback = puppet.play(walk());
        puppet.update(0.25);
        float[] before = puppet.posed().skeleton.world.clone();
        assertRefused(() -> puppet.update(Double.NaN), "seconds is NaN; need finite, >= 0");
        assertRefused(() -> puppet.update(1e300), "seconds is 1.0E300; need to keep the clock within");
        assertRefused(() -> puppet.seek(-1), "seconds is -1.0");
        assertRefused(() -> puppet.play(walk(), -0.5), "fadeSeconds is -0.5; need finite, >= 0");
        assertRefused(() -> playback.setSpeed(Double.POSITIVE_INFINITY), "speed is Infinity");
        assertRefused(() -> puppet.bone("右手頸"), "bone is \"右手頸\"; need a bone of the model, such as 右手首");
        assertRefused(() -> puppet.bone(99), "bone is 99; need 0 to 23");
        assertRefused(() -> puppet.morph("grin"), "morph is \"grin\"");
        assertRefused(() -> puppet.bone(1).setLocalRotation(new Quaternionf(0, 0, 0, 0)), "rotation is");
        assertRefused(() -> puppet.root().setPosition(1, Double.NaN, 0), "y is NaN");
        assertRefused(() -> puppet.root().setScale(0), "scale is 0.0; need finite, > 0");
        assertRefused(() -> puppet.lookAt(0, 0, 0, 2), "weight is 2.0; need 0 to 1");
        assertRefused(() -> puppet.baseLayer().setMask(BoneMask.all(person(1).build())), "mask is");
        puppet.invalidate();
        assertThat(puppet.posed().skeleton.world).containsExactly(before);
        assertThat(puppet.time()).isEqualTo(0.25);
        assertThat(puppet.baseLayer().current()).isSameAs(playback);
        assertThat(puppet.root().position().length()).isZero();
    }

    private static void assertRefused(Runnable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(message);
    }
}
