package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CameraSample;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** Real models and motions against reference values that other implementations computed. */
class PoseCorpusTest {
    private static final String EXACT = "without IK";
    private static final String CONFIRMED = "under IK, confirmed";
    private static final String UNCONFIRMED = "under IK, unconfirmed";

    private final Map<String, Integer> rows = new TreeMap<>();
    private final Map<String, List<String>> misses =
            Map.of(EXACT, new ArrayList<>(), CONFIRMED, new ArrayList<>(), UNCONFIRMED, new ArrayList<>());
    private String place = "";

    /** A model of the corpus, without its images. */
    static CharacterModel model(String file) throws IOException {
        byte[] bytes = Files.readAllBytes(Corpus.path("mmd/" + file));
        return (file.endsWith(".pmd")
                        ? Mmd.build(PmdDocument.read(bytes, file).asset())
                        : Mmd.build(PmxDocument.read(bytes, file).asset()))
                .asset();
    }

    @Test
    void everyRowIsWithinTolerance() throws IOException {
        for (Map<String, String> entry : Corpus.table("mmd/expected/INDEX.tsv")) {
            check(entry);
        }
        rows.forEach((group, count) ->
                System.out.println(group + ": " + misses.get(group).size() + " of " + count + " rows miss"));
        assertThat(rows).containsKeys(EXACT, CONFIRMED);
        assertThat(misses.get(EXACT)).isEmpty();
        assertThat(misses.get(CONFIRMED)).isEmpty();
        assertThat(misses.get(UNCONFIRMED)).isEmpty();
    }

    private void check(Map<String, String> entry) throws IOException {
        CharacterModel model =
                entry.get("model").equals("-") ? CharacterModel.builder().build() : model(entry.get("model"));
        Motion motion =
                Mmd.loadMotion(Corpus.path("mmd/" + entry.get("motion"))).asset();
        Puppet puppet =
                Puppet.builder(model).solveIk(entry.get("ik").equals("on")).build();
        puppet.play(motion);
        Map<String, Map<Integer, Double>> weights = new HashMap<>();
        String frame = "";
        for (String line : Files.readAllLines(Corpus.path("mmd/expected/" + entry.get("file")))) {
            String[] row = line.split("\t", -1);
            place = entry.get("file") + " frame " + frame + ": " + line;
            switch (row[0]) {
                case "bone" -> assertThat(model.bones().get(index(row)).name()).isEqualTo(row[3]);
                case "frame" -> {
                    frame = row[1];
                    puppet.seek(seconds(frame));
                    weights.put(frame, new HashMap<>());
                }
                case "B" -> checkBone(row, puppet.bone(index(row)));
                case "V" -> checkVertex(row, puppet.skin());
                case "M" -> weights.get(frame).put(index(row), Double.parseDouble(row[3]));
                case "C" -> checkCamera(row, motion.camera(seconds(row[1]), new CameraSample()));
                case "E" ->
                    count(
                            EXACT,
                            distance(
                                            motion.camera(seconds(row[1]), new CameraSample())
                                                    .modelEye(),
                                            row,
                                            3)
                                    <= 0.005);
                default -> {}
            }
        }
        weights.forEach((at, listed) -> checkMorphs(entry.get("file"), puppet, at, listed));
    }

    private void checkBone(String[] row, PuppetBone bone) {
        Vector3d axis = numbers(row, 7);
        Quaternionf ours = bone.modelRotation(new Quaternionf());
        Quaterniond between = new Quaterniond(axis.x, axis.y, axis.z, Double.parseDouble(row[10]))
                .conjugate()
                .mul(ours.x, ours.y, ours.z, ours.w);
        double degrees =
                Math.toDegrees(2 * Math.atan2(Vector3d.length(between.x, between.y, between.z), Math.abs(between.w)));
        count(
                group(row),
                isNear(row, bone.modelPosition(new Vector3f()))
                        && degrees <= (group(row).equals(EXACT) ? 0.02 : 1));
    }

    private void checkVertex(String[] row, DeformedMesh mesh) {
        float[] vertices = mesh.vertices();
        int at = index(row) * mesh.stride() + mesh.positionOffset();
        count(group(row), isNear(row, new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2])));
    }

    private void checkMorphs(String file, Puppet puppet, String frame, Map<Integer, Double> listed) {
        puppet.seek(seconds(frame));
        for (int morph = 0; morph < puppet.model().morphs().size(); morph++) {
            place = file + " frame " + frame + ": morph " + morph;
            count(EXACT, Math.abs(puppet.morph(morph).weight() - listed.getOrDefault(morph, 0.0)) <= 0.0001);
        }
    }

    private void checkCamera(String[] row, CameraSample camera) {
        count(
                EXACT,
                distance(camera.modelTarget(), row, 3) <= 0.005
                        && distance(camera.modelAngles(), row, 6) <= 0.005
                        && Math.abs(camera.modelDistance() - Double.parseDouble(row[9])) <= 0.005
                        && Math.abs(camera.fovDegrees() - Double.parseDouble(row[10])) <= 0.005);
    }

    private static boolean isNear(String[] row, Vector3fc position) {
        return distance(position, row, 4) <= (group(row).equals(EXACT) ? 0.001 : 0.05);
    }

    private static String group(String[] row) {
        if (row[2].equals("fk") || row[2].equals("pmdapp")) {
            return EXACT;
        }
        return row[3].contains("s") || row[3].contains("t") ? CONFIRMED : UNCONFIRMED;
    }

    private void count(String group, boolean within) {
        rows.merge(group, 1, Integer::sum);
        if (!within) {
            misses.get(group).add(place);
        }
    }

    private static int index(String[] row) {
        return Integer.parseInt(row[1]);
    }

    private static double seconds(String frame) {
        return Double.parseDouble(frame) / Motion.FRAMES_PER_SECOND;
    }

    private static double distance(Vector3fc ours, String[] row, int first) {
        return numbers(row, first).distance(ours.x(), ours.y(), ours.z());
    }

    private static Vector3d numbers(String[] row, int first) {
        return new Vector3d(
                Double.parseDouble(row[first]), Double.parseDouble(row[first + 1]), Double.parseDouble(row[first + 2]));
    }
}
