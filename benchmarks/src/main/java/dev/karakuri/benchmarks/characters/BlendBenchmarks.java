package dev.karakuri.benchmarks.characters;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.ArmatureMask;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.tween.action.BlendableAction;
import com.jme3.scene.Spatial;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.graph.Animator;
import dev.karakuri.animation.graph.AnimatorGraph;
import dev.karakuri.animation.graph.AnimatorLayer;
import dev.karakuri.animation.graph.BlendSpace;
import dev.karakuri.animation.graph.Clip;
import dev.karakuri.animation.graph.FloatParameter;
import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;

/** One frame of two walks and an idle blended under a masked blow. Ours also keeps the walks in step, and moves the root. */
@State(Scope.Thread)
public class BlendBenchmarks {
    /** Keeping in step shifts each walk a little, and jMonkeyEngine mixes rotations along the chord. */
    private static final double TOLERANCE = 1e-3;

    private static final int FRAMES = 20;

    /** Each layer's share over those below it, which leaves a third to each of the three. */
    private static final float[] SHARES = {1, 1 / 2f, 1 / 3f, 1};

    private final Animator animator;
    private final AnimComposer composer;
    private final SkinningControl skinning;
    private final String hips;

    /** Starts the blend on both sides. */
    public BlendBenchmarks() {
        Knight knight = new Knight();
        CharacterModel model = knight.puppet().model();
        List<Clip> clips =
                Knight.BLENDED.stream().map(model::clip).map(Clip::loop).toList();
        BlendSpace three = BlendSpace.across(FloatParameter.named("x"), FloatParameter.named("y"))
                .at(-1, -1, clips.get(0))
                .at(1, -1, clips.get(1))
                .at(0, 2, clips.get(2));
        animator = AnimatorGraph.builder(model, three)
                .add(AnimatorLayer.of(clips.get(3)).masked(HumanBone.SPINE))
                .build()
                .animate(Puppet.of(model))
                .play(clips.get(3), 0);
        hips = nameOf(HumanBone.HIPS);

        Spatial jme = knight.inJme();
        composer = Knight.control(jme, AnimComposer.class);
        skinning = Knight.control(jme, SkinningControl.class);
        // Its layers blend three clips with less work than nested blend actions, which collect into hash maps.
        for (int i = 0; i < SHARES.length; i++) {
            String layer = i == 0 ? AnimComposer.DEFAULT_LAYER : "layer " + i;
            if (i > 0) {
                composer.makeLayer(
                        layer, i < 3 ? null : ArmatureMask.createMask(skinning.getArmature(), nameOf(HumanBone.SPINE)));
            }
            BlendableAction action = (BlendableAction) composer.setCurrentAction(Knight.BLENDED.get(i), layer);
            action.setTransitionLength(0);
            action.setMaxTransitionWeight(SHARES[i]);
        }
    }

    /** Ours beside jMonkeyEngine. An answer is the sum of the joints' distances from the hips, in metres. */
    static Case asCase(Bench bench) {
        return new Case(
                "pose.blend",
                "us",
                TOLERANCE,
                () -> timing(bench, "blend", BlendBenchmarks::blend, BlendBenchmarks::ourJoints),
                () -> timing(bench, "blendInJme", BlendBenchmarks::blendInJme, BlendBenchmarks::jmeJoints));
    }

    /** From keys to skinning matrices, for every node of the file. */
    @Benchmark
    public float[] blend() {
        animator.update(Knight.FRAME);
        return animator.puppet().palette().matrices();
    }

    /** The same for the skin's joints alone. */
    @Benchmark
    public Object blendInJme() {
        composer.update(Knight.FRAME);
        skinning.update(Knight.FRAME);
        return skinning.getArmature().computeSkinningMatrices();
    }

    private static Timing timing(
            Bench bench, String method, Consumer<BlendBenchmarks> frame, ToDoubleFunction<BlendBenchmarks> answer)
            throws RunnerException {
        BlendBenchmarks both = new BlendBenchmarks();
        for (int i = 0; i < FRAMES; i++) {
            frame.accept(both);
        }
        return new Timing(bench.nanos(BlendBenchmarks.class, method, Map.of()) / 1e3, answer.applyAsDouble(both));
    }

    private double ourJoints() {
        Vector3f from = animator.puppet().bone(hips).position(new Vector3f());
        return skinning.getArmature().getJointList().stream()
                .mapToDouble(joint -> animator.puppet()
                        .bone(joint.getName())
                        .position(new Vector3f())
                        .distance(from))
                .sum();
    }

    private double jmeJoints() {
        var from = skinning.getArmature().getJoint(hips).getModelTransform().getTranslation();
        return skinning.getArmature().getJointList().stream()
                .mapToDouble(joint -> joint.getModelTransform().getTranslation().distance(from))
                .sum();
    }

    private String nameOf(HumanBone part) {
        CharacterModel model = animator.puppet().model();
        return model.bones().get(model.humanoid().bone(part)).name();
    }
}
