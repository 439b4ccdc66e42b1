package dev.karakuri.benchmarks.characters;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One character's costs. */
@State(Scope.Thread)
public class CharacterBenchmarks {
    private static final int SKINNED_FRAMES = 20;

    private final Dance dance = new Dance();
    private final Puppet puppet = dance.puppet();

    /** Keys, appends and IK, for each frame. */
    @Benchmark
    @OperationsPerInvocation(Dance.FRAMES)
    public Puppet pose() {
        Dance.pose(puppet, 0);
        for (int frame = 1; frame < Dance.FRAMES; frame++) {
            puppet.update(1.0 / Motion.FRAMES_PER_SECOND);
        }
        return puppet;
    }

    /** Positions and normals with morphs. The time includes the pose, which the peer's does not. */
    @Benchmark
    @OperationsPerInvocation(SKINNED_FRAMES)
    public Puppet skin() {
        for (int sample = 0; sample < SKINNED_FRAMES; sample++) {
            Dance.pose(puppet, sample * Dance.FRAMES / SKINNED_FRAMES);
            puppet.skin();
        }
        return puppet;
    }

    /** From bytes to assets that are ready to play. Returns a count of their parts. */
    @Benchmark
    public int load() throws AssetException {
        CharacterModel model = dance.loadModel();
        return model.mesh().vertexCount()
                + model.bones().size()
                + dance.loadMotion().lastFrame();
    }
}
