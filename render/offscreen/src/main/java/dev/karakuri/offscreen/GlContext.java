package dev.karakuri.offscreen;

/** An OpenGL 3.3 core context that is current on the thread that made it. */
interface GlContext {
    void destroy();
}
