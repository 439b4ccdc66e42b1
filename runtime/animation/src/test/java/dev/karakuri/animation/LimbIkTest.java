package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.assertNear;
import static dev.karakuri.animation.Figures.bone;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.positionOf;
import static dev.karakuri.animation.Figures.rotationOf;
import static dev.karakuri.animation.Figures.skeleton;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.NodeFigures.anyRotation;
import static dev.karakuri.animation.NodeFigures.mixamo;
import static dev.karakuri.animation.NodeFigures.worldPosition;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.testkit.Allocations;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimbIkTest {
    private final Puppet puppet = Puppet.of(mixamo().build());

    @ParameterizedTest
    @EnumSource(names = {"LEFT_HAND", "RIGHT_HAND", "LEFT_FOOT", "RIGHT_FOOT"})
    void aLimbReachesWhatItCanWithItsJointTowardsThePole(HumanBone tip) {
        Random random = new Random(5);
        puppet.root().setPosition(3, 1, -2).setYaw(2).setScale(1.5f);
        LimbIk limb = LimbIk.on(puppet, tip);
        Vector3f top = worldPosition(puppet, tip.parent().parent());
        float half = top.distance(worldPosition(puppet, tip.parent()));
        for (int i = 0; i < 200; i++) {
            Vector3f line = anyRotation(random).transform(v(0, 0, 1));
            Vector3f side =
                    anyRotation(random).transform(v(0, 0, 1)).cross(line).normalize();
            float distance = half * (0.2f + 2.2f * random.nextFloat());
            Vector3f target = new Vector3f(top).fma(distance, line);
            Quaternionf turn = anyRotation(random);
            limb.setTarget(target.x, target.y, target.z)
                    .setPole(target.x + side.x, target.y + side.y, target.z + side.z)
                    .setRotation(turn);
            float reach = Math.min(half, distance / 2);
            assertNear(worldPosition(puppet, tip), new Vector3f(top).fma(2 * reach, line));
            assertNear(
                    worldPosition(puppet, tip.parent()),
                    new Vector3f(top).fma(reach, line).fma((float) Math.sqrt(half * half - reach * reach), side),
                    2e-3f);
            assertNear(puppet.humanBone(tip).rotation(new Quaternionf()), turn);
        }
    }

    @Test
    void withoutAPoleAnElbowGoesBackAndAWeightGoesPartOfTheWay() {
        Vector3f rest = worldPosition(puppet, HumanBone.LEFT_HAND);
        LimbIk arm = LimbIk.on(puppet, HumanBone.LEFT_HAND)
                .setPole(0, 0, 9)
                .clearPole()
                .setRotation(null);
        assertNear(worldPosition(puppet, HumanBone.LEFT_HAND), rest);
        arm.setTarget(0.2, 1.3, 0).setWeight(0.5f);
        assertNear(worldPosition(puppet, HumanBone.LEFT_HAND), v(0.4, 1.2, 0));
        assertThat(worldPosition(puppet, HumanBone.LEFT_LOWER_ARM).z).isLessThan(-0.1f);
        assertThat(Allocations.whenWarm(100, () -> puppet.update(0.01))).isZero();
        arm.remove();
        assertNear(worldPosition(puppet, HumanBone.LEFT_HAND), rest);
    }

    @Test
    void aLegWithAChainOfItsOwnReachesAndSwivelsToo() {
        Puppet dancer = Puppet.of(person(1).build());
        LimbIk leg = LimbIk.on(dancer, HumanBone.LEFT_FOOT).setTarget(0.08, 0.3, 0);
        assertNear(worldPosition(dancer, HumanBone.LEFT_FOOT), v(0.08, 0.3, 0));
        assertThat(worldPosition(dancer, HumanBone.LEFT_LOWER_LEG).z).isGreaterThan(0.2f);
        leg.setPole(5, 0.6, 0);
        assertNear(worldPosition(dancer, HumanBone.LEFT_FOOT), v(0.08, 0.3, 0));
        assertThat(worldPosition(dancer, HumanBone.LEFT_LOWER_LEG).x).isGreaterThan(0.3f);
        assertNear(rotationOf(dancer, "左足D"), rotationOf(dancer, "左足"));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void anyThreeBonesReachPastTwistBonesAppendsAndALooseTip(int tipParent) {
        Puppet spider = Puppet.of(skeleton(
                        bone("damper", -1, 0, 0, 0).append(1, tipParent < 0 ? 0 : -0.2f, true, false),
                        bone("hip", 0, 0, 0, 0),
                        bone("twist", 1, 2, 2, 0),
                        bone("knee", 2, 5, 5, 0),
                        bone("claw", tipParent, 10, 0, 0))
                .build());
        LimbIk.on(spider, "hip", "knee", "claw").setTarget(0.3, -0.2, 0.4);
        assertNear(spider.bone("claw").position(new Vector3f()), v(0.3, -0.2, 0.4));
        assertThat(positionOf(spider, "knee").distance(positionOf(spider, "claw")))
                .isCloseTo((float) Math.sqrt(50), within(1e-3f));
    }

    @Test
    void whatCannotReachIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LimbIk.on(puppet, HumanBone.HEAD))
                .withMessageContaining("a hand or a foot");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LimbIk.on(Puppet.of(person(1).build()), HumanBone.RIGHT_HAND))
                .withMessageContaining("RIGHT_LOWER_ARM");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LimbIk.on(puppet, "head", "neck", "hips"))
                .withMessageContaining("a bone below head");
    }
}
