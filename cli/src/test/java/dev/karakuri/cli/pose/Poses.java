package dev.karakuri.cli.pose;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.cli.Run;
import java.io.IOException;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Runs the command and reads its output. */
final class Poses {
    private Poses() {}

    /** The frames that a successful run prints. */
    static JsonNode pose(Object... arguments) throws IOException {
        Run run = Run.karakuri(
                Stream.concat(Stream.of("pose"), Stream.of(arguments)).toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run.json().get("frames");
    }

    static Vector3d vector(JsonNode array) {
        return new Vector3d(
                array.get(0).asDouble(), array.get(1).asDouble(), array.get(2).asDouble());
    }

    static Vector3d position(JsonNode frame, int bone) {
        return vector(frame.get("bones").get(bone).get("position"));
    }

    static int indexOf(JsonNode frame, String bone) {
        return frame.get("bones").findValuesAsText("name").lastIndexOf(bone);
    }
}
