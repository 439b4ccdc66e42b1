package dev.karakuri.cli.pose;

import static dev.karakuri.cli.pose.Poses.indexOf;
import static dev.karakuri.cli.pose.Poses.pose;
import static dev.karakuri.cli.pose.Poses.position;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs are chaotic, so real models are held to bounds that sound set-ups of Bullet meet and faulty ones miss. */
class PhysicsCorpusTest {
    private static final String MIKU = "mmd/models/appearance_miku/appearance_miku.pmx";
    private static final String DANCE = "mmd/motions/wavefile.vmd";

    /** In Gene, a weight that hangs 96 units from the head by design. */
    private static final String PENDULUM = "前クローク2_2錘";

    @ParameterizedTest
    @CsvSource({MIKU + ", 40", "mmd/models/mokou/mokou_A.pmd, 75", "mmd/models/gene/Gene.pmx, 60"})
    void hairAndClothSwingThroughADanceWithoutStretching(String file, int leastMoved) throws IOException {
        Path model = Corpus.path(file);
        String frames = IntStream.rangeClosed(0, 30).mapToObj(i -> "" + 30 * i).collect(Collectors.joining(","));
        JsonNode rest = pose(model, "--frames", 0).get(0);
        JsonNode keyed = pose(model, Corpus.path(DANCE), "--frames", frames);
        JsonNode simulated = pose(model, Corpus.path(DANCE), "--frames", frames, "--physics");
        int head = indexOf(rest, "頭");
        Set<Integer> moved = new HashSet<>();
        double stretch = 0;
        for (int i = 0; i < simulated.size(); i++) {
            JsonNode frame = simulated.get(i);
            for (int bone = 0; bone < rest.get("bones").size(); bone++) {
                if (position(frame, bone).distance(position(keyed.get(i), bone)) > 0.01
                        && bone != indexOf(rest, PENDULUM)) {
                    moved.add(bone);
                    double atRest = position(rest, bone).distance(position(rest, head));
                    stretch = Math.max(stretch, position(frame, bone).distance(position(frame, head)) - atRest);
                }
            }
        }
        System.out.println(file + ": " + moved.size() + " bones move, at most " + stretch + " further from the head");
        assertThat(moved).hasSizeGreaterThanOrEqualTo(leastMoved);
        assertThat(stretch).isLessThanOrEqualTo(4);
    }

    @Test
    void hairOnAnIdleModelFallsAndComesToRest() throws IOException {
        JsonNode rest = pose(Corpus.path(MIKU), "--frames", 0).get(0);
        JsonNode frames = pose(Corpus.path(MIKU), "--frames", "290:301", "--physics");
        double jitter = 0;
        double fall = 0;
        for (int bone = 0; bone < rest.get("bones").size(); bone++) {
            for (int i = 1; i < frames.size(); i++) {
                jitter = Math.max(jitter, position(frames.get(i), bone).distance(position(frames.get(i - 1), bone)));
            }
            fall = Math.max(fall, position(frames.get(10), bone).distance(position(rest, bone)));
        }
        System.out.println("at rest: " + jitter + " a frame, " + fall + " from the rest pose");
        assertThat(jitter).isLessThanOrEqualTo(0.05);
        assertThat(fall).isBetween(1.5, 4.0);
    }

    @Test
    void theFrameRateChangesNoDigit() throws IOException {
        JsonNode expected = pose(Corpus.path(MIKU), Corpus.path(DANCE), "--frames", "90,45.5", "--physics");
        for (double fps : new double[] {0.5, 24, 30, 144}) {
            JsonNode frames =
                    pose(Corpus.path(MIKU), Corpus.path(DANCE), "--frames", "90,45.5", "--physics", "--fps", fps);
            assertThat(frames.equals(expected)).as("the same at %s fps", fps).isTrue();
        }
    }
}
