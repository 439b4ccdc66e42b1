package dev.karakuri.gdx.internal.landscape;

import dev.karakuri.gdx.internal.gl.Program;

/** Passes the scenery's 0xRRGGBB colours to shaders. */
final class Rgb {
    private Rgb() {}

    static void set(Program program, String uniform, int rgb) {
        set(program, uniform, rgb, 1);
    }

    static void set(Program program, String uniform, int rgb, double brightness) {
        float scale = (float) brightness / 255;
        program.set(uniform, (rgb >> 16 & 255) * scale, (rgb >> 8 & 255) * scale, (rgb & 255) * scale);
    }
}
