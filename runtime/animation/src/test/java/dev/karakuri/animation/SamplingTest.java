package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.UNTURNED;
import static dev.karakuri.animation.Figures.aboutY;
import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.bone;
import static dev.karakuri.animation.Figures.playing;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.rotationOf;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.Figures.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.internal.sampling.BezierEasing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SamplingTest {
    private final CharacterModel.Builder oneBone = skeleton(bone("a", -1, 0, 0, 0));

    @Test
    void keysComeInAnyOrderAndTheLastOfAFrameWins() {
        Motion.Builder motion = Motion.builder();
        motion.bone("a")
                .key(20, v(9, 0, 0), UNTURNED)
                .key(10, v(1, 0, 0), UNTURNED)
                .key(20, v(3, 0, 0), UNTURNED);
        Puppet puppet = playing(oneBone, motion.build());
        for (double[] frameAndX : new double[][] {{0, 1}, {15, 2}, {99, 3}, {12.5, 1.5}}) {
            puppet.seek(frameAndX[0] / 30);
            assertNear(positionOf(puppet, "a"), v(frameAndX[1], 0, 0));
        }
    }

    @Test
    void aSegmentUsesItsLaterKeysCurveForEachChannel() {
        Easing slow = Easing.of(127, 0, 127, 0);
        Motion.Builder motion = Motion.builder();
        motion.bone("a")
                .key(0, STILL, UNTURNED)
                .easing(slow, slow, slow, slow)
                .key(8, v(8, 8, 0), aboutY(80))
                .easing(slow, Easing.LINEAR, slow, slow);
        Puppet puppet = playing(oneBone, motion.build());
        puppet.seek(7 / 30.0);
        // At the curve's parameter 1/2, time is 7/8 and progress 1/8.
        assertNear(positionOf(puppet, "a"), v(1, 7, 0));
        assertNear(rotationOf(puppet, "a"), aboutY(10));
    }

    @Test
    void easingAgreesWithBisection() {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            int[] c = random.ints(4, 0, 128).toArray();
            float time = random.nextFloat();
            double low = 0;
            double high = 1;
            while (high - low > 1e-12) {
                double middle = (low + high) / 2;
                low = bezier(c[0], c[2], middle) < time ? middle : low;
                high = low == middle ? high : middle;
            }
            assertThat((double) BezierEasing.apply(Easing.of(c[0], c[1], c[2], c[3]).packed, time))
                    .isCloseTo(bezier(c[1], c[3], low), within(1e-4));
        }
    }

    @Test
    void cameraKeysOneFrameApartAreACleanCutAt60Fps() {
        Motion.Builder builder = Motion.builder();
        builder.camera()
                .key(0, STILL, STILL, -45, 30, true)
                .key(10, v(10, 0, 0), STILL, -45, 40, true)
                .key(11, v(-50, 0, 0), STILL, -45, 20, true);
        Motion motion = builder.build();
        CameraSample camera = new CameraSample();
        List<Float> xs = new ArrayList<>();
        double time = 0;
        for (int step = 0; step <= 22; step++, time += 1 / 60.0) {
            xs.add(motion.camera(time, camera).modelTarget().x());
        }
        assertThat(xs.subList(19, 23)).containsExactly(9.5f, 10f, 10f, -50f);
        assertThat(motion.movesCharacter()).isFalse();
    }

    @Test
    void theCameraAndTheLightAreGivenInWorldSpace() {
        Motion.Builder builder =
                Motion.builder().light(0, v(0, 0, 0), v(0, 0, 1)).light(30, v(1, 0.5, 0), v(0, 0, 3));
        builder.camera()
                .key(0, v(0, 10, 0), STILL, -45, 30, true)
                .key(30, v(0, 10, 0), v(0, Math.PI / 2, 0), -45, 30, true);
        Motion motion = builder.build();
        CameraSample camera = motion.camera(0, new CameraSample());
        assertNear(camera.eye(), v(0, 0.8, 3.6));
        assertNear(camera.direction(), v(0, 0, -1));
        assertNear(motion.camera(1, camera).eye(), v(3.6, 0.8, 0));
        assertNear(camera.up(), v(0, 1, 0));
        LightSample light = motion.light(0.5, new LightSample());
        assertNear(light.color(), v(0.5, 0.25, 0));
        assertNear(light.direction(), v(0, 0, -1));
        assertThatIllegalStateException().isThrownBy(() -> walk().camera(0, camera));
    }

    @Test
    void visibilityIsAStep() {
        Motion.Builder motion = Motion.builder();
        motion.visibility().key(0, true).key(11, false);
        Puppet puppet = playing(oneBone, motion.build());
        puppet.seek(10.9 / 30);
        assertThat(puppet.isVisible()).isTrue();
        puppet.seek(11 / 30.0);
        assertThat(puppet.isVisible()).isFalse();
    }

    private static double bezier(int first, int second, double t) {
        return 3 * (1 - t) * t * ((1 - t) * first + t * second) / 127 + t * t * t;
    }
}
