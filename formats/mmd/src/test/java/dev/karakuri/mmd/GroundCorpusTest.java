package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import java.io.IOException;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One walk on real models of different builds and rigs. */
class GroundCorpusTest {
    private static final float STRIDE = 10;
    private static final double SLOPE = Math.tan(Math.toRadians(20));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "appearance_miku/appearance_miku.pmx",
                "gene/Gene.pmx",
                "mokou/mokou_A.pmd",
                "uka/MS_Uka.pmx",
                "low_miku/miku.pmd"
            })
    void aPlantedFootHoldsItsPlaceOnASlopeForTenStrides(String file) throws IOException {
        CharacterModel model = PoseCorpusTest.model("models/" + file);
        Puppet puppet = Puppet.builder(model).fitLegs(true).build();
        PuppetBone ankle = puppet.bone("ankle_L");
        Vector3f soleFromAnkle = new Vector3f(0, -ankle.position(new Vector3f()).y, 0);
        Vector3f slopeNormal = new Vector3f(0, 1, (float) -SLOPE).normalize();
        puppet.root().setYaw(0.7f);
        puppet.setGround((x, z) -> SLOPE * z);
        puppet.play(walk()).setLooping(true).setRootMotion(true);

        Vector3f planted = new Vector3f();
        float slide = 0;
        float gap = 0;
        for (int step = 0; step < 600; step++, puppet.update(1 / 60.0)) {
            Vector3f sole = ankle.transform(new Matrix4f()).transformPosition(soleFromAnkle, new Vector3f());
            if (step % 60 == 0) {
                planted.set(sole);
            }
            if (step % 60 <= 30) {
                slide = Math.max(slide, sole.distance(planted));
                gap = Math.max(gap, Math.abs(sole.dot(slopeNormal)));
            }
        }
        System.out.println(file + ": slides " + slide + " m, " + gap + " m from the slope");
        assertThat(slide).isLessThan(0.01f);
        assertThat(gap).isLessThan(0.02f);
        double stride = STRIDE * CharacterModel.METRES_PER_UNIT * model.legLength() / walk().legLength();
        assertThat(Math.hypot(
                        puppet.root().position().x(), puppet.root().position().z()))
                .isCloseTo(10 * stride, within(1e-3));
    }

    /** One second, with the left foot planted for the first half. */
    private static Motion walk() {
        Motion.Builder walk = Motion.builder();
        key(walk, "センター", 0, -0.6f, 0);
        key(walk, "センター", 30, -0.6f, STRIDE);
        key(walk, "左足ＩＫ", 15, 0, STRIDE / 4);
        key(walk, "左足ＩＫ", 30, 0, 5 * STRIDE / 4);
        key(walk, "右足ＩＫ", 0, 0, -STRIDE / 4);
        key(walk, "右足ＩＫ", 15, 0, 3 * STRIDE / 4);
        return walk.build();
    }

    private static void key(Motion.Builder motion, String bone, int frame, float up, float forwards) {
        motion.bone(bone).key(frame, new Vector3f(0, up, -forwards), new Quaternionf());
    }
}
