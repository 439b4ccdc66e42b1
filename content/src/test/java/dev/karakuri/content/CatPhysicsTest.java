package dev.karakuri.content;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.physics.BulletPhysics;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Lengths are in metres. */
class CatPhysicsTest {
    private static final CharacterModel MODEL = Mmd.build(Cat.modelDocument()).asset();
    private static final List<String> TIPS = List.of("尻尾先", "左耳先", "右耳先", "マフラー前先", "マフラー後先");

    @Test
    void tailEarsAndScarfSwingInABlastAndSettleAsTheyWereModelled() {
        try (Puppet puppet = Puppet.of(MODEL)) {
            List<Vector3f> modelled = tips(puppet);
            puppet.setPhysics(BulletPhysics.engine());
            puppet.fastForward(2);
            List<Vector3f> hanging = tips(puppet);
            puppet.blast(1, 0.6, 0, 5, 4);
            float[] swing = new float[TIPS.size()];
            for (int frame = 0; frame < 120; frame++) {
                puppet.update(1 / 30.0);
                for (int tip = 0; tip < swing.length; tip++) {
                    swing[tip] = Math.max(swing[tip], tips(puppet).get(tip).distance(hanging.get(tip)));
                }
            }
            List<Vector3f> settled = tips(puppet);
            puppet.update(1 / 30.0);
            for (int tip = 0; tip < swing.length; tip++) {
                assertTrue(swing[tip] > 0.02, TIPS.get(tip) + " swings " + swing[tip]);
                assertEquals(0, tips(puppet).get(tip).distance(settled.get(tip)), 5e-4, TIPS.get(tip));
                assertEquals(0, settled.get(tip).distance(modelled.get(tip)), 0.06, TIPS.get(tip));
            }
        }
    }

    @Test
    void theDanceNeverThrowsThemIntoTheBelly() {
        try (Puppet puppet = Puppet.of(MODEL)) {
            puppet.play(Cat.dance()).setLooping(true);
            puppet.setPhysics(BulletPhysics.engine());
            for (int frame = 0; frame < 360; frame++) {
                puppet.update(1 / 30.0);
                Vector3f belly = puppet.bone("下半身").position(new Vector3f());
                for (Vector3f tip : tips(puppet)) {
                    assertTrue(tip.distance(belly) > 0.1, tip.distance(belly) + " away at frame " + frame);
                }
            }
        }
    }

    private static List<Vector3f> tips(Puppet puppet) {
        return TIPS.stream()
                .map(tip -> puppet.bone(tip).position(new Vector3f()))
                .toList();
    }
}
