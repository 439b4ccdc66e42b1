package dev.karakuri.cli.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Humanoid;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a report says of both a model and a motion: the clips, and which bones are which parts of a body. */
final class RigFacts {
    private RigFacts() {}

    static void clips(List<Motion> clips, Report report) {
        ArrayNode list = report.fields.putArray("clips");
        List<String> lines = new ArrayList<>();
        for (Motion clip : clips) {
            list.addObject().put("name", clip.name()).put("seconds", clip.duration());
            lines.add(lines.size() + ": " + Text.printable(clip.name()) + ", " + Inspector.seconds(clip.duration()));
        }
        if (!lines.isEmpty()) {
            report.facts.put("clips", String.join("\n", lines));
        }
    }

    static void humanoid(CharacterModel model, Report report) {
        Humanoid humanoid = model.humanoid();
        List<HumanBone> found = Stream.of(HumanBone.values())
                .filter(part -> humanoid.bone(part) >= 0)
                .toList();
        if (humanoid.isComplete()) {
            ObjectNode parts = report.fields.putObject("humanoid");
            found.forEach(part -> parts.put(
                    part.vrmName(), model.bones().get(humanoid.bone(part)).name()));
            report.facts.put("humanoid", found.size() + " parts of the body (--json lists them)");
        } else if (!found.isEmpty()) {
            String missing =
                    humanoid.missingBones().stream().map(HumanBone::vrmName).collect(Collectors.joining(", "));
            report.facts.put("humanoid", "none; not found: " + missing);
        }
    }
}
