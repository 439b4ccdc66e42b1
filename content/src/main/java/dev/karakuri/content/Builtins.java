package dev.karakuri.content;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.internal.props.Props;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenes;
import dev.karakuri.scene.spi.Prop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code builtin:NAME} means, on the command line and in scene files. Each call generates its result afresh, so keep
 * what you get. Any thread may call.
 */
public final class Builtins {
    private static final AssetSource RESOURCES = Builtins.class::getResourceAsStream;
    private static final String FOREST = "forest.json";

    private Builtins() {}

    /** The names of the scene, the model, the motions and the effects. A scene file can also name plants and props. */
    public static List<String> names() {
        return Stream.concat(
                        Stream.of(
                                "forest", "cat", "idle", "walk", "dance", "wave", "run", "jump", "fall", "land", "turn",
                                "attack"),
                        BuiltinEffects.names().stream())
                .toList();
    }

    /** The thing of that name, or null if there is none. As {@code Builtins::find} it is a scene's asset library. */
    public static @Nullable Loaded<?> find(String name) {
        return switch (name) {
            case "forest" -> Loaded.of(forest());
            case "cat" -> Cat.model();
            case "idle" -> Loaded.of(Cat.idle());
            case "walk" -> Loaded.of(Cat.walk());
            case "dance" -> Loaded.of(Cat.dance());
            case "wave" -> Loaded.of(Cat.wave());
            case "run" -> Loaded.of(Cat.run());
            case "jump" -> Loaded.of(Cat.jump());
            case "fall" -> Loaded.of(Cat.fall());
            case "land" -> Loaded.of(Cat.land());
            case "turn" -> Loaded.of(Cat.turn());
            case "attack" -> Loaded.of(Cat.attack());
            default -> BuiltinEffects.names().contains(name) ? BuiltinEffects.named(name) : prop(name);
        };
    }

    private static @Nullable Loaded<Prop> prop(String name) {
        Prop prop = Props.make(name);
        return prop == null ? null : Loaded.of(prop);
    }

    /** The cat dancing in a clearing at dusk, under fireworks. The forest around it is endless. */
    public static Scene forest() {
        try {
            return Scenes.load(RESOURCES, FOREST, Builtins::find).asset();
        } catch (AssetException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The scene file of {@link #forest()}, in UTF-8, to start one's own from. */
    public static byte[] forestJson() {
        try {
            return RESOURCES.read(FOREST);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
