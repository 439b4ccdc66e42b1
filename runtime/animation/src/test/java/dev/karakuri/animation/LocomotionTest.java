package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.STRIDE;
import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.aboutY;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.degreesBetween;
import static dev.karakuri.animation.Figures.holding;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.rotationOf;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.Figures.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocomotionTest {
    private static final double STRIDE_METRES = STRIDE * 0.08;

    @ParameterizedTest
    @ValueSource(ints = {1, 77, 600, 1440})
    void rootMotionOverTenLoopsEqualsTenStrides(int updates) {
        Puppet puppet = Puppet.of(person(1).build());
        puppet.root().setYaw((float) Math.PI / 2);
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        for (int i = 0; i < updates; i++) {
            puppet.update(10.0 / updates);
            assertThat(positionOf(puppet, "センター").z).isCloseTo(0, within(1e-4f));
        }
        assertThat(puppet.root().position().distance(10 * STRIDE_METRES, 0, 0)).isLessThan(1e-4);
        puppet.seek(2.5);
        assertThat(puppet.root().position().distance(2.5 * STRIDE_METRES, 0, 0)).isLessThan(1e-4);
    }

    @Test
    void rootMotionFadesWithItsMotion() {
        Puppet puppet = Puppet.of(person(1).build());
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        puppet.play(holding("センター", STILL, UNTURNED), 1);
        puppet.update(3);
        assertThat(puppet.root().position().z()).isCloseTo(STRIDE_METRES / 2, within(1e-3));
        assertThatIllegalStateException()
                .isThrownBy(() -> puppet.addLayer().play(walk()).setRootMotion(true));
    }

    @Test
    void aSavedTimeIsRestoredWithoutMoving() {
        Puppet puppet = Puppet.of(person(1).build());
        puppet.update(60);
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        puppet.update(1);
        puppet.seek(puppet.time());
        assertThat(puppet.root().position().z()).isCloseTo(STRIDE_METRES, within(1e-6));
        puppet.seekInPlace(7.25);
        assertThat(puppet.root().position().z()).isCloseTo(STRIDE_METRES, within(1e-6));
        assertThat(puppet.time()).isEqualTo(7.25);
        puppet.update(1);
        assertThat(puppet.root().position().z()).isCloseTo(2 * STRIDE_METRES, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"1, センター, 0", "0.25, センター, 0.75", "1, 全ての親 センター, 0", "0.5, 全ての親 センター, 0.5", "1, 全ての親, 1", "1, 右腕, 1"})
    void rootMotionGoesAsFarAsTheLayersAboveLeaveTheHipsToIt(float weight, String covered, double share) {
        Motion.Builder idle = Motion.builder();
        for (String bone : covered.split(" ", -1)) {
            idle.bone(bone).key(0, STILL, UNTURNED);
        }
        Puppet puppet = Puppet.of(person(1).build());
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        puppet.addLayer().setWeight(weight).play(idle.build());
        puppet.addLayer().setAdditive(true).play(idle.build());
        puppet.addLayer().setMask(BoneMask.of(puppet.model(), "上半身")).play(holding("センター", STILL, UNTURNED));
        puppet.update(2.4);
        assertThat(puppet.root().position().z()).isCloseTo(2.4 * STRIDE_METRES * share, within(1e-5));
        assertThat(puppet.events()).hasSize(share == 0 ? 0 : 5);
        assertThat(positionOf(puppet, "センター").z).isCloseTo(0, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30, 144})
    void rootMotionFadesAsALayerAboveFadesIn(int updates) {
        Puppet puppet = Puppet.of(person(1).build());
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        puppet.addLayer().play(holding("センター", STILL, UNTURNED), 1);
        for (int i = 0; i < updates; i++) {
            puppet.update(3.0 / updates);
        }
        assertThat(puppet.root().position().z()).isCloseTo(STRIDE_METRES / 2, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1", "90, 1, 1", "180, 1, 1", "45, 0.5, 1", "200, 1.3, 2"})
    void aPlantedFootKeepsWithinAMillimetreOfItsPlaceOnA20DegreeSlope(float headingDegrees, float size, float scale) {
        double slope = Math.tan(Math.toRadians(20));
        Vector3f slopeNormal = v(0, 1, -slope).normalize();
        Puppet puppet = Puppet.builder(person(size).build()).fitLegs(true).build();
        puppet.root().setYaw((float) Math.toRadians(headingDegrees)).setScale(scale);
        puppet.setGround((x, z) -> slope * z);
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        Vector3f planted = new Vector3f();
        for (int step = 0; step < 180; step++, puppet.update(1 / 60.0)) {
            String side = step % 60 < 30 ? "左" : "右";
            Vector3f sole = puppet.bone(side + "足首").transform(new Matrix4f()).transformPosition(v(0, -0.08 * size, 0));
            if (step % 30 == 0) {
                planted.set(sole);
            }
            assertNear(sole, planted, 0.001f);
            assertThat(sole.dot(slopeNormal)).isCloseTo(0, within(0.001f));
            assertThat(puppet.bone(side + "つま先").position(new Vector3f()).dot(slopeNormal))
                    .isCloseTo(0, within(0.001f));
        }
        double travelled = Math.hypot(
                puppet.root().position().x(), puppet.root().position().z());
        assertThat(travelled).isCloseTo(3 * STRIDE_METRES * size * scale, within(0.01));
    }

    @Test
    void shortLegsMissTheirFootholdsUnlessFitted() {
        CharacterModel child = person(0.4f).build();
        Motion lunge = holding("左足ＩＫ", v(0, 2, -5), UNTURNED);
        for (boolean fit : new boolean[] {false, true}) {
            Puppet puppet = Puppet.builder(child).fitLegs(fit).build();
            puppet.play(lunge);
            float miss = positionOf(puppet, "左足首").distance(positionOf(puppet, "左足ＩＫ"));
            assertThat(miss < 0.02).as("reaches, missing by %s", miss).isEqualTo(fit);
        }
        Puppet own = Puppet.builder(child).fitLegs(true).build();
        own.play(lunge.withLegLength(child.legLength()));
        assertNear(positionOf(own, "左足ＩＫ"), v(1, 2.4, -5));
    }

    @Test
    void flatGroundAndHolesLeaveThePoseAsItIs() {
        Puppet plain = playing(person(1), walk());
        plain.seek(0.3);
        for (HeightField ground : List.<HeightField>of((x, z) -> 5, (x, z) -> Double.NaN)) {
            Puppet puppet = playing(person(1), walk());
            puppet.setGround(ground);
            puppet.seek(0.3);
            assertNear(positionOf(puppet, "左ひざ"), positionOf(plain, "左ひざ"), 0.01f);
            assertNear(positionOf(puppet, "右つま先"), positionOf(plain, "右つま先"), 0.01f);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 3", "-2, 2.5, 2", "3, 1.4, 0"})
    void theEyesLookAtATargetWithinReach(float x, float y, float z) {
        Puppet puppet = playing(person(1), holding("上半身", STILL, aboutY(-10)));
        puppet.lookAt(x, y, z, 1);
        Vector3f between = puppet.bone("左目")
                .position(new Vector3f())
                .add(puppet.bone("右目").position(new Vector3f()))
                .div(2);
        Vector3f sight = puppet.bone("左目").rotation(new Quaternionf()).transform(v(0, 0, 1));
        assertThat(Math.toDegrees(sight.angle(v(x, y, z).sub(between)))).isLessThan(1);
        puppet.lookAt(x, y, z, 0);
        assertNear(rotationOf(puppet, "頭"), aboutY(-10));
    }

    @Test
    void theHeadNeitherOverturnsNorFlipsAsATargetCirclesIt() {
        Puppet puppet = Puppet.of(person(1).build());
        Quaternionf last = new Quaternionf();
        for (int degrees = 0; degrees <= 360; degrees++) {
            puppet.lookAt(5 * Math.sin(Math.toRadians(degrees)), 1.44, 5 * Math.cos(Math.toRadians(degrees)), 1);
            Quaternionf head = rotationOf(puppet, "頭");
            assertThat(degreesBetween(head, UNTURNED)).isLessThan(70.1);
            assertThat(degreesBetween(head, last)).isLessThan(3);
            last = head;
        }
    }
}
