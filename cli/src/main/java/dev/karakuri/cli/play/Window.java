package dev.karakuri.cli.play;

import dev.karakuri.assets.spi.Text;
import dev.karakuri.cli.options.PictureSize;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * A GLFW window with an OpenGL 3.3 context. libGDX's own would hide the screen's density, held keys and the modifiers of
 * an event, and could not sleep until one comes. For the main thread only.
 */
final class Window implements AutoCloseable {
    private static final String ADVICE = "; 'karakuri render' draws the same to a picture or a video without one";
    private static final int LONGEST_TITLE = 200;

    /** Positions are in points, from the top left. */
    interface Listener {
        void act(KeyCommand action, boolean shift);

        void pressed(boolean mainButton, boolean shift);

        void released();

        void moved(double x, double y);

        void scrolled(double notches);

        void dropped(List<String> files);

        /** The size or the density changed, or the window was uncovered. */
        void resized();
    }

    private final long handle;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private final float[] scale = new float[1];

    private Window(long handle) {
        this.handle = handle;
    }

    /** Connects to the display, or says why there is none. */
    static void requireDisplay() throws IOException {
        boolean onlyX11 = Platform.get() == Platform.LINUX && !isSet("WAYLAND_DISPLAY");
        if (onlyX11 && !isSet("DISPLAY")) {
            throw new IOException("play needs a display, and DISPLAY is not set" + ADVICE);
        }
        try {
            if (onlyX11) {
                // Trying Wayland first would print its complaints.
                GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            }
            if (!GLFW.glfwInit()) {
                throw new IOException("play needs a display, and could not open it" + ADVICE);
            }
        } catch (LinkageError e) {
            throw new IOException("play needs a window, and the library for that did not load" + ADVICE, e);
        }
    }

    private static boolean isSet(String variable) {
        return !System.getenv().getOrDefault(variable, "").isEmpty();
    }

    /** A hidden window of a size in points, whose context is current. It follows {@link #requireDisplay}. */
    static Window create(PictureSize size) throws IOException {
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHintString(GLFW.GLFW_X11_CLASS_NAME, "Karakuri");
        GLFW.glfwWindowHintString(GLFW.GLFW_X11_INSTANCE_NAME, "karakuri");
        long handle = GLFW.glfwCreateWindow(size.width(), size.height(), "Karakuri", MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            GLFW.glfwTerminate();
            throw new IOException("play needs a window with OpenGL 3.3, which this display does not offer" + ADVICE);
        }
        GLFW.glfwMakeContextCurrent(handle);
        GLFW.glfwSwapInterval(1);
        return new Window(handle);
    }

    /** Shows the window, and sends its events to a listener during {@link #waitForEvents}. */
    void open(Listener listener) {
        GLFW.glfwSetKeyCallback(handle, (window, key, scancode, stroke, modifiers) -> {
            int labelled = asLabelled(key, scancode);
            KeyCommand action = (modifiers & (GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_SUPER)) != 0
                    ? KeyCommand.ofChord(labelled, hasShift(modifiers))
                    : KeyCommand.ofKey(labelled);
            boolean struck =
                    stroke == GLFW.GLFW_PRESS || (stroke == GLFW.GLFW_REPEAT && action != null && action.repeats());
            if (action != null && struck && (modifiers & GLFW.GLFW_MOD_ALT) == 0) {
                listener.act(action, hasShift(modifiers));
            }
        });
        GLFW.glfwSetMouseButtonCallback(handle, (window, button, stroke, modifiers) -> {
            if (stroke == GLFW.GLFW_PRESS) {
                listener.pressed(button == GLFW.GLFW_MOUSE_BUTTON_LEFT, hasShift(modifiers));
            } else {
                listener.released();
            }
        });
        GLFW.glfwSetCursorPosCallback(handle, (window, x, y) -> {
            double points = pointsPerCursorUnit();
            listener.moved(points * x, points * y);
        });
        GLFW.glfwSetScrollCallback(handle, (window, across, up) -> listener.scrolled(up));
        GLFW.glfwSetDropCallback(
                handle,
                (window, count, names) -> listener.dropped(IntStream.range(0, count)
                        .mapToObj(i -> GLFWDropCallback.getName(names, i))
                        .toList()));
        GLFW.glfwSetFramebufferSizeCallback(handle, (window, wide, high) -> listener.resized());
        GLFW.glfwSetWindowContentScaleCallback(handle, (window, across, up) -> listener.resized());
        GLFW.glfwSetWindowRefreshCallback(handle, window -> listener.resized());
        GLFW.glfwShowWindow(handle);
        listener.resized();
    }

    /** GLFW names keys by their place on a US keyboard. A Latin letter is taken as the user's layout has it. */
    private static int asLabelled(int key, int scancode) {
        String label = key >= GLFW.GLFW_KEY_ESCAPE ? null : GLFW.glfwGetKeyName(key, scancode);
        return label != null && label.matches("[a-zA-Z]") ? Character.toUpperCase(label.charAt(0)) : key;
    }

    private static boolean hasShift(int modifiers) {
        return (modifiers & GLFW.GLFW_MOD_SHIFT) != 0;
    }

    /** False while it is minimised. */
    boolean hasPixels() {
        GLFW.glfwGetFramebufferSize(handle, width, height);
        return width[0] > 0 && height[0] > 0;
    }

    /** The layout for its present size and density. */
    WindowLayout layout(boolean wantsBars) {
        GLFW.glfwGetFramebufferSize(handle, width, height);
        return new WindowLayout(width[0], height[0], pixelsPerPoint(), wantsBars);
    }

    private float pixelsPerPoint() {
        GLFW.glfwGetWindowContentScale(handle, scale, null);
        return Math.max(1, scale[0]);
    }

    /** The cursor is in pixels on X11 and Windows, and in points on macOS and Wayland. */
    private double pointsPerCursorUnit() {
        GLFW.glfwGetWindowSize(handle, width, null);
        double units = Math.max(1, width[0]);
        GLFW.glfwGetFramebufferSize(handle, width, null);
        return width[0] / units / pixelsPerPoint();
    }

    void setTitle(String files) {
        String shown = Text.printable(files.substring(0, Math.min(files.length(), LONGEST_TITLE)));
        GLFW.glfwSetWindowTitle(handle, shown + " - Karakuri");
    }

    /** Delivers the events that have come, and if there are none waits at most this long for one. */
    void waitForEvents(double seconds) {
        if (seconds > 0) {
            GLFW.glfwWaitEventsTimeout(seconds);
        } else {
            GLFW.glfwPollEvents();
        }
    }

    void swap() {
        GLFW.glfwSwapBuffers(handle);
    }

    boolean shouldClose() {
        return GLFW.glfwWindowShouldClose(handle);
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwTerminate();
    }
}
