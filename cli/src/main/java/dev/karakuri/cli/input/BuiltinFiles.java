package dev.karakuri.cli.input;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.content.effects.BuiltinEffects;
import dev.karakuri.content.internal.props.Props;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code builtin:NAME} means. */
final class BuiltinFiles {
    private BuiltinFiles() {}

    static InputFile open(String argument, String name) throws AssetException {
        Loaded<?> found = name.equals("forest")
                ? loadScene(AssetSource.classPath(Cat.class.getClassLoader(), "dev/karakuri/content"), "forest.json")
                : find(name);
        InputKind kind = found == null ? null : kindOf(found.asset());
        if (found == null || kind == null) {
            throw new AssetException(
                    argument, "", "no such built-in; there are forest, cat, idle, walk, dance, wave, " + String.join(", ", BuiltinEffects.names()));
        }
        return new InputFile(argument, kind, found);
    }

    static Loaded<Scene> loadScene(AssetSource source, String name) throws AssetException {
        return Scenes.load(source, name, BuiltinFiles::find);
    }

    private static @Nullable Loaded<?> find(String name) {
        return switch (name) {
            case "cat" -> Cat.model();
            case "idle" -> Loaded.of(Cat.idle());
            case "walk" -> Loaded.of(Cat.walk());
            case "dance" -> Loaded.of(Cat.dance());
            case "wave" -> Loaded.of(Cat.wave());
            default -> BuiltinEffects.names().contains(name)
                    ? BuiltinEffects.named(name)
                    : Optional.ofNullable(Props.make(name)).map(Loaded::of).orElse(null);
        };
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
