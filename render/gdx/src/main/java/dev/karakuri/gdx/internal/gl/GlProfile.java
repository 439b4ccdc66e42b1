package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import java.util.List;
import java.util.Locale;

/** All that differs between the kinds of context that we draw on. */
public enum GlProfile {
    DESKTOP,
    ES,
    WEB;

    private static final int GL_DEPTH_CLAMP = 0x864F;
    private static final int GL_BACK_LEFT = 0x0402;
    private static final List<String> SOFTWARE_DRIVERS =
            List.of("llvmpipe", "softpipe", "swiftshader", "software", "basic render");

    /** That of the current context. It allocates, so it is for set-up, not for frames. */
    public static GlProfile current() {
        String version = String.valueOf(Gl.require().glGetString(GL20.GL_VERSION));
        return version.contains("WebGL") ? WEB : version.contains("OpenGL ES") ? ES : DESKTOP;
    }

    /** Whether the driver's name says that it draws with the CPU. */
    public static boolean isSoftware() {
        String name = String.valueOf(Gl.require().glGetString(GL20.GL_RENDERER)).toLowerCase(Locale.ROOT);
        return SOFTWARE_DRIVERS.stream().anyMatch(name::contains);
    }

    /** The lines that every shader starts with. */
    String shaderHeader() {
        return this == DESKTOP ? "#version 330 core\n#define DEPTH_CLAMP\n" : """
                #version 300 es
                precision highp float;
                precision highp int;
                precision highp sampler2D;
                precision highp sampler2DShadow;
                """;
    }

    /**
     * Switches depth clamping, and returns whether it was on. Where there is none this does nothing, and {@code
     * casterPosition} in the shaders stands in for it.
     */
    public boolean setDepthClamp(GL30 gl, boolean enabled) {
        if (this != DESKTOP) {
            return false;
        }
        boolean before = gl.glIsEnabled(GL_DEPTH_CLAMP);
        GlState.setEnabled(gl, GL_DEPTH_CLAMP, enabled);
        return before;
    }

    /** The name by which a window's colour buffer is asked about. */
    int backBuffer() {
        return this == DESKTOP ? GL_BACK_LEFT : GL20.GL_BACK;
    }

    /** Whether a frame buffer can hold half floats. WebGL turns the extension on when it is asked for. */
    public boolean drawsToHalfFloats() {
        String prefix = this == WEB ? "" : "GL_";
        return this == DESKTOP || Gdx.graphics.supportsExtension(prefix + "EXT_color_buffer_float");
    }
}
