package dev.karakuri.webviewer.files;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.animation.UnboundTrack;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Builtins;
import dev.karakuri.content.Cat;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What there is to choose from, and what is chosen. A change gives a new one, so one that fails loses nothing. */
public final class Show {
    /** The index of the place that is no scene, but a floor chosen to suit. */
    public static final int STUDIO = 1;

    private static final int TRACKS_NAMED = 5;

    private Named<Scene> scene;
    private List<Named<CharacterModel>> models;
    private List<Named<CharacterModel>> stages = List.of();
    private List<Named<Effect>> effects = List.of();
    private List<Clip> dropped = List.of();
    private List<String> dropWarnings = List.of();
    private final Named<CharacterModel> cat;
    private final List<Clip> builtIn;
    private boolean inScene = true;
    private @Nullable Named<CharacterModel> model;
    private List<Clip> clips;
    private Clip clip;

    /** The cat, dancing in the forest. */
    public Show() {
        scene = new Named<>("Forest", Loaded.of(Builtins.forest()));
        Performer lead = scene.asset().performers().get(0);
        cat = new Named<>("Cat", lead.model());
        model = cat;
        models = List.of(cat);
        clip = new Clip("Dance", lead.motions());
        builtIn = List.of(clip, Clip.of("Idle", Cat.idle()), Clip.of("Walk", Cat.walk()), Clip.of("Wave", Cat.wave()));
        clips = clipsOfModel();
    }

    private Show(Show from) {
        scene = from.scene;
        models = from.models;
        stages = from.stages;
        effects = from.effects;
        dropped = from.dropped;
        dropWarnings = from.dropWarnings;
        cat = from.cat;
        builtIn = from.builtIn;
        inScene = from.inScene;
        model = from.model;
        clips = from.clips;
        clip = from.clip;
    }

    /** After a drop: each file replaces those of its kind. A model or an effect is first seen in the studio. */
    public Show with(Drop drop) {
        Show next = new Show(this);
        next.dropWarnings =
                Stream.concat(drop.failures().stream(), drop.warnings.stream()).toList();
        if (!drop.scenes.isEmpty()) {
            next.enter(drop.scenes.get(0));
            return next;
        }
        if (!drop.characters.isEmpty() || !drop.stages.isEmpty() || !drop.effects.isEmpty()) {
            next.inScene = false;
            next.effects = drop.effects;
            next.stages = drop.stages.isEmpty() && drop.effects.isEmpty() ? stages : drop.stages;
            next.model = drop.effects.isEmpty() ? model : null;
        }
        if (!drop.characters.isEmpty()) {
            next.models =
                    Stream.concat(drop.characters.stream(), Stream.of(cat)).toList();
            next.model = drop.characters.get(0);
        }
        next.takeMotions(drop.motions);
        return next;
    }

    private void enter(Named<Scene> given) {
        scene = given;
        inScene = true;
        stages = List.of();
        effects = List.of();
        Performer lead = given.asset().performers().stream().findFirst().orElse(null);
        model = lead == null
                ? null
                : new Named<>(
                        lead.model().asset().name(),
                        Loaded.of(lead.model().asset(), lead.model().images(), List.of()));
        models = model == null ? List.of(cat) : List.of(model, cat);
        clip = lead == null ? Clip.REST : new Clip(given.name(), lead.motions());
        dropped = lead == null ? List.of() : List.of(clip);
        clips = clipsOfModel();
    }

    /** Each motion of a body is a clip. Those of a face, a camera or a light go with them, or else with the present clip. */
    private void takeMotions(List<Named<Motion>> motions) {
        List<Motion> layers = new ArrayList<>();
        List<Named<Motion>> bodies = new ArrayList<>();
        for (Named<Motion> motion : motions) {
            if (motion.asset().boneKeyCount() > 0 || motion.asset().sourceModel() != null) {
                bodies.add(motion);
            } else {
                layers.add(motion.asset());
            }
        }
        if (!motions.isEmpty()) {
            dropped = bodies.isEmpty()
                    ? List.of(new Clip(
                            clip.name() + " + " + motions.get(0).name(),
                            clip.under(layers).motions()))
                    : bodies.stream()
                            .map(body -> Clip.of(body.name(), body.asset()).under(layers))
                            .toList();
            model = model == null ? models.get(0) : model;
        }
        clips = clipsOfModel();
        clip = motions.isEmpty() ? keptOrFirst() : dropped.get(0);
    }

