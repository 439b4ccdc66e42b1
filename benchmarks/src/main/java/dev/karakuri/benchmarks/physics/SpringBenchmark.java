package dev.karakuri.benchmarks.physics;

import static dev.karakuri.animation.PhysicsStep.TICKS_PER_SECOND;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.assets.AssetException;
import dev.karakuri.benchmarks.Bench;
import dev.karakuri.loader.AssetOpener;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.joml.Quaternionf;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A VRM's springs on a head that turns and nods as in {@code swing-vrm.js}. */
@State(Scope.Thread)
public class SpringBenchmark {
    static final String MODEL = "gltf/models/godette.vrm";

    private static final int TICKS = 2 * TICKS_PER_SECOND;

    private final Puppet puppet;

    /** Loads the model. */
    public SpringBenchmark() {
        CharacterModel model = load();
        Quaternionf[] turns = new Quaternionf[TICKS];
        for (int tick = 0; tick < TICKS; tick++) {
            double angle = Math.PI * tick / TICKS_PER_SECOND;
            turns[tick] = new Quaternionf()
                    .rotationYXZ((float) (0.9 * Math.sin(2 * angle)), (float) (0.4 * Math.sin(3 * angle)), 0);
        }
        int head = model.humanoid().bone(HumanBone.HEAD);
        puppet = Puppet.of(model);
        puppet.baseLayer()
                .drive(
                        (seconds, pose) -> pose.setLocalRotation(
                                head, turns[(int) (Math.round(seconds * TICKS_PER_SECOND) % TICKS)]),
                        0);
        puppet.setPhysics(SpringPhysics.engine());
    }

    /** A whole tick: posing the skeleton, the springs, and keeping their result for showing. */
    @Benchmark
    @OperationsPerInvocation(TICKS)
    public Puppet tick() {
        puppet.fastForward((double) TICKS / TICKS_PER_SECOND);
        return puppet;
    }

    private static CharacterModel load() {
        try {
            return AssetOpener.standard()
                    .load(Objects.requireNonNull(Bench.corpus(MODEL)), CharacterModel.class)
                    .asset();
        } catch (AssetException e) {
            throw new UncheckedIOException(e);
        }
    }
}
