package dev.karakuri.animation.graph;

import static dev.karakuri.animation.graph.Stickman.FRAME;
import static dev.karakuri.animation.graph.Stickman.MODEL;
import static dev.karakuri.animation.graph.Stickman.animate;
import static dev.karakuri.animation.graph.Stickman.arc;
import static dev.karakuri.animation.graph.Stickman.at;
import static dev.karakuri.animation.graph.Stickman.gait;
import static dev.karakuri.animation.graph.Stickman.graph;
import static dev.karakuri.animation.graph.Stickman.holding;
import static dev.karakuri.animation.graph.Stickman.reach;
import static dev.karakuri.animation.graph.Stickman.root;
import static dev.karakuri.animation.graph.Stickman.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.BoneMask;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Puppet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AnimatorLayerTest {
    private final Clip walk =
            Clip.loop(gait("walk", 32, 1, 0, 0.5, 0, 1.5, true).withEvent(0.5, "step"));
    private final Clip slash = Clip.once(holding("slash", 30, 1).withEvent(0, "swing"));
    private final Clip guard = Clip.loop(holding("guard", 30, 0.4).withEvent(0.5, "shift"));
    private final FloatParameter weight = FloatParameter.named("weight");

    @Test
    void aOneShotPlaysOverAWalkAndReportsItsEndOnce() {
        Animator animator = animate(graph(walk).add(AnimatorLayer.of(slash).masked(HumanBone.SPINE)));
        Animator plain = animate(graph(walk));
        List<Integer> ends = new ArrayList<>();
        List<String> events = new ArrayList<>();
        animator.play(slash);
        for (int frame = 1; frame <= 90; frame++) {
            animator.update(FRAME);
            plain.update(FRAME);
            events.addAll(animator.events());
            if (animator.ended(slash)) {
                ends.add(frame);
            }
            assertThat(at(animator, "foot.L").distance(at(plain, "foot.L"))).isLessThan(1e-5f);
            assertThat(animator.isPlaying(slash)).isEqualTo(frame < 60);
            if (frame == 30 || frame == 60) {
                assertThat(reach(animator)).isCloseTo(frame == 30 ? 1 : 0, within(1e-6));
            }
        }
        assertThat(ends).containsExactly(60);
        assertThat(events).containsExactly("swing", "step");
    }

    @Test
    void aLoopStaysUntilItsLayerIsStoppedAndAnInterruptionIsAnEnd() {
        AnimatorLayer arms = AnimatorLayer.of(slash, guard).fading(0.1, 0.4);
        Animator animator = animate(graph(walk).add(arms));
        animator.play(slash).update(0.3);
        animator.play(guard).update(3);
        assertThat(animator.ended(slash)).isTrue();
        assertThat(reach(animator)).isCloseTo(0.4, within(1e-6));
        animator.stop(arms).update(0.2);
        assertThat(animator.ended(guard)).isTrue();
        assertThat(reach(animator)).isCloseTo(0.2, within(1e-6));
        animator.stop(arms).update(0.2);
        assertThat(reach(animator)).isZero();
        assertThat(root(animator).z).isCloseTo(3.7f * 1.5f, within(1e-4f));
    }

    @Test
    void aLayerHasTransitionsOfItsOwn() {
        TriggerParameter attack = TriggerParameter.named("attack");
        Animator animator = animate(graph(walk)
                .add(AnimatorLayer.of(slash))
                .add(Transition.fromAnyStateTo(slash).when(attack).inertialize(0.1))
                .add(slash.to(guard).atEnd()));
        animator.fire(attack).update(2);
        assertThat(animator.isPlaying(guard)).isTrue();
        assertThat(animator.state()).isSameAs(walk);
        assertThat(reach(animator)).isCloseTo(0.4, within(1e-6));
    }

    @Test
    void rootMotionAndEventsFollowTheWeightOfALayerThatHasTheHips() {
        Clip roll = Clip.loop(arc("roll", 30, 5.5, 0, false).withEvent(0.5, "thud"));
        AnimatorGraph graph =
                graph(walk).add(AnimatorLayer.of(roll).weightedBy(weight)).build();
        Map<Double, List<String>> heard =
                Map.of(0.0, List.of("step"), 0.5, List.of("step", "thud"), 1.0, List.of("thud"));
        heard.forEach((share, events) -> {
            Animator animator =
                    graph.animate(Puppet.of(MODEL)).set(weight, share).play(roll, 0);
            assertThat(run(animator, 1)).isEqualTo(events);
            assertThat((double) root(animator).z).isCloseTo(1.5 + 4 * share, within(1e-4));
        });
        Animator masked = animate(graph(walk).add(AnimatorLayer.of(roll).masked(BoneMask.of(MODEL, "spine"))));
        run(masked.play(roll, 0), 1);
        assertThat(root(masked).z).isCloseTo(1.5f, within(1e-4f));
    }

    @Test
    void thePuppetListsTheAnimatorsEventsOnce() {
        Animator animator = animate(graph(walk));
        Puppet puppet = animator.puppet();
        puppet.addLayer().play(arc("roll", 30, 0, 0, false).withEvent(0.5, "thud"));
        animator.update(1);
        assertThat(animator.events()).containsExactly("step");
        assertThat(puppet.events()).containsExactly("step", "thud");

        puppet.update(1);
        assertThat(puppet.events()).isEmpty();
    }

    @Test
    void anAdditiveLayerAddsItsDepartureFromRest() {
        Animator animator =
                animate(graph(guard).add(AnimatorLayer.of(slash).additive().weightedBy(weight)));
        animator.set(weight, 0.5).play(slash).update(0.5);
        assertThat(reach(animator)).isCloseTo(0.9, within(1e-6));
    }

    @Test
    void aMirroredClipLeavesWhatItDoesNotDrive() {
        Clip other = slash.mirrored();
        Animator animator = animate(graph(guard).add(AnimatorLayer.of(other)));
        animator.play(other).update(0.5);
        assertThat(reach(animator)).isCloseTo(0.4, within(1e-6));
        assertThat(at(animator, "hand.L").z).isCloseTo(1, within(1e-6f));
    }
}
