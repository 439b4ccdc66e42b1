package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.math.Matrix4;
import dev.karakuri.gdx.internal.material.HookCode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sets the uniforms that a {@link ShaderHook} declares, from inside its callback. A uniform that the current pass does not
 * use is passed over.
 */
public final class HookUniforms {
    private HookCode.@Nullable Slots slots;

    HookUniforms() {}

    HookUniforms on(HookCode.Slots slots) {
        this.slots = slots;
        return this;
    }

    private HookCode.Slots slots() {
        return Objects.requireNonNull(slots);
    }

    /** Sets a {@code float}. */
    public HookUniforms set(String name, float value) {
        slots().program().set(name, value);
        return this;
    }

    /** Sets a {@code vec2}. */
    public HookUniforms set(String name, float x, float y) {
        slots().program().set(name, x, y);
        return this;
    }

    /** Sets a {@code vec3}. */
    public HookUniforms set(String name, float x, float y, float z) {
        slots().program().set(name, x, y, z);
        return this;
    }

    /** Sets a {@code vec4}. */
    public HookUniforms set(String name, float x, float y, float z, float w) {
        slots().program().set(name, x, y, z, w);
        return this;
    }

    /** Sets a {@code mat4}. */
    public HookUniforms set(String name, Matrix4 value) {
        slots().program().set(name, value);
        return this;
    }

    /** Sets a {@code sampler2D}. A hook may have three. */
    public HookUniforms set(String name, GLTexture texture) {
        slots().bind(name, texture.getTextureObjectHandle());
        return this;
    }
}
