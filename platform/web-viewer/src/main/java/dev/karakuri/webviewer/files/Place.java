package dev.karakuri.webviewer.files;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry of the list of places: a scene, or the parts of a stage, or with neither the studio. */
record Place(String name, @Nullable Named<Scene> scene, List<Named<CharacterModel>> stages) {
    static final Place STUDIO = new Place("Studio", null, List.of());

    static Place of(Named<Scene> scene) {
        return new Place(scene.name(), scene, List.of());
    }

    /** The scene's first character, whose part the chosen model takes; or null. */
    @Nullable
    Performer lead() {
        return scene == null
                ? null
                : scene.asset().performers().stream().findFirst().orElse(null);
    }

    List<String> warnings() {
        return Stream.<Named<?>>concat(scene == null ? Stream.empty() : Stream.of(scene), stages.stream())
                .flatMap(part -> part.warnings().stream())
                .toList();
    }
}
