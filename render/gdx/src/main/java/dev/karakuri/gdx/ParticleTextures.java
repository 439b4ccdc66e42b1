package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The textures of the effects that a renderer knows, by effect and name. */
final class ParticleTextures implements Disposable {
    private static final class Known {
        final Map<String, ParticleRegion> regions = new HashMap<>();
        Map<String, ArgbImage> images = Map.of();

        /** By name, the image as emitters that premultiply it see it, and as the others do. */
        final Map<String, ParticleAtlas.Entry> straight = new HashMap<>();

        final Map<String, ParticleAtlas.Entry> premultiplied = new HashMap<>();
    }

    private final Map<Effect, Known> effects = new LinkedHashMap<>();
    private @Nullable ParticleAtlas atlas;

    void add(Loaded<Effect> loaded) {
        Known known = effects.computeIfAbsent(loaded.asset(), effect -> new Known());
        if (known.images.equals(loaded.images())) {
            return;
        }
        known.images = loaded.images();
        known.straight.clear();
        known.premultiplied.clear();
        for (EffectEmitter emitter : loaded.asset().emitters()) {
            for (String name : emitter.textures()) {
                ArgbImage image = loaded.images().get(name);
                if (image != null) {
                    entries(known, emitter)
                            .put(name, new ParticleAtlas.Entry(image, emitter.blend() == Blend.PREMULTIPLIED));
                }
            }
        }
        dispose();
    }

    private static Map<String, ParticleAtlas.Entry> entries(Known known, EffectEmitter emitter) {
        return emitter.blend() == Blend.PREMULTIPLIED ? known.premultiplied : known.straight;
    }

    void remove(Effect effect) {
        if (effects.remove(effect) != null) {
            dispose();
        }
    }

    void set(Effect effect, String name, TextureRegion region) {
        if (effect.emitters().stream().noneMatch(emitter -> emitter.textures().contains(name))) {
            throw new IllegalArgumentException("name is \"" + name + "\"; need a texture that the effect names");
        }
        effects.computeIfAbsent(effect, unused -> new Known()).regions.put(name, new ParticleRegion.Callers(region));
    }

    ParticleRegion region(Effect effect, EffectEmitter emitter, int texture) {
        if (atlas == null) {
            Set<ParticleAtlas.Entry> entries = new LinkedHashSet<>();
            for (Known known : effects.values()) {
                entries.addAll(known.straight.values());
                entries.addAll(known.premultiplied.values());
            }
            atlas = new ParticleAtlas(entries);
        }
        if (emitter.textures().isEmpty()) {
            return atlas.region(null);
        }
        String name = emitter.textures().get(texture);
        Known known = effects.get(effect);
        if (known == null) {
            throw new IllegalStateException("the emitter \"" + emitter.name() + "\" needs the texture \"" + name
                    + "\"; add its effect to the renderer first");
        }
        ParticleRegion callers = known.regions.get(name);
        return callers != null ? callers : atlas.region(entries(known, emitter).get(name));
    }

    /** Frees the atlas, which is packed again if it is needed. */
    @Override
    public void dispose() {
        if (atlas != null) {
            atlas.dispose();
            atlas = null;
        }
    }
}
