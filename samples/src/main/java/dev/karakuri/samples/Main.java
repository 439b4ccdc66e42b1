package dev.karakuri.samples;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration.GLEmulation;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.samples.crowd.Crowd;
import dev.karakuri.samples.fish.CatAndFish;
import dev.karakuri.samples.forest.ForestWalk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Starts a sample by its name. */
public final class Main {
    private static final String USAGE =
            "usage: samples/run forest-walk [MODEL] | cat-and-fish | crowd [MODEL...] | buffers";

    private Main() {}

    /** Exits with 1 if the model cannot be loaded or there is no display, and with 2 for wrong usage. */
    public static void main(String[] args) {
        String name = args.length == 0 ? "" : args[0];
        try {
            if (name.equals("forest-walk") && args.length <= 2) {
                Loaded<CharacterModel> model = args.length == 2
                        ? AssetOpener.standard().load(Path.of(args[1]), CharacterModel.class)
                        : Cat.model();
                model.warnings().forEach(System.err::println);
                play("Forest walk", () -> new ForestWalk(model));
            } else if (name.equals("cat-and-fish") && args.length == 1) {
                play("Cat and fish", CatAndFish::new);
            } else if (name.equals("crowd")) {
                List<Loaded<CharacterModel>> guests = new ArrayList<>();
                for (int i = 1; i < args.length; i++) {
                    guests.add(AssetOpener.standard().load(Path.of(args[i]), CharacterModel.class));
                }
                play("Crowd", () -> new Crowd(guests, Crowd.USUAL_COUNT));
            } else if (name.equals("buffers") && args.length == 1) {
                System.out.print(Buffers.report());
            } else {
                System.err.println(USAGE);
                System.exit(2);
            }
        } catch (IOException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    private static void play(String title, Supplier<Sample> sample) throws IOException {
        if (System.getProperty("os.name").equals("Linux")
                && System.getenv("DISPLAY") == null
                && System.getenv("WAYLAND_DISPLAY") == null) {
            throw new IOException(title + " needs a display, and DISPLAY is not set");
        }
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setOpenGLEmulation(GLEmulation.GL30, 3, 3);
        config.setTitle(title);
        config.setWindowedMode(1280, 720);
        config.setBackBufferConfig(8, 8, 8, 0, 24, 0, 4);
        config.disableAudio(true);
        // libGDX's own shaders are written for GL 2, which a strict GL 3 driver refuses.
        ShaderProgram.prependVertexCode = """
                #version 330
                #define attribute in
                #define varying out
                """;
        ShaderProgram.prependFragmentCode = """
                #version 330
                #define varying in
                #define texture2D texture
                #define gl_FragColor fragColor
                out vec4 fragColor;
                """;
        new Lwjgl3Application(new SampleListener(sample), config);
    }
}
