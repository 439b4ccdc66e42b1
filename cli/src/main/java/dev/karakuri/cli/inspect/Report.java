package dev.karakuri.cli.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.assets.Problem;
import dev.karakuri.cli.input.InputKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of one file, for programs and for people. It holds no asset, so that a large folder fits in memory. */
final class Report {
    final String path;
    /** Null until the file has been recognised. */
    @Nullable
    InputKind kind;

    /** Such as {@code PMX 2.0}; may be empty. */
    String format = "";

    final ObjectNode counts = JsonNodeFactory.instance.objectNode();
    /** Further JSON fields. */
    final ObjectNode fields = JsonNodeFactory.instance.objectNode();
    /** The same for people: a label, and text of one line or more. */
    final Map<String, String> facts = new LinkedHashMap<>();

    final List<Problem> problems = new ArrayList<>();
    /** Tracks that bind to nothing but do nothing either. Editors save hundreds, so people see only their number. */
    final List<Problem> idleTracks = new ArrayList<>();

    Report(String path) {
        this.path = path;
    }

    String kindLabel() {
        return kind == null ? "unknown" : kind.label();
    }

    /** Sets a text field, which people see under {@code label} unless it is blank. */
    void text(String key, String label, String value) {
        fields.put(key, value);
        if (!value.isBlank()) {
            facts.put(label, value);
        }
    }

    boolean has(Problem.Severity severity) {
        return problems.stream().anyMatch(problem -> problem.severity() == severity);
    }

    ObjectNode toJson() {
        ObjectNode node =
                JsonNodeFactory.instance.objectNode().put("path", path).put("kind", kindLabel());
        if (!format.isEmpty()) {
            node.put("format", format);
        }
        node.set("counts", counts);
        node.setAll(fields);
        ArrayNode list = node.putArray("problems");
        Stream.concat(problems.stream(), idleTracks.stream())
                .forEach(problem -> list.addObject()
                        .put("severity", problem.severity().name().toLowerCase(Locale.ROOT))
                        .put("code", problem.code())
                        .put("message", problem.message()));
        return node;
    }
}
