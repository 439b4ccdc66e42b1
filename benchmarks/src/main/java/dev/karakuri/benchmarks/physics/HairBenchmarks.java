package dev.karakuri.benchmarks.physics;

import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.benchmarks.characters.Dance;
import dev.karakuri.physics.BulletPhysics;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The costs of an MMD model's hair and cloth. */
@State(Scope.Thread)
public class HairBenchmarks {
    static final int FPS = 60;

    private static final int FIRST_SECOND = 10;
    private static final int SECONDS = 10;

    /** Which engine. */
    @Param({"bullet", "springs"})
    public String engine = "bullet";

    private final Dance dance = new Dance();

    /** A second of the dance, with posing. The spawn before each ten is counted too. */
    @Benchmark
    @OperationsPerInvocation(SECONDS)
    public Puppet dance() {
        try (Puppet puppet = spawnAt(FIRST_SECOND)) {
            for (int frame = 0; frame < SECONDS * FPS; frame++) {
                puppet.update(1.0 / FPS);
            }
            return puppet;
        }
    }

    /** From nothing to a first pose, at each of those seconds, and closing. */
    @Benchmark
    @OperationsPerInvocation(SECONDS)
    public void spawn() {
        for (int second = 0; second < SECONDS; second++) {
            spawnAt(FIRST_SECOND + second).close();
        }
    }

    static double meanDistance() {
        Vector3f position = new Vector3f();
        double sum = 0;
        try (Puppet puppet = new HairBenchmarks().spawnAt(FIRST_SECOND)) {
            int bones = puppet.model().bones().size();
            for (int frame = 0; frame < SECONDS * FPS; frame++) {
                puppet.update(1.0 / FPS);
                for (int bone = 0; bone < bones; bone++) {
                    sum += puppet.bone(bone).modelPosition(position).length();
                }
            }
            return sum / (SECONDS * FPS * bones);
        }
    }

    private Puppet spawnAt(double seconds) {
        Puppet puppet = Puppet.of(dance.model);
        puppet.setPhysics(engine.equals("bullet") ? BulletPhysics.engine() : SpringPhysics.engine());
        puppet.play(dance.motion).setLooping(true).seek(seconds);
        puppet.update(0);
        return puppet;
    }
}
