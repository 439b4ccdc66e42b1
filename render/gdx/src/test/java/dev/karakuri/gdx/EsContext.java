package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.graphics.GL20;
import dev.karakuri.offscreen.Offscreen;
import java.io.IOException;
import java.util.List;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * A real OpenGL ES context, in place of an {@link Offscreen}'s own. EGL's entry points serve any context, so libGDX's
 * desktop binding drives it, and the driver refuses whatever ES lacks.
 */
final class EsContext implements AutoCloseable {
    final Offscreen offscreen;
    private final long display;
    private final long context;

    private EsContext(Offscreen offscreen) {
        this.offscreen = offscreen;
        display = EGL10.eglGetCurrentDisplay();
        EGL12.eglBindAPI(EGL12.EGL_OPENGL_ES_API);
        int[] version = {EGL15.EGL_CONTEXT_MAJOR_VERSION, 3, EGL15.EGL_CONTEXT_MINOR_VERSION, 0, EGL10.EGL_NONE};
        // A context that never has a surface needs no configuration, which LWJGL's checked binding does not allow.
        try (MemoryStack stack = MemoryStack.stackPush()) {
            context = JNI.callPPPPP(
                    display,
                    0L,
                    EGL10.EGL_NO_CONTEXT,
                    MemoryUtil.memAddress(stack.ints(version)),
                    EGL.getCapabilities().eglCreateContext);
        }
        EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, context);
    }

    static EsContext open() throws IOException {
        assumeTrue(Platform.get() == Platform.LINUX, "needs EGL");
        EsContext es = new EsContext(Offscreen.open());
        String asked = System.getenv().getOrDefault("MESA_GLES_VERSION_OVERRIDE", "3.");
        assertThat(Gdx.gl.glGetString(GL20.GL_VERSION)).startsWith("OpenGL ES " + asked);
        List<String> extensions = List.of(Gdx.gl.glGetString(GL20.GL_EXTENSIONS).split(" "));
        Gdx.graphics = new MockGraphics() {
            @Override
            public boolean supportsExtension(String extension) {
                return extensions.contains(extension);
            }
        };
        return es;
    }

    @Override
    public void close() {
        offscreen.close();
        EGL10.eglDestroyContext(display, context);
        EGL12.eglBindAPI(EGL14.EGL_OPENGL_API);
    }
}
