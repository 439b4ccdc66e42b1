package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GLTexture;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.gdx.internal.character.FigureState;
import dev.karakuri.gdx.internal.material.HookCode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A puppet with a look of its own: a tint, an opacity, a hit flash, hidden parts, swapped textures and a shader hook. Only
 * a swapped texture or another hook costs a draw call. Setters copy colours. For the GL thread only.
 *
 * <pre>{@code
 * Figure guard = new Figure(Puppet.of(knight)).setTint(Color.SCARLET).setVisible("Helmet", false);
 * // each frame:
 * guard.setFlash(Color.WHITE, Math.max(0, 1 - 6 * secondsSinceHit));
 * characters.render(camera, lighting, guards);
 * }</pre>
 */
public final class Figure {
    final FigureState state;

    /** One that looks as its model does. The caller still owns and updates the puppet. */
    public Figure(Puppet puppet) {
        state = new FigureState(Objects.requireNonNull(puppet, "puppet"));
    }

    /** The puppet that poses it. */
    public Puppet puppet() {
        return state.puppet;
    }

    /** Multiplies its colour, outline included. Alpha is unused. */
    public Figure setTint(Color tint) {
        Arguments.color("tint", tint);
        state.tint.r = tint.r;
        state.tint.g = tint.g;
        state.tint.b = tint.b;
        return this;
    }

    /** From 1, the default, to 0. */
    public float opacity() {
        return state.tint.a;
    }

    /** Fades it as a whole, with its shadow, from 1 down to 0. Its own hidden surfaces do not show through it. */
    public Figure setOpacity(float opacity) {
        state.tint.a = Arguments.within("opacity", opacity, 0, 1);
        return this;
    }

    /** Mixes a flat colour over it, whatever the light: an amount of 0 is none, and 1 a silhouette. Alpha is unused. */
    public Figure setFlash(Color color, float amount) {
        Arguments.within("amount", amount, 0, 1);
        state.flash.set(Arguments.color("color", color)).a = amount;
        return this;
    }

    /** Sets whether it casts a shadow, as it does by default. */
    public Figure setCastsShadow(boolean casts) {
        state.castsShadow = casts;
        return this;
    }

    /**
     * Shows or hides, with their shadows, all of the model's surfaces that have this name or part name.
     *
     * @throws IllegalArgumentException if none has; the message lists the names
     */
    public Figure setVisible(String name, boolean visible) {
        for (int surface : named(name)) {
            setVisible(surface, visible);
        }
        return this;
    }

    /** Shows or hides one of {@link CharacterModel#surfaces()}. */
    public Figure setVisible(int surface, boolean visible) {
        int count = checked(surface);
        if (state.hidden.length == 0) {
            state.hidden = new boolean[count];
        }
        state.hidden[surface] = !visible;
        return this;
    }

    /** Whether one of {@link CharacterModel#surfaces()} is shown. */
    public boolean isVisible(int surface) {
        checked(surface);
        return !state.isHidden(surface);
    }

    /**
     * Draws the surfaces that have this name or part name with another base colour texture, or with their own for null.
     * The caller keeps it alive, and sets its filters and wraps. Its first row is v = 0, as a loaded image's is.
     *
     * @throws IllegalArgumentException if none has the name; the message lists the names
     */
    public Figure setTexture(String name, @Nullable GLTexture texture) {
        for (int surface : named(name)) {
            setTexture(surface, texture);
        }
        return this;
    }

    /** The same for one of {@link CharacterModel#surfaces()}. */
    public Figure setTexture(int surface, @Nullable GLTexture texture) {
        int count = checked(surface);
        if (state.textures.length == 0) {
            state.textures = new GLTexture[count];
        }
        state.textures[surface] = texture;
        return this;
    }

    /** Draws it with a game's additions to the shaders, or with none for null. */
    public Figure setHook(@Nullable ShaderHook hook) {
        state.hook = hook == null ? HookCode.NONE : hook.code;
        return this;
    }

    /** Sets what its hook reads as {@code data}. Figures that differ only in this still share their draws. */
    public Figure setHookData(float x, float y, float z, float w) {
        if (!(Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z) && Float.isFinite(w))) {
            throw new IllegalArgumentException(
                    "the hook data is (" + x + ", " + y + ", " + z + ", " + w + "); need finite numbers");
        }
        state.hookData.set(x, y, z, w);
        return this;
    }

    /** Returns the number of surfaces. */
    private int checked(int surface) {
        int count = state.puppet.model().surfaces().size();
        if (surface < 0 || surface >= count) {
            throw new IllegalArgumentException("surface is " + surface + "; need 0 to " + (count - 1));
        }
        return count;
    }

    private int[] named(String name) {
        List<SurfaceMaterial> surfaces = state.puppet.model().surfaces();
        int[] found = IntStream.range(0, surfaces.size())
                .filter(i -> surfaces.get(i).name().equals(name)
                        || surfaces.get(i).partName().equals(name))
                .toArray();
        if (found.length == 0) {
            throw new IllegalArgumentException("name is \"" + name + "\"; need one of "
                    + surfaces.stream()
                            .flatMap(surface -> Stream.of(surface.partName(), surface.name()))
                            .distinct()
                            .collect(Collectors.toList()));
        }
        return found;
    }
}