    /** The model's own, then those that were dropped, and ours if they move it. */
    private List<Clip> clipsOfModel() {
        if (model == null) {
            return List.of();
        }
        CharacterModel asset = model.asset();
        List<Clip> all = new ArrayList<>();
        asset.clips()
                .forEach(own -> all.add(Clip.of(own.name().isEmpty() ? "Clip " + (all.size() + 1) : own.name(), own)));
        all.addAll(dropped);
        if (MotionBinding.of(asset, builtIn.get(0).motions().get(0), false).boundTrackCount() > 0) {
            all.addAll(builtIn);
        }
        all.add(Clip.REST);
        return all;
    }

    /** A model that has clips starts with its own, and any other goes on with what was playing. */
    private Clip keptOrFirst() {
        if (model == null) {
            return Clip.REST;
        }
        return model.asset().clips().isEmpty() && clips.contains(clip) ? clip : clips.get(0);
    }

    /** With one of {@link #models}. */
    public Show withModel(int index) {
        Show next = new Show(this);
        next.model = models.get(index);
        next.clips = next.clipsOfModel();
        next.clip = next.keptOrFirst();
        return next;
    }

    /** With one of {@link #clips}. */
    public Show withClip(int index) {
        Show next = new Show(this);
        next.clip = clips.get(index);
        return next;
    }

    /** In one of {@link #places}. */
    public Show withPlace(int index) {
        Show next = new Show(this);
        next.inScene = index != STUDIO;
        return next;
    }

    /** The names of the places. */
    public List<String> places() {
        return List.of(scene.name(), stages.isEmpty() ? "Studio" : stages.get(0).name());
    }

    /** The scene that it plays in, or null in the studio. */
    public @Nullable Scene scene() {
        return inScene ? scene.asset() : null;
    }

    /** The characters to choose from. */
    public List<Named<CharacterModel>> models() {
        return models;
    }

    /** The character, or null where effects play alone. */
    public @Nullable Named<CharacterModel> model() {
        return model;
    }

    /** The clips to choose from. */
    public List<Clip> clips() {
        return clips;
    }

    /** The clip that plays. */
    public Clip clip() {
        return clip;
    }

    /** The stages that are shown. */
    public List<Named<CharacterModel>> stages() {
        return inScene ? List.of() : stages;
    }

    /** The effects that were dropped. */
    public List<Named<Effect>> effects() {
        return effects;
    }

    /** What was wrong in the files that are shown, and in the last drop. */
    public List<String> warnings() {
        List<String> all = new ArrayList<>(dropWarnings);
        if (inScene) {
            all.addAll(scene.warnings());
        }
        stages().forEach(stage -> all.addAll(stage.warnings()));
        effects.forEach(effect -> all.addAll(effect.warnings()));
        if (model != null) {
            all.addAll(model.warnings());
            if (dropped.contains(clip)) {
                for (Motion motion : clip.motions()) {
                    warnOfUnbound(MotionBinding.of(model.asset(), motion, false), all);
                }
            }
        }
        return all;
    }

    private void warnOfUnbound(MotionBinding binding, List<String> dest) {
        List<String> names = binding.unboundTracks().stream()
                .filter(UnboundTrack::matters)
                .map(UnboundTrack::name)
                .toList();
        if (!names.isEmpty()) {
            dest.add(clip.name() + ": the model lacks " + names.size() + " of the bones and morphs that it moves: "
                    + String.join(", ", names.subList(0, Math.min(TRACKS_NAMED, names.size())))
                    + (names.size() > TRACKS_NAMED ? ", ..." : ""));
        }
    }
}
