package dev.karakuri.animation.graph;

import static dev.karakuri.animation.graph.Stickman.FRAME;
import static dev.karakuri.animation.graph.Stickman.MODEL;
import static dev.karakuri.animation.graph.Stickman.animate;
import static dev.karakuri.animation.graph.Stickman.arc;
import static dev.karakuri.animation.graph.Stickman.at;
import static dev.karakuri.animation.graph.Stickman.gait;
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
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlendSpaceTest {
    private static final Motion IDLE = hand("idle", 120, seconds -> seconds / 4);
    private static final Motion WALK = gait("walk", 32, 0, 1);
    private static final Motion RUN = gait("run", 48, 3, 0.375, 0.5, 0, 4, true);

    private final FloatParameter x = FloatParameter.named("x");
    private final FloatParameter y = FloatParameter.named("y");

    @ParameterizedTest
    @ValueSource(doubles = {-2, -0.4, 0, 0.01, 0.5, 1, 2.3, 4, 7})
    void itMovesAtTheSpeedThatIsAskedFor(double speed) {
        BlendSpace move = BlendSpace.bySpeed(
                x, Clip.loop(RUN), Clip.loop(IDLE), Clip.loop(WALK).reversed(), Clip.loop(WALK));
        for (float scale : new float[] {1, 0.5f}) {
            Animator animator = animate(graph(move)).set(x, speed);
            animator.puppet().root().setScale(scale);
            run(animator, 0.1);
            assertThat(root(animator).distance(0, 0, (float) (0.1 * speed))).isLessThan(1e-4f);
        }
    }

    @Test
    void gaitsKeepInStepWhateverTheirStartLengthAndLimp() {
        Motion limp = gait("limp", 40, 1, 0.7, 0.4, 0, 1, false);
        for (Motion slow : List.of(WALK, limp)) {
            Animator animator = animate(graph(BlendSpace.bySpeed(x, slow, RUN))).set(x, 2);
            for (String foot : List.of("foot.L", "foot.R")) {
                float highest = 0;
                int planted = 0;
                Vector3f down = null;
                for (int frame = 0; frame < 600; frame++) {
                    animator.update(FRAME / 2);
                    Vector3f now = at(animator, foot);
                    highest = Math.max(highest, now.y - 0.1f);
                    down = now.y > 0.1001f ? null : down == null ? now : down;
                    if (down != null) {
                        planted++;
                        assertThat(down.distance(now)).isLessThan(0.02f);
                    }
                }
                assertThat(highest).isGreaterThan(0.14f);
                assertThat(planted).isGreaterThan(240);
            }
        }
    }

    @Test
    void aClipThatStandsKeepsItsOwnTime() {
        Animator animator =
                animate(graph(BlendSpace.along(x).at(0, Clip.loop(IDLE)).at(1, Clip.loop(WALK))));
        animator.set(x, 0.5).update(3);
        assertThat(reach(animator)).isCloseTo(0.5 * 0.75, within(1e-5));
    }

    @Test
    void clipsWithoutStepsAreStretchedToOneLength() {
        BlendSpace space =
                BlendSpace.along(x).at(0, Clip.loop(IDLE)).at(1, Clip.loop(hand("quick", 30, seconds -> seconds)));
        Animator animator = animate(graph(space)).set(x, 0.5);
        animator.update(0.8);
        assertThat(reach(animator)).isCloseTo(0.8 * (0.25 + 1) / 2, within(1e-5));
    }

    @Test
    void aPlaneMixesTheThreeClipsAroundAPointAndHoldsItsEdge() {
        BlendSpace grid = BlendSpace.across(x, y);
        for (int i = 0; i < 9; i++) {
            int row = i / 3;
            grid = grid.at(i % 3, 90 * row, Clip.loop(holding("pose " + i, 0, 0.1 * (i % 3) + 0.3 * row)));
        }
        AnimatorGraph graph = graph(grid).build();
        Random random = new Random(1);
        for (int i = 0; i < 100; i++) {
            double across = 4 * random.nextDouble() - 1;
            double up = 4 * random.nextDouble() - 1;
            Animator animator = graph.animate(Puppet.of(MODEL)).set(x, across).set(y, 90 * up);
            animator.update(FRAME);
            double expected = 0.1 * Math.max(0, Math.min(2, across)) + 0.3 * Math.max(0, Math.min(2, up));
            assertThat(reach(animator)).isCloseTo(expected, within(1e-5));
        }
    }

    @Test
    void itMovesAtAnyVelocityWithItsFeetPlanted() {
        Clip strafe = Clip.loop(gait("strafe", 24, 1, 0.25, 0.5, 0.8, 0, false));
        Clip walk = Clip.loop(WALK);
        AnimatorGraph graph = graph(BlendSpace.byVelocity(
                        x, y, Clip.loop(IDLE), walk, walk.reversed(), strafe, strafe.mirrored(), Clip.loop(RUN)))
                .build();
        Random random = new Random(2);
        for (int i = 0; i < 30; i++) {
            float right = 3 * random.nextFloat() - 1.5f;
            float forward = 5 * random.nextFloat() - 1.5f;
            Animator animator = graph.animate(Puppet.of(MODEL)).set(x, right).set(y, forward);
            Vector3f down = null;
            for (int frame = 0; frame < 120; frame++) {
                animator.update(FRAME);
                Vector3f foot = at(animator, "foot.L");
                down = foot.y > 0.1001f ? null : down == null ? foot : down;
                assertThat(down == null ? 0 : down.distance(foot)).isLessThan(0.02f);
            }
            assertThat(root(animator).distance(-2 * right, 0, 2 * forward)).isLessThan(1e-4f);
        }
    }

    @Test
    void turningIsBlendedToo() {
        Clip left = Clip.loop(arc("left", 30, 2, 1, false));
        Animator animator =
                animate(graph(BlendSpace.along(x).at(-1, left.mirrored()).at(1, left)));
        run(animator.set(x, 0.5), 2 * Math.PI);
        assertThat(root(animator).distance(8, 0, 0)).isLessThan(0.02f);
        assertThat(at(animator, "hips").distance(root(animator).add(0, 1, 0))).isLessThan(1e-3f);
    }

    @Test
    void aChangeIsEasedOnceTimeHasPassed() {
        FloatParameter sudden = FloatParameter.named("sudden").startingAt(0.25).easedOver(0);
        BlendSpace space = BlendSpace.across(x, sudden)
                .at(0, 0, Clip.loop(IDLE))
                .at(1, 0, Clip.loop(IDLE))
                .at(0, 1, Clip.loop(IDLE));
        Animator animator = animate(graph(space));
        assertThat(animator.get(sudden)).isEqualTo(0.25);
        animator.update(FRAME);
        animator.set(x, 1).set(sudden, 1).update(0.01);
        assertThat(animator.get(x)).isBetween(0.01, 0.03);
        assertThat(animator.get(sudden)).isEqualTo(1);
        animator.update(0.19);
        assertThat(animator.get(x)).isCloseTo(0.95, within(0.001));
    }

    @Test
    void aStepThatTwoGaitsMarkIsReportedOnceHoweverTheirWeightsChange() {
        Motion walk = WALK.withEvent(0.25 * WALK.duration(), "right").withEvent(0.75 * WALK.duration(), "left");
        Motion dash = gait("dash", 16, 0, 3);
        Clip run = Clip.loop(dash.withEvent(0.4 * dash.duration(), "right").withEvent(0.9 * dash.duration(), "left"));
        BlendSpace move = BlendSpace.bySpeed(x, Clip.loop(walk), run);
        BoolParameter sprint = BoolParameter.named("sprint");
        Animator animator = animate(graph(move)
                .add(move.to(run).when(sprint).fade(0.05))
                .add(run.to(move).unless(sprint).inertialize(0.1)));
        Random random = new Random(3);
        List<String> events = new ArrayList<>();
        int landings = 0;
        for (int frame = 0; frame < 6000; frame++) {
            if (frame % 7 == 0) {
                animator.set(x, random.nextBoolean() ? 1 : 3).set(sprint, random.nextInt(4) == 0);
            }
            float height = at(animator, "foot.L").y;
            animator.update(FRAME);
            landings += height > 0.17f && at(animator, "foot.L").y <= 0.17f ? 1 : 0;
            events.addAll(animator.events());
        }
        for (int i = 0; i < events.size(); i++) {
            assertThat(events.get(i)).isEqualTo(i % 2 == 0 ? "right" : "left");
        }
        assertThat(events.size() / 2).isCloseTo(landings, within(1)).isGreaterThan(100);
    }

    @Test
    void aClipThatHardlyShowsIsSilent() {
        AnimatorGraph graph = graph(BlendSpace.bySpeed(x, IDLE.withEvent(1, "sigh"), WALK.withEvent(0.3, "step")))
                .build();
        assertThat(run(graph.animate(Puppet.of(MODEL)).set(x, 0.05), 8)).containsExactly("sigh", "sigh");
        assertThat(run(graph.animate(Puppet.of(MODEL)).set(x, 0.9), 8)).containsOnly("step");
    }
}
