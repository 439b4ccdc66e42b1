package dev.karakuri.cli.options;

import dev.karakuri.cli.input.ClipOptions;
import dev.karakuri.cli.input.InputOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how files become a scene, and how it plays. */
public final class SceneOptions {
    @Option(names = "--seed", paramLabel = "N", description = "The seed of effects and of a scene's landscape.")
    @Nullable
    Long seed;

    @Mixin
    PhysicsOption physics = new PhysicsOption();

    @Option(names = "--no-shadows", description = "Draw no shadows.")
    boolean noShadows;

    @Mixin
    BindingOptions binding = new BindingOptions();

    @Mixin
    InputOptions inputs = new InputOptions();

    @Mixin
    ClipOptions clips = new ClipOptions();

    /** The seed in place of the scene's own, or null. */
    public @Nullable Long seed() {
        return seed;
    }

    /** Whether hair and cloth are simulated. */
    public boolean physics() {
        return physics.isOn();
    }

    /** Whether shadows are drawn. */
    public boolean shadows() {
        return !noShadows;
    }

    public BindingOptions binding() {
        return binding;
    }

    /** Which clips play. */
    public ClipOptions clips() {
        return clips;
    }

    /** The FILE arguments, or the built-in forest if no file at all is given. */
    public List<String> orForest(List<String> files) {
        return files.isEmpty() && clips.motionFiles().isEmpty() ? List.of("builtin:forest") : files;
    }

    /** How FILE arguments are found. */
    public InputOptions inputs() {
        return inputs;
    }
}
