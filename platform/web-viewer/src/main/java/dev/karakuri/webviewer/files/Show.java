package dev.karakuri.webviewer.files;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.animation.UnboundTrack;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What there is to choose from, and what is chosen. A change gives a new one, so one that fails loses nothing. */
public final class Show {
    private static final int TRACKS_NAMED = 5;
    private static final List<String> EYES = List.of("両目", "左目", "右目");

    final Place forest;
    Place place;
    Clip clip;

    /** Null where a stage or an effect is seen alone. */
    @Nullable
    Named<CharacterModel> model;

    @Nullable
    Named<Motion> camera;

    @Nullable
    Named<Effect> effect;

    private final Named<CharacterModel> cat;
    private final List<Clip> builtIn;
    private List<Place> places;
    private List<Named<CharacterModel>> models;
    private List<Clip> clips;
    private List<Clip> dropped = List.of();
    private List<Named<Motion>> cameras = List.of();
    private List<Named<Effect>> effects = List.of();
    private List<String> dropWarnings = List.of();

    /** The cat, dancing in the built-in forest. */
    public Show(Scene forestScene) {
        forest = Place.of(new Named<>("Forest", Loaded.of(forestScene)));
        place = forest;
        places = List.of(forest, Place.STUDIO);
        Performer lead = forestScene.performers().get(0);
        cat = new Named<>("Cat", lead.model());
        model = cat;
        models = List.of(cat);
        clip = new Clip("Dance", lead.motions());
        builtIn = List.of(
                clip, Clip.of("Idle", Cat.idle()), Clip.of("Wave", Cat.wave()), Clip.of("Attack", Cat.attack()));
        clips = clipsOfModel();
    }

    private Show(Show from) {
        forest = from.forest;
        place = from.place;
        clip = from.clip;
        model = from.model;
        camera = from.camera;
        effect = from.effect;
        cat = from.cat;
        builtIn = from.builtIn;
        places = from.places;
        models = from.models;
        clips = from.clips;
        dropped = from.dropped;
        cameras = from.cameras;
        effects = from.effects;
        dropWarnings = from.dropWarnings;
    }

    /** After a drop: each file replaces those of its kind. */
    public Show with(Drop drop) {
        Show next = new Show(this);
        next.dropWarnings =
                Stream.concat(drop.failures().stream(), drop.warnings.stream()).toList();
        if (drop.scenes.isEmpty()) {
            next.takeSubjects(drop);
            next.takeMotions(drop.motions);
        } else {
            next.enter(Place.of(drop.scenes.get(0)));
        }
        return next;
    }

    private void enter(Place scene) {
        moveTo(scene);
        camera = null;
        effect = null;
        Performer lead = scene.lead();
        model = lead == null
                ? null
                : new Named<>(
                        lead.model().asset().name().isEmpty()
                                ? scene.name()
                                : lead.model().asset().name(),
                        Loaded.of(lead.model().asset(), lead.model().images(), List.of()));
        models = model == null ? List.of(cat) : List.of(model, cat);
        clip = lead == null ? Clip.REST : new Clip(scene.name(), lead.motions());
        dropped = lead == null ? List.of() : List.of(clip);
        clips = clipsOfModel();
    }

    private void moveTo(Place given) {
        place = given;
        places = List.of(given, forest, Place.STUDIO);
    }

    /** A dancer takes the place of another on a stage. All else is first seen in the studio. */
    private void takeSubjects(Drop drop) {
        if (drop.characters.isEmpty() && drop.stages.isEmpty() && drop.effects.isEmpty()) {
            return;
        }
        effect = drop.effects.isEmpty() ? null : drop.effects.get(0);
        effects = effect == null ? effects : drop.effects;
        boolean isNextDancer = model != null
                && effect == null
                && drop.characters.stream().anyMatch(each -> each.asset().legLength() > 0);
        if (!drop.stages.isEmpty()) {
            moveTo(new Place(drop.stages.get(0).name(), null, drop.stages));
        } else if (place.stages().isEmpty() || !isNextDancer) {
            place = Place.STUDIO;
        }
        if (!drop.characters.isEmpty()) {
            models = Stream.concat(drop.characters.stream(), Stream.of(cat)).toList();
            cast(models.get(0));
        } else if (!drop.hasMmdStage) {
            cast(null);
        } else if (model == null) {
            cast(models.get(0));
        }
    }

    /**
     * Each motion of a body is a clip, and each of a camera is a camera. Those of a face or a light go with the clips, or
     * else with the present one.
     */
    private void takeMotions(List<Named<Motion>> motions) {
        List<Named<Motion>> bodies = new ArrayList<>();
        List<Named<Motion>> views = new ArrayList<>();
        List<Named<Motion>> others = new ArrayList<>();
        for (Named<Motion> named : motions) {
            Motion motion = named.asset();
            boolean isBody = motion.sourceModel() != null || (motion.boneKeyCount() > 0 && !movesOnlyEyes(motion));
            (isBody ? bodies : motion.hasCamera() && !motion.movesCharacter() ? views : others).add(named);
        }
        if (!views.isEmpty()) {
            cameras = views;
            camera = views.get(0);
        } else if (motions.isEmpty()
                ? model == null || !dropped.contains(clip)
                : !bodies.isEmpty() && dropped.contains(clip)) {
            // A camera is made for one dance, and would look past whatever else comes.
            camera = null;
        }
        if (model == null && !motions.isEmpty()) {
            cast(models.get(0));
        }
        List<Motion> layers = others.stream().map(Named::asset).toList();
        if (!bodies.isEmpty()) {
            play(bodies.stream().map(body -> Clip.of(body.name(), body.asset()).under(layers)));
        } else if (!others.isEmpty()) {
            Clip layered = new Clip(clip.name() + " + " + others.get(0).name(), clip.motions()).under(layers);
            play(Stream.concat(Stream.of(layered), dropped.stream()));
        }
    }

