package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Pose;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.testkit.Corpus;
import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** A real VRM's springs on a turning, nodding head, beside three-vrm's at 60 frames a second. */
class SpringCorpusTest {
    @Test
    void eachJointTurnsAsInThreeVrm() throws IOException, InterruptedException {
        Path file = Corpus.path("gltf/models/godette.vrm");
        CharacterModel model = Gltf.loadModel(file).asset();
        int head = model.humanoid().bone(HumanBone.HEAD);
        Puppet puppet = Puppet.of(model);
        puppet.baseLayer()
                .drive(
                        (seconds, pose) -> pose.setNode(
                                head, pose.nodeTranslation(head, new Vector3f()), turnAt(seconds), new Vector3f(1)),
                        0);
        puppet.setPhysics(SpringPhysics.engine());
        Pose pose = Pose.of(model);
        DoubleSummaryStatistics swings = new DoubleSummaryStatistics();
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (String line : reference(file)) {
            String[] cells = line.split("\t", -1);
            puppet.update(Math.max(0, Integer.parseInt(cells[0]) / 60.0 - puppet.time()));
            Quaternionf theirs = new Quaternionf(
                    Double.parseDouble(cells[2]),
                    Double.parseDouble(cells[3]),
                    Double.parseDouble(cells[4]),
                    Double.parseDouble(cells[5]));
            Quaternionf ours = puppet.pose(pose).nodeRotation(model.findBone(cells[1]), new Quaternionf());
            // Ours start settled, where three-vrm's start inside the head's collider.
            if (puppet.time() > 0.5) {
                swings.accept(degrees(theirs, new Quaternionf()));
                errors.accept(degrees(theirs, ours));
            }
        }
        System.out.println("errors " + errors);
        assertThat(swings.getAverage()).isGreaterThan(5);
        assertThat(errors.getAverage()).isLessThan(1);
        assertThat(errors.getMax()).isLessThan(3);
    }

    private static Quaternionf turnAt(double seconds) {
        return new Quaternionf()
                .rotationYXZ(
                        (float) (0.9 * Math.sin(2 * Math.PI * seconds)),
                        (float) (0.4 * Math.sin(3 * Math.PI * seconds)),
                        0);
    }

    private static double degrees(Quaternionf a, Quaternionf b) {
        Quaternionf between = a.conjugate(new Quaternionf()).mul(b);
        return Math.toDegrees(2 * Math.asin(Vector3f.length(between.x, between.y, between.z)));
    }

    private static List<String> reference(Path file) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        "node", Needs.nodeTools().resolve("swing-vrm.js").toString(), file.toString())
                .redirectError(Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return output.lines().toList();
    }
}
