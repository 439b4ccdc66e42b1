package dev.karakuri.webviewer.browser;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.github.xpenatan.gdx.teavm.backends.web.WebApplication;
import com.github.xpenatan.gdx.teavm.backends.web.WebApplicationConfiguration;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.samples.Sample;
import dev.karakuri.samples.fish.CatAndFish;
import dev.karakuri.samples.forest.ForestWalk;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;

/** Starts the viewer or a game on the page's canvas, and tells the page's {@code karakuriPage} how that went. */
public final class Launcher extends ApplicationAdapter {
    /** After a hitch a game slows down, so that nothing jumps. */
    private static final float LONGEST_STEP = 0.1f;

    private final String name;
    private @Nullable Loaded<CharacterModel> cat;
    private @Nullable Sample game;
    private boolean hasDrawn;
    private String shownStatus = "";

    private Launcher(String name) {
        this.name = name;
    }

    /** Takes one name: {@code viewer}, {@code cat-and-fish} or {@code forest-walk}. */
    @SuppressWarnings("deprecation") // The backend gives WebGL 2 in no other way.
    public static void main(String[] args) {
        WebApplicationConfiguration config = new WebApplicationConfiguration();
        config.useGL30 = true;
        config.antialiasing = true;
        config.baseUrlProvider = () -> "";
        new WebApplication(new Launcher(args[0]), new Preloader(), config) {
            @Override
            protected void onError(Throwable error) {
                report(error);
                failed(String.valueOf(error.getMessage()));
            }
        };
    }

    /** All files are in the script, so there is only the decoder of images to wait for. */
    private static final class Preloader extends ApplicationAdapter {
        @Override
        public void render() {
            if (hasPixmaps()) {
                WebApplication.get().setPreloadReady();
            }
        }
    }

    @Override
    public void create() {
        if (name.equals("viewer")) {
            started(new Viewer());
        }
    }

    /** A game is made over several frames, so that the page can show progress. */
    @Override
    public void render() {
        if (game != null) {
            game.update(Math.min(Gdx.graphics.getDeltaTime(), LONGEST_STEP));
            game.draw();
            if (!hasDrawn) {
                hasDrawn = true;
                started(null);
            }
        } else if (name.equals("cat-and-fish")) {
            game = new CatAndFish(this::caption);
            progress("Drawing", 0.8);
        } else if (cat != null) {
            game = new ForestWalk(cat, this::caption);
            progress("Drawing", 0.6);
        } else if (name.equals("forest-walk")) {
            cat = Cat.model();
            progress("Planting the forest", 0.3);
        }
    }

    private void caption(String status, String help) {
        if (!status.equals(shownStatus)) {
            shownStatus = status;
            showCaptions(status, help);
        }
    }

    /** Writes a fault of ours to the browser's console, with its stack. */
    static void report(Throwable error) {
        logError(error.toString(), JSExceptions.getJSException(error));
    }

    @JSBody(
            params = {"message", "cause"},
            script = "console.error(message, cause);")
    private static native void logError(String message, JSObject cause);

    @JSBody(script = "return !!(window.Gdx && window.Gdx.HEAP8);")
    private static native boolean hasPixmaps();

    @JSBody(params = "engine", script = "karakuriPage.started(engine);")
    private static native void started(@Nullable Engine engine);

    @JSBody(
            params = {"text", "share"},
            script = "karakuriPage.progress(text, share);")
    private static native void progress(String text, double share);

    @JSBody(
            params = {"status", "help"},
            script = "karakuriPage.captions(status, help);")
    private static native void showCaptions(String status, String help);

    @JSBody(params = "message", script = "karakuriPage.failed(message);")
    private static native void failed(String message);
}
