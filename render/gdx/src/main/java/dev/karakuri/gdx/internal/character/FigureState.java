package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GLTexture;
import dev.karakuri.animation.Puppet;
import dev.karakuri.gdx.internal.material.HookCode;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A puppet with all that sets its look apart from other copies of its model. The facade checks and fills it. */
public final class FigureState {
    /** With the opacity as alpha. */
    public final Color tint = new Color(1, 1, 1, 1);

    /** With how much of it shows as alpha. */
    public final Color flash = new Color(1, 1, 1, 0);

    public final Vector4f hookData = new Vector4f(0, 0, 0, 0);
    public Puppet puppet;
    public HookCode hook = HookCode.NONE;
    public boolean castsShadow = true;

    /** By material; empty until one is hidden. */
    public boolean[] hidden = {};

    /** By material; empty until one is swapped. */
    public @Nullable GLTexture[] textures = {};

    public FigureState(Puppet puppet) {
        this.puppet = puppet;
    }

    public boolean isHidden(int material) {
        return material < hidden.length && hidden[material];
    }

    public @Nullable GLTexture texture(int material) {
        return material < textures.length ? textures[material] : null;
    }
}
