package dev.karakuri.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.cli.Main;
import dev.karakuri.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command in a process of its own, with a real window, real keys and a real mouse. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class PlayProcessTest {
    private static final String SCENE = """
            {"format": "karakuri-scene", "version": 1, "seconds": 4, "ground": {"hillHeight": 0},
             "characters": [{"model": "builtin:cat", "motions": ["builtin:dance"], "turn": %d}]}""";
    private static final WindowLayout LAYOUT = new WindowLayout(420, 236, 1, true);

    @TempDir
    Path folder;

    private Desktop desktop;
    private Process viewer;
    private String window;
    private String lastShot;

    private ProcessBuilder play(String arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow",
                "-Djava.awt.headless=true",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(("play " + arguments).split(" ")));
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        process.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        return process;
    }

    @AfterEach
    void stop() {
        if (viewer != null) {
            viewer.destroyForcibly().onExit().join();
        }
        if (desktop != null) {
            desktop.close();
        }
    }

    @ParameterizedTest
    @CsvSource({"builtin:fire, 'karakuri render'", "absent.pmx, absent.pmx: no such file"})
    void withoutADisplayItPointsToRenderUnlessAFileIsBad(String file, String message) throws Exception {
        assertThat(play(file).start().waitFor()).isEqualTo(1);
        assertThat(lines("err")).singleElement().asString().contains(message);
    }

    @Test
    void aBadFileFailsAsUsualWhereThereIsADisplay() throws Exception {
        desktop = new Desktop(folder);
        Files.writeString(folder.resolve("cut.json"), SCENE.substring(0, 60));
        assertThat(desktop.start(play("cut.json")).waitFor()).isEqualTo(1);
        assertThat(lines("err")).singleElement().asString().startsWith("karakuri: cut.json: line 1");
    }

    @Test
    void aFrameOutsideTheFramesIsWrongUsage() {
        assertThat(Run.karakuri("play", "--frame", 5, "--frames", "10:20").status())
                .isEqualTo(2);
    }

    @Test
    void aUserLooksAroundScrubsEditsAndLeaves() throws Exception {
        desktop = new Desktop(folder);
        save(SCENE.formatted(0));
        Files.writeString(folder.resolve("karakuri-0040.png"), "older");
        viewer = desktop.start(play("scene.json --size 420x236 --frame 40"));
        Await.until("the window", () -> {
            window = desktop.xdotool("search --onlyvisible --name scene.json");
            assertThat(viewer.isAlive()).as("%s", lines("err")).isTrue();
            return !window.isEmpty();
        });
        desktop.xdotool("windowfocus --sync " + window);

        ArgbImage first = shot("");
        assertThat(lastShot).isEqualTo("karakuri-0040-2.png");
        assertThat(folder.resolve("karakuri-0040.png")).hasContent("older");
        assertThat(List.of(first.width(), first.height())).containsExactly(420, 160);

        toggles(first);
        camera(first);
        time();
        edits();
        helpAndResizing();

        desktop.xdotool("key Escape");
        assertThat(viewer.waitFor()).isZero();
        assertThat(lines("err")).hasSize(3);
    }

    private void toggles(ArgbImage first) throws Exception {
        for (String key : List.of("b", "r", "d", "p")) {
            assertThat(difference(first, shot("key " + key))).as(key).isGreaterThan(20);
            assertThat(difference(first, shot("key " + key))).as(key).isZero();
        }
        assertThat(difference(first, shot(click(KeyCommand.BONES)))).isGreaterThan(20);
        assertThat(difference(first, shot("key b"))).isZero();
    }

    private void camera(ArgbImage first) throws Exception {
        ArgbImage turned = shot(drag(1, 200, 100, 260, 110));
        ArgbImage panned = shot(drag(3, 200, 100, 230, 100));
        ArgbImage zoomed = shot("click 4 click 4");
        assertThat(List.of(difference(first, turned), difference(turned, panned), difference(panned, zoomed)))
                .allMatch(pixels -> pixels > 500);
        assertThat(difference(first, shot("key c"))).isZero();
        assertThat(difference(zoomed, shot("key c"))).isZero();
    }

    private void time() throws Exception {
        assertThat(frameAfter("key Right Right Left shift+Right")).isEqualTo(71);
        assertThat(frameAfter("key Home")).isZero();
        ScreenRect track = LAYOUT.track;
        assertThat(frameAfter(drag(1, track.x(), track.middleY(), track.middleX(), 100)))
                .isEqualTo(60);
        assertThat(frameAfter("key End Left Left")).isEqualTo(118);
        desktop.xdotool("key space");
        Await.until("the loop", () -> frameAfter("") < 118);
        desktop.xdotool("key l End Left Left " + click(KeyCommand.PLAY));
        Await.until("the end", () -> frameAfter("") == 120);
    }

    private void edits() throws Exception {
        ArgbImage before = shot("key Home shift+Right p");
        save(SCENE.formatted(90));
        Await.until("a reload", () -> lines("err").size() == 1);
        assertThat(difference(before, shot(""))).isGreaterThan(500);
        assertThat(lastShot).startsWith("karakuri-0030");
        ArgbImage good = shot("");

        assertThat(desktop.count(HudColors.ERROR)).isZero();
        save(SCENE.formatted(0).replace("builtin:cat", "初音/Мику.pmx"));
        Await.until("the error on screen", () -> desktop.count(HudColors.ERROR) > 20);
        assertThat(lines("err").get(1)).contains("karakuri: scene.json: line 2", "初音/Мику.pmx");
        assertThat(difference(good, shot(""))).isZero();

        save(SCENE.formatted(0));
        Await.until("the error to go", () -> desktop.count(HudColors.ERROR) == 0);
        assertThat(difference(before, shot(""))).isZero();
    }

    private void helpAndResizing() throws Exception {
        long bars = desktop.count(HudColors.BAR);
        assertThat(bars).isGreaterThan(420 * 76 / 2);
        assertThat(shot("key Tab").height()).isEqualTo(236);
        Await.until("the bars to go", () -> desktop.count(HudColors.BAR) < bars / 10);
        desktop.xdotool("windowmove " + window + " 0 0 windowsize --sync " + window + " 640 400");
        assertThat(shot("").width()).isEqualTo(640);
        assertThat(desktop.count(HudColors.PANEL)).isLessThan(20_000);
        desktop.xdotool("key h");
        Await.until("the help", () -> desktop.count(HudColors.PANEL) > 100_000);
    }

    /** Saves the scene as editors do: beside it, and then by a rename. */
    private void save(String scene) throws IOException {
        Path beside = Files.writeString(folder.resolve("scene.json~"), scene);
        Files.move(beside, folder.resolve("scene.json"), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Sends events and then the screenshot key, so the picture shows them all. */
    private ArgbImage shot(String events) throws Exception {
        int before = lines("out").size();
        if (!events.isEmpty()) {
            desktop.xdotool(events);
        }
        desktop.xdotool("key s");
        Await.until("a screenshot", () -> lines("out").size() > before);
        lastShot = lines("out").get(before);
        return Images.load(folder.resolve(lastShot));
    }

    private int frameAfter(String events) throws Exception {
        shot(events);
        return Integer.parseInt(lastShot.split("[-.]", -1)[1]);
    }

    private String moveTo(float x, float y) {
        return "mousemove --window " + window + " " + Math.round(x) + " " + Math.round(y);
    }

    private String drag(int button, float x, float y, float toX, float toY) {
        return moveTo(x, y) + " mousedown " + button + " " + moveTo(toX, toY) + " mouseup " + button;
    }

    private String click(KeyCommand action) {
        ScreenRect box = LAYOUT.buttons.stream()
                .filter(button -> button.action() == action)
                .findFirst()
                .orElseThrow()
                .box();
        return moveTo(box.middleX(), box.middleY()) + " click 1";
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }

    private static long difference(ArgbImage one, ArgbImage other) {
        return IntStream.range(0, one.pixels().length)
                .filter(i -> one.pixels()[i] != other.pixels()[i])
                .count();
    }
}
