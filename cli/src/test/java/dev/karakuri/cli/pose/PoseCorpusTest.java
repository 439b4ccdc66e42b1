package dev.karakuri.cli.pose;

import static dev.karakuri.cli.pose.Poses.pose;
import static dev.karakuri.cli.pose.Poses.vector;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Real models and motions against reference values that other implementations computed. */
class PoseCorpusTest {
    private static final String EXACT = "without IK";
    private static final String CONFIRMED = "under IK, confirmed";
    private static final String UNCONFIRMED = "under IK, unconfirmed";

    private final Map<String, Integer> rows = new TreeMap<>();
    private final Map<String, List<String>> misses = new HashMap<>(
            Map.of(EXACT, new ArrayList<>(), CONFIRMED, new ArrayList<>(), UNCONFIRMED, new ArrayList<>()));
    private String place = "";

    @Test
    void everyRowWithoutIkAndNearlyEveryConfirmedRowUnderItIsWithinTolerance() throws IOException {
        for (Map<String, String> entry : Corpus.table("mmd/expected/INDEX.tsv")) {
            check(entry);
        }
        rows.forEach((group, count) ->
                System.out.println(group + ": " + misses.get(group).size() + " of " + count + " rows miss"));
        assertThat(rows).containsKeys(EXACT, CONFIRMED);
        assertThat(misses.get(EXACT)).isEmpty();
        assertThat(misses.get(CONFIRMED)).hasSizeLessThanOrEqualTo(rows.get(CONFIRMED) / 200);
    }

    private void check(Map<String, String> entry) throws IOException {
        List<String[]> lines = Files.readAllLines(Corpus.path("mmd/expected/" + entry.get("file"))).stream()
                .map(line -> line.split("\t", -1))
                .toList();
        Set<String> numbers = new LinkedHashSet<>();
        lines.stream().filter(PoseCorpusTest::namesFrame).forEach(row -> numbers.add(row[1]));
        List<String> order = List.copyOf(numbers);
        List<Object> arguments = new ArrayList<>(List.of("--frames", String.join(",", order)));
        for (String file : List.of(entry.get("model"), entry.get("motion"))) {
            if (!file.equals("-")) {
                arguments.add(Corpus.path("mmd/" + file));
            }
        }
        if (entry.get("ik").equals("off")) {
            arguments.add("--no-ik");
        }
        JsonNode frames = pose(arguments.toArray());
        IdentityHashMap<JsonNode, Map<Integer, Double>> weights = new IdentityHashMap<>();
        JsonNode frame = frames.get(0);
        for (String[] row : lines) {
            if (namesFrame(row)) {
                frame = frames.get(order.indexOf(row[1]));
                weights.putIfAbsent(frame, new HashMap<>());
            }
            place = entry.get("file") + " frame " + frame.get("frame") + ": " + String.join(" ", row);
            switch (row[0]) {
                case "bone" ->
                    assertThat(frame.at("/bones/" + row[1] + "/name").asText()).isEqualTo(row[3]);
                case "B" -> checkBone(row, frame.at("/bones/" + row[1]));
                case "V" -> checkVertex(row, frame.get("vertices").get(Integer.parseInt(row[1]) / 97));
                case "M" -> weights.get(frame).put(Integer.parseInt(row[1]), Double.parseDouble(row[3]));
                case "C" -> checkCamera(row, frame.get("camera"));
                case "E" -> count(EXACT, vector(frame.at("/camera/eye")).distance(numbers(row, 3)) <= 0.005);
                default -> {}
            }
        }
        weights.forEach((posed, listed) -> checkMorphs(entry.get("file"), posed, listed));
    }

    private static boolean namesFrame(String[] row) {
        return Set.of("frame", "C", "E").contains(row[0]);
    }

    private void checkBone(String[] row, JsonNode bone) {
        Vector3d axis = numbers(row, 7);
        Vector3d ours = vector(bone.get("rotation"));
        Quaterniond between = new Quaterniond(axis.x, axis.y, axis.z, Double.parseDouble(row[10]))
                .conjugate()
                .mul(ours.x, ours.y, ours.z, bone.at("/rotation/3").asDouble());
        double degrees =
                Math.toDegrees(2 * Math.atan2(Vector3d.length(between.x, between.y, between.z), Math.abs(between.w)));
        count(group(row), isNear(row, bone) && degrees <= (group(row).equals(EXACT) ? 0.02 : 1));
    }

    private void checkVertex(String[] row, JsonNode vertex) {
        assertThat(vertex.get("index").asText()).isEqualTo(row[1]);
        count(group(row), isNear(row, vertex));
    }

    private void checkMorphs(String file, JsonNode frame, Map<Integer, Double> listed) {
        for (int morph = 0; morph < frame.get("morphs").size(); morph++) {
            place = file + " frame " + frame.get("frame") + ": morph " + morph;
            double weight = frame.get("morphs").get(morph).get("weight").asDouble();
            count(EXACT, Math.abs(weight - listed.getOrDefault(morph, 0.0)) <= 0.0001);
        }
    }

    private void checkCamera(String[] row, JsonNode camera) {
        count(
                EXACT,
                vector(camera.get("target")).distance(numbers(row, 3)) <= 0.005
                        && vector(camera.get("rotation")).distance(numbers(row, 6)) <= 0.005
                        && Math.abs(camera.get("distance").asDouble() - Double.parseDouble(row[9])) <= 0.005
                        && Math.abs(camera.get("fov").asDouble() - Double.parseDouble(row[10])) <= 0.005);
    }

    private static boolean isNear(String[] row, JsonNode part) {
        return vector(part.get("position")).distance(numbers(row, 4))
                <= (group(row).equals(EXACT) ? 0.001 : 0.05);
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

    private static Vector3d numbers(String[] row, int first) {
        return new Vector3d(
                Double.parseDouble(row[first]), Double.parseDouble(row[first + 1]), Double.parseDouble(row[first + 2]));
    }
}
