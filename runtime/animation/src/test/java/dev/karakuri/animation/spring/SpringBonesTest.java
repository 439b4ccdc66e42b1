package dev.karakuri.animation.spring;

import static dev.karakuri.animation.PoseModifier.Stage.EACH_TICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.PoseModifier;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SpringChain;
import dev.karakuri.animation.SpringCollider;
import dev.karakuri.animation.SpringSettings;
import dev.karakuri.testkit.Allocations;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpringBonesTest {
    private static final int HEAD = 1;
    private static final int HAIR = 2;
    private static final int TIP = 5;
    private static final double FRAME = 1 / 60.0;
    private static final SpringSettings FIRM = SpringSettings.builder().build();
    private static final SpringSettings LIMP =
            SpringSettings.builder().stiffness(0).gravity(1).build();

    /** A head 1.5 m up, and three links of 10 cm along the world's X. Each node has axes and a scale of its own. */
    private static final CharacterModel BARE = CharacterModel.builder()
            .bone(Bone.builder("root").build())
            .bone(node("head", 0, 0, 1.5f, 0, new Quaternionf().rotationZ((float) -Math.PI / 2), 2))
            .bone(node("hair0", 1, 0, 0, 0, new Quaternionf().rotationY(1), 1))
            .bone(node("hair1", 2, 0, 0.05f, 0, new Quaternionf(), 1))
            .bone(node("hair2", 3, 0, 0.05f, 0, new Quaternionf(), 1))
            .bone(node("tip", 4, 0, 0.05f, 0, new Quaternionf(), 1))
            .build();

    @Test
    void aModelsSpringsPlayOnlyUnderAnEngine() {
        Puppet puppet =
                Puppet.of(BARE.toBuilder().springChain(hair(LIMP).build()).build());
        puppet.update(1);
        assertAt(puppet, TIP, 0.3f, 1.5f, 0);
        puppet.setPhysics(SpringPhysics.engine());
        assertAt(puppet, TIP, 0, 1.2f, 0);
        puppet.setPhysics(null);
        assertAt(puppet, TIP, 0.3f, 1.5f, 0);
    }

    @Test
    void aGameAddsAChainToOnePuppetAndTakesItAway() {
        Puppet puppet = Puppet.of(BARE);
        puppet.update(1);
        PoseModifier springs = SpringBones.of(
                BARE, List.of(SpringChain.builder("hair").tree(BARE, HAIR, LIMP).build()));
        puppet.addModifier(EACH_TICK, springs);
        assertAt(puppet, TIP, 0, 1.2f, 0);
        puppet.setPhysics(null);
        assertAt(puppet, TIP, 0, 1.2f, 0);
        assertThat(puppet.removeModifier(springs)).isTrue();
        assertAt(puppet, TIP, 0.3f, 1.5f, 0);
    }

    @Test
    void aJointRestsWhereStiffnessAndWeightBalanceOrAtItsLimit() {
        SpringSettings.Builder settings =
                SpringSettings.builder().stiffness(4).gravity(1.5f).gravityDirection(0, 0, 2);
        assertAt(swinging(SpringChain.builder("").joint(HAIR, TIP, settings.build())), TIP, 0.24f, 1.5f, 0.18f);
        settings.maxAngle((float) Math.PI / 6);
        assertAt(swinging(SpringChain.builder("").joint(HAIR, TIP, settings.build())), TIP, 0.26f, 1.5f, 0.15f);
    }

    /** The reference is VRM's own step, at 60 frames a second, for a head that slides to and fro. */
    @ParameterizedTest
    @CsvSource({"1, 0.4", "4, 0.1", "0.3, 0.8"})
    void itSwingsAsVrmDoesAtSixtyFramesASecond(float stiffness, float drag) {
        SpringSettings settings =
                SpringSettings.builder().stiffness(stiffness).drag(drag).build();
        Puppet puppet = swinging(SpringChain.builder("").joint(HAIR, TIP, settings));
        puppet.addModifier(PoseModifier.Stage.BEFORE_IK, (seconds, pose) -> pose.setPosition(HEAD, slide(seconds)));
        Vector3f tail = new Vector3f(0.3f, 1.5f, 0);
        Vector3f last = new Vector3f(tail);
        float widest = 0;
        float furthest = 0;
        for (int frame = 1; frame <= 180; frame++) {
            Vector3f head = slide(frame * FRAME);
            Vector3f next = new Vector3f(tail).sub(last).mul(1 - drag).add(tail).add(stiffness / 60, 0, 0);
            last.set(tail);
            tail.set(next.sub(head).normalize(0.3f).add(head));
            puppet.update(FRAME);
            widest = Math.max(widest, Math.abs(tail.z - head.z));
            furthest = Math.max(furthest, position(puppet, TIP).distance(tail));
        }
        assertThat(furthest).isLessThan(widest / 4);
    }

    @Test
    void aTailKeepsToItsSideOfEachKindOfCollider() {
        // The head's own Y is the world's X, its X is the world's down, and its unit is 2 m.
        Vector3f below = new Vector3f(0.15f, 0, 0);
        SpringSettings thin =
                SpringSettings.builder().stiffness(0).gravity(0.3f).radius(0).build();
        SpringCollider ball = SpringCollider.sphere(HEAD, below, 0.3f);
        SpringCollider bar = SpringCollider.capsule(HEAD, new Vector3f(0.15f, 0, -1), new Vector3f(0.15f, 0, 1), 0.3f);
        SpringCollider table = SpringCollider.plane(HEAD, new Vector3f(0.075f, 0, 0), new Vector3f(-3, 0, 0));
        SpringCollider bowl =
                SpringCollider.sphere(HEAD, new Vector3f(-0.15f, 0, 0), 0.52f).inside();
        for (SpringCollider collider : List.of(ball, bar, table, bowl)) {
            assertAt(swinging(SpringChain.builder("").joint(HAIR, TIP, thin).collider(collider)), TIP, 0.26f, 1.35f, 0);
        }
    }

    @Test
    void theSameDanceGivesTheSameBitsAtEveryFrameRate() {
        List<Vector3f> expected = tipEachSecond(30);
        for (int fps : new int[] {7, 24, 60, 144}) {
            assertThat(tipEachSecond(fps)).as("at %d fps", fps).isEqualTo(expected);
        }
        assertThat(expected).doesNotHaveDuplicates();
    }

    @Test
    void aSeekForgetsThePast() {
        Puppet fresh = swinging(hair(FIRM));
        Puppet used = swinging(hair(FIRM));
        for (Puppet puppet : List.of(fresh, used)) {
            puppet.play(dance());
            puppet.fastForward(puppet == used ? 1.7 : 0);
            puppet.seek(3);
            puppet.update(0.2);
        }
        assertThat(position(used, TIP)).isEqualTo(position(fresh, TIP));
    }

    @Test
    void teleportsAndJumpsOfThePoseAreNotFelt() {
        Puppet puppet = swinging(hair(FIRM));
        Motion.Builder jump = Motion.builder();
        jump.bone("root").key(0, new Vector3f(100, 0, 0), new Quaternionf().rotationY(3));
        List<Runnable> changes = List.of(
                () -> puppet.root().setPosition(0, 0, 8),
                () -> puppet.root().teleport(0, 0, 8.2).setYaw(2),
                () -> puppet.root().teleport(1e9, -500, 1e9),
                () -> puppet.play(jump.build()));
        for (Runnable change : changes) {
            change.run();
            for (int frame = 0; frame < 5; frame++) {
                puppet.update(FRAME);
                assertThat(lag(puppet)).isLessThan(1e-3f);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1, -1, 1", "3, 3, -1, 1", "1, 25, -1, 1", "1, 1, 0, 0"})
    void runningTrailsItAtAnyScaleUnlessItsCentreRunsToo(float scale, double speed, int center, int trails) {
        Puppet puppet = swinging(hair(FIRM).center(center));
        puppet.root().setScale(scale);
        for (int frame = 1; frame <= 60; frame++) {
            puppet.root().setPosition(0, 0, frame * FRAME * speed);
            puppet.update(FRAME);
        }
        // Model space's Z points backwards.
        float behind = puppet.bone(TIP).modelPosition(new Vector3f()).z;
        assertThat(behind).isBetween(trails - 1e-3f, trails * 3.76f + 1e-3f);
    }

    @Test
    void windAndABlastPushItTheirWayInTheWorld() {
        Puppet puppet = swinging(hair(FIRM));
        puppet.root().teleport(50, 0, 0).setYaw((float) Math.PI);
        puppet.blast(49.8, 1.5, 1, 8, 5);
        puppet.update(0.05);
        assertThat(position(puppet, TIP).z).isLessThan(-0.05f);
        puppet.setWind(0, 0, 5);
        puppet.fastForward(2);
        assertThat(position(puppet, TIP).z).isGreaterThan(0.15f);
    }

    @Test
    void itSwingsAboutItsKeysAndFollowsThemWhileItsPhysicsIsOff() {
        Motion.Builder motion = Motion.builder();
        motion.bone("hair0").key(0, new Vector3f(), new Quaternionf().rotationZ((float) Math.PI / 2));
        Puppet firm = swinging(hair(FIRM));
        firm.play(motion.build());
        firm.fastForward(2);
        assertAt(firm, TIP, 0, 1.8f, 0);
        motion.physics("hair0").key(0, false);
        Puppet limp = swinging(SpringChain.builder("").joint(HAIR, TIP, LIMP));
        limp.play(motion.build());
        limp.update(FRAME);
        assertAt(limp, TIP, 0, 1.8f, 0);
    }

    @Test
    void aBoneBetweenTwoThatSwingIsCarriedAlong() {
        Puppet puppet =
                swinging(SpringChain.builder("").joint(HAIR + 2, TIP, LIMP).joint(HAIR, HAIR + 1, LIMP));
        assertAt(puppet, TIP, 0, 1.2f, 0);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1e-30f, 1e30f})
    void absurdValuesLeaveThePoseFinite(float value) {
        SpringSettings settings = SpringSettings.builder()
                .stiffness(value)
                .gravity(value)
                .radius(value)
                .drag(0)
                .build();
        Puppet puppet = swinging(hair(settings)
                .joint(HEAD, new Vector3f(value), settings)
                .collider(SpringCollider.sphere(HEAD, new Vector3f(), value).inside()));
        puppet.play(dance());
        puppet.fastForward(1);
        assertThat(position(puppet, TIP).isFinite()).isTrue();
    }

    @Test
    void aWarmUpdateAllocatesNothing() {
        Puppet puppet = swinging(hair(LIMP).collider(SpringCollider.sphere(0, new Vector3f(), 1.3f)));
        puppet.play(dance());
        puppet.setWind(1, 0, 0);
        assertThat(Allocations.whenWarm(200, () -> {
                    puppet.root().setPosition(puppet.time(), 0, 0);
                    puppet.blast(puppet.time(), 1, 1, 0.1f, 3);
                    puppet.update(FRAME);
                }))
                .isZero();
    }

    @Test
    void aGamesOwnTickModifierRunsOnceATickAndShowsBetweenTicks() {
        Puppet puppet = Puppet.of(BARE);
        int[] ticks = {0};
        puppet.addModifier(EACH_TICK, (seconds, pose) -> {
            ticks[0] = pose.tick().isFirst() ? 0 : ticks[0] + 1;
            pose.setLocalOffset(0, new Vector3f(ticks[0], 0, 0));
        });
        float start = puppet.bone(0).modelPosition(new Vector3f()).x;
        puppet.update(10.25 / 120);
        assertThat(puppet.bone(0).modelPosition(new Vector3f()).x - start).isCloseTo(10.25f, within(1e-3f));
    }

    @Test
    void mistakesAreNamed() {
        SpringChain lost = SpringChain.builder("lost").joint(9, 10, FIRM).build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BARE.toBuilder().springChain(lost).build())
                .withMessageContaining("lost");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SpringBones.of(BARE, List.of(lost)))
                .withMessageContaining("9");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SpringCollider.plane(0, new Vector3f(), new Vector3f()))
                .withMessageContaining("normal");
        Puppet puppet = Puppet.of(BARE);
        puppet.addModifier(PoseModifier.Stage.AFTER_IK, SpringBones.of(BARE, List.of()));
        assertThatIllegalStateException().isThrownBy(() -> puppet.update(1)).withMessageContaining("EACH_TICK");
    }

    private static Bone node(String name, int parent, float x, float y, float z, Quaternionf turn, float scale) {
        return Bone.builder(name)
                .parent(parent)
                .node(new Vector3f(x, y, z), turn, new Vector3f(scale))
                .build();
    }

    private static SpringChain.Builder hair(SpringSettings settings) {
        return SpringChain.builder("hair")
                .joint(2, 3, settings)
                .joint(3, 4, settings)
                .joint(4, 5, settings);
    }

    private static Puppet swinging(SpringChain.Builder chain) {
        Puppet puppet = Puppet.of(BARE.toBuilder().springChain(chain.build()).build());
        puppet.setPhysics(SpringPhysics.engine());
        puppet.update(0);
        return puppet;
    }

    private static Vector3f slide(double seconds) {
        return new Vector3f(0, 1.5f, (float) (0.1 - 0.1 * Math.cos(8 * seconds)));
    }

    private static Motion dance() {
        Motion.Builder motion = Motion.builder();
        for (int beat = 0; beat <= 30; beat++) {
            float side = beat % 2 == 0 ? -1 : 1;
            motion.bone("root")
                    .key(10 * beat, new Vector3f(2 * side, 0, beat % 5), new Quaternionf().rotationY(side / 2));
        }
        return motion.build();
    }

    private static List<Vector3f> tipEachSecond(int fps) {
        Puppet puppet = swinging(hair(FIRM));
        puppet.play(dance());
        puppet.setWind(1, 0, 1);
        List<Vector3f> tips = new ArrayList<>();
        for (int frame = 1; frame <= 4 * fps; frame++) {
            puppet.update(1.0 / fps);
            if (frame % fps == 0) {
                tips.add(position(puppet, TIP));
            }
        }
        return tips;
    }

    /** How far the first link is turned from the head, in radians. */
    private static float lag(Puppet puppet) {
        Quaternionf turn = puppet.bone(HEAD)
                .modelRotation(new Quaternionf())
                .conjugate()
                .mul(puppet.bone(HAIR).modelRotation(new Quaternionf()));
        return 2 * Vector3f.length(turn.x, turn.y, turn.z);
    }

    private static Vector3f position(Puppet puppet, int bone) {
        return puppet.bone(bone).position(new Vector3f());
    }

    private static void assertAt(Puppet puppet, int bone, float x, float y, float z) {
        Vector3f at = position(puppet, bone);
        assertThat(at.distance(x, y, z)).as("from %s, %s, %s", at.x, at.y, at.z).isLessThan(0.01f);
    }
}
