package dev.karakuri.cli.staging;

import dev.karakuri.assets.AssetException;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.physics.BulletPhysics;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how files become a scene, and how it plays. */
public final class SceneOptions {
    /** Seconds of physics before a first picture that lies far past the scene's end. */
    private static final double RUN_UP = 10;

    private static final double ALWAYS_SIMULATED = 600;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of effects and of a scene's landscape.")
    @Nullable
    Long seed;

    @Option(names = "--no-physics", description = "Leave hair and cloth to their keys.")
    boolean noPhysics;

    @Option(names = "--no-shadows", description = "Draw no shadows.")
    boolean noShadows;

    @Option(names = "--loose-names", description = "Also bind tracks across letter widths and standard English names.")
    boolean looseNames;

    @Option(names = "--fit", description = "Scale a motion's movement by the model's leg length.")
    boolean fit;

    @Mixin
    InputOptions inputs = new InputOptions();

    /** How FILE arguments are found. */
    public InputOptions inputs() {
        return inputs;
    }

    /** Loads FILE arguments, and prints their warnings. */
    public Cast load(List<String> files, CommandLine command) throws AssetException {
        return Cast.load(inputs, files, command);
    }

    /** Options under which a scene is rehearsed quickly: without physics. */
    public static SceneOptions withoutPhysics() {
        SceneOptions options = new SceneOptions();
        options.noPhysics = true;
        return options;
    }

    /** Whether hair and cloth are simulated. */
    public boolean physics() {
        return !noPhysics;
    }

    /** Whether shadows are drawn. */
    public boolean shadows() {
        return !noShadows;
    }

    /**
     * A player that has reached {@code seconds}. Physics is simulated from time 0, so that ranges rendered apart join.
     * Where Bullet does not load, it warns and plays without.
     */
    public ScenePlayer play(Scene scene, double seconds, Consumer<String> warnings) {
        BulletPhysics physics = null;
        if (!noPhysics && hasBodies(scene)) {
            try {
                physics = BulletPhysics.engine();
            } catch (IllegalStateException e) {
                warnings.accept("hair and cloth will not swing: " + e.getMessage());
            }
        }
        ScenePlayer player = ScenePlayer.of(scene, physics);
        if (seconds > Math.max(ALWAYS_SIMULATED, scene.duration() + RUN_UP)) {
            player.seek(seconds - RUN_UP);
        }
        player.playTo(seconds);
        return player;
    }

    private static boolean hasBodies(Scene scene) {
        return scene.performers().stream()
                .anyMatch(performer -> !performer.model().asset().rigidBodies().isEmpty());
    }
}
