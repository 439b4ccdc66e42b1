package dev.karakuri.animation.graph;

import static dev.karakuri.animation.graph.Stickman.MODEL;
import static dev.karakuri.animation.graph.Stickman.at;
import static dev.karakuri.animation.graph.Stickman.gait;
import static dev.karakuri.animation.graph.Stickman.graph;
import static dev.karakuri.animation.graph.Stickman.holding;
import static dev.karakuri.animation.graph.Stickman.run;
import static dev.karakuri.animation.graph.Stickman.units;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.karakuri.animation.BoneMask;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class AnimatorGraphTest {
    private final Clip stand = Clip.loop(holding("stand", 30, 0));
    private final Clip jump = Clip.once(holding("jump", 30, 1));
    private final Clip fall = Clip.loop(holding("fall", 30, 2));
    private final BoolParameter air = BoolParameter.named("air");
    private final FloatParameter speed = FloatParameter.named("speed");

    @Test
    void aTransitionThatCannotWorkIsRefusedByName() {
        refused(graph(stand).add(stand.to(jump)), "from \"stand\" to \"jump\" waits for nothing");
        refused(graph(stand).add(jump.to(fall).atEnd()), "nothing leads to \"jump\"");
        refused(graph(stand).add(stand.to(jump).when(air).unless(air)), "no value of \"air\"");
        refused(graph(stand).add(stand.to(jump).whenAbove(speed, 2).whenBelow(speed, 1)), "no value of \"speed\"");
        refused(graph(stand).add(Transition.fromAnyStateTo(jump).atEnd()), "any state to \"jump\" has an exit time");
        refused(
                graph(stand)
                        .add(stand.to(jump).whenAbove(speed, 1))
                        .add(stand.to(fall).whenAbove(speed, 2).when(air)),
                "to \"fall\" is never taken, since the transition from \"stand\" to \"jump\"");
        refused(
                graph(stand).add(stand.to(jump).when(air)).add(jump.to(stand).unless(BoolParameter.named("air"))),
                "two parameters are named \"air\"");
    }

    @Test
    void aLayerThatCannotWorkIsRefusedByName() {
        refused(graph(stand).add(AnimatorLayer.of()), "layer 1 has no states");
        refused(graph(stand).add(AnimatorLayer.of(jump)).add(jump.to(stand).atEnd()), "\"stand\" is on the base layer");
        refused(graph(stand).add(AnimatorLayer.of(jump).masked(HumanBone.JAW)), "layer of \"jump\" cannot be masked");
        BoneMask foreign = BoneMask.all(CharacterModel.builder().build());
        refused(graph(stand).add(AnimatorLayer.of(jump).masked(foreign)), "layer of \"jump\" cannot be masked");
    }

    @Test
    void aBlendThatCannotWorkIsRefusedByName() {
        FloatParameter lean = FloatParameter.named("lean");
        refused(graph(BlendSpace.along(speed)), "\"blend by speed\" has no clips");
        refused(graph(BlendSpace.along(speed).at(1, stand).at(1, fall)), "\"stand\" and \"fall\" are both at 1.0");
        refused(graph(BlendSpace.bySpeed(speed, stand, fall)), "both at 0.0 m/s; if that is wrong");
        refused(
                graph(BlendSpace.across(speed, lean)
                        .at(0, 0, stand)
                        .at(1, 1, fall)
                        .at(2, 2, fall)),
                "\"stand\" makes no triangle");
        Motion.Builder alien = Motion.builder().name("slither");
        alien.bone("tentacle").key(0, units(1, 0, 0), new Quaternionf());
        refused(graph(Clip.loop(alien.build())), "\"slither\" moves nothing");
        refused(() -> BlendSpace.bySpeed(speed, stand, jump), "\"jump\" plays once");
        refused(() -> BlendSpace.bySpeed(speed, fall.keepingMomentum()), "\"fall\" keeps momentum");
        refused(() -> BlendSpace.along(speed).at(1, 2, fall), "BlendSpace.across");
        refused(() -> BlendSpace.bySpeed(speed, stand).at(1, fall), "BlendSpace.along");
        refused(() -> BlendSpace.bySpeed(speed, Collections.nCopies(65, stand).toArray(Clip[]::new)), "at most 64");
    }

    @Test
    void aBadArgumentIsRefusedAndChangesNothing() {
        refused(() -> jump.part(0.5, 2), "the end of the part of jump is 2.0");
        refused(() -> jump.part(0.5, 0.2), "the start of the part of jump is 0.5");
        refused(() -> jump.atRate(0), "rate is 0.0");
        refused(() -> stand.to(jump).fade(-1), "seconds is -1.0");
        AnimatorGraph graph =
                graph(stand).add(stand.to(jump).whenAbove(speed, 1)).build();
        refused(() -> graph.animate(Puppet.of(CharacterModel.builder().build())), "the puppet is of");
        refused(() -> graph.speedOf(holding("other", 1, 0)), "does not play");
        Animator animator = graph.animate(Puppet.of(MODEL));
        byte[] before = animator.snapshot();
        refused(() -> animator.set(speed, Double.NaN), "speed is NaN");
        refused(() -> animator.set(air, true), "does not use \"air\"");
        refused(() -> animator.set(FloatParameter.named("speed"), 1), "the very object");
        refused(() -> animator.play(fall), "does not use \"fall\"");
        refused(() -> animator.stop(AnimatorLayer.of(fall)), "does not use the layer of \"fall\"");
        refused(() -> animator.update(-1), "seconds is -1.0");
        refused(() -> animator.update(1e7), "seconds is 1.0E7");
        assertThat(animator.snapshot()).isEqualTo(before);
    }

    @Test
    void charactersOfOneGraphPlayAlikeOnAnyThread() {
        AnimatorGraph graph = graph(BlendSpace.bySpeed(speed, gait("walk", 32, 0, 1), gait("run", 16, 0, 3)))
                .build();
        IntFunction<Vector3f> play = i -> {
            Animator animator = graph.animate(Puppet.of(MODEL)).set(speed, 1 + i / 8.0);
            run(animator, 2);
            return at(animator, "foot.L");
        };
        assertThat(IntStream.range(0, 16).parallel().mapToObj(play).toList())
                .isEqualTo(IntStream.range(0, 16).mapToObj(play).toList())
                .doesNotHaveDuplicates();
    }

    private static void refused(AnimatorGraph.Builder graph, String words) {
        refused(graph::build, words);
    }

    private static void refused(Runnable call, String words) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(words);
    }
}
