package dev.karakuri.scene;

import dev.karakuri.assets.Loaded;
import org.jspecify.annotations.Nullable;

/** What a scene file means by {@code builtin:NAME}. Pass {@code Builtins::find} for ours, or a game's own. */
@FunctionalInterface
public interface AssetLibrary {
    /**
     * The model, motion, effect, prop, image or {@code HeightField} of that name, given without its prefix; null if
     * there is none.
     */
    @Nullable
    Loaded<?> find(String name);
}
