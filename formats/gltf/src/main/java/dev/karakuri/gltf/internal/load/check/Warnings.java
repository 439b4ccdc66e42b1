package dev.karakuri.gltf.internal.load.check;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.JsonTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The warnings of one load. All the parts that have one fault share one warning, so a broken file gives a short list. */
public final class Warnings {
    private static final int NAMED_PLACES = 3;

    private final List<Problem> whole = new ArrayList<>();
    private final Map<String, Fault> faults = new LinkedHashMap<>();

    private record Fault(String code, Set<String> places) {}

    /** The reading of a part that a model can do without. */
    @FunctionalInterface
    public interface Step {
        void run() throws AssetException;
    }

    public void add(Problem warning) {
        whole.add(warning);
    }

    /** Records a fault at a place. {@code sentence} says what it is and what was done about it. */
    public void note(String code, JsonTree place, String sentence) {
        note(code, place.path(), sentence);
    }

    /** The same for a failure, which names its place. */
    public void note(String code, AssetException failure, String sentence) {
        note(code, "(" + failure.reason() + ")", sentence);
    }

    /** Runs a step, whose failure is only a warning. */
    public void attempt(String code, String outcome, Step step) {
        try {
            step.run();
        } catch (AssetException e) {
            note(code, e, outcome);
        }
    }

    public List<Problem> list() {
        List<Problem> all = new ArrayList<>(whole);
        faults.forEach((sentence, fault) -> {
            int unnamed = fault.places.size() - NAMED_PLACES;
            String places = fault.places.stream().limit(NAMED_PLACES).collect(Collectors.joining(", "));
            all.add(Problem.warning(
                    fault.code, sentence + ": " + places + (unnamed > 0 ? " and " + unnamed + " more" : "")));
        });
        return all;
    }

    private void note(String code, String place, String sentence) {
        faults.computeIfAbsent(sentence, unused -> new Fault(code, new LinkedHashSet<>()))
                .places
                .add(place);
    }
}
