package dev.karakuri.cli.input;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The FILE arguments of a command, loaded and sorted by kind. Each list keeps the order of the arguments.
 *
 * <pre>{@code
 * Inputs inputs = Inputs.load(options, clips, arguments, err, InputKind.MODEL, InputKind.MOTION, InputKind.POSE);
 * Input<Motion> camera = inputs.cameraMotion();
 * }</pre>
 */
public final class Inputs {
    private final List<Input<CharacterModel>> models = new ArrayList<>();
    private final List<Input<Motion>> motions = new ArrayList<>();
    private final List<Input<Effect>> effects = new ArrayList<>();
    private final List<Input<Scene>> scenes = new ArrayList<>();
    private final List<Input<SpriteSheet>> sheets = new ArrayList<>();
    private final List<Input<ArgbImage>> images = new ArrayList<>();

    private Inputs() {}

    /** Loads every argument, printing its warnings to {@code err}. One of a kind not in {@code accepted} is a failure. */
    public static Inputs load(
            InputOptions options, ClipOptions clips, List<String> arguments, PrintWriter err, InputKind... accepted)
            throws AssetException {
        return loadAll(recognise(options, clips, arguments, accepted), clips, true, err);
    }

    /** The same for a command that draws nothing: models come without their images. */
    public static Inputs loadWithoutTextures(
            InputOptions options, ClipOptions clips, List<String> arguments, PrintWriter err, InputKind... accepted)
            throws AssetException {
        return loadAll(recognise(options, clips, arguments, accepted), clips, false, err);
    }

    /** Prints warnings about the file {@code name}, a line each. */
    public static void warn(String name, List<Problem> warnings, PrintWriter err) {
        warnings.forEach(warning -> err.println("warning: " + Text.printable(name + ": " + warning.message())));
    }

    /** Prints one line if tracks that would have moved something bind to nothing. */
    public static void warnUnbound(CharacterModel model, Input<Motion> motion, boolean looseNames, PrintWriter err) {
        warn(motion.name(), UnboundTracks.summary(MotionBinding.of(model, motion.asset(), looseNames)), err);
    }

    public List<Input<CharacterModel>> models() {
        return models;
    }

    /** Every motion and pose, those of the camera too. */
    public List<Input<Motion>> motions() {
        return motions;
    }

    /** The motions and poses that are not just for the camera or the light. */
    public List<Input<Motion>> bodyMotions() {
        return motions.stream()
                .filter(input -> input.asset().movesCharacter()
                        || !(input.asset().hasCamera() || input.asset().hasLight()))
                .toList();
    }

    /** The last motion that has camera keys, or null. */
    public @Nullable Input<Motion> cameraMotion() {
        return lastMotion(Motion::hasCamera);
    }

    /** The last motion that has light keys, or null. */
    public @Nullable Input<Motion> lightMotion() {
        return lastMotion(Motion::hasLight);
    }

    public List<Input<Effect>> effects() {
        return effects;
    }

    public List<Input<Scene>> scenes() {
        return scenes;
    }

    public List<Input<SpriteSheet>> sheets() {
        return sheets;
    }

    public List<Input<ArgbImage>> images() {
        return images;
    }

    /** Recognises all before loading any, so that a mistyped last argument fails at once. */
    private static List<InputFile> recognise(
            InputOptions options, ClipOptions clips, List<String> arguments, InputKind... accepted)
            throws AssetException {
        List<InputFile> files = new ArrayList<>();
        for (String argument : clips.motionFiles()) {
            files.add(options.openMotion(argument));
        }
        for (String argument : arguments) {
            InputFile file = options.open(argument);
            if (!List.of(accepted).contains(file.kind())) {
                throw file.wrongKind(accepted);
            }
            files.add(file);
        }
        return files;
    }

    private static Inputs loadAll(List<InputFile> files, ClipOptions clips, boolean textures, PrintWriter err)
            throws AssetException {
        Inputs inputs = new Inputs();
        List<Input<List<Motion>>> motionFiles = new ArrayList<>();
        for (InputFile file : files) {
            Loaded<?> loaded = switch (file.kind()) {
                case MODEL -> add(file, textures ? file.model() : file.modelWithoutTextures(), inputs.models);
                case MOTION, POSE -> add(file, file.clips(), motionFiles);
                case EFFECT -> add(file, file.effect(), inputs.effects);
                case SCENE -> add(file, file.scene(), inputs.scenes);
                case SHEET -> add(file, file.sheet(), inputs.sheets);
                case IMAGE -> add(file, file.image(), inputs.images);
            };
            warn(file.name(), loaded.warnings(), err);
        }
        inputs.motions.addAll(clips.choose(motionFiles, inputs.ownClips()));
        return inputs;
    }

    /** The clips of each model or, without one, of a scene's lead. */
    private List<Input<List<Motion>>> ownClips() {
        List<Input<List<Motion>>> own = new ArrayList<>();
        models.forEach(model ->
                own.add(new Input<>(model.file(), Loaded.of(model.asset().clips()))));
        for (Input<Scene> scene : scenes) {
            if (models.isEmpty() && !scene.asset().performers().isEmpty()) {
                own.add(new Input<>(
                        scene.file(),
                        Loaded.of(scene.asset()
                                .performers()
                                .get(0)
                                .model()
                                .asset()
                                .clips())));
            }
        }
        return own;
    }

    private static <T> Loaded<T> add(InputFile file, Loaded<T> loaded, List<Input<T>> dest) {
        dest.add(new Input<>(file, loaded));
        return loaded;
    }

    private @Nullable Input<Motion> lastMotion(Predicate<Motion> wanted) {
        return motions.stream()
                .filter(input -> wanted.test(input.asset()))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }
}
