package dev.karakuri.cli.compose;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.cli.options.SceneOptions;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** What is to be shown, loaded. Each list keeps the order of the arguments. */
public record SceneInputs(
        @Nullable Input<Scene> scene,
        List<Input<CharacterModel>> models,
        List<Input<Motion>> motions,
        List<Input<Effect>> effects) {

    /** Loads FILE arguments, and prints their warnings. */
    public static SceneInputs load(SceneOptions options, List<String> files, CommandLine command)
            throws AssetException {
        Inputs inputs = Inputs.load(
                options.inputs(),
                options.clips(),
                files,
                command.getErr(),
                InputKind.MODEL,
                InputKind.MOTION,
                InputKind.POSE,
                InputKind.EFFECT,
                InputKind.SCENE);
        List<Input<Scene>> scenes = inputs.scenes();
        if (scenes.size() > 1) {
            throw new ParameterException(
                    command, scenes.get(0).name() + " and " + scenes.get(1).name() + " are both scenes; give one");
        }
        return new SceneInputs(
                scenes.isEmpty() ? null : scenes.get(0), inputs.models(), inputs.motions(), inputs.effects());
    }

    /** The same with other models. */
    public SceneInputs withModels(List<Input<CharacterModel>> others) {
        return new SceneInputs(scene, others, motions, effects);
    }

    /** The same with other motions. */
    public SceneInputs withMotions(List<Input<Motion>> others) {
        return new SceneInputs(scene, models, others, effects);
    }

    /** A file's name without its folder, its zip or {@code builtin:}. */
    public static String baseName(String name) {
        return name.replaceFirst("(?s)^.*[/\\\\#:]", "");
    }
}
