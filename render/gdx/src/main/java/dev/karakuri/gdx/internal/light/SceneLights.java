package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;

/** How one frame is lit. The facade checks and fills it, and the passes read it. */
public final class SceneLights {
    /** The colour of MMD's default light. */
    public static final float MMD_GREY = 154 / 255f;

    /** The way that the sun's light travels, of unit length. */
    public final Vector3 direction = new Vector3(-0.5f, -1, -0.5f).nor();

    public final Color color = new Color(MMD_GREY, MMD_GREY, MMD_GREY, 1);
    public final Color tint = new Color(1, 1, 1, 1);

    /** Multiplies the ambient light that an MMD material carries. */
    public final Color toonAmbient = new Color(1, 1, 1, 1);

    public final Color fogColor = new Color(0, 0, 0, 1);
    public final LocalLightSet local = new LocalLightSet();
    public float fogStart;
    public float fogEnd = Float.POSITIVE_INFINITY;

    /** Whether fog grows with the square of the distance, as libGDX's does. */
    public boolean fogSquared;

    public SkyRadiance sky = SkyRadiance.DEFAULT;
    /** Multiplies the sky's light. */
    public final Vector3 skyIntensity = new Vector3(1, 1, 1);

    public @Nullable ShadowCascades shadows;
}
