package dev.karakuri.animation.graph;

import static dev.karakuri.animation.graph.Stickman.FRAME;
import static dev.karakuri.animation.graph.Stickman.MODEL;
import static dev.karakuri.animation.graph.Stickman.animate;
import static dev.karakuri.animation.graph.Stickman.arc;
import static dev.karakuri.animation.graph.Stickman.graph;
import static dev.karakuri.animation.graph.Stickman.hand;
import static dev.karakuri.animation.graph.Stickman.holding;
import static dev.karakuri.animation.graph.Stickman.reach;
import static dev.karakuri.animation.graph.Stickman.root;
import static dev.karakuri.animation.graph.Stickman.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransitionTest {
    private final Clip stand = Clip.loop(holding("stand", 30, 0));
    private final Clip point = Clip.loop(holding("point", 30, 1));
    private final Clip wave = Clip.loop(hand("wave", 30, seconds -> -seconds));
    private final Clip slash = Clip.once(hand("slash", 30, seconds -> seconds)
            .withEvent(0, "start")
            .withEvent(0.95, "late")
            .withEvent(1, "end"));
    private final BoolParameter on = BoolParameter.named("on");
    private final TriggerParameter hit = TriggerParameter.named("hit");
    private final FloatParameter level = FloatParameter.named("level");

    @Test
    void theFirstTransitionWhoseConditionsAllHoldIsTaken() {
        Animator animator = animate(graph(stand)
                .add(stand.to(point).when(on).whenAbove(level, 1).whenBelow(level, 2))
                .add(stand.to(wave).whenAbove(level, 1.5))
                .add(point.to(stand).unless(on))
                .add(wave.to(stand).whenBelow(level, 1)));
        assertThat(next(animator.set(on, true))).isSameAs(stand);
        assertThat(next(animator.set(level, 1.7))).isSameAs(point);
        assertThat(animator.ended(stand)).isTrue();
        assertThat(next(animator.set(on, false))).isSameAs(wave);
        assertThat(next(animator.set(level, 0))).isSameAs(stand);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.5, 0.25, 1 / 30.0, 1 / 144.0})
    void anExitTimeFallsWithinAFrame(double frame) {
        Clip back = Clip.once(hand("back", 30, seconds -> 5 - seconds));
        Animator animator =
                animate(graph(slash).add(slash.to(back).afterShare(0.613).fade(0.1)));
        for (int i = 0; i < Math.round(1.5 / frame); i++) {
            animator.update(frame);
        }
        assertThat(reach(animator)).isCloseTo(5 - (1.5 - 0.613), within(1e-5));
    }

    @Test
    void aClipThatIsLeftAtItsEndFadesOutInTimeAndReportsEverything() {
        Animator animator = animate(graph(slash).add(slash.to(stand).atEnd()));
        assertThat(run(animator, 0.9)).containsExactly("start");
        assertThat(reach(animator)).isCloseTo(0.45, within(1e-5));
        assertThat(animator.state()).isSameAs(stand);
        assertThat(animator.isPlaying(slash)).isTrue();
        assertThat(run(animator, 0.1)).containsExactly("late", "end");
        assertThat(animator.ended(slash)).isTrue();
        assertThat(animator.isPlaying(slash)).isFalse();
        assertThat(run(animator, 0.1)).isEmpty();
        assertThat(animator.ended(slash)).isFalse();
    }

    @Test
    void aLoopIsLeftAsOneOfItsPassesEnds() {
        Animator animator =
                animate(graph(wave).add(wave.to(slash).when(on).atEnd().fade(0)));
        animator.update(1.3);
        animator.set(on, true).update(0.6);
        assertThat(animator.state()).isSameAs(wave);
        animator.update(0.35);
        assertThat(reach(animator)).isCloseTo(0.25, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 0.5, 1 / 30.0, 1 / 144.0})
    void eachCrossingIsReportedOnceAtAnyFrameRate(double frame) {
        Motion marked =
                holding("marked", 30, 0).withEvent(0, "a").withEvent(0.5, "b").withEvent(1, "c");
        assertThat(events(Clip.loop(marked), frame)).isEqualTo("abcabcabca");
        assertThat(events(Clip.loop(marked).reversed(), frame)).isEqualTo("cbacbacbac");
        assertThat(events(Clip.loop(marked).part(0.25, 0.75), frame)).isEqualTo("bbbbbb");
        assertThat(events(Clip.once(marked), frame)).isEqualTo("abc");
    }

    @Test
    void aTriggerIsUsedOnceOrForgotten() {
        TriggerParameter early = TriggerParameter.named("early").keptFor(0.3);
        AnimatorGraph graph = graph(slash)
                .add(slash.to(stand).when(hit).afterShare(0.5))
                .add(slash.to(point).when(early).afterShare(0.5))
                .add(point.to(wave).when(early))
                .build();
        Animator tooSoon = graph.animate(Puppet.of(MODEL));
        run(tooSoon.fire(hit).fire(early), 0.7);
        assertThat(tooSoon.state()).isSameAs(slash);
        assertThat(next(tooSoon.fire(hit))).isSameAs(stand);

        Animator inTime = graph.animate(Puppet.of(MODEL));
        run(inTime, 0.3);
        run(inTime.fire(early), 0.5);
        assertThat(inTime.state()).isSameAs(point);
    }

    @Test
    void transitionsFromAnyStateKeepTheirRankAndRestartOnlyByATrigger() {
        Animator animator = animate(graph(stand)
                .add(stand.to(point).when(hit))
                .add(Transition.fromAnyStateTo(wave).when(on).fade(0))
                .add(Transition.fromAnyStateTo(slash).when(hit).fade(0)));
        run(animator.fire(hit), 0.5);
        assertThat(run(animator.fire(hit), 0.25)).containsExactly("start");
        assertThat(reach(animator)).isCloseTo(0.25, within(1e-5));
        run(animator.set(on, true), 0.25);
        run(animator.fire(hit), 0.25);
        assertThat(reach(animator)).isCloseTo(-0.5, within(1e-5));
    }

    @Test
    void anUninterruptibleTransitionIsSeenThrough() {
        for (Transition slow :
                List.of(stand.to(point).fade(0.5), stand.to(point).inertialize(0.5))) {
            Animator animator = animate(graph(stand)
                    .add(slow.when(hit).uninterruptible())
                    .add(point.to(slash).when(on).fade(0)));
            animator.fire(hit).set(on, true).update(0.49);
            assertThat(animator.state()).isSameAs(point);
            animator.update(0.11);
            assertThat(reach(animator)).isCloseTo(0.1, within(1e-5));
        }
    }

    @Test
    void transitionsThatChaseEachOtherNeitherHangNorPop() {
        for (boolean inertial : new boolean[] {false, true}) {
            Transition there = stand.to(point).when(on);
            Transition back = point.to(stand).when(on);
            Animator animator = animate(graph(stand)
                    .add(inertial ? there.inertialize(0.3) : there)
                    .add(inertial ? back.inertialize(0.2) : back));
            animator.set(on, true);
            for (int frame = 0; frame < 2000; frame++) {
                double before = reach(animator);
                animator.update(0.001);
                assertThat(reach(animator)).isCloseTo(before, within(0.03));
            }
        }
    }

    @Test
    void inertializationCarriesOnAtTheOldSpeedAndEndsOnTheNewState() {
        Animator animator = animate(graph(slash).add(slash.to(wave).atEnd().inertialize(0.25)));
        animator.update(1);
        assertThat(animator.state()).isSameAs(wave);
        assertThat(reach(animator)).isCloseTo(1, within(1e-5));
        animator.update(0.0002);
        assertThat((reach(animator) - 1) / 0.0002).isCloseTo(1, within(0.03));
        animator.update(0.2498);
        assertThat(reach(animator)).isCloseTo(-0.25, within(1e-5));
    }

    @Test
    void aJumpKeepsTheSpeedThatItBeganWith() {
        Clip run = Clip.loop(arc("run", 30, 3, 0, false));
        Clip jump = slash.keepingMomentum();
        Clip fall = wave.keepingMomentum();
        Animator animator = animate(graph(run)
                .add(run.to(jump).afterShare(0.5).inertialize(0.2))
                .add(jump.to(fall).atEnd()));
        run(animator, 3);
        assertThat(animator.state()).isSameAs(fall);
        assertThat(root(animator).distance(0, 0, 9)).isLessThan(1e-4f);
    }

    @Test
    void physicsSeesThePoseOfEachTickAtAnyFrameRate() {
        List<List<Double>> seen = new ArrayList<>();
        for (double frame : new double[] {0.1, 1 / 120.0}) {
            Animator animator = animate(graph(slash)
                    .add(slash.to(wave).afterShare(0.33).inertialize(0.1))
                    .add(wave.to(stand).afterShare(0.12).fade(0.11)));
            List<Double> reaches = new ArrayList<>();
            int hand = MODEL.findBone("hand.R");
            for (int i = 0; i < Math.round(0.8 / frame); i++) {
                RootMotion step = animator.advance(frame);
                // Between the two halves of an update, the puppet's clock goes through it tick by tick.
                for (int tick = 0; tick < Math.round(frame * 120); tick++) {
                    animator.puppet().update(1 / 120.0);
                    reaches.add(-0.08 * animator.puppet().bone(hand).localOffset(new Vector3f()).z);
                }
                step.apply();
            }
            seen.add(reaches);
        }
        for (int tick = 0; tick < 96; tick++) {
            assertThat(seen.get(0).get(tick)).isCloseTo(seen.get(1).get(tick), within(1e-4));
        }
    }

    @Test
    void playOverrulesTheTransitions() {
        Animator animator = animate(graph(stand).add(point));
        assertThat(animator.play(point, 0.5).isPlaying(point)).isTrue();
        animator.update(0.25);
        assertThat(reach(animator)).isCloseTo(0.5, within(1e-5));
    }

    private static AnimatorState next(Animator animator) {
        animator.update(FRAME);
        return animator.state();
    }

    private static String events(Clip clip, double frame) {
        Animator animator = animate(graph(clip));
        StringBuilder events = new StringBuilder();
        for (int i = 0; i < Math.round(3 / frame); i++) {
            animator.update(frame);
            animator.events().forEach(events::append);
        }
        return events.toString();
    }
}
