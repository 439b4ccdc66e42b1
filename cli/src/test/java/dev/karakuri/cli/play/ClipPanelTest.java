package dev.karakuri.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.cli.options.PictureSize;
import dev.karakuri.content.Cat;
import dev.karakuri.gltf.GlbExporter;
import dev.karakuri.offscreen.Offscreen;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Clicks and drags, without a window, on a model whose clips each hold one bone at a height. */
class ClipPanelTest {
    private Offscreen gl;
    private HotReloader reloader;
    private ViewerState session;
    private ClipPanel panel;

    @BeforeEach
    void play(@TempDir Path folder) throws IOException {
        var cat = Cat.model();
        GlbExporter exporter = GlbExporter.of(cat);
        Puppet puppet = Puppet.of(cat.asset());
        for (int metres = 1; metres <= 3; metres++) {
            puppet.bone(0).setLocalOffset(0, metres / CharacterModel.METRES_PER_UNIT, 0);
            exporter.addAnimation("up " + metres).record(puppet, metres / 10.0);
        }
        exporter.write(folder.resolve("lift.glb"));
        PlayCommand play = new PlayCommand();
        CommandLine command = new CommandLine(play).setErr(new PrintWriter(new StringWriter()));
        command.parseArgs(folder.resolve("lift.glb").toString(), "--no-physics");
        gl = Offscreen.open();
        reloader = new HotReloader(play.loader(command), play.files, new PictureSize(64, 64));
        session = new ViewerState(reloader, play.loader(command), null);
        panel = new ClipPanel(session);
        panel.place(new ScreenRect(0, 0, 800, 600));
        panel.update();
    }

    @AfterEach
    void close() {
        session.close();
        reloader.close();
        gl.close();
    }

    @Test
    void oneClipPlaysAndTwoBlendThroughScrubbingAndAReload() {
        click(panel.rowBox(2), false);
        assertHeight(3);
        assertThat(session.timeline().range().end()).isCloseTo(9, within(1e-3));

        click(panel.rowBox(0), true);
        assertHeight(2);
        ScreenRect slider = panel.slider();
        panel.pressed(slider.x(), slider.middleY(), false);
        panel.moved(slider.x() + 0.75 * slider.width());
        panel.released();
        assertThat(panel.update()).isTrue();
        assertHeight(1.5f);

        session.timeline().seek(400);
        session.update(0);
        session.swapStage(session.stage().show());
        panel.update();
        assertHeight(1.5f);

        click(panel.rowBox(0), true);
        assertHeight(3);
    }

    @Test
    void keysGoRoundTheListWhichScrollsToFollow() {
        panel.place(new ScreenRect(0, 0, 800, 145));
        panel.perform(KeyCommand.PREVIOUS_CLIP, false);
        assertHeight(3);
        click(panel.rowBox(0), false);
        assertHeight(2);
        panel.scrolled(1);
        click(panel.rowBox(0), false);
        assertHeight(1);
        panel.perform(KeyCommand.NEXT_CLIP, true);
        assertHeight(1.5f);

        session.perform(KeyCommand.CLIPS, false);
        assertThat(panel.contains(panel.rowBox(0).middleX(), panel.rowBox(0).middleY()))
                .isFalse();
    }

    private void click(ScreenRect box, boolean partner) {
        assertThat(panel.contains(box.middleX(), box.middleY())).isTrue();
        panel.pressed(box.middleX(), box.middleY(), partner);
        panel.released();
    }

    private void assertHeight(float metres) {
        assertThat(session.stage().puppets().get(0).bone("全ての親").position(new Vector3f()).y)
                .isCloseTo(metres, within(1e-4f));
    }
}
