package dev.karakuri.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.cli.options.PictureSize;
import dev.karakuri.effects.Effects;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.particles.EffectEmitter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Presses and drags, without a window. */
class TuningPanelTest {
    private static final String TYPED = "\uFEFF" + """
            // 火花
            {"format": "karakuri-effect", "version": 1,
             "emitters": [{
                "name": "sparks", "looping": true,
                "rate": 2.0e1, /* a second */ "drag": 0.5,
                "color": ["#FF0000", "#00ff00",],
                "size": {"to": 1, "curve": [[0, 0], /* peak */ [0.5, 1], [1, 0]]},
                "alpha": {"to": 1, "curve": "Fall"} // the last
             }]}
            """.replace("\n", "\r\n");

    @TempDir
    Path folder;

    private Path file;
    private Offscreen gl;
    private HotReloader reloader;
    private ViewerState session;
    private TuningPanel panel;

    private void play(String argument) throws IOException {
        PlayCommand play = new PlayCommand();
        CommandLine command = new CommandLine(play).setErr(new PrintWriter(new StringWriter()));
        command.parseArgs(argument, "--background", "#000000");
        gl = Offscreen.open();
        reloader = new HotReloader(play.loader(command), play.files, new PictureSize(64, 64));
        session = new ViewerState(reloader, play.loader(command), null);
        panel = new TuningPanel(session, play.loader(command), folder);
        panel.place(new ScreenRect(0, 0, 800, 900));
    }

    private void playTyped() throws IOException {
        file = Files.writeString(folder.resolve("sparks.json"), TYPED);
        play(file.toString());
    }

    @AfterEach
    void close() {
        session.close();
        reloader.close();
        gl.close();
    }

    private ScreenRect boxOf(Class<? extends TuningControl> kind, int index) throws IOException {
        return panel.controls().stream()
                .filter(kind::isInstance)
                .toList()
                .get(index)
                .box();
    }

    private void drag(double x, double y, double right, double down) {
        panel.pressed(x, y, true, false);
        for (int step = 1; step <= 2; step++) {
            panel.moved(x + right * step / 2, y + down * step / 2);
            panel.update();
        }
        panel.released();
    }

    private void drag(ScreenRect box, double right) {
        drag(box.middleX(), box.middleY(), right, 0);
    }

    private void click(String label) throws IOException {
        drag(
                panel.controls().stream()
                        .filter(control -> control instanceof TuningControl.Button button
                                && button.text().equals(label))
                        .findFirst()
                        .orElseThrow()
                        .box(),
                0);
    }

    private EffectEmitter playing() {
        return session.stage()
                .show()
                .shot()
                .scene()
                .cues()
                .get(0)
                .effect()
                .asset()
                .emitters()
                .get(0);
    }

    private String saved() throws IOException {
        click("Save");
        return Files.readString(file);
    }

    @Test
    void aDragIsOneStepThatPlaysAtOnceAndSavesNothingElse() throws IOException {
        playTyped();
        drag(boxOf(TuningControl.NumberField.class, 0), 55);
        assertThat(playing().rate().most()).isEqualTo(25.5f);
        assertThat(Files.readString(file)).isEqualTo(TYPED);
        assertThat(panel.perform(KeyCommand.QUIT)).isFalse();
        assertThat(saved()).isEqualTo(TYPED.replace("2.0e1", "25.5"));
        click("Undo");
        assertThat(playing().rate().most()).isEqualTo(20);
        assertThat(saved()).isEqualTo(TYPED);
        click("Redo");
        assertThat(playing().rate().most()).isEqualTo(25.5f);
    }

    @Test
    void aValueThatBreaksARuleLeavesTheLastGoodOne() throws IOException {
        playTyped();
        drag(boxOf(TuningControl.NumberField.class, 1), -80);
        assertThat(playing().drag()).isEqualTo(0.1f);
        assertThat(session.notice().text()).contains("need 0 to 1000");
    }

    @Test
    void coloursCurvesAndNewSettingsAreWrittenInPlace() throws IOException {
        playTyped();
        drag(boxOf(TuningControl.Swatch.class, 0), 0);
        drag(boxOf(ColorSlider.class, 0), 0);
        ScreenRect size = boxOf(CurveEditor.class, 0);
        drag(size.middleX(), size.y() + 7, 0, 31);
        panel.pressed(size.x() + 7, size.bottom() - 7, false, false);
        ScreenRect alpha = boxOf(CurveEditor.class, 1);
        drag(alpha.middleX(), alpha.y() + 7, 0, 0);
        click("+ spin");
        click("~");
        assertThat(saved())
                .isEqualTo(TYPED.replace("#FF0000", "#00ffff")
                        .replace("[[0, 0], /* peak */ [0.5, 1]", "[/* peak */ [0.5, 0.5]")
                        .replace("\"Fall\"} // the last", "[[0, 1], [0.5, 1], [1, 0]]}, // the last\r\n    \"spin\": 0")
                        .replace("2.0e1", "{\"to\": 2.0e1, \"curve\": [[0, 1], [1, 1]]}"));
        assertThat(playing().color().color(0)).isEqualTo(0x00ffff);
    }

    @Test
    void anotherProgramsEditIsNeitherOverwrittenNorTheEndOfOurs() throws Exception {
        playTyped();
        drag(boxOf(TuningControl.NumberField.class, 0), 50);
        String theirs = TYPED.replace("0.5,\r", "7,\r");
        Files.writeString(file, theirs);
        assertThat(saved()).isEqualTo(theirs);
        Await.until("the reload", () -> {
            session.update(0);
            panel.update();
            return playing().drag() == 7;
        });
        click("Undo");
        assertThat(playing().rate().most()).isEqualTo(25);
    }

    @Test
    void aBuiltInIsSavedBesideAFileOfItsName() throws IOException {
        Files.writeString(folder.resolve("flash.json"), "mine");
        play("builtin:flash");
        drag(boxOf(TuningControl.NumberField.class, 1), 20);
        click("Save");
        assertThat(folder.resolve("flash.json")).hasContent("mine");
        assertThat(Effects.load(folder.resolve("flash-2.json"))
                        .asset()
                        .emitters()
                        .get(0)
                        .bursts()
                        .get(0)
                        .minCount())
                .isEqualTo(3);
    }
}
