package dev.karakuri.webviewer;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.bake.Framing;
import dev.karakuri.content.Builtins;
import dev.karakuri.gdx.SceneRenderer;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.webviewer.files.Drop;
import dev.karakuri.webviewer.files.Show;
import dev.karakuri.webviewer.files.Staging;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The same files on this JVM, with ImageIO and desktop GL. */
final class Desktop {
    private Show show = new Show(Builtins.forest());

    /** Loads files, which are given by their paths. */
    static Drop load(Map<String, byte[]> files) throws IOException {
        Drop drop = new Drop(files, ImageCodec.imageIo());
        while (drop.next() != null) {
            drop.step();
        }
        return drop;
    }

    void drop(Path... filesOrFolders) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (Path top : filesOrFolders) {
            try (Stream<Path> below = Files.walk(top)) {
                for (Path file : below.filter(Files::isRegularFile).toList()) {
                    files.put(top.getParent().relativize(file).toString(), Files.readAllBytes(file));
                }
            }
        }
        show = show.with(load(files));
    }

    ArgbImage draw(int width, int height, double seconds) throws IOException {
        Scene scene = Staging.of(show, width / (float) height).scene();
        try (Offscreen gl = Offscreen.open();
                OffscreenTarget target = gl.newTarget(width, height, 4);
                ScenePlayer player = ScenePlayer.of(scene, SpringPhysics.engine())) {
            player.seek(seconds);
            SceneRenderer renderer = new SceneRenderer(player);
            PerspectiveCamera camera = new PerspectiveCamera(30, width, height);
            renderer.aim(camera);
            target.clear(Framing.backdrop(scene));
            renderer.render(camera);
            renderer.dispose();
            return ArgbImage.wrap(width, height, target.read());
        }
    }
}
