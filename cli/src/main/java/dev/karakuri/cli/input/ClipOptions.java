package dev.karakuri.cli.input;

import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Chooses the clips that play. A command that takes it as a mixin gains {@code --motion} and {@code --clip}. */
public final class ClipOptions {
    private static final int LISTED_CLIPS = 12;

    /** What Mixamo calls every clip. */
    private static final String MIXAMO = "mixamo.com";

    @Option(names = "--motion", paramLabel = "FILE", description = "Take this file's clips, even if it has a mesh.")
    List<String> motionFiles = new ArrayList<>();

    @Option(
            names = "--clip",
            paramLabel = "NAME|INDEX",
            description = "A clip of the motion file or, without one, of the model; indices count from 0. It may be"
                    + " repeated. A face's motion plays over a model's clip. Default: a motion file's first.")
    List<String> wanted = new ArrayList<>();

    private boolean allByDefault;

    /** The values of {@code --motion}. */
    public List<String> motionFiles() {
        return motionFiles;
    }

    /** Whether either flag is given. */
    public boolean isGiven() {
        return !motionFiles.isEmpty() || !wanted.isEmpty();
    }

    /** The same for an output that holds any number of clips: without {@code --clip}, a motion file gives them all. */
    public ClipOptions orAll() {
        ClipOptions all = new ClipOptions();
        all.motionFiles = motionFiles;
        all.wanted = wanted;
        all.allByDefault = true;
        return all;
    }

    /**
     * The motions that play, from the clips of each motion file and of each model. A motion file of one clip, such as a
     * camera's or a face's, plays whatever is picked from the others, and over what is picked from a model.
     */
    List<Input<Motion>> choose(List<Input<List<Motion>>> files, List<Input<List<Motion>>> models)
            throws AssetException {
        List<Input<List<Motion>>> dances = files.stream()
                .filter(file -> file.asset().stream().anyMatch(Motion::movesCharacter))
                .toList();
        List<String> own = new ArrayList<>();
        for (String clip : wanted) {
            if (meansTheModels(clip, dances) && has(models, clip)) {
                own.add(clip);
            } else if (!has(dances, clip)) {
                boolean ofModels = meansTheModels(clip, dances)
                        && (dances.isEmpty()
                                || models.stream()
                                        .anyMatch(model -> !model.asset().isEmpty()));
                throw notFound(clip, ofModels ? models : dances);
            }
        }
        List<Input<Motion>> chosen = new ArrayList<>();
        for (Input<List<Motion>> model : models) {
            add(model, picked(own, model.asset()), chosen);
        }
        for (Input<List<Motion>> file : files) {
            List<Motion> all = file.asset();
            boolean whole = all.size() == 1 || (wanted.isEmpty() && allByDefault);
            add(file, whole ? all : wanted.isEmpty() ? all.subList(0, 1) : picked(wanted, all), chosen);
        }
        return chosen;
    }

    /** It does if no motion file has clips to pick among, and none that moves bones has that name or takes an index. */
    private static boolean meansTheModels(String clip, List<Input<List<Motion>>> dances) {
        return dances.stream()
                .map(Input::asset)
                .allMatch(clips -> clips.size() == 1
                        && (clips.get(0).boneKeyCount() == 0
                                || (!isIndex(clip) && find(clip, clips).isEmpty())));
    }

    private static boolean isIndex(String clip) {
        return clip.matches("\\d{1,9}");
    }

    private static boolean has(List<Input<List<Motion>>> files, String clip) {
        return files.stream().anyMatch(file -> find(clip, file.asset()).isPresent());
    }

    private static List<Motion> picked(List<String> wanted, List<Motion> clips) {
        return wanted.stream()
                .flatMap(clip -> find(clip, clips).stream())
                .distinct()
                .toList();
    }

    /** The file's warnings go with its first clip. */
    private static void add(Input<List<Motion>> file, List<Motion> clips, List<Input<Motion>> dest) {
        for (int i = 0; i < clips.size(); i++) {
            Motion clip = clips.get(i);
            Motion named = file.asset().size() == 1 && clip.name().contains(MIXAMO)
                    ? clip.withName(Names.stem(file.name().replace('\\', '/')))
                    : clip;
            dest.add(new Input<>(
                    file.file(),
                    Loaded.of(named, Map.of(), i == 0 ? file.loaded().warnings() : List.of())));
        }
    }

    /** By its index; else by its name, exactly, in any letter case, or without the "Armature|" that Blender puts first. */
    private static Optional<Motion> find(String wanted, List<Motion> clips) {
        if (isIndex(wanted) && Integer.parseInt(wanted) < clips.size()) {
            return Optional.of(clips.get(Integer.parseInt(wanted)));
        }
        return Stream.<Predicate<String>>of(
                        wanted::equals, wanted::equalsIgnoreCase, name -> name.endsWith("|" + wanted))
                .flatMap(test -> clips.stream().filter(clip -> test.test(clip.name())))
                .findFirst();
    }

    private static AssetException notFound(String wanted, List<Input<List<Motion>>> files) throws AssetException {
        Input<List<Motion>> richest = files.stream()
                .max(Comparator.comparingInt(file -> file.asset().size()))
                .orElseThrow(() -> new AssetException(
                        "--clip " + Text.quote(wanted), "", "no file has clips; name a model or a motion"));
        List<String> names = richest.asset().stream().map(Motion::name).toList();
        String known = names.isEmpty()
                ? "it has none"
                : names.size() <= LISTED_CLIPS
                        ? "it has " + names.stream().map(Text::quote).collect(Collectors.joining(", "))
                        : "inspect lists its " + names.size();
        String nearest = names.size() <= 1 || isIndex(wanted) ? null : Names.nearest(wanted, names);
        return new AssetException(
                richest.name(),
                "",
                "has no clip " + Text.quote(wanted) + "; " + known
                        + (nearest == null ? "" : "; did you mean " + Text.quote(nearest) + "?"));
    }
}
