package dev.karakuri.animation.graph;

import static dev.karakuri.animation.graph.Stickman.FRAME;
import static dev.karakuri.animation.graph.Stickman.MODEL;
import static dev.karakuri.animation.graph.Stickman.animate;
import static dev.karakuri.animation.graph.Stickman.arc;
import static dev.karakuri.animation.graph.Stickman.at;
import static dev.karakuri.animation.graph.Stickman.gait;
import static dev.karakuri.animation.graph.Stickman.graph;
import static dev.karakuri.animation.graph.Stickman.hand;
import static dev.karakuri.animation.graph.Stickman.made;
import static dev.karakuri.animation.graph.Stickman.reach;
import static dev.karakuri.animation.graph.Stickman.root;
import static dev.karakuri.animation.graph.Stickman.run;
import static dev.karakuri.animation.graph.Stickman.units;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Humanoid;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipTest {
    private static final Motion RAMP = hand("ramp", 30, seconds -> seconds);

    @Test
    void playsInReverseInPartAndAtAnotherRate() {
        assertThat(reachAfter(Clip.once(RAMP), 0.3)).isCloseTo(0.3, within(1e-5));
        assertThat(reachAfter(Clip.once(RAMP), 5)).isCloseTo(1, within(1e-5));
        assertThat(reachAfter(Clip.once(RAMP).reversed(), 0.3)).isCloseTo(0.7, within(1e-5));
        assertThat(reachAfter(Clip.loop(RAMP).part(0.2, 0.6), 0.5)).isCloseTo(0.3, within(1e-5));
        assertThat(reachAfter(Clip.once(RAMP).part(0.2, 0.6).reversed().atRate(2), 0.05))
                .isCloseTo(0.5, within(1e-5));
        assertThat(reachAfter(Clip.loop(RAMP).part(0.4, 0.4), 0.77)).isCloseTo(0.4, within(1e-5));
    }

    @Test
    void aMirrorSwapsBonesMorphsEventsAndTheWayOfATurn() {
        Motion.Builder wink = Motion.builder().event(0, "left-step").event(0, "bright");
        wink.bone("hand.R").key(0, units(0.1, 0.2, 0.3), new Quaternionf().rotationXYZ(0.1f, 0.2f, 0.3f));
        wink.morph("blinkLeft").key(0, 0.7f);
        Animator animator = animate(graph(Clip.once(made(wink)).mirrored()));
        assertThat(run(animator, 0.1)).containsExactly("right-step", "bright");
        assertThat(at(animator, "hand.L").distance(0.4f, 1.5f, 0.3f)).isLessThan(1e-5f);
        assertThat(at(animator, "hand.R").distance(-0.5f, 1.3f, 0)).isLessThan(1e-5f);
        Quaternionf turn = animator.puppet().bone("hand.L").localRotation(new Quaternionf());
        assertThat(turn.equals(new Quaternionf().rotationXYZ(0.1f, -0.2f, -0.3f), 1e-6f))
                .isTrue();
        assertThat(animator.puppet().morph("blinkRight").weight()).isEqualTo(0.7f);

        Animator turning = animate(
                graph(Clip.once(arc("arc", 30, Math.PI, Math.PI / 2, true)).mirrored()));
        run(turning, 1);
        assertThat(root(turning).distance(-2, 0, 2)).isLessThan(1e-4f);
    }

    @Test
    void aLoopMadeInPlaceGoesAsFastAsItsFeetPushTheGround() {
        Motion walk = gait("walk", 32, 0, 1.4);
        AnimatorGraph graph = graph(Clip.loop(walk)).build();
        assertThat(graph.speedOf(walk)).isCloseTo(1.4, within(0.02));
        assertThat(rootAfter(Clip.loop(walk), 2).distance(0, 0, 2.8f)).isLessThan(0.04f);
        assertThat(rootAfter(Clip.loop(walk).reversed(), 2).distance(0, 0, -2.8f))
                .isLessThan(0.04f);
        assertThat(rootAfter(Clip.loop(gait("strafe", 32, 1, 0)), 2).distance(-2, 0, 0))
                .isLessThan(0.04f);
        assertThat(rootAfter(Clip.loop(gait("march", 32, 0, 0)), 2).length()).isZero();
        assertThat(rootAfter(Clip.loop(walk).withoutRootMotion(), 2).length()).isZero();
        assertThat(rootAfter(Clip.loop(RAMP).withVelocity(1, 3), 2).distance(-2, 0, 6))
                .isLessThan(1e-5f);
        assertThat(rootAfter(Clip.once(RAMP).withVelocity(0, 3), 2).distance(0, 0, 3))
                .isLessThan(1e-5f);
    }

    @Test
    void theBodyGoesWhereItsKeysSayWhileTheRootFollowsIt() {
        Motion lunge = arc("lunge", 30, 2, 1.2, true);
        Animator animator = animate(graph(Clip.once(lunge)));
        Puppet plain = Puppet.of(MODEL);
        plain.play(lunge);
        for (int frame = 0; frame < 70; frame++) {
            animator.update(FRAME);
            plain.update(FRAME);
            assertThat(at(animator, "hand.R").distance(plain.bone("hand.R").position(new Vector3f())))
                    .isLessThan(1e-4f);
            assertThat(at(animator, "hips").distance(root(animator).add(0, 1, 0)))
                    .isLessThan(1e-3f);
        }
    }

    @Test
    void aPartOrAReverseStartsOverTheRoot() {
        Clip bend = Clip.once(arc("bend", 30, Math.PI, Math.PI / 2, false));
        for (Clip clip : List.of(bend.part(0.5, 1), bend.reversed())) {
            Animator animator = animate(graph(clip));
            assertThat(at(animator, "hand.L").distance(0.5f, 1.3f, 0)).isLessThan(1e-4f);
        }
        assertThat(rootAfter(bend.reversed(), 1).distance(2, 0, -2)).isLessThan(1e-4f);
    }

    @ParameterizedTest
    @CsvSource({"30, false", "144, false", "30, true", "144, true", "1, true"})
    void fourLoopsOfAQuarterCircleEndWhereTheyBegan(int fps, boolean eased) {
        Animator animator = animate(graph(Clip.loop(arc("bend", 30, Math.PI, Math.PI / 2, eased))));
        for (int frame = 1; frame <= 4 * fps; frame++) {
            animator.update(1.0 / fps);
            if (frame == 2 * fps) {
                assertThat(root(animator).distance(4, 0, 0)).isLessThan(1e-3f);
            }
        }
        assertThat(root(animator).length()).isLessThan(1e-3f);
        assertThat(at(animator, "hand.L").distance(0.5f, 1.3f, 0)).isLessThan(1e-3f);
    }

    @Test
    void aWholeSpinAndAChangeOfStanceStayInTheBones() {
        Motion.Builder aim = Motion.builder();
        aim.bone("hips")
                .key(0, units(0, 0, 0), new Quaternionf())
                .key(10, units(0, 0, 0), new Quaternionf().rotationY(1));
        aim.bone("head")
                .key(0, units(0, 0, 0), new Quaternionf())
                .key(10, units(0, 0, 0), new Quaternionf().rotationY(-1));
        for (Motion motion : List.of(made(aim), arc("spin", 30, 0, 2 * Math.PI, false))) {
            Animator animator = animate(graph(Clip.once(motion)));
            run(animator, 0.6);
            assertThat(animator.puppet().root().rotation()).isEqualTo(new Quaternionf());
        }
    }

    @Test
    void aModelThatIsNoHumanoidIsCarriedByTheBoneThatTravels() {
        CharacterModel cart = MODEL.withHumanoid(Humanoid.builder(MODEL).build());
        Animator animator = AnimatorGraph.builder(cart, Clip.loop(arc("roll", 30, 2, 0, false)))
                .build()
                .animate(Puppet.of(cart));
        run(animator, 2.5);
        assertThat(root(animator).distance(0, 0, 5)).isLessThan(1e-4f);
        assertThat(at(animator, "hips").distance(0, 1, 5)).isLessThan(1e-4f);
    }

    @Test
    void theGameMayChangeOrRefuseRootMotion() {
        Animator animator = animate(graph(Clip.loop(arc("bend", 30, 2, 1, false))));
        animator.puppet().root().setYaw((float) Math.PI / 2).setScale(2);
        RootMotion step = animator.advance(0.01);
        assertThat(step.travel().x).isCloseTo(0.04, within(1e-5));
        assertThat(step.turn()).isCloseTo(0.01, within(1e-6));
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.update(0.01))
                .withMessageContaining("apply()");
        assertThatIllegalStateException().isThrownBy(animator::snapshot);

        step.travel().set(0, Double.NaN, 0);
        assertThatIllegalArgumentException().isThrownBy(step::apply).withMessageContaining("travel");
        step.travel().set(0, 0.5, 0);
        step.setTurn(-Math.PI / 2).apply();
        assertThat(at(animator, "hand.L").distance(1, 3.1f, 0)).isLessThan(1e-3f);
        assertThat(animator.puppet().time()).isEqualTo(0.01);
        assertThatIllegalStateException().isThrownBy(step::apply);
    }

    private static double reachAfter(Clip clip, double seconds) {
        Animator animator = animate(graph(clip));
        animator.update(seconds);
        return reach(animator);
    }

    private static Vector3f rootAfter(Clip clip, double seconds) {
        Animator animator = animate(graph(clip));
        run(animator, seconds);
        return root(animator);
    }

    @Test
    void anUpdateThatThePuppetRefusesChangesNothing() {
        AnimatorGraph graph = graph(Clip.loop(gait("walk", 30, 0, 1))).build();
        Animator worn = graph.animate(Puppet.of(MODEL).wear(MODEL));
        Animator closed = graph.animate(Puppet.of(MODEL));
        closed.puppet().close();
        for (Animator animator : List.of(worn, closed)) {
            byte[] before = animator.snapshot();
            assertThatIllegalStateException()
                    .isThrownBy(() -> animator.update(0.5))
                    .withMessageContaining(animator == worn ? "is worn" : "is closed");
            assertThat(animator.snapshot()).isEqualTo(before);
        }

        Animator halfWay = graph.animate(Puppet.of(MODEL));
        RootMotion step = halfWay.advance(0.5);
        halfWay.puppet().close();
        assertThatIllegalStateException().isThrownBy(step::apply).withMessageContaining("is closed");
        assertThat(step.travel().length()).isPositive();
        assertThat(halfWay.puppet().root().position().length()).isZero();
    }
}
