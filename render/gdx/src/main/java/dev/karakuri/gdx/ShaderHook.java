package dev.karakuri.gdx;

import dev.karakuri.gdx.internal.material.HookCode;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A game's own GLSL, put into the character shaders for the figures that {@link Figure#setHook} gives it to. It works with
 * every kind of material, and with outlines and shadows. Write it for GLSL ES 3.00 to run everywhere. A renderer compiles
 * it at the first draw, and throws with the driver's log if it is refused; so build a hook once, and keep it. Immutable.
 *
 * <p>All three snippets are statements. Each can read {@code vec2 uv}, the figure's {@code vec4 data}, and {@code vec3
 * position} and {@code vec3 normal} in the world.
 *
 * <pre>{@code
 * ShaderHook dissolve = ShaderHook.builder()
 *         .surface("if (position.y > data.x) discard;")
 *         .color("color.rgb += vec3(3.0, 1.2, 0.3) * smoothstep(0.1, 0.0, data.x - position.y);")
 *         .build();
 * figure.setHook(dissolve).setHookData(height, 0, 0, 0);
 * }</pre>
 */
public final class ShaderHook {
    final HookCode code;

    private ShaderHook(Builder builder) {
        Consumer<HookUniforms> uniforms = builder.uniforms;
        HookUniforms target = new HookUniforms();
        code = new HookCode(
                builder.declarations,
                builder.vertex,
                builder.surface,
                builder.color,
                builder.reach,
                slots -> uniforms.accept(target.on(slots)));
    }

    /** Starts a hook that changes nothing. */
    public static Builder builder() {
        return new Builder();
    }

    /** Collects the snippets. For one thread. */
    public static final class Builder {
        private String declarations = "";
        private String vertex = "";
        private String surface = "";
        private String color = "";
        private float reach;
        private Consumer<HookUniforms> uniforms = unused -> {};

        private Builder() {}

        /** Sets uniforms and functions, which both stages see. Names that start with {@code my_} are safe from ours. */
        public Builder declarations(String glsl) {
            declarations = Objects.requireNonNull(glsl, "glsl");
            return this;
        }

        /**
         * Sets what runs for each posed vertex. It may change {@code position}, {@code normal} and {@code uv}, and can also
         * read {@code vec3 restPosition}, in model space.
         *
         * @param reach the furthest that it moves a vertex, in metres, for culling
         */
        public Builder vertex(String glsl, float reach) {
            this.reach = Arguments.notNegative("reach", reach);
            vertex = Objects.requireNonNull(glsl, "glsl");
            return this;
        }

        /**
         * Sets what runs for each fragment before it is lit, in shadow passes too. It may {@code discard}, or change {@code
         * vec4 paint}, which starts as white and multiplies the base colour.
         */
        public Builder surface(String glsl) {
            surface = Objects.requireNonNull(glsl, "glsl");
            return this;
        }

        /**
         * Sets what runs for each lit fragment, before the flash and the fog. It may change {@code vec4 color}, which is
         * sRGB with straight alpha and may pass 1, and can also read the unit vector {@code vec3 toEye}.
         */
        public Builder color(String glsl) {
            color = Objects.requireNonNull(glsl, "glsl");
            return this;
        }

        /** Sets what gives the declared uniforms their values. It runs whenever one of the hook's shaders is taken up. */
        public Builder uniforms(Consumer<HookUniforms> uniforms) {
            this.uniforms = Objects.requireNonNull(uniforms, "uniforms");
            return this;
        }

        /** The hook so far. */
        public ShaderHook build() {
            return new ShaderHook(this);
        }
    }
}
