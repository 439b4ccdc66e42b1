package dev.karakuri.cli.play;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.bake.spi.RestBounds;
import dev.karakuri.cli.compose.SceneInputs;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a file does in a show, and so which files it replaces when it is dropped on the window. */
enum FileRole {
    SCENE,
    CHARACTER,
    STAGE,
    DANCE,
    CAMERA,
    LIGHT,
    EFFECT;

    /** A FILE argument with its role. */
    record Part(String argument, FileRole role) {}

    static List<Part> partsOf(SceneInputs loaded, List<String> arguments) {
        List<Part> parts = new ArrayList<>();
        if (loaded.scene() != null) {
            parts.add(new Part(loaded.scene().name(), SCENE));
        }
        loaded.models().forEach(model -> parts.add(new Part(model.name(), of(model.asset()))));
        // A file may give several clips, and those of a model or of --motion come with the flags.
        Set<String> unlisted = new HashSet<>(arguments);
        parts.forEach(part -> unlisted.remove(part.argument()));
        loaded.motions().stream()
                .filter(motion -> unlisted.remove(motion.name()))
                .forEach(motion -> parts.add(new Part(motion.name(), of(motion.asset()))));
        loaded.effects().forEach(effect -> parts.add(new Part(effect.name(), EFFECT)));
        return List.copyOf(parts);
    }

    /** The arguments after a drop: each dropped file replaces those of its role, and a scene replaces all. */
    static List<String> afterDrop(List<Part> shown, List<String> dropped, InputOptions inputs) throws AssetException {
        Set<FileRole> replaced = EnumSet.noneOf(FileRole.class);
        for (String argument : dropped) {
            replaced.add(of(inputs.open(argument)));
        }
        List<String> arguments = new ArrayList<>();
        for (Part part : shown) {
            if (!replaced.contains(part.role()) && !replaced.contains(SCENE)) {
                arguments.add(part.argument());
            }
        }
        arguments.addAll(dropped);
        return arguments;
    }

    private static FileRole of(InputFile file) throws AssetException {
        return switch (file.kind()) {
            case MODEL -> of(file.modelWithoutTextures().asset());
            case MOTION, POSE -> of(file.motion().asset());
            case EFFECT -> EFFECT;
            case SCENE -> SCENE;
            case SHEET, IMAGE ->
                throw file.wrongKind(
                        InputKind.MODEL, InputKind.MOTION, InputKind.POSE, InputKind.EFFECT, InputKind.SCENE);
        };
    }

    private static FileRole of(CharacterModel model) {
        return RestBounds.of(model).isStage() ? STAGE : CHARACTER;
    }

    private static FileRole of(Motion motion) {
        if (!motion.movesCharacter() && motion.hasCamera()) {
            return CAMERA;
        }
        return !motion.movesCharacter() && motion.hasLight() ? LIGHT : DANCE;
    }
}
