package dev.karakuri.webviewer.files;

import dev.karakuri.animation.Motion;
import java.util.List;
import java.util.stream.Stream;

/**
 * An entry of the list of clips.
 *
 * @param motions what plays together: a dance, say, with its face and light; none for the rest pose
 */
public record Clip(String name, List<Motion> motions) {
    static final Clip REST = new Clip("Rest pose", List.of());

    /** A longer motion is a dance or a take, which has an end. */
    static final double LONGEST_CYCLE = 10;

    static Clip of(String name, Motion motion) {
        return new Clip(name, List.of(motion));
    }

    /** This clip with more motions over its own. */
    Clip under(List<Motion> layers) {
        return new Clip(name, Stream.concat(motions.stream(), layers.stream()).toList());
    }

    /** Seconds until its longest motion ends. */
    double duration() {
        return motions.stream().mapToDouble(Motion::duration).max().orElse(0);
    }

    /** Whether it is at most one short motion, and of the character alone, so that it can go round and round. */
    boolean isCycle() {
        return motions.size() <= 1
                && duration() <= LONGEST_CYCLE
                && motions.stream().noneMatch(motion -> motion.hasCamera() || motion.hasLight());
    }
}
