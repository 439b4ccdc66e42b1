package dev.karakuri.gdx.internal.material;

import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.Program;
import java.util.Arrays;

/** Which texture unit holds what while characters are drawn, and what is bound to each, to spare GL calls. */
public final class TextureUnits {
    static final int BASE_COLOR = 0;
    static final int SKY = 5;
    public static final int FIGURE_TABLE = 6;
    public static final int MORPH_TABLE = 7;

    /** For a material's other images, in the order that they are handed out. */
    static final int[] MAPS = {1, 2, 3, 8, 9, 10, 11, 12};

    /** A hook's textures take the units from this one on. */
    static final int HOOKS = 13;

    private final int[] bound = new int[GlState.MOST_TEXTURE_UNITS];

    void forget() {
        Arrays.fill(bound, -1);
    }

    /** Binds a texture, and points a sampler of the program in use at it. */
    void bind(Program program, String sampler, int unit, int handle) {
        if (bound[unit] != handle) {
            bound[unit] = handle;
            Gl.bindTexture(unit, handle);
        }
        program.setInt(sampler, unit);
    }
}
