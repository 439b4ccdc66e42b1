package dev.karakuri.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.animation.graph.Animator;
import dev.karakuri.animation.graph.AnimatorGraph;
import dev.karakuri.animation.graph.AnimatorLayer;
import dev.karakuri.animation.graph.AnimatorState;
import dev.karakuri.animation.graph.BlendSpace;
import dev.karakuri.animation.graph.BoolParameter;
import dev.karakuri.animation.graph.Clip;
import dev.karakuri.animation.graph.FloatParameter;
import dev.karakuri.animation.graph.RootMotion;
import dev.karakuri.animation.graph.Transition;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.gltf.Gltf;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.testkit.Allocations;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an animator promises, measured on the cat, whose clips travel, and on a knight, whose clips were made in place. */
class AnimatedCharactersTest {
    private static final FloatParameter SPEED = FloatParameter.named("speed");
    private static final BoolParameter AIRBORNE = BoolParameter.named("airborne");
    private static final Map<String, Hero> HEROES = new ConcurrentHashMap<>();

    /** A sole this near to the floor, in metres, is planted. */
    private static final float TOUCHING = 0.005f;

    private static final class Hero {
        final CharacterModel model;
        final Motion walk;
        final Motion run;
        final Clip attack;
        final AnimatorGraph fading;
        final AnimatorGraph inertial;

        /** The motions are idle, walk, run, jump, fall, land and attack. */
        Hero(CharacterModel model, List<Motion> motions) {
            this.model = model;
            walk = motions.get(1);
            run = motions.get(2);
            attack = Clip.once(motions.get(6));
            fading = graph(motions, transition -> transition);
            inertial = graph(motions, transition -> transition.inertialize(0.2));
        }

        AnimatorGraph graph(List<Motion> motions, UnaryOperator<Transition> kind) {
            BlendSpace move = BlendSpace.bySpeed(SPEED, motions.get(0), walk, run);
            Clip jump = Clip.once(motions.get(3)).keepingMomentum();
            Clip fall = Clip.loop(motions.get(4)).keepingMomentum();
            Clip land = Clip.once(motions.get(5));
            return AnimatorGraph.builder(model, move)
                    .add(kind.apply(move.to(jump).when(AIRBORNE)))
                    .add(kind.apply(jump.to(land).unless(AIRBORNE)))
                    .add(kind.apply(jump.to(fall).atEnd()))
                    .add(kind.apply(fall.to(land).unless(AIRBORNE)))
                    .add(kind.apply(land.to(jump).when(AIRBORNE)))
                    .add(kind.apply(land.to(move).afterShare(0.45)))
                    .add(AnimatorLayer.of(attack).masked(HumanBone.SPINE))
                    .build();
        }

        /** What a player does in each sixth of a second, over a cycle of four seconds. */
        void steer(Animator animator, int sixth) {
            int at = sixth % 24;
            animator.set(SPEED, at < 2 ? 0 : at < 6 ? 1 : at < 20 ? 2.3 : 0);
            animator.set(AIRBORNE, (at >= 8 && at < 13) || at == 14);
            if (at == 4 || at == 18) {
                animator.play(attack);
            }
        }
    }

    private static Hero hero(String name) throws IOException {
        if (!HEROES.containsKey(name)) {
            HEROES.put(name, name.equals("cat") ? cat() : knight());
        }
        return HEROES.get(name);
    }

    private static Hero cat() {
        return new Hero(
                Mmd.build(Cat.modelDocument()).asset(),
                List.of(Cat.idle(), Cat.walk(), Cat.run(), Cat.jump(), Cat.fall(), Cat.land(), Cat.attack()));
    }

