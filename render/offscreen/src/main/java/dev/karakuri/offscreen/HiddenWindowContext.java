package dev.karakuri.offscreen;

import java.io.IOException;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;

/** The context of a GLFW window that is never shown, for systems without surfaceless EGL. */
final class HiddenWindowContext implements GlContext {
    private final long window;

    private HiddenWindowContext(long window) {
        this.window = window;
    }

    static HiddenWindowContext create() throws IOException {
        if (!GLFW.glfwInit()) {
            throw new IOException("no display");
        }
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        long window = GLFW.glfwCreateWindow(16, 16, "karakuri", MemoryUtil.NULL, MemoryUtil.NULL);
        if (window == MemoryUtil.NULL) {
            throw new IOException("the driver has no OpenGL 3.3");
        }
        GLFW.glfwMakeContextCurrent(window);
        if (GL.getFunctionProvider() == null) {
            GL.create();
        }
        return new HiddenWindowContext(window);
    }

    @Override
    public void destroy() {
        GLFW.glfwMakeContextCurrent(MemoryUtil.NULL);
        GLFW.glfwDestroyWindow(window);
    }
}
