package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.gl.Srgb;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The corpus's glTF and VRM models beside three.js and three-vrm, under the same camera and light. {@code
 * -Dpictures=FOLDER} keeps both sides.
 */
class ThreeJsComparisonTest {
    private static final int SIDE = 256;
    private static final List<String> MODELS = List.of(
            "models/knight.glb",
            "models/soldier.glb",
            "models/robot.glb",
            "models/sword/sword_1handed.gltf",
            "models/godette.vrm",
            "khronos/NormalTangentTest.glb",
            "khronos/TextureSettingsTest.glb",
            "vrm1/mtoon/mtoon.gltf",
            "vrm1/uv-animation.vrm");

    private static final Color ZENITH = new Color(0.6f, 0.72f, 0.9f, 1);
    private static final Color HORIZON = new Color(0.62f, 0.6f, 0.58f, 1);
    private static final Color GROUND = new Color(0.35f, 0.28f, 0.2f, 1);

    @Test
    void silhouettesAndColoursAgree(@TempDir Path folder) throws Exception {
        Lighting lighting = new Lighting().setDirection(0.5f, -0.7f, -0.6f).setColor(new Color(0.8f, 0.76f, 0.7f, 1));
        List<int[]> ours = new ArrayList<>();
        List<String> views = new ArrayList<>();
        try (Offscreen gl = Offscreen.open();
                OffscreenTarget target = gl.newTarget(SIDE, SIDE, 4)) {
            CharacterRenderer renderer = new CharacterRenderer();
            for (String file : MODELS) {
                Loaded<CharacterModel> model =
                        AssetOpener.standard().load(Corpus.path("gltf/" + file), CharacterModel.class);
                boolean isVrm = file.contains("vrm");
                Puppet puppet = Puppet.of(model.asset());
                PerspectiveCamera camera = Pictures.framing(puppet, SIDE, SIDE);
                lighting.setSky(
                        isVrm
                                ? SkyLight.gradient(HORIZON, HORIZON, HORIZON)
                                : SkyLight.gradient(ZENITH, HORIZON, GROUND));
                target.clear(0);
                renderer.add(model).render(camera, lighting, puppet);
                ours.add(target.read());
                views.add(String.format(
                        "{\"file\": \"%s\", \"eye\": %s, \"direction\": %s, \"fov\": %s, \"near\": %s, \"far\": %s}",
                        file,
                        json(camera.position),
                        json(camera.direction),
                        camera.fieldOfView,
                        camera.near,
                        camera.far));
            }
            renderer.dispose();
        }
        Color sun = lighting.color();
        String json = String.format(
                "{\"side\": %s, \"sun\": %s, \"sunColor\": %s, \"sky\": %s, \"views\": %s}",
                SIDE,
                json(lighting.direction(new Vector3())),
                List.of(sun.r, sun.g, sun.b),
                Stream.of(ZENITH, HORIZON, GROUND)
                        .map(color -> json(Srgb.toLinear(color, new Vector3())))
                        .toList(),
                views);
        compare(ours, new ThreeJs(Corpus.path("gltf"), json, SIDE, views.size()).draw(folder));
    }

    private static String json(Vector3 vector) {
        return List.of(vector.x, vector.y, vector.z).toString();
    }

    private static void compare(List<int[]> ours, List<int[]> theirs) throws IOException {
        SoftAssertions softly = new SoftAssertions();
        for (int i = 0; i < MODELS.size(); i++) {
            String name = Path.of(MODELS.get(i)).getFileName().toString();
            double overlap = Pictures.silhouetteOverlap(ours.get(i), theirs.get(i));
            double difference = Pictures.colorDifference(ours.get(i), theirs.get(i));
            softly.assertThat(overlap).as("%s: intersection over union", name).isGreaterThanOrEqualTo(0.98);
            softly.assertThat(difference).as("%s: mean difference of RGB", name).isLessThanOrEqualTo(8);
            String kept = System.getProperty("pictures");
            if (kept != null) {
                System.out.printf("%s: overlap %.4f, difference %.2f%n", name, overlap, difference);
                Files.write(
                        Path.of(kept, name + "-ours.png"), Images.encodePng(ArgbImage.wrap(SIDE, SIDE, ours.get(i))));
                Files.write(
                        Path.of(kept, name + "-three.png"),
                        Images.encodePng(ArgbImage.wrap(SIDE, SIDE, theirs.get(i))));
            }
        }
        softly.assertAll();
    }
}
