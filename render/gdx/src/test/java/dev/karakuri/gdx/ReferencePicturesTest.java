package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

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
        List<Map<String, String>> cases = Corpus.table("mmd/pictures/cameras.tsv");
        assertThat(cases).isNotEmpty();
        try (Offscreen gl = Offscreen.open();
                OffscreenTarget target = gl.newTarget(WIDTH, HEIGHT, 4)) {
            CharacterRenderer renderer = new CharacterRenderer();
            for (Map<String, String> row : cases) {
                Loaded<CharacterModel> model = Mmd.loadModel(Corpus.path("mmd/" + row.get("model")));
                target.clear(0);
                renderer.add(model).render(camera(row), new Lighting(), posed(model.asset(), row));
                renderer.remove(model.asset());
                compare(target.read(), row);
            }
            renderer.dispose();
        }
    }

    private static Puppet posed(CharacterModel model, Map<String, String> row) throws IOException {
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
        double inBoth = 0;
        double inEither = 0;
        double opaque = 0;
        double difference = 0;
        for (int i = 0; i < ours.length; i++) {
            int lesserAlpha = Math.min(ours[i] >>> 24, reference[i] >>> 24);
            inBoth += lesserAlpha >= 128 ? 1 : 0;
            inEither += Math.max(ours[i] >>> 24, reference[i] >>> 24) >= 128 ? 1 : 0;
            for (int shift = 0; shift < 24 && lesserAlpha == 255; shift += 8) {
                difference += Math.abs((ours[i] >> shift & 255) - (reference[i] >> shift & 255));
                opaque++;
            }
        }
        assertThat(inBoth / inEither).as("%s: intersection over union", name).isGreaterThanOrEqualTo(0.97);
        assertThat(difference / opaque)
                .as("%s: mean difference of RGB", name)
                .isLessThanOrEqualTo(Double.parseDouble(row.get("max_rgb_difference")));
    }
}
