package dev.karakuri.cli.scatter;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.BuiltinPlants;
import dev.karakuri.content.Cat;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.scatter.DiscKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Loads the models that {@code --model} gives to kinds. */
final class KindModels {
    private static final String BUILTIN = "builtin:";

    private KindModels() {}

    /** By the name of their kind. A value without a kind's name serves every kind that has none of its own. */
    static Map<String, Loaded<CharacterModel>> load(
            List<String> values, List<DiscKind> kinds, Consumer<String> warnings) throws AssetException {
        List<String> names = kinds.stream().map(DiscKind::name).toList();
        Map<String, Loaded<CharacterModel>> models = new HashMap<>();
        for (String value : values) {
            String[] named = value.split("=", 2);
            boolean one = named.length == 2 && names.contains(named[0]);
            if (named.length == 2 && !one && !Files.exists(Path.of(value))) {
                throw new IllegalArgumentException(
                        "--model " + value + ": no kind is named '" + named[0] + "'; need one of " + names);
            }
            String file = one ? named[1] : value;
            Loaded<CharacterModel> model = load(file);
            if (model.asset().mesh().triangleCount() == 0) {
                throw new AssetException(file, "", "has no triangles to scatter");
            }
            model.warnings().forEach(warning -> warnings.accept("warning: " + file + ": " + warning.message()));
            if (one) {
                models.put(named[0], model);
            } else {
                names.forEach(name -> models.putIfAbsent(name, model));
            }
        }
        return models;
    }

    private static Loaded<CharacterModel> load(String file) throws AssetException {
        if (!file.startsWith(BUILTIN)) {
            return AssetOpener.standard().load(Path.of(file), CharacterModel.class);
        }
        String name = file.substring(BUILTIN.length());
        if (name.equals("cat")) {
            return Cat.model();
        }
        if (!BuiltinPlants.names().contains(name)) {
            throw new AssetException(file, "", "is no built-in model; need cat, or one of " + BuiltinPlants.names());
        }
        return BuiltinPlants.named(name);
    }
}
