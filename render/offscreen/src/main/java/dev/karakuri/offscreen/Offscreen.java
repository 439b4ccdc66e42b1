package dev.karakuri.offscreen;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL32;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Texture;
import java.io.IOException;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/**
 * A libGDX context with OpenGL 3.3 and no window. While it is open, {@link Gdx}'s fields refer to it, so open one at a
 * time, and use and close it on the thread that opened it.
 *
 * <pre>{@code
 * try (Offscreen gl = Offscreen.open(); OffscreenTarget target = gl.newTarget(640, 360, 4)) {
 *     target.clear(0xFF000000);
 *     // Draw with libGDX.
 *     int[] argb = target.read();
 * }
 * }</pre>
 */
public final class Offscreen implements AutoCloseable {
    private final GlContext context;
    private final Application application;
    private final OffscreenGraphics graphics;
    private boolean closed;

    private Offscreen(GlContext context) {
        this.context = context;
        GL.createCapabilities();
        application = new HeadlessApplication(new ApplicationAdapter() {}) {
            @Override
            protected void mainLoop() {
                // The caller drives the frames.
            }
        };
        application.setLogLevel(Application.LOG_ERROR);
        GL30 gl = new Lwjgl3GL32();
        graphics = new OffscreenGraphics(gl);
        install(graphics, gl);
    }

    private static void install(OffscreenGraphics graphics, GL30 gl) {
        Gdx.graphics = graphics;
        Gdx.gl = gl;
        Gdx.gl20 = gl;
        Gdx.gl30 = gl;
    }

    /**
     * Opens a context through EGL on Linux, else through a hidden window.
     *
     * @throws IOException if neither gives OpenGL 3.3; the message says what to install
     */
    public static Offscreen open() throws IOException {
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        boolean linux = Platform.get() == Platform.LINUX;
        String tried = "";
        if (linux) {
            try {
                return new Offscreen(EglContext.create());
            } catch (IOException | LinkageError | IllegalStateException e) {
                tried = "EGL: " + reason(e) + "; ";
            }
        }
        try {
            return new Offscreen(HiddenWindowContext.create());
        } catch (IOException | LinkageError | IllegalStateException e) {
            String advice = linux
                    ? "Install Mesa, which needs no GPU: 'apt install libegl1 libegl-mesa0 libgl1-mesa-dri' on Debian"
                            + " and Ubuntu, 'dnf install mesa-libEGL mesa-dri-drivers' on Fedora"
                    : "Install the driver of your graphics card";
            throw new IOException(
                    "OpenGL 3.3 is not available (" + tried + "hidden window: " + reason(e) + "). " + advice, e);
        }
    }

    /** Puts libGDX on the context that is current on this thread, such as a window's. The caller still owns that. */
    public static Offscreen onCurrentContext() {
        return new Offscreen(() -> {});
    }

    private static String reason(Throwable failure) {
        return failure instanceof IOException ? String.valueOf(failure.getMessage()) : "its library did not load";
    }

    /**
     * A new target, bound for drawing. The caller closes it before this context.
     *
     * @param samples samples a pixel: 1 for no anti-aliasing; more than the driver has gives its most
     * @throws IOException if the driver cannot make one of this size
     */
    public OffscreenTarget newTarget(int width, int height, int samples) throws IOException {
        if (closed) {
            throw new IllegalStateException("the context is closed");
        }
        return OffscreenTarget.create(graphics, width, height, samples);
    }

    /** Destroys the context with all that it holds. Closing it again does nothing. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        // libGDX keeps a list for each application that has had a managed texture.
        Texture.clearAllTextures(application);
        GL.setCapabilities(null);
        context.destroy();
        Gdx.gl = null;
        Gdx.gl20 = null;
        Gdx.gl30 = null;
    }
}
