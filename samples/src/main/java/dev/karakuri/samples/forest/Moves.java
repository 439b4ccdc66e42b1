package dev.karakuri.samples.forest;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.animation.graph.AnimatorGraph;
import dev.karakuri.animation.graph.AnimatorLayer;
import dev.karakuri.animation.graph.BlendSpace;
import dev.karakuri.animation.graph.BoolParameter;
import dev.karakuri.animation.graph.Clip;
import dev.karakuri.animation.graph.FloatParameter;
import dev.karakuri.animation.graph.Transition;
import dev.karakuri.animation.graph.TriggerParameter;
import dev.karakuri.content.Cat;

/** All that a model can do in the game: by its own clips where it has them, and otherwise by the cat's. */
final class Moves {
    static final String RELEASE = "release";
    static final FloatParameter SPEED = FloatParameter.named("speed").easedOver(0.3);
    static final BoolParameter AIRBORNE = BoolParameter.named("airborne");
    static final TriggerParameter LEAP = TriggerParameter.named("leap");

    final AnimatorGraph graph;
    final Clip toss;
    final Clip dance;
    final double walking;
    final double running;

    Moves(CharacterModel model) {
        Motion walk = find(model, "walk.*", Cat.walk());
        Motion run = find(model, "run.*", Cat.run());
        Motion swing = find(model, "throw|punch|attack", Cat.attack());
        // Without known feet there is no speed to measure.
        boolean humanoid = model.humanoid().isComplete();
        BlendSpace move = BlendSpace.bySpeed(
                SPEED,
                Clip.loop(find(model, "idle", Cat.idle())),
                humanoid ? Clip.loop(walk) : Clip.loop(walk).withVelocity(0, 1),
                humanoid ? Clip.loop(run) : Clip.loop(run).withVelocity(0, 3));
        Clip jump = Clip.once(find(model, "jump", Cat.jump())).keepingMomentum();
        Clip fall = Clip.loop(find(model, "fall.*|jump_idle", Cat.fall())).keepingMomentum();
        Clip land = Clip.once(find(model, "(jump_)?land.*", Cat.land()));
        toss = Clip.once(swing.withEvent(0.45 * swing.duration(), RELEASE));
        dance = Clip.loop(find(model, "dance|cheer", Cat.dance()));
        graph = AnimatorGraph.builder(model, move)
                .add(Transition.fromAnyStateTo(jump).when(LEAP).inertialize(0.12))
                .add(jump.to(fall).unless(AIRBORNE))
                .add(jump.to(fall).atEnd())
                .add(fall.to(move).unless(AIRBORNE).whenAbove(SPEED, 0).inertialize(0.2))
                .add(fall.to(land).unless(AIRBORNE).inertialize(0.1))
                .add(land.to(move).whenAbove(SPEED, 0))
                .add(land.to(move).atEnd())
                .add(dance)
                .add(dance.to(move).whenAbove(SPEED, 0))
                .add(humanoid ? AnimatorLayer.of(toss).masked(HumanBone.SPINE) : AnimatorLayer.of(toss))
                .build();
        walking = 1.4 * graph.speedOf(walk);
        running = 1.15 * graph.speedOf(run);
    }

    private static Motion find(CharacterModel model, String names, Motion cats) {
        boolean plays = MotionBinding.of(model, cats, true).boundTrackCount() > 0;
        return model.clips().stream()
                .filter(clip -> clip.name().matches("(?i)(.*\\|)?(" + names + ")"))
                .findFirst()
                .orElse(plays ? cats : Motion.builder().build());
    }
}
