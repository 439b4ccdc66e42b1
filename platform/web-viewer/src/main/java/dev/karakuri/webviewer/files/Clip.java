package dev.karakuri.webviewer.files;

import dev.karakuri.animation.Motion;
import java.util.List;
import java.util.stream.Stream;

/**
 * An entry of the list of clips.
 *
 * @param motions what plays together: a dance, say, with its face, camera and light; none for the rest pose
 */
public record Clip(String name, List<Motion> motions) {
    static final Clip REST = new Clip("Rest pose", List.of());

    static Clip of(String name, Motion motion) {
        return new Clip(name, List.of(motion));
    }

    /** This clip with more motions over its own. */
    Clip under(List<Motion> layers) {
        return new Clip(name, Stream.concat(motions.stream(), layers.stream()).toList());
    }

    /** Seconds until its longest motion ends. */
    public double duration() {
        return motions.stream().mapToDouble(Motion::duration).max().orElse(0);
    }
}
