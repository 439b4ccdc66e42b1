package dev.karakuri.cli.play;

import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** What a key or a button asks for. */
enum KeyCommand {
    PLAY,
    BACK,
    FORWARD,
    START,
    END,
    LOOP,
    BONES,
    BODIES,
    PHYSICS,
    SHADOWS,
    CAMERA,
    RESET_VIEW,
    PREVIOUS_MODEL,
    NEXT_MODEL,
    SCREENSHOT,
    CLIPS,
    PREVIOUS_CLIP,
    NEXT_CLIP,
    TUNE,
    UNDO,
    REDO,
    SAVE,
    BARS,
    HELP,
    QUIT;

    /** The action of a GLFW key code, or null. */
    static @Nullable KeyCommand ofKey(int key) {
        return switch (key) {
            case GLFW.GLFW_KEY_SPACE -> PLAY;
            case GLFW.GLFW_KEY_LEFT -> BACK;
            case GLFW.GLFW_KEY_RIGHT -> FORWARD;
            case GLFW.GLFW_KEY_HOME -> START;
            case GLFW.GLFW_KEY_END -> END;
            case GLFW.GLFW_KEY_L -> LOOP;
            case GLFW.GLFW_KEY_B -> BONES;
            case GLFW.GLFW_KEY_R -> BODIES;
            case GLFW.GLFW_KEY_P -> PHYSICS;
            case GLFW.GLFW_KEY_D -> SHADOWS;
            case GLFW.GLFW_KEY_C -> CAMERA;
            case GLFW.GLFW_KEY_F -> RESET_VIEW;
            case GLFW.GLFW_KEY_PAGE_UP -> PREVIOUS_MODEL;
            case GLFW.GLFW_KEY_PAGE_DOWN -> NEXT_MODEL;
            case GLFW.GLFW_KEY_S, GLFW.GLFW_KEY_F12 -> SCREENSHOT;
            case GLFW.GLFW_KEY_M -> CLIPS;
            case GLFW.GLFW_KEY_UP -> PREVIOUS_CLIP;
            case GLFW.GLFW_KEY_DOWN -> NEXT_CLIP;
            case GLFW.GLFW_KEY_T -> TUNE;
            case GLFW.GLFW_KEY_TAB -> BARS;
            case GLFW.GLFW_KEY_H, GLFW.GLFW_KEY_F1 -> HELP;
            case GLFW.GLFW_KEY_ESCAPE -> QUIT;
            default -> null;
        };
    }

    /** The same while Control or Command is held. */
    static @Nullable KeyCommand ofChord(int key, boolean shift) {
        return switch (key) {
            case GLFW.GLFW_KEY_Z -> shift ? REDO : UNDO;
            case GLFW.GLFW_KEY_Y -> REDO;
            case GLFW.GLFW_KEY_S -> SAVE;
            default -> null;
        };
    }

    /** Whether holding its key does it again and again. */
    boolean repeats() {
        return this == BACK || this == FORWARD || this == PREVIOUS_CLIP || this == NEXT_CLIP;
    }
}
