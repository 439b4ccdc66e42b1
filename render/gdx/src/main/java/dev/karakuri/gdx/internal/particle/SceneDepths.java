package dev.karakuri.gdx.internal.particle;

import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.Program;
import java.util.ArrayList;
import java.util.List;

/** The depth textures that {@code scene-depth.glsl} reads in one pass over the particles. A name of 0 is none. */
public final class SceneDepths {
    /** The number of values of {@link #variant}. */
    static final int VARIANTS = 4;

    private static final int SCENE_UNIT = 2;
    private static final int GLASS_UNIT = 5;

    /** The opaque scene's, toward which soft particles fade. */
    public int scene;

    /** That of the nearest translucent surface. */
    public int glass;

    /** Which side of the glass this pass draws. */
    public boolean behindGlass;

    /** Whether the frame buffer's own depth hides particles. */
    public boolean tested = true;

    /** Tells apart the results of {@link #defines}. */
    int variant() {
        return (scene != 0 ? 1 : 0) + (glass != 0 ? 2 : 0);
    }

    List<String> defines() {
        List<String> defines = new ArrayList<>();
        if (scene != 0) {
            defines.add("SCENE_DEPTH");
        }
        if (glass != 0) {
            defines.add("GLASS");
        }
        return defines;
    }

    /** Binds the textures, and sets the uniforms of a program in use. */
    void applyTo(Program program) {
        if (scene != 0) {
            Gl.bindTexture(SCENE_UNIT, scene);
            program.setInt("u_sceneDepth", SCENE_UNIT);
        }
        if (glass != 0) {
            Gl.bindTexture(GLASS_UNIT, glass);
            program.setInt("u_glassDepth", GLASS_UNIT);
            program.setInt("u_behindGlass", behindGlass ? 1 : 0);
        }
    }
}
