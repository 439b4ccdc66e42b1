package dev.karakuri.web.internal.backend;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.github.xpenatan.gdx.teavm.backends.web.WebApplication;
import com.github.xpenatan.gdx.teavm.backends.web.WebGraphics;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** What {@code BackendPlugin} makes the backend call. */
public final class BackendHooks {
    private BackendHooks() {}

    /** Called once the application is set up, with the names of the embedded resources, one on each line. */
    public static void started(WebApplication application, String resources) throws IOException {
        for (String name : resources.lines().toList()) {
            try (InputStream embedded = ClassLoader.getSystemClassLoader().getResourceAsStream(name);
                    OutputStream file = Gdx.files.classpath(name).write(false, 4096)) {
                file.write(embedded.readAllBytes());
            }
        }
        HTMLElement canvas = HTMLDocument.current().getElementById(application.getConfig().canvasID);
        // A browser gives a context back only to a page that says so.
        canvas.addEventListener("webglcontextlost", event -> event.preventDefault());
        canvas.addEventListener("webglcontextrestored", event -> reload(application));
    }

    /** Draws a frame, unless the context is lost: then every question to GL would be answered with null. */
    public static void render(WebGraphics graphics, ApplicationListener game) {
        if (!(Gdx.gl30 instanceof QueryingWebGl gl && gl.isLost())) {
            graphics.render(game);
        }
    }

    /** What libGDX does on Android. Our renderers notice it, and build their objects again. */
    private static void reload(WebApplication application) {
        if (Gdx.gl30 instanceof RememberingWebGl gl) {
            gl.forget();
        }
        Mesh.invalidateAllMeshes(application);
        Texture.invalidateAllTextures(application);
        ShaderProgram.invalidateAllShaderPrograms(application);
        GLFrameBuffer.invalidateAllFrameBuffers(application);
    }
}