    private static Hero knight() throws IOException {
        CharacterModel model =
                Gltf.loadModel(Corpus.path("gltf/models/knight.glb")).asset();
        return new Hero(
                model,
                Stream.of(
                                "Idle",
                                "Walking_A",
                                "Running_A",
                                "Jump_Start",
                                "Jump_Idle",
                                "Jump_Land",
                                "1H_Melee_Attack_Chop")
                        .map(model::clip)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"cat", "knight"})
    void aPlantedFootSlidesUnderTwoCentimetresAtEverySpeed(String name) throws IOException {
        Hero hero = hero(name);
        double walk = hero.fading.speedOf(hero.walk);
        double run = hero.fading.speedOf(hero.run);
        for (int i = 0; i <= 21; i++) {
            double speed = walk + (run - walk) * i / 21;
            Puppet puppet = Puppet.of(hero.model);
            List<Sole> soles = List.of(
                    new Sole(puppet, HumanBone.LEFT_FOOT, HumanBone.LEFT_TOES),
                    new Sole(puppet, HumanBone.RIGHT_FOOT, HumanBone.RIGHT_TOES));
            Animator animator = hero.fading.animate(puppet).set(SPEED, speed);
            for (int frame = 0; frame < 480; frame++) {
                animator.update(1 / 240.0);
                soles.forEach(Sole::follow);
            }
            assertThat(puppet.root().position().length() / 2).isCloseTo(speed, within(1e-4));
            for (Sole sole : soles) {
                assertThat(sole.plantedFrames).as("at %.2f m/s", speed).isGreaterThan(20);
                assertThat(sole.furthest).as("at %.2f m/s", speed).isLessThan(0.02f);
            }
        }
    }

    /** A foot rolls from heel to toe, so its slide is the sum of what the lower of the two does while on the floor. */
    private static final class Sole {
        final List<PuppetBone> bones;
        final List<Vector3f> underBones;
        final Vector3f slide = new Vector3f();
        List<Vector3f> last = List.of();
        float furthest;
        int plantedFrames;

        Sole(Puppet atRest, HumanBone foot, HumanBone toes) {
            bones = List.of(atRest.humanBone(foot), atRest.humanBone(toes));
            underBones = bones.stream()
                    .map(bone -> bone.position(new Vector3f()).mul(0, -1, 0))
                    .toList();
        }

