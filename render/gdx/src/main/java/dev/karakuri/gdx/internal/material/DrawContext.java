package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.gdx.internal.light.SceneLights;
import org.jspecify.annotations.Nullable;

/** All that a material needs, beside its own values, to be drawn once. The painter's caller sets the public fields. */
public final class DrawContext {
    /** Multiplies the width of outlines. */
    public float edgeScale = 1;

    public HookCode hook = HookCode.NONE;

    /** Whether the figures are partly clear as a whole. */
    public boolean faded;

    /** The figure's clock, for materials that move. */
    public double seconds;

    /** The texture that stands in for the base colour's, or null. */
    public @Nullable GLTexture swapped;

    final MaterialLibrary library;
    final TextureUnits units = new TextureUnits();
    final Vector3 linearTint = new Vector3();
    Camera camera = new OrthographicCamera(1, 1);
    SceneLights lights = new SceneLights();

    DrawContext(MaterialLibrary library) {
        this.library = library;
    }

    /** Metres in half of the picture's height, for each unit of clip w. */
    float halfHeight() {
        return 1 / Math.abs(camera.projection.val[Matrix4.M11]);
    }
}
