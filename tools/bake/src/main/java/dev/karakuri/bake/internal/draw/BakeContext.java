package dev.karakuri.bake.internal.draw;

import com.badlogic.gdx.Gdx;
import dev.karakuri.offscreen.Offscreen;
import java.io.IOException;

/** The OpenGL context that lasts for one bake. */
public final class BakeContext {
    private BakeContext() {}

    /** Opens it, unless that would take libGDX's one set of globals from a running application. */
    public static Offscreen open() throws IOException {
        if (Gdx.gl != null) {
            throw new IllegalStateException(
                    "libGDX has an OpenGL context already; bake before the application starts, or in another process");
        }
        return Offscreen.open();
    }
}
