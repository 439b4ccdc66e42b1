package dev.karakuri.cli.input;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Builtins;

/** What {@code builtin:NAME} means. */
final class BuiltinFiles {
    private BuiltinFiles() {}

    static InputFile open(String argument, String name) throws AssetException {
        Loaded<?> found = Builtins.find(name);
        InputKind kind = found == null ? null : InputKind.of(found.asset().getClass());
        if (found == null || kind == null) {
            throw new AssetException(
                    argument, "", "no such built-in; there are " + String.join(", ", Builtins.names()));
        }
        return new InputFile(argument, kind, found);
    }
}
