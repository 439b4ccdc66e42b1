package dev.karakuri.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.cli.Run;
import dev.karakuri.cli.options.PictureSize;
import dev.karakuri.offscreen.Offscreen;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL33C;
import picocli.CommandLine;

/** Drops and reloads, without a window. */
class ViewerStateTest {
    private static final String SCENE = """
            {"format": "karakuri-scene", "version": 1, "seconds": %d, "effects": [{"effect": "builtin:fire"}],
             "characters": [{"model": "builtin:cat", "motions": ["builtin:walk"], "loop": true, "rootMotion": true}],
             "camera": {"keys": [{"eye": [0, 1, 4], "target": [0, 1, 0]}]}, "sky": {}, "ground": {}}""";

    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();
    private Offscreen gl;
    private HotReloader reloader;
    private ViewerState session;

    private void play(Object... arguments) throws IOException {
        PlayCommand play = new PlayCommand();
        CommandLine command = new CommandLine(play).setErr(new PrintWriter(err, true));
        command.parseArgs(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        gl = Offscreen.open();
        reloader = new HotReloader(play.loader(command), play.files, new PictureSize(64, 64));
        session = new ViewerState(reloader, play.loader(command), play.frame);
    }

    @AfterEach
    void close() {
        session.close();
        reloader.close();
        gl.close();
    }

    /** Does something, and waits for the line that says how the load ended. */
    private void after(Executable change) throws Throwable {
        err.getBuffer().setLength(0);
        change.execute();
        Await.until("a load", () -> {
            session.update(0);
            return err.toString().lines().anyMatch(line -> line.matches("(loaded|reloaded|karakuri:) .*"));
        });
    }

    private void drop(Object... files) throws Throwable {
        after(() -> reloader.drop(Stream.of(files).map(String::valueOf).toList()));
    }

    private List<String> shown() {
        return List.of(session.stage().show().title().split("  ·  "));
    }

    private Vector3 eye() {
        PerspectiveCamera camera = new PerspectiveCamera();
        camera.viewportWidth = 64;
        camera.viewportHeight = 64;
        session.update(0);
        session.aim(camera);
        return camera.position;
    }

    private Path scene(int seconds) throws IOException {
        return Files.writeString(folder.resolve("scene.json"), SCENE.formatted(seconds));
    }

    private Path cat(String name) {
        Path file = folder.resolve(name);
        assertThat(Run.karakuri("convert", "builtin:cat", "-o", file).status()).isZero();
        return file;
    }

    @Test
    void aDroppedFileReplacesOnlyItsOwnKindAndABadOneNothing() throws Throwable {
        play("builtin:cat", "builtin:dance", "builtin:fire", "--frame", 20);
        drop("builtin:walk");
        assertThat(shown()).containsExactly("cat", "walk", "fire");
        assertThat(session.timeline().wholeFrame()).isZero();
        Path model = cat("other.pmx");
        drop(model, "builtin:snow");
        assertThat(shown()).containsExactly("other.pmx", "walk", "snow");

        drop(Files.writeString(folder.resolve("notes.txt"), "hello"), "builtin:idle");
        assertThat(shown()).containsExactly("other.pmx", "walk", "snow");
        assertThat(session.notice().text()).contains("notes.txt", "not a kind of file");

        after(() -> Files.delete(model));
        assertThat(session.error().text()).contains("other.pmx", "no such file");
        drop(scene(2));
        assertThat(shown()).containsExactly("scene.json");
        assertThat(session.error()).isNull();
    }

    @Test
    void aFolderIsPagedThrough() throws Throwable {
        Files.copy(cat("a.pmx"), folder.resolve("b.pmx"));
        play(folder, "builtin:walk");
        assertThat(shown()).containsExactly("a.pmx", "walk");
        after(() -> session.perform(KeyCommand.PREVIOUS_MODEL, false));
        assertThat(shown()).containsExactly("b.pmx", "walk");
    }

    @Test
    void theUsersCameraStartsAtEyeWalksWithTheLeadAndSwapsWithTheScenes() throws Throwable {
        play(scene(4), "--frame", 0, "--eye", "3,2,0", "--target", "0,1,0");
        assertThat(eye().dst(3, 2, 0)).isLessThan(1e-4f);
        session.perform(KeyCommand.FORWARD, true);
        Vector3 eye = eye();
        assertThat(eye.z)
                .isGreaterThan(0.1f)
                .isCloseTo(
                        (float) session.stage()
                                .puppets()
                                .get(0)
                                .root()
                                .position()
                                .z(),
                        within(1e-4f));
        session.perform(KeyCommand.CAMERA, false);
        assertThat(eye().dst(0, 1, 4)).isLessThan(1e-4f);
        session.perform(KeyCommand.CAMERA, false);
        assertThat(eye()).isEqualTo(eye);
    }

    @Test
    void reloadsKeepTheTimeAndTheCameraAndLeakNothing() throws Throwable {
        play(scene(2), "--frame", 45);
        session.takeCamera().turn(0.2, 0.1);
        Vector3 eye = eye();
        WindowLayout layout = new WindowLayout(32, 32, 1, false);
        try (VectorCanvas pen = new VectorCanvas();
                ViewportRenderer painter = new ViewportRenderer(gl, pen)) {
            painter.paint(session, layout, false);
            List<Long> objects = liveGlObjects();
            WeakReference<Object> first =
                    new WeakReference<>(session.stage().show().shot().scene());
            for (int seconds : new int[] {30, 400, 5}) {
                after(() -> scene(seconds));
                painter.paint(session, layout, false);
                assertThat(session.timeline().range().end()).isEqualTo(30 * seconds);
            }
            assertThat(session.timeline().wholeFrame()).isEqualTo(45);
            assertThat(eye()).isEqualTo(eye);
            assertThat(liveGlObjects()).isEqualTo(objects).doesNotContain(0L);
            assertThat(GL33C.glGetError()).isZero();
            Await.until("the first version to be collected", () -> {
                System.gc();
                return first.get() == null;
            });
        }
    }

    private static List<Long> liveGlObjects() {
        GL33C.glUseProgram(0);
        return Stream.<IntPredicate>of(
                        GL33C::glIsTexture,
                        GL33C::glIsBuffer,
                        GL33C::glIsProgram,
                        GL33C::glIsShader,
                        GL33C::glIsVertexArray,
                        GL33C::glIsFramebuffer,
                        GL33C::glIsRenderbuffer)
                .map(exists -> IntStream.range(1, 5000).filter(exists).count())
                .toList();
    }
}
