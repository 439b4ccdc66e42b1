package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Real models against the corpus's reference pictures: the same silhouette, and nearly the same colours. */
class ReferencePicturesTest {
    private static final int WIDTH = 512;
    private static final int HEIGHT = 768;

    @Test
    void everyPictureMatches() throws IOException {
        try (Offscreen gl = Offscreen.open()) {
            drawAndCompare(gl);
        }
    }

    @Test
    void everyPictureMatchesOnOpenGlEs() throws IOException {
        try (EsContext es = EsContext.open()) {
            drawAndCompare(es.offscreen);
        }
    }

    private static void drawAndCompare(Offscreen gl) throws IOException {
        List<Map<String, String>> cases = Corpus.table("mmd/pictures/cameras.tsv");
        assertThat(cases).isNotEmpty();
        try (OffscreenTarget target = gl.newTarget(WIDTH, HEIGHT, 4)) {
            CharacterRenderer renderer = new CharacterRenderer();
            for (Map<String, String> row : cases) {
                Loaded<CharacterModel> model = Mmd.loadModel(Corpus.path("mmd/" + row.get("model")));
                target.clear(0);
                renderer.add(model).render(camera(row), new Lighting(), posed(model.asset(), row));
                renderer.remove(model.asset());
                compare(target.read(), row);
            }
            renderer.dispose();
            assertThat(Gdx.gl.glGetError()).isZero();
        }
    }

    static Puppet posed(CharacterModel model, Map<String, String> row) throws IOException {
        Puppet puppet = Puppet.of(model);
        if (!row.get("motion").equals("-")) {
            puppet.play(Mmd.loadMotion(Corpus.path("mmd/" + row.get("motion"))).asset());
        }
        puppet.seek(Double.parseDouble(row.get("frame")) / 30);
        return puppet;
    }

    private static PerspectiveCamera camera(Map<String, String> row) {
        PerspectiveCamera camera = new PerspectiveCamera(Float.parseFloat(row.get("fov")), WIDTH, HEIGHT);
        camera.position.fromString("(" + row.get("eye") + ")");
        camera.lookAt(new Vector3().fromString("(" + row.get("target") + ")"));
        camera.near = 0.1f;
        camera.update();
        return camera;
    }

    private static void compare(int[] ours, Map<String, String> row) throws IOException {
        String name = row.get("picture");
        int[] reference = Images.load(Corpus.path("mmd/pictures/" + name)).pixels();
        assertThat(Pictures.silhouetteOverlap(ours, reference))
                .as("%s: intersection over union", name)
                .isGreaterThanOrEqualTo(0.97);
        assertThat(Pictures.colorDifference(ours, reference))
                .as("%s: mean difference of RGB", name)
                .isLessThanOrEqualTo(Double.parseDouble(row.get("max_rgb_difference")));
    }
}
