package dev.karakuri.cli.input;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Builtins;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import org.jspecify.annotations.Nullable;

/** What {@code builtin:NAME} means. */
final class BuiltinFiles {
    private BuiltinFiles() {}

    static InputFile open(String argument, String name) throws AssetException {
        Loaded<?> found = Builtins.find(name);
        InputKind kind = found == null ? null : kindOf(found.asset());
        if (found == null || kind == null) {
            throw new AssetException(
                    argument, "", "no such built-in; there are " + String.join(", ", Builtins.names()));
        }
        return new InputFile(argument, kind, found);
    }

    private static @Nullable InputKind kindOf(Object asset) {
        if (asset instanceof CharacterModel) {
            return InputKind.MODEL;
        } else if (asset instanceof Motion) {
            return InputKind.MOTION;
        } else if (asset instanceof Effect) {
            return InputKind.EFFECT;
        }
        return asset instanceof Scene ? InputKind.SCENE : null;
    }
}