        void follow() {
            List<Vector3f> now = IntStream.range(0, 2)
                    .mapToObj(i ->
                            bones.get(i).transform(new Matrix4f()).transformPosition(underBones.get(i), new Vector3f()))
                    .toList();
            int lower = now.get(0).y < now.get(1).y ? 0 : 1;
            if (!last.isEmpty() && now.get(lower).y < TOUCHING && last.get(lower).y < TOUCHING) {
                furthest = Math.max(
                        furthest,
                        slide.add(now.get(lower))
                                .sub(last.get(lower))
                                .mul(1, 0, 1)
                                .length());
                plantedFrames++;
            } else {
                slide.zero();
            }
            last = now;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cat", "knight"})
    void fourQuarterTurnsEndWithinACentimetreOfTheirStart(String name) throws IOException {
        CharacterModel model = hero(name).model;
        FloatParameter bend = FloatParameter.named("bend");
        Clip turn = Clip.loop(Cat.turn());
        // Half of a walk and half of a turn on the spot is a walk round a circle.
        BlendSpace circling =
                BlendSpace.along(bend).at(0, Clip.loop(hero(name).walk)).at(1, turn);
        for (AnimatorState state : List.of(turn, turn.mirrored(), circling)) {
            Animator animator = AnimatorGraph.builder(model, state).build().animate(Puppet.of(model));
            if (state == circling) {
                animator.set(bend, 0.5);
            }
            double furthest = 0;
            double rate = 0;
            for (double left = 2 * Math.PI; left > 1e-9; ) {
                double seconds = Math.min(1 / 60.0, rate == 0 ? 1 : left / rate);
                RootMotion step = animator.advance(seconds);
                step.apply();
                rate = Math.abs(step.turn()) / seconds;
                left -= Math.abs(step.turn());
                furthest =
                        Math.max(furthest, animator.puppet().root().position().length());
                assertThat(animator.puppet().time()).isLessThan(10);
            }
            assertThat(animator.puppet().root().position().length()).isLessThan(0.01);
            if (state == circling) {
                assertThat(furthest).isGreaterThan(0.5);
            } else {
                assertThat(animator.puppet().time()).isCloseTo(4 * Cat.turn().duration(), within(0.02));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cat", "knight"})
    void aMirroredBlowIsStruckWithTheOtherHand(String name) throws IOException {
        Hero hero = hero(name);
        Puppet plain = Puppet.of(hero.model);
        Puppet mirrored = Puppet.of(hero.model);
        AnimatorGraph.builder(hero.model, hero.attack).build().animate(plain).update(0.3);
        AnimatorGraph.builder(hero.model, hero.attack.mirrored())
                .build()
                .animate(mirrored)
                .update(0.3);
        Map.of(
                        HumanBone.RIGHT_HAND,
                        HumanBone.LEFT_HAND,
                        HumanBone.LEFT_TOES,
                        HumanBone.RIGHT_TOES,
                        HumanBone.HEAD,
                        HumanBone.HEAD)
                .forEach((part, opposite) -> {
                    Vector3f expected =
                            plain.humanBone(part).position(new Vector3f()).mul(-1, 1, 1);
                    assertThat(mirrored.humanBone(opposite)
                                    .position(new Vector3f())
                                    .distance(expected))
                            .isLessThan(1e-3f);
                });
    }

    /** A twin that takes no transition shows where each joint was going. */
    @ParameterizedTest
    @CsvSource({"cat, false", "cat, true", "knight, false", "knight, true"})
    void noJointsSpeedJumpsAtATransition(String name, boolean inertial) throws IOException {
        Hero hero = hero(name);
        AnimatorGraph graph = inertial ? hero.inertial : hero.fading;
        Animator animator = graph.animate(Puppet.of(hero.model)).set(SPEED, 2.3);
        Animator undisturbed = graph.animate(Puppet.of(hero.model));
        Random random = new Random(5);
        boolean airborne = false;
        for (int i = 0; i < 60; i++) {
            // Every third is long enough to get back to running; the others interrupt a transition.
            animator.update(i % 3 == 0 ? 0.9 + random.nextDouble() / 3 : 0.03 + random.nextDouble() / 10);
            goBetweenKeys(animator, undisturbed);
            undisturbed.restore(animator.snapshot());
            if (i % 5 == 0) {
                animator.play(hero.attack);
            }
            airborne = !airborne;
            AnimatorState before = animator.state();
            animator.set(AIRBORNE, airborne).update(0);
            assertThat(animator.state()).isNotSameAs(before);
            assertThat(furthestApart(animator, undisturbed)).isLessThan(1e-4f);
            List<Vector3f> soon = gapsAfter(0.001, animator, undisturbed);
            List<Vector3f> later = gapsAfter(0.001, animator, undisturbed);
            for (int joint = 0; joint < soon.size(); joint++) {
                // This difference gives the gap's first speed, without what its acceleration adds.
                float jump = soon.get(joint).mul(4).distance(later.get(joint)) / 0.002f;
                assertThat(jump).as("m/s at transition %d", i).isLessThan(0.1f);
            }
            animator.puppet().root().teleport(0, 0, 0);
        }
    }

    @ParameterizedTest
    @CsvSource({"cat, false", "cat, true", "knight, false", "knight, true"})
    void resultsAgreeAt30And144FramesASecond(String name, boolean inertial) throws IOException {
        Hero hero = hero(name);
        AnimatorGraph graph = inertial ? hero.inertial : hero.fading;
        Animator slow = graph.animate(Puppet.of(hero.model));
        Animator fast = graph.animate(Puppet.of(hero.model));
        for (int sixth = 0; sixth < 48; sixth++) {
            assertThat(playSixth(hero, fast, sixth, 24)).isEqualTo(playSixth(hero, slow, sixth, 5));
            assertThat(fast.state()).isSameAs(slow.state());
            assertThat(furthestApart(slow, fast)).as("after %d sixths", sixth).isLessThan(0.005f);
        }
        assertThat(slow.puppet().root().position().length()).isGreaterThan(8);
    }

    @ParameterizedTest
    @CsvSource({"cat, false", "knight, true"})
    void aWarmUpdateAllocatesNothing(String name, boolean inertial) throws IOException {
        Hero hero = hero(name);
        Animator animator = (inertial ? hero.inertial : hero.fading).animate(Puppet.of(hero.model));
        animator.puppet().setGround((x, z) -> 0.1 * z);
        Runnable cycle = () -> {
            for (int frame = 0; frame < 48; frame++) {
                hero.steer(animator, frame / 2);
                animator.advance(1 / 12.0).setTurn(0.01).apply();
            }
        };
        assertThat(Allocations.whenWarm(3, cycle)).isZero();
    }

    @Test
    void theTailSwingsUnderItAlikeAtAnyFrameRate() throws IOException {
        Hero hero = hero("cat");
        List<Vector3f> tips = new ArrayList<>();
        for (int frames : new int[] {5, 20, 0}) {
            try (Puppet puppet = Puppet.of(hero.model)) {
                Animator animator = hero.inertial.animate(puppet);
                puppet.setPhysics(frames == 0 ? null : SpringPhysics.engine());
                for (int sixth = 0; sixth < 14; sixth++) {
                    playSixth(hero, animator, sixth, Math.max(1, frames));
                }
                tips.add(puppet.bone("tail tip").position(new Vector3f()));
            }
        }
        assertThat(tips.get(0).distance(tips.get(1))).isLessThan(0.02f);
        assertThat(tips.get(0).distance(tips.get(2))).isBetween(0.04f, 0.6f);
    }

    /** A clip's own speed jumps at each of its keys. This goes on to a moment with no such jump within 2 ms. */
    private static void goBetweenKeys(Animator animator, Animator twin) {
        for (int tries = 0; tries < 12; tries++) {
            twin.restore(animator.snapshot());
            animator.update(0.002);
            List<List<Vector3f>> places = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                places.add(joints(twin));
                twin.update(0.001);
            }
            boolean smooth = true;
            for (int i = 0; i < 2 * places.get(0).size(); i++) {
                int joint = i / 2;
                List<Vector3f> path =
                        places.stream().skip(i % 2).map(all -> all.get(joint)).toList();
                Vector3f thirdDifference =
                        path.get(1).sub(path.get(2), new Vector3f()).mul(3);
                smooth &= thirdDifference.add(path.get(3)).distance(path.get(0)) < 3e-5f;
            }
            if (smooth) {
                return;
            }
        }
    }

    private static List<String> playSixth(Hero hero, Animator animator, int sixth, int frames) {
        hero.steer(animator, sixth);
        List<String> events = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            animator.update(1.0 / (6 * frames));
            events.addAll(animator.events());
        }
        return events;
    }

    private static float furthestApart(Animator one, Animator other) {
        return gapsAfter(0, one, other).stream().map(Vector3f::length).reduce(0f, Math::max);
    }

    private static List<Vector3f> gapsAfter(double seconds, Animator one, Animator other) {
        one.update(seconds);
        other.update(seconds);
        List<Vector3f> here = joints(one);
        List<Vector3f> there = joints(other);
        return IntStream.range(0, here.size())
                .mapToObj(i -> here.get(i).sub(there.get(i)))
                .toList();
    }

    private static List<Vector3f> joints(Animator animator) {
        return Stream.of(HumanBone.values())
                .filter(part -> animator.puppet().model().humanoid().bone(part) >= 0)
                .map(part -> animator.puppet().humanBone(part).position(new Vector3f()))
                .toList();
    }
}
