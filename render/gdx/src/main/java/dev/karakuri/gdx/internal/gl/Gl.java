package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** The check that every renderer makes first. */
public final class Gl {
    private Gl() {}

    /**
     * The application's GL 3 interface.
     *
     * @throws IllegalStateException if the application was not started with GL 3; the message says how to
     */
    public static GL30 require() {
        GL30 gl = Gdx.gl30;
        if (gl == null) {
            throw new IllegalStateException("Karakuri draws with OpenGL 3.3, and this application has no GL 3 context."
                    + " Call setOpenGLEmulation(GLEmulation.GL30, 3, 3) on its Lwjgl3ApplicationConfiguration, or"
                    + " on Android and the web set useGL30, and make renderers in or after create()");
        }
        return gl;
    }

    /** Binds a 2D texture to a unit that the surrounding {@link GlState} covers. */
    public static void bindTexture(int unit, int handle) {
        GL30 gl = require();
        gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, handle);
    }

    /** Disposes of those that are there. */
    public static void disposeAll(@Nullable Disposable... resources) {
        for (Disposable resource : resources) {
            if (resource != null) {
                resource.dispose();
            }
        }
    }

    /** One integer of GL's state. It allocates, so it is for set-up, not for frames. */
    public static int integer(int name) {
        IntBuffer value = BufferUtils.newIntBuffer(16);
        require().glGetIntegerv(name, value);
        return value.get(0);
    }
}
