package dev.karakuri.offscreen;

import java.io.IOException;
import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context on EGL's surfaceless platform, which needs neither a display server nor a GPU. */
final class EglContext implements GlContext {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;

    private final long display;
    private final long context;

    private EglContext(long display, long context) {
        this.display = display;
        this.context = context;
    }

    static EglContext create() throws IOException {
        FunctionProvider functions = EGL.getFunctionProvider();
        long getPlatformDisplay = functions.getFunctionAddress("eglGetPlatformDisplayEXT");
        if (getPlatformDisplay == MemoryUtil.NULL) {
            throw new IOException("no driver is installed");
        }
        // LWJGL's own binding refuses the null native display that this platform asks for.
        long display = JNI.callPPP(PLATFORM_SURFACELESS_MESA, MemoryUtil.NULL, MemoryUtil.NULL, getPlatformDisplay);
        check(display != EGL10.EGL_NO_DISPLAY, "no driver has the surfaceless platform");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            check(EGL10.eglInitialize(display, stack.mallocInt(1), stack.mallocInt(1)), "the driver did not start");
            check(EGL12.eglBindAPI(EGL14.EGL_OPENGL_API), "the driver has no desktop OpenGL");
            long context = EGL10.eglCreateContext(
                    display,
                    chooseConfig(display, stack),
                    EGL10.EGL_NO_CONTEXT,
                    stack.ints(
                            EGL15.EGL_CONTEXT_MAJOR_VERSION,
                            3,
                            EGL15.EGL_CONTEXT_MINOR_VERSION,
                            3,
                            EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
                            EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                            EGL10.EGL_NONE));
            check(context != EGL10.EGL_NO_CONTEXT, "the driver has no OpenGL 3.3");
            if (!EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, context)) {
                EGL10.eglDestroyContext(display, context);
                throw new IOException("the driver cannot draw without a surface");
            }
            if (GL.getFunctionProvider() == null) {
                GL.create(functions);
            }
            return new EglContext(display, context);
        }
    }

    private static long chooseConfig(long display, MemoryStack stack) throws IOException {
        IntBuffer wanted = stack.ints(
                EGL10.EGL_SURFACE_TYPE,
                EGL10.EGL_PBUFFER_BIT,
                EGL12.EGL_RENDERABLE_TYPE,
                EGL14.EGL_OPENGL_BIT,
                EGL10.EGL_NONE);
        PointerBuffer config = stack.mallocPointer(1);
        IntBuffer count = stack.mallocInt(1);
        check(EGL10.eglChooseConfig(display, wanted, config, count) && count.get(0) > 0, "no OpenGL configuration");
        return config.get(0);
    }

    private static void check(boolean done, String failure) throws IOException {
        if (!done) {
            throw new IOException(failure);
        }
    }

    /** The display stays initialised: the process shares it, and starting the driver again is slow. */
    @Override
    public void destroy() {
        EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
        EGL10.eglDestroyContext(display, context);
    }
}
