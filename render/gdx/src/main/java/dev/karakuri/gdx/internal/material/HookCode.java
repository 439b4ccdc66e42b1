package dev.karakuri.gdx.internal.material;

import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.Program;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game's additions to the shaders. It is told apart by identity. */
public final class HookCode {
    public static final HookCode NONE = new HookCode("", "", "", "", 0, slots -> {});

    /** Where a hook puts the values of its uniforms. */
    public static final class Slots {
        public static final int MOST_TEXTURES = GlState.MOST_TEXTURE_UNITS - TextureUnits.HOOKS;

        private final TextureUnits units;
        private @Nullable Program program;
        private int textures;

        Slots(TextureUnits units) {
            this.units = units;
        }

        /** The program in use. */
        public Program program() {
            if (program == null) {
                throw new IllegalStateException("a hook's uniforms can be set only inside its own callback");
            }
            return program;
        }

        public void bind(String sampler, int handle) {
            if (textures == MOST_TEXTURES) {
                throw new IllegalStateException(sampler + " is one texture too many; a hook may have " + MOST_TEXTURES);
            }
            units.bind(program(), sampler, TextureUnits.HOOKS + textures++, handle);
        }
    }

    /** How far it may move a vertex, in metres. */
    public final float reach;

    final Map<String, String> sources;
    private final Consumer<Slots> uniforms;

    public HookCode(
            String declarations, String vertex, String surface, String color, float reach, Consumer<Slots> uniforms) {
        sources = Map.of(
                "hook-declarations", declarations, "hook-vertex", vertex, "hook-surface", surface, "hook-color", color);
        this.reach = reach;
        this.uniforms = uniforms;
    }

    void applyTo(Program program, Slots slots) {
        slots.program = program;
        slots.textures = 0;
        try {
            uniforms.accept(slots);
        } finally {
            slots.program = null;
        }
    }
}