    /** As a face motion may. The cat has MMD's standard bones, so it can tell. */
    private boolean movesOnlyEyes(Motion motion) {
        MotionBinding binding = MotionBinding.of(cat.asset(), motion, false);
        List<String> moved = IntStream.range(0, cat.asset().bones().size())
                .filter(binding::drivesBone)
                .mapToObj(bone -> cat.asset().bones().get(bone).name())
                .toList();
        return !moved.isEmpty() && EYES.containsAll(moved);
    }

    private void play(Stream<Clip> given) {
        dropped = given.toList();
        clips = clipsOfModel();
        clip = dropped.get(0);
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
        if (suits(builtIn.get(0), asset)) {
            all.addAll(builtIn);
        }
        all.add(Clip.REST);
        return all;
    }

    /** The panel's lists, by their names. */
    public Map<String, Choice> choices() {
        return Map.of(
                "models", Choice.of(models, model, Named::name, needsModel() ? null : "None"),
                "clips", Choice.of(clips, clip, Clip::name, null),
                "cameras", Choice.of(cameras, camera, Named::name, "Automatic"),
                "effects", Choice.of(effects, effect, Named::name, "None"),
                "places", Choice.of(places, place, Place::name, null));
    }

    /** With another entry of one of the {@link #choices}. */
    public Show with(String list, int index) {
        Show next = new Show(this);
        switch (list) {
            case "models" -> next.cast(Choice.option(models, index));
            case "clips" -> next.clip = clips.get(index);
            case "cameras" -> next.camera = Choice.option(cameras, index);
            case "effects" -> next.effect = Choice.option(effects, index);
            case "places" -> next.place = places.get(index);
            default -> throw new IllegalArgumentException("list is " + list + "; need one of the choices");
        }
        if (next.model == null && next.needsModel()) {
            next.cast(models.get(0));
        }
        return next;
    }

    private boolean needsModel() {
        return place.lead() != null || (effect == null && place.equals(Place.STUDIO));
    }

    /** A model that has clips starts with its own, and any other goes on with what was playing if that suits it. */
    private void cast(@Nullable Named<CharacterModel> chosen) {
        model = chosen;
        clips = clipsOfModel();
        if (chosen == null) {
            return;
        }
        CharacterModel asset = chosen.asset();
        if (!asset.clips().isEmpty()) {
            clip = clips.get(0);
        } else if (!clips.contains(clip) || !suits(clip, asset)) {
            clip = clips.stream().filter(each -> suits(each, asset)).findFirst().orElse(Clip.REST);
        }
    }

    private static boolean suits(Clip clip, CharacterModel model) {
        if (clip.motions().isEmpty()) {
            return false;
        }
        MotionBinding binding = MotionBinding.of(model, clip.motions().get(0), false);
        return binding.boundTrackCount() > 0
                && (model.legLength() > 0 || binding.unboundTracks().stream().noneMatch(UnboundTrack::matters));
    }

    /** The model that the panel describes: the character, or else a stage; or null. */
    public @Nullable Named<CharacterModel> subject() {
        return model != null || place.stages().isEmpty()
                ? model
                : place.stages().get(0);
    }

    /** The name of the chief thing to be seen. */
    public String title() {
        return model != null ? model.name() : effect != null ? effect.name() : place.name();
    }

    /** The character, or null. */
    public @Nullable CharacterModel character() {
        return model == null ? null : model.asset();
    }

    /** Whether a view that the user chose for {@code other} suits this too. */
    public boolean looksLike(Show other) {
        return model != null
                && model.equals(other.model)
                && place.equals(other.place)
                && Objects.equals(camera, other.camera);
    }

    /** Whether what plays {@code other} plays this as well, once its character is given this one's cycle. */
    public boolean isOtherCycleOf(Show other) {
        return looksLike(other)
                && Objects.equals(effect, other.effect)
                && camera == null
                && canBeSwapped()
                && other.canBeSwapped();
    }

    /** The forest's camera follows the clip that it was made with, so only those that stay in place will do there. */
    private boolean canBeSwapped() {
        return place.scene() == null
                ? clip.isCycle()
                : place.equals(forest) && (builtIn.contains(clip) || clip.equals(Clip.REST));
    }

    /** What was wrong in the files that are shown, and in the last drop. */
    public List<String> warnings() {
        List<String> all = new ArrayList<>(dropWarnings);
        all.addAll(place.warnings());
        if (effect != null) {
            all.addAll(effect.warnings());
        }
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
