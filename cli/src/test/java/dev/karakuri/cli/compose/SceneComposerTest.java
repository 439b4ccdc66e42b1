package dev.karakuri.cli.compose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.options.SceneOptions;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenery;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class SceneComposerTest {
    private final SceneOptions options = new SceneOptions();
    private final List<String> warnings = new ArrayList<>();

    private SceneInputs load(String... files) throws AssetException {
        return SceneInputs.load(options, List.of(files), new CommandLine(CommandSpec.create()));
    }

    private Scene compose(SceneInputs cast) {
        return SceneComposer.compose(cast, options, warnings::add);
    }

    private static <T> Input<T> made(T asset) throws AssetException {
        return new Input<>(InputFile.open("builtin:idle"), Loaded.of(asset));
    }

    /** A model of one triangle, this many metres wide. */
    private static Input<CharacterModel> slab(float metres) throws AssetException {
        float half = metres / 2 / CharacterModel.METRES_PER_UNIT;
        SkinnedMesh mesh = SkinnedMesh.builder()
                .vertex(-half, 0, 0, 0, 1, 0, 0, 0)
                .vertex(half, 0, 0, 0, 1, 0, 0, 0)
                .vertex(0, 1, 0, 0, 1, 0, 0, 0)
                .triangle(0, 1, 2)
                .build();
        return made(CharacterModel.builder().mesh(mesh).build());
    }

    @Test
    void aMotionAlonePlaysOnTheCatInAStudio() throws AssetException {
        Scene scene = compose(load("builtin:walk"));
        assertThat(scene.performers()).hasSize(1);
        assertThat(scene.performers().get(0).model().asset().legLength()).isPositive();
        assertThat(scene.scenery()).isEqualTo(Scenery.studio());
        assertThat(scene.camera()).isNull();
        assertThat(warnings).isEmpty();
    }

    @Test
    void modelsStandApartAndAStageStaysAtTheOriginWithoutMotionOrFloor() throws AssetException {
        Input<CharacterModel> stage = slab(20);
        Scene scene = compose(load("builtin:walk").withModels(List.of(stage, slab(1), slab(2), slab(1))));
        assertThat(scene.performers().stream()
                        .map(each -> Math.round(10 * each.position().x())))
                .containsExactly(0, 18, -13, 0);
        assertThat(scene.performers().stream().map(each -> each.motions().size()))
                .containsExactly(1, 1, 1, 0);
        assertThat(scene.performers().get(3).model()).isSameAs(stage.loaded());
        assertThat(scene.scenery()).isEqualTo(Scenery.none());
    }

    @Test
    void asManyMotionsAsModelsGoOneEachAndOtherwiseAreLayered() throws AssetException {
        SceneInputs two = load("builtin:walk", "builtin:wave");
        List<Motion> motions = two.motions().stream().map(Input::asset).toList();
        assertThat(compose(two).performers().get(0).motions()).isEqualTo(motions);
        assertThat(compose(two.withModels(List.of(slab(1), slab(1)))).performers().stream()
                        .map(Performer::motions))
                .containsExactly(motions.subList(0, 1), motions.subList(1, 2));
    }

    @Test
    void aModelOrAMotionReplacesOnlyItsOwnPartOfTheLead() throws AssetException {
        SceneInputs forest = load("builtin:forest");
        Performer lead = forest.scene().asset().performers().get(0);
        Input<CharacterModel> guest = slab(1);
        Performer withModel =
                compose(forest.withModels(List.of(guest))).performers().get(0);
        assertThat(withModel.model()).isSameAs(guest.loaded());
        assertThat(withModel.motions()).isEqualTo(lead.motions());

        List<Input<Motion>> walk = load("builtin:walk").motions();
        Scene withMotion = compose(forest.withMotions(walk));
        assertThat(withMotion.performers().get(0).model()).isSameAs(lead.model());
        assertThat(withMotion.performers().get(0).motions())
                .containsExactly(walk.get(0).asset());
        assertThat(withMotion.duration()).isEqualTo(walk.get(0).asset().duration());
    }

    @Test
    void aCameraOnlyMotionIsTheCameraAndMovesNobody() throws AssetException {
        Motion.Builder camera = Motion.builder().light(0, new Vector3f(1), new Vector3f(0, -1, 0));
        camera.camera().key(90, new Vector3f(0, 10, 0), new Vector3f(), -45, 30, true);
        Scene scene = compose(load().withMotions(List.of(made(camera.build()))));
        assertThat(scene.camera()).isNotNull();
        assertThat(scene.duration()).isEqualTo(3);
        assertThat(scene.performers().get(0).motions()).isEmpty();
        assertThat(ScenePlayer.of(scene, null).lightColor(new Vector3f())).isEqualTo(new Vector3f(1));
    }

    @Test
    void aTrackThatBindsOnlyLooselyIsNamedWithThatAdvice() throws AssetException {
        Motion.Builder kick = Motion.builder();
        kick.bone("左足IK").key(0, new Vector3f(0, 2, 0), new Quaternionf());
        SceneInputs cast = load().withMotions(List.of(made(kick.build())));
        compose(cast);
        assertThat(warnings).singleElement().asString().contains("左足IK", "--loose-names");
        new CommandLine(options).parseArgs("--loose-names");
        compose(cast);
        assertThat(warnings).hasSize(1);
    }
}
