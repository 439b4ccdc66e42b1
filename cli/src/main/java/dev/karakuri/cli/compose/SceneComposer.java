package dev.karakuri.cli.compose;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.assets.Loaded;
import dev.karakuri.bake.Framing;
import dev.karakuri.bake.spi.EffectCues;
import dev.karakuri.bake.spi.RestBounds;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.UnboundTracks;
import dev.karakuri.cli.options.SceneOptions;
import dev.karakuri.content.Cat;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Makes one scene of the files given. The rules are those of "Several files" in docs/rendering.md. */
public final class SceneComposer {
    /** Metres between neighbours at rest. */
    private static final float GAP = 0.3f;

    private final SceneInputs files;
    private final SceneOptions options;
    private final Consumer<String> warnings;
    private final Scene given;
    private final Scene.Builder scene;
    private final List<Input<Motion>> dances;

    private SceneComposer(SceneInputs files, SceneOptions options, Consumer<String> warnings) {
        this.files = files;
        this.options = options;
        this.warnings = warnings;
        given = files.scene() == null ? Scene.builder().build() : files.scene().asset();
        scene = given.toBuilder();
        dances = files.motions().stream()
                .filter(motion -> motion.asset().movesCharacter())
                .toList();
    }

    /** The scene. It has a camera only if a file gave one. */
    public static Scene compose(SceneInputs files, SceneOptions options, Consumer<String> warnings) {
        return new SceneComposer(files, options, warnings).compose();
    }

    private Scene compose() {
        addModels();
        addEffects();
        addCameraAndLight();
        if (options.seed() != null) {
            scene.seed(options.seed());
        }
        if (files.scene() == null) {
            return scene.scenery(Framing.studio(scene.build())).build();
        }
        // A scene lasts as long as the motions brought to it.
        files.motions().stream()
                .mapToDouble(motion -> motion.asset().duration())
                .filter(seconds -> seconds > 0)
                .max()
                .ifPresent(scene::duration);
        return scene.build();
    }

    private void addModels() {
        List<Loaded<CharacterModel>> characters = new ArrayList<>();
        List<Loaded<CharacterModel>> stages = new ArrayList<>();
        for (Input<CharacterModel> model : files.models()) {
            (RestBounds.of(model.asset()).isStage() ? stages : characters).add(model.loaded());
            if (model.asset().mesh().triangleCount() == 0) {
                warnings.accept(model.name() + ": has no triangles; --show bones draws its skeleton");
            }
        }
        if (characters.isEmpty() && !stages.isEmpty()) {
            characters.add(stages.remove(0));
        }
        Performer oldLead =
                given.performers().isEmpty() ? null : given.performers().get(0);
        if (characters.isEmpty() && oldLead != null) {
            characters.add(oldLead.model());
        } else if (characters.isEmpty()
                && !files.motions().isEmpty()
                && (!dances.isEmpty() || files.effects().isEmpty())) {
            characters.add(Cat.model());
        }
        lineUp(characters, oldLead);
        stages.forEach(stage -> scene.performer(Performer.builder(stage).build()));
    }

    /** The first takes the lead's place, and the others stand to the right and the left of it in turn. */
    private void lineUp(List<Loaded<CharacterModel>> characters, @Nullable Performer oldLead) {
        Vector3fc place = oldLead == null ? new Vector3f() : oldLead.position();
        float scale = oldLead == null ? 1 : oldLead.scale();
        float left = 0;
        float right = 0;
        for (int i = 0; i < characters.size(); i++) {
            Loaded<CharacterModel> model = characters.get(i);
            RestBounds size = RestBounds.of(model.asset());
            float x = i == 0
                    ? 0
                    : i % 2 == 1
                            ? right + GAP - size.min().x()
                            : left - GAP - size.max().x();
            left = Math.min(left, x + size.min().x());
            right = Math.max(right, x + size.max().x());
            Performer.Builder performer = oldLead == null
                    ? Performer.builder(model)
                    : oldLead.toBuilder().model(model);
            performer.position(place.x() + scale * x, place.y(), place.z());
            direct(performer, model, characters.size() == dances.size() ? dances.subList(i, i + 1) : dances);
            if (i == 0) {
                scene.lead(performer.build());
            } else {
                scene.performer(performer.build());
            }
        }
    }

    private void direct(Performer.Builder performer, Loaded<CharacterModel> model, List<Input<Motion>> motions) {
        if (!motions.isEmpty()) {
            performer.motions(motions.stream().map(Input::asset).toList());
        }
        if (options.binding().looseNames()) {
            performer.looseNames(true);
        }
        if (options.binding().fit()) {
            performer.fitLegs(true);
        }
        String on = files.models().size() > 1 ? " on " + model.asset().name() : "";
        for (Input<Motion> motion : motions) {
            UnboundTracks.summary(MotionBinding.of(
                            model.asset(), motion.asset(), options.binding().looseNames()))
                    .forEach(problem -> warnings.accept(motion.name() + on + ": " + problem.message()));
        }
    }

    private void addEffects() {
        boolean amongMetres = files.scene() != null
                || !scene.build().performers().isEmpty()
                || files.effects().stream().anyMatch(effect -> !effect.asset().isPlanar());
        for (Input<Effect> effect : files.effects()) {
            scene.cue(EffectCues.of(effect.loaded(), amongMetres));
        }
    }

    private void addCameraAndLight() {
        String camera = null;
        for (Input<Motion> named : files.motions()) {
            Motion motion = named.asset();
            if (motion.hasCamera()) {
                if (camera != null) {
                    warnings.accept(camera + ": its camera is not used, since " + named.name() + " has one too");
                }
                camera = named.name();
                scene.camera(CameraTrack.of(motion));
            }
            if (motion.hasLight()) {
                scene.lightMotion(motion);
            }
            if (!motion.hasCamera() && !motion.hasLight() && !motion.movesCharacter()) {
                warnings.accept(named.name() + ": has no keys");
            }
        }
    }
}
